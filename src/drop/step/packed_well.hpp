// A whole stack in one integer, row by row from the floor, and the two ways to step over a block.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

#include "bits/cpu.hpp"
#include "bits/wide.hpp"
#include "drop/model/rules.hpp"
#include "drop/step/plan.hpp"

namespace settle::drop {

/// The arithmetic of stacks up to `rows` tall. `Bits` must have more than `rows * columns` bits.
template <class Bits>
class PackedWell {
 public:
  PackedWell(std::size_t columns, std::size_t rows)
      : columns_(columns), rows_(rows), full_(full_row(columns)) {
    for (std::size_t row = 0; row < rows; ++row) first_column_ = first_column_ | at_row(1, row);
  }

  std::size_t columns() const { return columns_; }
  std::size_t rows() const { return rows_; }
  Row full() const { return full_; }

  SETTLE_KERNEL Bits at_row(Row cells, std::size_t row) const {
    return Bits(cells) << row * columns_;
  }
  SETTLE_KERNEL Row row(const Bits& stack, std::size_t index) const {
    return static_cast<Row>(stack >> index * columns_) & full_;
  }
  SETTLE_KERNEL bool fits_in(const Bits& stack, std::size_t rows) const {
    return rows >= rows_ || stack >> rows * columns_ == Bits{};
  }
  SETTLE_KERNEL std::size_t cells_in(const Bits& stack, std::size_t column) const {
    return bits::count_all_ones(stack >> column & first_column_);
  }

  SETTLE_KERNEL std::size_t height(const Bits& stack) const {
    return static_cast<std::size_t>((bits::whole_width_of(stack) + columns_ - 1) * per_column_ >>
                                    32);
  }
  /// Sets the heights of the columns that a block can cover from any of `lefts`.
  template <class Number>
  SETTLE_KERNEL void measure(const Bits& stack, Row lefts, std::size_t width,
                             Number* heights) const {
    for (std::size_t column = bits::lowest_one(lefts); column < bits::width_of(lefts) - 1 + width;
         ++column) {
      heights[column] = static_cast<Number>(height(stack & first_column_ << column));
    }
  }

  SETTLE_KERNEL Bits without_row(const Bits& stack, std::size_t index) const {
    const std::size_t shift = index * columns_;
    const Bits from_row = stack >> shift;
    return stack ^ (from_row ^ from_row >> columns_) << shift;
  }

  SETTLE_KERNEL Bits with_full_row(const Bits& stack, std::size_t index) const {
    const std::size_t shift = index * columns_;
    const Bits from_row = stack >> shift;
    return stack ^ (from_row ^ (from_row << columns_ | Bits(full_))) << shift;
  }

  /// Rows that do not fit are left out.
  Bits pack(const std::vector<Row>& rows) const {
    Bits stack{};
    for (std::size_t row = 0; row < std::min(rows.size(), rows_); ++row) {
      stack = stack | at_row(rows[row], row);
    }
    return stack;
  }

  /// The fewest rows of `earlier` that must go for it to grow into `later`. Rows only gain cells
  /// and new ones come on top, so those that stay are the lowest rows of `later`, in order;
  /// matching them greedily keeps the most.
  SETTLE_KERNEL Cells rows_lost(Bits earlier, Bits later) const {
    Cells lost = 0;
    for (; earlier != Bits{}; earlier = earlier >> columns_) {
      if (later != Bits{} && (row(earlier, 0) & ~row(later, 0)) == 0) {
        later = later >> columns_;
      } else {
        ++lost;
      }
    }
    return lost;
  }

 private:
  std::size_t columns_;
  std::size_t rows_;
  Row full_;
  /// Divides any number of bits by the columns, as a fraction of 2^32.
  bits::Word per_column_ = (bits::Word{1} << 32) / columns_ + 1;
  Bits first_column_{};
};

/// What both steps need to know of the block between two layers.
template <class Bits>
struct PackedBlock {
  PackedBlock(const Shape& unpacked, const PackedWell<Bits>& well)
      : shape(unpacked),
        width(shape.width()),
        height(shape.height()),
        cells(well.pack(shape.rows())),
        completable(shape.completable_rows()) {
    for (std::size_t column = 0; column < width; ++column) {
      column_cells[column] = cells_in_column(shape.rows(), column);
    }
  }

  const Shape& shape;
  std::size_t width;
  std::size_t height;
  Bits cells;
  std::uint32_t completable;
  std::array<Cells, kMaxShapeSide> column_cells{};
};

/// The columns where a block may go, given `bounds(column)`: the fewest and the most cells that it
/// may give to each.
template <class Bits, class Bounds>
SETTLE_KERNEL Row columns_within(const PackedBlock<Bits>& block, std::size_t columns,
                                 const Bounds& bounds) {
  Row allowed = bits::low_bits(columns + 1 - block.width);
  for (std::size_t column = 0; column < columns; ++column) {
    const Plan::Range gift = bounds(column);
    if (gift.least <= 0 && gift.most >= static_cast<Cells>(block.height)) continue;
    // Placements that miss the column give it nothing.
    Row suitable = gift.least <= 0 ? ~Row{0} : 0;
    for (std::size_t i = 0; i < block.width && i <= column; ++i) {
      const Row placement = Row{1} << (column - i);
      const bool fits = block.column_cells[i] >= gift.least && block.column_cells[i] <= gift.most;
      suitable = fits ? suitable | placement : suitable & ~placement;
    }
    allowed &= suitable;
  }
  return allowed;
}

}  // namespace settle::drop
