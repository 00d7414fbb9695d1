// A flood fill over all positions at once. A plane has a bit for each position of a figure's box,
// row after row, so a step or a kick is one shift.
#include "pc/model/movement.hpp"

#include "bits/wide.hpp"

namespace settle::pc {
namespace {

/// A kick as a move of the box.
struct BoxKick {
  std::size_t from;
  std::size_t to;
  Offset step;
  bool is_first;
};

std::vector<BoxKick> kicks_of(const PieceSet& set, const Rules& rules, std::size_t piece) {
  std::vector<BoxKick> kicks;
  if (!set.is_usual || !rules.turns || !rules.soft_drop) return kicks;
  const std::vector<Orientation>& turns = set.pieces[piece].orientations;
  for (std::size_t from = 0; from < 4; ++from) {
    for (std::size_t to = 0; to < 4; ++to) {
      bool is_first = true;
      for (const Offset kick : rules.kicks.offsets[piece][from][to]) {
        if (std::max(std::abs(kick.x), std::abs(kick.y)) > 8) {
          throw InputError("a kick moves a piece by at most 8 cells each way");
        }
        kicks.push_back({from,
                         to,
                         {kick.x + turns[to].corner.x - turns[from].corner.x,
                          kick.y + turns[to].corner.y - turns[from].corner.y},
                         std::exchange(is_first, false)});
      }
    }
  }
  return kicks;
}

template <class Plane>
class PlaneMovement final : public Movement {
 public:
  /// `rows` reaches so far above the ceiling that no kick from higher up ends under it.
  PlaneMovement(const PieceSet& set, const Rules& rules, std::size_t columns, std::size_t rows)
      : set_(set), columns_(columns), rows_(rows), slides_(rules.soft_drop) {
    for (std::size_t row = 0; row <= rows; ++row) {
      from_row_.push_back(area(0, static_cast<int>(columns), static_cast<int>(row)));
    }
    not_first_column_ = area(1, static_cast<int>(columns), 0);
    for (const Figure& figure : set.figures) {
      inside_.push_back(area(0, corners_across(figure), 0));
      std::vector<std::size_t>& cells = cells_.emplace_back();
      for (std::size_t row = 0; row < figure.shape.height(); ++row) {
        bits::for_each_one(&figure.shape.rows()[row], 1,
                           [&](std::size_t column) { cells.push_back(row * columns + column); });
      }
    }
    for (std::size_t piece = 0; piece < set.pieces.size(); ++piece) {
      std::vector<Kick>& own = kicks_.emplace_back();
      for (const BoxKick& kick : kicks_of(set, rules, piece)) {
        const int across =
            corners_across(set.figures[set.pieces[piece].orientations[kick.to].figure]);
        const int distance = kick.step.y * static_cast<int>(columns) + kick.step.x;
        own.push_back({area(-kick.step.x, across - kick.step.x, -kick.step.y), kick.from, kick.to,
                       distance, kick.is_first});
      }
    }
  }

  std::size_t find_locks(const Stack& stack, std::size_t piece,
                         std::array<Locks, 4>& locks) const override {
    Plane filled{};
    std::size_t top = 0;
    for (std::size_t row = 0; row < stack.height; ++row) {
      filled = filled | Plane(stack.rows[row]) << row * columns_;
      if (stack.rows[row] != 0) top = row + 1;
    }
    const std::vector<Orientation>& turns = set_.pieces[piece].orientations;
    Planes blocked{};
    Planes free{};
    Planes reached{};
    for (std::size_t turn = 0; turn < turns.size(); ++turn) {
      for (const std::size_t cell : cells_[turns[turn].figure]) {
        blocked[turn] = blocked[turn] | shifted(filled, -static_cast<int>(cell));
      }
      free[turn] = without(inside_[turns[turn].figure], blocked[turn]);
      reached[turn] = flooded(free[turn] & from_row_[top], free[turn]);
    }
    add_turns(kicks_[piece], blocked, free, reached);

    const std::size_t first_figure = turns[0].figure;
    std::size_t figures = 0;
    Planes resting{};
    for (std::size_t turn = 0; turn < turns.size(); ++turn) {
      const std::size_t own = turns[turn].figure - first_figure;
      resting[own] = resting[own] | without(reached[turn], free[turn] << columns_);
      figures = std::max(figures, own + 1);
    }
    for (std::size_t own = 0; own < figures; ++own) {
      locks[own].figure = first_figure + own;
      Stack& corners = locks[own].corners;
      corners.height = stack.height + 1 -
                       std::min(stack.height + 1, set_.figures[first_figure + own].shape.height());
      for (std::size_t row = 0; row < corners.height; ++row) {
        corners.rows[row] =
            static_cast<Word>(resting[own] >> row * columns_) & bits::low_bits(columns_);
      }
    }
    return figures;
  }

