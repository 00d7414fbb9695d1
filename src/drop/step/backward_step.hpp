// One step of a search from the goal: the rule of model/plain_well.hpp, undone.
//
// For each column, and each set of the block's rows that its landing may have cleared, those rows
// are put back full and the block is lifted off. Here an L that cleared its bottom row:
//
//                                 . b . .
//     . # . .       put back      . b . .       lift
//     . # . .       ------->      # b b #       --->      # . . #
//     # . # #                     # . # #                 # . # #
//
// What is left is a predecessor exactly if all the block's cells were there, nothing lay on the
// path that it fell along, and it rested on something. Different choices of rows give different
// predecessors, so no move is counted twice.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "drop/step/column_sums.hpp"
#include "drop/step/packed_well.hpp"
#include "drop/step/pruning.hpp"
#include "drop/step/run_bound.hpp"

namespace settle::drop {

/// Steps from layer `block + 1` back to layer `block`. It is used like ForwardStep.
template <class Bits>
class BackwardStep {
 public:
  BackwardStep(const Plan& plan, std::optional<ColumnSums::Filter> sums, std::size_t block,
               Pruning pruning)
      : plan_(plan),
        sums_(std::move(sums)),
        runs_(plan, block, Side::kGoal),
        pruning_(pruning),
        well_(plan.columns(), plan.rows_while_landing(block)),
        block_(plan.shape(block), well_),
        earlier_rows_(plan.rows_at(block)),
        earlier_(plan.before(block)),
        cells_entered_(plan.cells_entered(block + 1)),
        start_(well_.pack(plan.start())),
        path_(well_.pack(path_of(block_.shape, well_.rows()))) {
    for (std::size_t row = 0; row < block_.height; ++row) {
      first_cell_of_row_[row] = bits::lowest_one(block_.shape.row(row));
    }
    for (std::size_t column = 0; column < plan.columns(); ++column) {
      start_cells_[column] = cells_in_column(plan.start(), column);
      earlier_reach_[column] = plan.reach_before(block, column);
    }
  }

  /// The placements that the block may have had.
  SETTLE_KERNEL Placements placements_for(const Bits& stack) const {
    const Cells cleared = rows_cleared(stack);
    const auto received = [&](std::size_t column) SETTLE_KERNEL_LAMBDA {
      return well_.cells_in_column(stack, column) + cleared - start_cells_[column];
    };
    if (sums_) return sums_->placements(received);
    if (!pruning_.columns) return block_.all_placements(well_.columns());

    // What a column has received, less what this block gave it, must be within the reach of the
    // earlier blocks.
    return block_.placements_within(well_.columns(), [&](std::size_t column) SETTLE_KERNEL_LAMBDA {
      return CellRange{.least = received(column) - earlier_reach_[column],
                       .most = received(column)};
    });
  }

  /// Lifts the block from each of `placements`, of which there must be at least one. Calls
  /// `emit(earlier_stack, column)` for the results that the start could have led to.
  template <class Emit>
  SETTLE_KERNEL void step(const Bits& stack, Placements placements, const Emit& emit) const {
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): it is set where it is read.
    std::array<std::size_t, kMaxColumns> heights;
    well_.measure(stack, placements, block_.width, heights.data());
    const Measured later{stack, rows_cleared(stack), heights.data(), well_.height(stack)};

    for (; placements != 0; placements = without_lowest(placements)) {
      for (BlockRows gone = block_.completable_rows;; gone = next_smaller_subset(gone)) {
        find_and_lift(later, bits::lowest_one(placements), gone, emit);
        if (gone == 0) break;
      }
    }
  }

 private:
  /// A set of the block's rows, with bit 0 for its bottom row.
  using BlockRows = std::uint32_t;

  /// A stack of the later layer, with what every attempt to lift the block needs to know.
  struct Measured {
    const Bits& stack;
    Cells rows_cleared = 0;
    const std::size_t* column_heights = nullptr;
    std::size_t height = 0;
  };

  /// The shape's cells and all the cells above them, up to `rows` rows.
  static std::vector<Row> path_of(const Shape& shape, std::size_t rows) {
    std::vector<Row> path(rows);
    Row swept = 0;
    for (std::size_t row = 0; row < rows; ++row) {
      if (row < shape.height()) swept |= shape.row(row);
      path[row] = swept;
    }
    return path;
  }

