// The shape of a block, with the outline of its top and bottom worked out once.
#include <algorithm>
#include <utility>

#include "base/format.hpp"
#include "base/word.hpp"
#include "drop/model/rules.hpp"
#include "settle/drop.hpp"

namespace settle::drop {

Shape::Shape(std::vector<Row> rows) : rows_(std::move(rows)) {
  Row used_columns = 0;
  for (const Row row : rows_) used_columns |= row;
  width_ = bits::width_of(used_columns);

  if (rows_.size() > kMaxShapeSide || width_ > kMaxShapeSide) {
    throw InputError(formatted("a shape is at most {0}x{0}", kMaxShapeSide));
  }
  const bool has_empty_row = std::find(rows_.begin(), rows_.end(), 0) != rows_.end();
  if (rows_.empty() || has_empty_row || used_columns != full_row(width_)) {
    throw InputError("a shape cannot have an empty row or column");
  }

  for (std::size_t row = 0; row < rows_.size(); ++row) {
    padded_rows_[row] = static_cast<std::uint16_t>(rows_[row]);
    bits::for_each_one(&rows_[row], 1, [&](std::size_t column) {
      const bool is_lowest_cell = tops_[column] == 0;
      if (is_lowest_cell) bottoms_[column] = static_cast<std::uint8_t>(row);
      tops_[column] = static_cast<std::uint8_t>(row + 1);
    });
  }
}

std::string Shape::to_string() const {
  std::string text;
  for (std::size_t rows_left = height(); rows_left > 0; --rows_left) {
    if (!text.empty()) text += '/';
    for (std::size_t column = 0; column < width(); ++column) {
      text += has_cell(rows_[rows_left - 1], column) ? '#' : '.';
    }
  }
  return text;
}

std::uint32_t Shape::completable_rows() const {
  std::uint32_t completable = 0;
  Row columns_below = 0;
  for (std::size_t row = 0; row < height(); ++row) {
    // The block has just fallen through any space above one of its cells, so that space is empty.
    const Row sure_holes = columns_below & ~rows_[row];
    if (sure_holes == 0) completable |= 1U << row;
    columns_below |= rows_[row];
  }
  return completable;
}

}  // namespace settle::drop