 private:
  using Planes = std::array<Plane, 4>;

  struct Kick {
    /// The positions from which it ends inside the well.
    Plane sources;
    std::size_t from;
    std::size_t to;
    int distance;
    bool is_first;
  };

  static Plane without(const Plane& plane, const Plane& others) { return plane ^ (plane & others); }

  static Plane shifted(const Plane& plane, int distance) {
    const auto count = static_cast<std::size_t>(std::abs(distance));
    if (count >= 8 * sizeof(Plane)) return Plane{};
    return distance >= 0 ? plane << count : plane >> count;
  }

  int corners_across(const Figure& figure) const {
    return static_cast<int>(columns_) + 1 - static_cast<int>(figure.shape.width());
  }

  /// The columns from `left` up to `right`, in the rows from `bottom` up.
  Plane area(int left, int right, int bottom) const {
    const auto below = [&](int column) {
      return bits::low_bits(std::min(static_cast<std::size_t>(std::max(column, 0)), columns_));
    };
    Plane plane{};
    for (auto row = static_cast<std::size_t>(std::max(bottom, 0)); row < rows_; ++row) {
      plane = plane | Plane(below(right) & ~below(left)) << row * columns_;
    }
    return plane;
  }

  Plane flooded(Plane reached, const Plane& free) const {
    for (Plane before{}; !(before == reached);) {
      before = reached;
      Plane steps = reached >> columns_;
      if (slides_) {
        steps = steps | (reached & not_first_column_) >> 1 | (reached << 1 & not_first_column_);
      }
      reached = reached | (steps & free);
    }
    return reached;
  }

  void add_turns(const std::vector<Kick>& kicks, const Planes& blocked, const Planes& free,
                 Planes& reached) const {
    Planes turned{};
    for (bool is_done = kicks.empty(); !is_done;) {
      Planes gained{};
      Plane waiting{};
      for (const Kick& kick : kicks) {
        if (kick.is_first) waiting = reached[kick.from] ^ turned[kick.from];
        if (waiting == Plane{}) continue;
        // Above the plane nothing is blocked, so a kick that leaves it still ends the search for
        // one that fits.
        const Plane fitting =
            without(waiting & kick.sources, shifted(blocked[kick.to], -kick.distance));
        gained[kick.to] = gained[kick.to] | shifted(fitting, kick.distance);
        waiting = waiting ^ fitting;
      }
      turned = reached;
      is_done = true;
      for (std::size_t turn = 0; turn < 4; ++turn) {
        const Plane fresh = without(gained[turn] & free[turn], reached[turn]);
        if (fresh == Plane{}) continue;
        reached[turn] = flooded(reached[turn] | fresh, free[turn]);
        is_done = false;
      }
    }
  }

  const PieceSet& set_;
  std::size_t columns_;
  std::size_t rows_;
  bool slides_;
  std::vector<Plane> from_row_;
  Plane not_first_column_{};
  /// By figure.
  std::vector<Plane> inside_;
  std::vector<std::vector<std::size_t>> cells_;
  /// By piece.
  std::vector<std::vector<Kick>> kicks_;
};

}  // namespace

std::unique_ptr<Movement> Movement::make(const PieceSet& set, const Rules& rules,
                                         std::size_t columns, std::size_t lines) {
  std::size_t rows = lines + 1;
  for (std::size_t piece = 0; piece < set.pieces.size(); ++piece) {
    for (const BoxKick& kick : kicks_of(set, rules, piece)) {
      rows = std::max(rows, lines + static_cast<std::size_t>(std::max(-kick.step.y, 0)));
    }
  }
  if (rows * columns <= 128) {
    return std::make_unique<PlaneMovement<bits::DoubleWord>>(set, rules, columns, rows);
  }
  if (rows * columns <= 256) {
    return std::make_unique<PlaneMovement<bits::Wide<4>>>(set, rules, columns, rows);
  }
  if (rows * columns <= 768) {
    return std::make_unique<PlaneMovement<bits::Wide<12>>>(set, rules, columns, rows);
  }
  return std::make_unique<PlaneMovement<bits::Wide<kMaxLines + 12>>>(set, rules, columns, rows);
}

}  // namespace settle::pc
