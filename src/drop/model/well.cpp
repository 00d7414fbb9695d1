#include <algorithm>
#include <array>
#include <optional>

#include "base/word.hpp"
#include "drop/model/landing.hpp"
#include "drop/model/row_tree.hpp"
#include "drop/model/rules.hpp"

namespace settle::drop {

/// The top rows, where nearly everything happens, are a plain array. Any below them are in a tree.
class Well::State {
 public:
  State(const Rules& rules, const Stack& start)
      : columns_(rules.columns), full_(full_row(rules.columns)), ceiling_(rules.ceiling) {
    check_size(rules);
    replace_top(0, fitted_rows(start, rules), 0);
  }

  void replace_top(std::size_t floor, std::span<const Row> rows, std::uint64_t lines) {
    while (height_ > floor) erase_row(height_ - 1);
    for (const Row cells : rows) {
      top_[height_++ - deep_rows_] = cells;
      spill_if_tall();
    }
    lines_ += lines;
    measure_columns(full_);
  }

  std::size_t columns() const { return columns_; }
  std::optional<std::size_t> ceiling() const { return ceiling_; }
  std::size_t height() const { return height_; }
  std::uint64_t lines() const { return lines_; }
  const Height* heights() const { return heights_.data(); }

  Row row(std::size_t index) const {
    if (index >= height_) return 0;
    return index < deep_rows_ ? deep_->get(index) : top_[index - deep_rows_];
  }

  std::optional<Landing> drop(const Shape& shape, std::size_t column) {
    if (column >= columns_ || shape.width() > columns_ - column) return std::nullopt;
    if (shape.width() <= kUsualSide && shape.height() <= kUsualSide) {
      return drop_within<kUsualSide>(shape, column);
    }
    return drop_within<kMaxShapeSide>(shape, column);
  }

 private:
  static constexpr std::size_t kSpillAbove = 2 * RowTree::kLeafRows;
  static constexpr std::size_t kUsualSide = 4;

  /// Treats the shape as a square of `Side`, since loops whose length changes with each block are
  /// mispredicted.
  template <std::size_t Side>
  std::optional<Landing> drop_within(const Shape& shape, std::size_t column) {
    Height* const heights = &heights_[column];
    const Height base = drop::landing_row<Side>(shape, heights);
    Landing landing{static_cast<std::size_t>(base)};
    if (stays_above_ceiling(shape, column, landing.row)) return std::nullopt;

    for (std::size_t i = 0; i < Side; ++i) {
      heights[i] =
          std::max(heights[i], if_covered(shape, i, base + static_cast<Height>(shape.top(i))));
    }
    height_ = std::max(height_, landing.row + shape.height());
    for (std::size_t i = 0; i < Side; ++i) {
      landing.cleared |=
          static_cast<std::uint32_t>(add_cells(landing.row + i, shape.row(i) << column) == full_)
          << i;
    }
    if (landing.cleared != 0) clear(landing);
    spill_if_tall();
    return landing;
  }

  bool stays_above_ceiling(const Shape& shape, std::size_t column, std::size_t base) const {
    const std::size_t limit = ceiling_.value_or(kMaxRows);
    if (base + shape.height() <= limit) return false;
    std::size_t rows_kept = 0;
    for (std::size_t i = 0; i < shape.height(); ++i) {
      rows_kept += (row(base + i) | shape.rows()[i] << column) != full_ ? 1 : 0;
    }
    return rows_kept != 0 && base + rows_kept > limit;
  }

  Row add_cells(std::size_t index, Row cells) {
    if (index >= deep_rows_) return top_[index - deep_rows_] |= cells;
    if (cells == 0) return 0;
    cells |= deep_->get(index);
    deep_->set(index, cells);
    return cells;
  }

  void erase_row(std::size_t index) {
    if (index < deep_rows_) {
      deep_->erase(index);
      --deep_rows_;
    } else {
      for (std::size_t i = index - deep_rows_; i < height_ - deep_rows_; ++i) top_[i] = top_[i + 1];
    }
    --height_;
  }

  void clear(const Landing& landing) {
    Row uncovered = 0;
    for (std::uint32_t rows = landing.cleared; rows != 0;
         rows ^= 1U << (bits::width_of(rows) - 1)) {
      const std::size_t index = landing.row + bits::width_of(rows) - 1;
      erase_row(index);
      ++lines_;
      for (std::size_t column = 0; column < columns_; ++column) {
        uncovered |= static_cast<Row>(--heights_[column] == static_cast<Height>(index)) << column;
      }
    }
    measure_columns(uncovered);
  }

