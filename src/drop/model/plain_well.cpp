// Clearing rows in the plain statement of the rule.
#include "drop/model/plain_well.hpp"

#include <utility>

namespace settle::drop {

PlainWell::PlainWell(const Rules& rules, std::vector<Row> start)
    : columns_(rules.columns),
      ceiling_(height_limit(rules)),
      full_row_(full_row(rules.columns)),
      rows_(std::move(start)),
      height_(rows_.size()) {
  assert(rows_.empty() || rows_.back() != 0);
  std::fill_n(column_heights_.begin(), columns_, static_cast<Height>(height_));
  measure_columns();
}

void PlainWell::clear_full_rows(std::size_t lowest) {
  Row* const old_top = rows_.data() + height_;
  Row* const new_top = std::remove(rows_.data() + lowest, old_top, full_row_);
  std::fill(new_top, old_top, 0);
  height_ = static_cast<std::size_t>(new_top - rows_.data());

  // A start may have empty rows under floating ones, and the clear may have uncovered them.
  while (height_ != 0 && rows_[height_ - 1] == 0) --height_;
  measure_columns();
}

/// Lowers each height, which must not be too low, until it meets a cell of its column.
void PlainWell::measure_columns() {
  for (std::size_t column = 0; column < columns_; ++column) {
    std::size_t height = std::min(static_cast<std::size_t>(column_heights_[column]), height_);
    while (height != 0 && !has_cell(rows_[height - 1], column)) --height;
    column_heights_[column] = static_cast<Height>(height);
  }
}

}  // namespace settle::drop
