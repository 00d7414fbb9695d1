// A whole stack in one integer, which is how the searches store and step it.
//
// The cell in row r and column c is bit r * columns + c. In a well of four columns:
//
//     . # . .       8  9 10 11
//     # # . #       4  5  6  7        is 0010 1011 1101 in binary.
//     # . # #       0  1  2  3
//
// Placing a block is then a shift and an or, and clearing a row shifts down all that is above it.
// The integer type `Bits` is the narrowest that holds the layer, from one word up.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <climits>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "bits/cpu.hpp"
#include "bits/wide.hpp"
#include "drop/model/cells.hpp"
#include "drop/model/rules.hpp"
#include "drop/step/plan.hpp"

namespace settle::drop {

/// A set of places for a block. Bit c is set if its leftmost cells may be in column c.
using Placements = Row;

/// The set without its lowest member, for a loop over a set of placements or of rows.
template <class Set>
SETTLE_KERNEL Set without_lowest(Set set) {
  return set & (set - 1);
}

/// The arithmetic of stacks up to `rows` tall. It holds no stack itself.
template <class Bits>
class PackedWell {
 public:
  PackedWell(std::size_t columns, std::size_t rows)
      : columns_(columns), rows_(rows), full_(full_row(columns)) {
    // The spare bit keeps every shift shorter than the type.
    assert(rows * columns < CHAR_BIT * sizeof(Bits));
    for (std::size_t row = 0; row < rows; ++row) first_column_ = first_column_ | at_row(1, row);
  }

  std::size_t columns() const { return columns_; }
  std::size_t rows() const { return rows_; }
  /// A full row.
  Row full() const { return full_; }

  /// Rows that do not fit are left out.
  Bits pack(const std::vector<Row>& rows) const {
    Bits stack{};
    for (std::size_t row = 0; row < std::min(rows.size(), rows_); ++row) {
      stack = stack | at_row(rows[row], row);
    }
    return stack;
  }

  SETTLE_KERNEL Row row(const Bits& stack, std::size_t index) const {
    assert(index < rows_);
    return static_cast<Row>(stack >> (index * columns_)) & full_;
  }

  SETTLE_KERNEL bool is_no_taller(const Bits& stack, std::size_t rows) const {
    return rows >= rows_ || stack >> (rows * columns_) == Bits{};
  }

  SETTLE_KERNEL static Cells cells(const Bits& stack) {
    return static_cast<Cells>(bits::count_all_ones(stack));
  }

  SETTLE_KERNEL Cells cells_in_column(const Bits& stack, std::size_t column) const {
    return cells((stack >> column) & first_column_);
  }

  SETTLE_KERNEL std::size_t height(const Bits& stack) const {
    return divide_by_columns(bits::whole_width_of(stack) + columns_ - 1);
  }

  /// Sets the heights of the columns that a block `width` wide can cover from any of `placements`.
  template <class Number>
  SETTLE_KERNEL void measure(const Bits& stack, Placements placements, std::size_t width,
                             Number* heights) const {
    assert(placements != 0);
    const std::size_t end = bits::width_of(placements) - 1 + width;
    assert(end <= columns_);

    const std::size_t first = bits::lowest_one(placements);
    Bits column_mask = first_column_ << first;
    for (std::size_t column = first; column < end; ++column) {
      heights[column] = static_cast<Number>(height(stack & column_mask));
      column_mask = column_mask << 1;
    }
  }

  // In the next two, the exclusive or takes the old upper part out and puts the new one in, which
  // needs no mask for the rows below.

  /// The rows above `index` move down.
  SETTLE_KERNEL Bits without_row(const Bits& stack, std::size_t index) const {
    assert(index < rows_);
    const std::size_t shift = index * columns_;
    const Bits old_upper = stack >> shift;
    const Bits new_upper = old_upper >> columns_;
    return stack ^ ((old_upper ^ new_upper) << shift);
  }