  /// A column whose top cell has gone may have a hole of any depth under it.
  void measure_columns(Row columns) {
    // A start may have empty rows under floating ones.
    while (height_ != 0 && row(height_ - 1) == 0) erase_row(height_ - 1);
    for (std::size_t height = height_; height > deep_rows_ && columns != 0; --height) {
      const Row found = top_[height - 1 - deep_rows_] & columns;
      bits::for_each_one(
          &found, 1, [&](std::size_t column) { heights_[column] = static_cast<Height>(height); });
      columns ^= found;
    }
    bits::for_each_one(&columns, 1, [&](std::size_t column) {
      heights_[column] = deep_ ? static_cast<Height>(deep_->height_of(column)) : 0;
    });
  }

  void spill_if_tall() {
    if (height_ - deep_rows_ <= kSpillAbove) return;
    if (!deep_) deep_.emplace();
    deep_->append(std::span(top_).first<RowTree::kLeafRows>());
    deep_rows_ += RowTree::kLeafRows;
    std::fill(std::copy(top_.begin() + RowTree::kLeafRows, top_.end(), top_.begin()), top_.end(),
              0);
  }

  std::size_t columns_;
  Row full_;
  std::optional<std::size_t> ceiling_;
  std::size_t height_ = 0;
  std::uint64_t lines_ = 0;
  std::array<Height, kMaxColumns + kMaxShapeSide> heights_{};
  /// The rows from `deep_rows_` up, then zeros.
  std::array<Row, kSpillAbove + kMaxShapeSide + 1> top_{};
  std::size_t deep_rows_ = 0;
  std::optional<RowTree> deep_;
};

Well::Well(const Rules& rules, const Stack& start)
    : state_(std::make_unique<State>(rules, start)) {}
Well::Well(const Well& other) : state_(std::make_unique<State>(*other.state_)) {}
Well::Well(Well&& other) noexcept = default;
Well& Well::operator=(Well&& other) noexcept = default;
Well::~Well() = default;

Well& Well::operator=(const Well& other) {
  if (this == &other) return *this;
  if (!state_) return *this = Well(other);
  *state_ = *other.state_;
  return *this;
}

std::optional<Landing> Well::drop(const Shape& shape, std::size_t column) {
  return state_->drop(shape, column);
}
void Well::replace_top(std::size_t floor, std::span<const Row> rows, std::uint64_t lines) {
  state_->replace_top(floor, rows, lines);
}
std::size_t Well::columns() const { return state_->columns(); }
std::optional<std::size_t> Well::ceiling() const { return state_->ceiling(); }
std::size_t Well::height() const { return state_->height(); }
std::uint64_t Well::lines() const { return state_->lines(); }
Row Well::row(std::size_t index) const { return state_->row(index); }
std::size_t Well::printed_rows() const { return ceiling().value_or(height()); }

std::string Well::row_text(std::size_t index) const {
  const Row cells = row(index);
  std::string text(columns(), '0');
  bits::for_each_one(&cells, 1, [&](std::size_t column) { text[column] = '1'; });
  return text;
}

std::string Well::to_string() const {
  std::string text;
  for (std::size_t index = printed_rows(); index-- > 0;) text += row_text(index) + '\n';
  return text;
}

std::size_t Well::landing_row(const Shape& shape, std::size_t column) const {
  if (column >= columns() || shape.width() > columns() - column) {
    throw std::out_of_range("the block is over the side");
  }
  return static_cast<std::size_t>(drop::landing_row(shape, state_->heights() + column));
}

std::size_t Well::column_height(std::size_t column) const {
  if (column >= columns()) throw std::out_of_range("no such column in the well");
  return static_cast<std::size_t>(state_->heights()[column]);
}

bool operator==(const Well& left, const Well& right) {
  if (left.columns() != right.columns() || left.ceiling() != right.ceiling() ||
      left.height() != right.height()) {
    return false;
  }
  for (std::size_t row = 0; row < left.height(); ++row) {
    if (left.row(row) != right.row(row)) return false;
  }
  return true;
}

std::size_t Well::hash() const {
  std::string rows;
  for (std::size_t index = 0; index < height(); ++index) rows += row_text(index);
  return std::hash<std::string>()(rows);
}

}  // namespace settle::drop