  /// Counts down through the subsets of the completable rows.
  SETTLE_KERNEL BlockRows next_smaller_subset(BlockRows rows) const {
    return (rows - 1) & block_.completable_rows;
  }

  /// The cells that have entered and are not here tell how many rows have been cleared.
  SETTLE_KERNEL Cells rows_cleared(const Bits& stack) const {
    return (cells_entered_ - well_.cells(stack)) / static_cast<Cells>(well_.columns());
  }

  /// Finds the rows on which the block can have landed, if it cleared its rows `gone`.
  template <class Emit>
  SETTLE_KERNEL void find_and_lift(const Measured& later, std::size_t column, BlockRows gone,
                                   const Emit& emit) const {
    const std::size_t rows_gone = bits::count_ones(gone);
    const Cells cleared_before = later.rows_cleared - static_cast<Cells>(rows_gone);
    if (cleared_before < 0 || (pruning_.clears && cleared_before > earlier_.clears)) return;
    if (later.height + rows_gone > well_.rows()) return;

    const std::size_t rows_kept = block_.height - rows_gone;
    if (rows_kept != 0) {
      // Nothing lies on the block, so the highest of its rows that stayed is the top of every
      // column in which that row has a cell. Any one of them gives the landing row.
      const std::size_t top_row = bits::width_of(~gone & bits::low_bits(block_.height)) - 1;
      const std::size_t top = later.column_heights[column + first_cell_of_row_[top_row]];
      if (top >= rows_kept) lift(later.stack, top - rows_kept, column, gone, cleared_before, emit);
      return;
    }

    // Nothing of the block is left to show where it was. It may have been anywhere above its
    // columns, even over empty rows of the start that went with it.
    const std::size_t* const heights = &later.column_heights[column];
    const std::size_t lowest = *std::max_element(heights, heights + block_.width);
    for (std::size_t base = lowest; base <= later.height + plan_.empty_rows(); ++base) {
      lift(later.stack, base, column, gone, cleared_before, emit);
    }
  }

  template <class Emit>
  SETTLE_KERNEL void lift(Bits stack, std::size_t base, std::size_t column, BlockRows gone,
                          Cells cleared_before, const Emit& emit) const {
    assert((gone & ~block_.completable_rows) == 0);
    if (base + block_.height > well_.rows()) return;

    // Rows are put back from the bottom, so that each goes in at the index that it had.
    for (BlockRows rows = gone; rows != 0; rows = without_lowest(rows)) {
      stack = well_.with_full_row(stack, base + bits::lowest_one(rows));
    }

    // The block must be there, with nothing else on the path that it fell along.
    const std::size_t shift = base * well_.columns() + column;
    const Bits block = block_.cells << shift;
    if ((stack & (path_ << shift)) != block) return;
    stack = stack ^ block;

    // It must not have been able to fall one row further.
    const bool rests = base == 0 || ((block >> well_.columns()) & stack) != Bits{};
    if (!rests) return;

    if (!well_.is_no_taller(stack, earlier_rows_)) return;
    if (pruning_.row_order &&
        well_.rows_lost(start_, stack) > cleared_before + static_cast<Cells>(plan_.empty_rows())) {
      return;
    }
    if (pruning_.runs && !runs_.allows(stack, well_)) return;
    emit(stack, column);
  }

  const Plan& plan_;
  std::optional<ColumnSums::Filter> sums_;
  RunBound runs_;
  Pruning pruning_;
  PackedWell<Bits> well_;
  PackedBlock<Bits> block_;
  std::size_t earlier_rows_;
  /// The blocks before this one.
  BlockTotals earlier_;
  /// With this block.
  Cells cells_entered_;
  Bits start_;
  Bits path_;
  std::array<std::size_t, kMaxShapeSide> first_cell_of_row_{};
  /// These two are by column.
  std::array<Cells, kMaxColumns> start_cells_{};
  std::array<Cells, kMaxColumns> earlier_reach_{};
};

}  // namespace settle::drop
