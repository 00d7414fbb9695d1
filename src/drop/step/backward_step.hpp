#pragma once

#include <algorithm>
#include <optional>

#include "drop/step/column_sums.hpp"
#include "drop/step/packed_well.hpp"
#include "drop/step/pruning.hpp"
#include "drop/step/run_bound.hpp"

namespace settle::drop {

/// Steps from a layer back to the one before: puts back the rows that its block may have cleared,
/// and lifts the block off wherever it could have just landed.
template <class Bits>
class BackwardStep {
 public:
  /// `layer` is the earlier of the two.
  BackwardStep(const Plan& plan, std::optional<ColumnSums::Layer> sums, std::size_t layer,
               Pruning pruning)
      : plan_(plan),
        sums_(std::move(sums)),
        runs_(plan, layer, Side::kGoal),
        pruning_(pruning),
        well_(plan.columns(), plan.rows_while_landing(layer)),
        block_(plan.shape(layer), well_),
        earlier_rows_(plan.rows_at(layer)),
        earlier_(plan.before(layer)),
        cells_dropped_(plan.start_cells() + plan.before(layer + 1).cells),
        start_(well_.pack(plan.start())) {
    const Shape& shape = plan.shape(layer);
    std::vector<Row> swept(well_.rows());
    for (std::size_t row = 0; row < swept.size(); ++row) {
      swept[row] = (row == 0 ? 0 : swept[row - 1]) | (row < shape.height() ? shape.rows()[row] : 0);
    }
    path_ = well_.pack(swept);
    for (std::size_t row = 0; row < shape.height(); ++row) {
      first_column_[row] = bits::lowest_one(shape.rows()[row]);
    }
    for (std::size_t column = 0; column < plan.columns(); ++column) {
      start_cells_[column] = cells_in_column(plan.start(), column);
      reach_[column] = plan.reach_before(layer, column);
    }
  }

  /// These two are as for ForwardStep.
  SETTLE_KERNEL Row columns_for(const Bits& stack) const {
    return columns_to_try(stack, rows_cleared(stack));
  }

  template <class Emit>
  SETTLE_KERNEL void step(const Bits& stack, Row lefts, const Emit& emit) const {
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): set where it is read.
    std::array<std::size_t, kMaxColumns> heights;
    well_.measure(stack, lefts, block_.width, heights.data());
    const Position position{stack, rows_cleared(stack), heights.data(), well_.height(stack)};
    for (; lefts != 0; lefts &= lefts - 1) {
      for (std::uint32_t gone = block_.completable;; gone = (gone - 1) & block_.completable) {
        lift_with_rows(position, bits::lowest_one(lefts), gone, emit);
        if (gone == 0) break;
      }
    }
  }

 private:
  struct Position {
    const Bits& stack;
    Cells cleared = 0;
    const std::size_t* heights = nullptr;
    std::size_t height = 0;
  };

  /// The cells that have come and are not here tell how many rows have gone.
  SETTLE_KERNEL Cells rows_cleared(const Bits& stack) const {
    return (cells_dropped_ - static_cast<Cells>(bits::count_all_ones(stack))) /
           static_cast<Cells>(well_.columns());
  }

  SETTLE_KERNEL Row columns_to_try(const Bits& stack, Cells cleared) const {
    const auto received = [&](std::size_t column) SETTLE_KERNEL_LAMBDA {
      return static_cast<Cells>(well_.cells_in(stack, column)) + cleared - start_cells_[column];
    };
    if (sums_) return sums_->columns(received);
    if (!pruning_.columns) return bits::low_bits(well_.columns() + 1 - block_.width);
    // What a column has received, less what this block gave it, must be within the reach of the
    // blocks before.
    return columns_within(block_, well_.columns(), [&](std::size_t column) SETTLE_KERNEL_LAMBDA {
      return Plan::Range{received(column) - reach_[column], received(column)};
    });
  }

  /// `gone` marks the rows of the block that its landing cleared.
  template <class Emit>
  SETTLE_KERNEL void lift_with_rows(const Position& position, std::size_t left, std::uint32_t gone,
                                    const Emit& emit) const {
    const std::size_t rows_gone = bits::count_ones(gone);
    const Cells cleared_before = position.cleared - static_cast<Cells>(rows_gone);
    if (cleared_before < 0 || (pruning_.clears && cleared_before > earlier_.clears)) return;
    if (position.height + rows_gone > well_.rows()) return;
    const std::size_t rows_kept = block_.height - rows_gone;
    if (rows_kept != 0) {
      // The highest row of the block that stayed is the top of its columns.
      const std::size_t top_row = bits::width_of(~gone & bits::low_bits(block_.height)) - 1;
      const std::size_t top = position.heights[left + first_column_[top_row]];
      if (top >= rows_kept) lift(position.stack, top - rows_kept, left, gone, cleared_before, emit);
      return;
    }
    // Nothing of the block is left to show where it was: anywhere above its columns, even over a
    // gap.
    const std::size_t lowest =
        *std::max_element(&position.heights[left], &position.heights[left] + block_.width);
    for (std::size_t base = lowest; base <= position.height + plan_.gaps(); ++base) {
      lift(position.stack, base, left, gone, cleared_before, emit);
    }
  }

  template <class Emit>
  SETTLE_KERNEL void lift(Bits stack, std::size_t base, std::size_t left, std::uint32_t gone,
                          Cells cleared_before, const Emit& emit) const {
    if (base + block_.height > well_.rows()) return;
    for (std::uint32_t rows = gone; rows != 0; rows &= rows - 1) {
      stack = well_.with_full_row(stack, base + bits::lowest_one(rows));
    }
    const std::size_t shift = base * well_.columns() + left;
    const Bits block = block_.cells << shift;
    // The block must be there, with nothing else on the path that it fell along.
    if ((stack & path_ << shift) != block) return;
    stack = stack ^ block;
    const bool rests = base == 0 || (block >> well_.columns() & stack) != Bits{};
    if (!rests || !well_.fits_in(stack, earlier_rows_)) return;
    if (pruning_.row_order &&
        well_.rows_lost(start_, stack) > cleared_before + static_cast<Cells>(plan_.gaps())) {
      return;
    }
    if (!pruning_.runs || runs_.allows(stack, well_)) emit(stack, left);
  }

  const Plan& plan_;
  std::optional<ColumnSums::Layer> sums_;
  RunBound runs_;
  Pruning pruning_;
  PackedWell<Bits> well_;
  PackedBlock<Bits> block_;
  std::size_t earlier_rows_;
  Supply earlier_;
  Cells cells_dropped_;
  Bits start_;
  /// The block's cells and all those above them.
  Bits path_{};
  std::array<std::size_t, kMaxShapeSide> first_column_{};
  std::array<Cells, kMaxColumns> start_cells_{};
  std::array<Cells, kMaxColumns> reach_{};
};

}  // namespace settle::drop