  /// Undoes a clear: the rows from `index` move up, and a full one comes in under them.
  SETTLE_KERNEL Bits with_full_row(const Bits& stack, std::size_t index) const {
    assert(index < rows_);
    const std::size_t shift = index * columns_;
    const Bits old_upper = stack >> shift;
    const Bits new_upper = (old_upper << columns_) | Bits(full_);
    return stack ^ ((old_upper ^ new_upper) << shift);
  }

  /// The fewest rows of `earlier` that must go for it to grow into `later`.
  ///
  /// Rows only gain cells, and new rows come on top. So the rows that stay become the lowest rows
  /// of `later`, in order, and each is a subset of its match. Taking the first match for each row
  /// of `later` leaves the most rows for the others, and so keeps the most.
  SETTLE_KERNEL Cells rows_lost(Bits earlier, Bits later) const {
    Cells lost = 0;
    for (; earlier != Bits{}; earlier = earlier >> columns_) {
      const bool can_stay = later != Bits{} && (row(earlier, 0) & ~row(later, 0)) == 0;
      if (can_stay) {
        later = later >> columns_;
      } else {
        ++lost;
      }
    }
    return lost;
  }

 private:
  static constexpr std::size_t kReciprocalBits = 32;

  Bits at_row(Row cells, std::size_t row) const { return Bits(cells) << (row * columns_); }

  /// Multiplies by the reciprocal, since a division is slow. That is exact while the number times
  /// the columns is below 2^32.
  SETTLE_KERNEL std::size_t divide_by_columns(std::size_t number) const {
    const auto quotient = static_cast<std::size_t>((number * reciprocal_) >> kReciprocalBits);
    assert(quotient == number / columns_);
    return quotient;
  }

  std::size_t columns_;
  std::size_t rows_;
  Row full_;
  bits::Word reciprocal_ = (bits::Word{1} << kReciprocalBits) / columns_ + 1;
  /// The cells of column 0.
  Bits first_column_{};
};

/// What both directions of step need to know of the block between two layers.
template <class Bits>
struct PackedBlock {
  PackedBlock(const Shape& unpacked, const PackedWell<Bits>& well)
      : shape(unpacked),
        width(shape.width()),
        height(shape.height()),
        cells(well.pack(shape.rows())),
        completable_rows(shape.completable_rows()) {
    assert(width <= well.columns());
    for (std::size_t column = 0; column < width; ++column) {
      profile[column] = cells_in_column(shape.rows(), column);
    }
  }

  /// Every placement between the walls of a well `columns` wide.
  SETTLE_KERNEL Placements all_placements(std::size_t columns) const {
    return bits::low_bits(columns + 1 - width);
  }

  /// The placements that give each column a number of cells within the CellRange `bounds(column)`.
  template <class Bounds>
  SETTLE_KERNEL Placements placements_within(std::size_t columns, const Bounds& bounds) const {
    Placements allowed = all_placements(columns);
    for (std::size_t column = 0; column < columns; ++column) {
      const CellRange wanted = bounds(column);
      const bool may_be_missed = wanted.least <= 0;
      if (may_be_missed && wanted.most >= static_cast<Cells>(height)) continue;

      // Start from the verdict on giving the column nothing, and correct those that cover it.
      Placements suitable = may_be_missed ? ~Placements{0} : 0;
      for (std::size_t i = 0; i < width && i <= column; ++i) {
        const Placements placement = Placements{1} << (column - i);
        const bool suits = profile[i] >= wanted.least && profile[i] <= wanted.most;
        suitable = suits ? suitable | placement : suitable & ~placement;
      }
      allowed &= suitable;
    }
    return allowed;
  }

  const Shape& shape;
  std::size_t width;
  std::size_t height;
  /// The block on the floor, in column 0.
  Bits cells;
  std::uint32_t completable_rows;
  std::array<Cells, kMaxShapeSide> profile{};
};

}  // namespace settle::drop
