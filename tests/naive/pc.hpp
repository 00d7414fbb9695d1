// Perfect clears as docs/perfect-clears.md states them, with no thought for speed.
//
// Of the library it uses only the public Rules. Their kick tables are held to the published ones by
// pc/kicks_test.cpp.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>
#include <span>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "settle/pc.hpp"

namespace naive::clears {

namespace pc = settle::pc;

/// A column from the left and a row from the floor.
using Cell = std::pair<int, int>;
using Cells = std::set<Cell>;
/// A piece, and its cells in the original field.
using Placed = std::pair<char, Cells>;
using Solution = std::set<Placed>;

inline constexpr char kNoSave = ' ';

struct Rules {
  /// The cells of each piece as it spawns, around the cell that it turns about.
  std::map<char, std::vector<Cell>> pieces{
      {'T', {{-1, 0}, {0, 0}, {1, 0}, {0, 1}}}, {'I', {{-1, 0}, {0, 0}, {1, 0}, {2, 0}}},
      {'L', {{-1, 0}, {0, 0}, {1, 0}, {1, 1}}}, {'J', {{-1, 0}, {0, 0}, {1, 0}, {-1, 1}}},
      {'S', {{-1, 0}, {0, 0}, {0, 1}, {1, 1}}}, {'Z', {{0, 0}, {1, 0}, {-1, 1}, {0, 1}}},
      {'O', {{0, 0}, {1, 0}, {0, 1}, {1, 1}}}};
  pc::Rules options{};
};

/// The rows from the floor up to the ceiling, each with its number in the original field. A filled
/// cell is '#'. Any other is empty, and its symbol says what may go there: '.' for any piece, a
/// letter for that piece, and '-' for none.
using Well = std::vector<std::pair<std::string, int>>;

inline Well without_full_rows(const Well& well) {
  Well rest;
  for (const auto& row : well) {
    if (row.first.find_first_not_of('#') != std::string::npos) rest.push_back(row);
  }
  return rest;
}

/// The well at the start, for rows that are listed from the top.
inline Well well_of(const std::vector<std::string>& rows) {
  Well well;
  for (std::size_t y = 0; y < rows.size(); ++y) {
    well.emplace_back(rows[rows.size() - 1 - y], static_cast<int>(y));
  }
  return without_full_rows(well);
}

inline Well after_move(Well well, const Cells& cells) {
  for (const auto& [x, y] : cells) well[y].first[x] = '#';
  return without_full_rows(well);
}

inline Cells in_original_field(const Well& well, const Cells& cells) {
  Cells original;
  for (const auto& [x, y] : cells) original.insert({x, well[y].second});
  return original;
}

/// The orientations before and after a turn, and the index of the kick that it took.
using Turn = std::tuple<int, int, int>;

struct Arrival {
  bool by_hard_drop = false;
  std::set<Turn> last_turns{};

  friend bool operator==(const Arrival&, const Arrival&) = default;
};

/// Moves one piece through a well, a step at a time, to every position that it can reach.
class Mover {
 public:
  Mover(const Rules& rules, const Well& well, char piece)
      : options_(rules.options),
        well_(well),
        piece_(piece),
        width_(static_cast<int>(well[0].first.size())),
        ceiling_(static_cast<int>(well.size())) {
    std::vector<Cell> shape = rules.pieces.at(piece);
    for (int orientation = 0; orientation < (options_.turns ? 4 : 1); ++orientation) {
      shapes_.push_back(shape);
      for (Cell& cell : shape) cell = {cell.second, -cell.first};
    }
    sky_ = ceiling_ + kRadius + longest_kick();
  }

  /// Each set of cells where the piece can lock, with the ways to arrive there.
  std::map<Cells, Arrival> arrivals() {
    for (int orientation = 0; orientation < static_cast<int>(shapes_.size()); ++orientation) {
      for (int x = -kRadius; x < width_ + kRadius; ++x) {
        drop_straight({.x = x, .y = sky_, .orientation = orientation});
      }
    }
    while (options_.soft_drop && !waiting_.empty()) {
      const Position position = waiting_.back();
      waiting_.pop_back();
      make_soft_steps(position);
    }
    return arrivals_;
  }

 private:
  /// No cell of a piece in the tests is farther than this from its centre.
  static constexpr int kRadius = 2;

  struct Position {
    int x;
    int y;
    int orientation;

    Position moved(int right, int up) const {
      return {.x = x + right, .y = y + up, .orientation = orientation};
    }
  };

  /// Only the usual pieces turn after they have entered.
  std::span<const pc::Offset> kicks(int from, int to) const {
    if (!options_.turns || !options_.pieces.empty()) return {};
    return options_.kicks.offsets[pc::kTetrominoes.find(piece_)][from][to];
  }

  int longest_kick() const {
    int longest = 0;
    for (int from = 0; from < 4; ++from) {
      for (int to = 0; to < 4; ++to) {
        for (const pc::Offset kick : kicks(from, to)) longest = std::max(longest, std::abs(kick.y));
      }
    }
    return longest;
  }

