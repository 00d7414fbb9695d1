#include <algorithm>
#include <utility>

#include "base/word.hpp"
#include "settle/drop.hpp"

namespace settle::drop {

Shape::Shape(std::vector<Row> rows) : rows_(std::move(rows)) {
  Row columns = 0;
  for (const Row row : rows_) columns |= row;
  width_ = bits::width_of(columns);
  if (rows_.size() > kMaxShapeSide || width_ > kMaxShapeSide) {
    throw InputError("a shape is at most 16x16");
  }
  if (rows_.empty() || std::count(rows_.begin(), rows_.end(), 0) != 0 ||
      columns != bits::low_bits(width_)) {
    throw InputError("a shape cannot have an empty row or column");
  }
  for (std::size_t row = 0; row < rows_.size(); ++row) {
    padded_rows_[row] = static_cast<std::uint16_t>(rows_[row]);
    bits::for_each_one(&rows_[row], 1, [&](std::size_t column) {
      if (tops_[column] == 0) bottoms_[column] = static_cast<std::uint8_t>(row);
      tops_[column] = static_cast<std::uint8_t>(row + 1);
    });
  }
}

std::string Shape::to_string() const {
  std::string text;
  for (std::size_t row = height(); row-- > 0;) {
    for (std::size_t column = 0; column < width(); ++column) {
      text += bits::test_bit(&rows_[row], column) ? '#' : '.';
    }
    if (row != 0) text += '/';
  }
  return text;
}

std::uint32_t Shape::completable_rows() const {
  std::uint32_t completable = 0;
  Row reached = 0;
  for (std::size_t row = 0; row < height(); ++row) {
    reached |= rows_[row];
    if (reached == rows_[row]) completable |= 1U << row;
  }
  return completable;
}

}  // namespace settle::drop