  bool fits(Position position) const {
    // NOLINTNEXTLINE(readability-use-anyofallof): unoptimised, std::all_of is too slow here.
    for (const Cell& cell : shapes_[position.orientation]) {
      const int x = position.x + cell.first;
      const int y = position.y + cell.second;
      if (x < 0 || x >= width_ || y < 0) return false;
      if (y < ceiling_ && well_[y].first[x] == '#') return false;
    }
    return true;
  }

  /// Notes that the piece gets to a position that fits. Returns the arrival if it can lock there,
  /// and otherwise null.
  Arrival* reach(Position position) {
    if (position.y > sky_) return nullptr;
    const int row = position.y + kRadius;
    const int column = position.x + kRadius;
    const std::size_t index = (row * (width_ + 2 * kRadius) + column) * 4 + position.orientation;
    if (index >= seen_.size()) seen_.resize(index + 1);
    if (seen_[index] == 0) waiting_.push_back(position);
    seen_[index] = 1;

    if (fits(position.moved(0, -1))) return nullptr;
    Cells cells;
    for (const auto& [x, y] : shapes_[position.orientation]) {
      if (position.y + y >= ceiling_) return nullptr;
      cells.insert({position.x + x, position.y + y});
    }
    return &arrivals_[cells];
  }

  void drop_straight(Position start) {
    for (Position position = start; fits(position); position = position.moved(0, -1)) {
      Arrival* arrival = reach(position);
      if (arrival != nullptr) arrival->by_hard_drop = true;
    }
  }

  void make_soft_steps(Position position) {
    for (const Position next :
         {position.moved(-1, 0), position.moved(1, 0), position.moved(0, -1)}) {
      if (fits(next)) reach(next);
    }
    for (int to = 0; to < 4; ++to) turn(position, to);
  }

  void turn(Position position, int to) {
    const std::span<const pc::Offset> offsets = kicks(position.orientation, to);
    for (int kick = 0; kick < static_cast<int>(offsets.size()); ++kick) {
      Position next = position.moved(offsets[kick].x, offsets[kick].y);
      next.orientation = to;
      if (!fits(next)) continue;

      Arrival* arrival = reach(next);
      if (arrival != nullptr) arrival->last_turns.insert({position.orientation, to, kick});
      return;
    }
  }

  const pc::Rules& options_;
  const Well& well_;
  char piece_;
  int width_;
  int ceiling_;
  /// The row where the piece starts. No kick from higher up can end under the ceiling.
  int sky_ = 0;
  /// By orientation.
  std::vector<std::vector<Cell>> shapes_;
  std::vector<char> seen_;
  std::vector<Position> waiting_;
  std::map<Cells, Arrival> arrivals_;
};

/// A solution, and the piece that it leaves over or kNoSave.
using Outcome = std::pair<Solution, char>;

/// Plays queues out in every way. It memoises only where pieces lock, which would otherwise take
/// all the time.
class Player {
 public:
  explicit Player(Rules rules) : rules_(std::move(rules)) {}

  const std::map<Cells, Arrival>& locks(const Well& well, char piece) {
    const auto [entry, is_new] = locks_.try_emplace(std::pair(well, piece));
    if (is_new) entry->second = Mover(rules_, well, piece).arrivals();
    return entry->second;
  }

  /// Every way for a queue to fill each cell that a piece may go in. For a well of '.' and '#'
  /// these are the perfect clears, and for one with letters the ways to build that setup.
  std::set<Outcome> play(const Well& well, const std::string& queue, const Solution& placed = {}) {
    const bool has_hold = rules_.options.hold;
    if (is_built(well)) return {{placed, has_hold && !queue.empty() ? queue[0] : kNoSave}};

    std::set<Outcome> outcomes;
    const std::size_t choices = std::min<std::size_t>(queue.size(), has_hold ? 2 : 1);
    for (std::size_t index = 0; index < choices; ++index) {
      const char piece = queue[index];
      const std::string rest = queue.substr(0, index) + queue.substr(index + 1);
      for (const auto& [cells, arrival] : locks(well, piece)) {
        if (!is_allowed(well, piece, cells)) continue;
        Solution more = placed;
        more.insert({piece, in_original_field(well, cells)});
        outcomes.merge(play(after_move(well, cells), rest, more));
      }
    }
    return outcomes;
  }

 private:
  static bool is_built(const Well& well) {
    return std::all_of(well.begin(), well.end(), [](const auto& row) {
      return row.first.find_first_not_of("#-") == std::string::npos;
    });
  }

  static bool is_allowed(const Well& well, char piece, const Cells& cells) {
    return std::all_of(cells.begin(), cells.end(), [&](Cell cell) {
      const char symbol = well[cell.second].first[cell.first];
      return symbol == '.' || symbol == piece;
    });
  }

  Rules rules_;
  std::map<std::pair<Well, char>, std::map<Cells, Arrival>> locks_;
};

/// The well for a setup: its empty cells must stay so, and its ceiling lies on its highest row.
inline Well well_of_setup(std::vector<std::string> rows) {
  while (rows.front().find_first_not_of('.') == std::string::npos) rows.erase(rows.begin());
  for (std::string& row : rows) std::replace(row.begin(), row.end(), '.', '-');
  return well_of(rows);
}

}  // namespace naive::clears
