// One step of a search from the start: the rule of model/plain_well.hpp on packed stacks.
//
// A step has two stages. `placements_for` counts cells, and rules out the columns from which the
// goal cannot be reached. `step` drops the block in the others, and tests each new stack against
// the bounds that need its shape. Pruning lists them all.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <optional>
#include <utility>

#include "drop/model/landing.hpp"
#include "drop/step/column_sums.hpp"
#include "drop/step/packed_well.hpp"
#include "drop/step/pruning.hpp"
#include "drop/step/run_bound.hpp"

namespace settle::drop {

/// Steps from layer `block` to the next. It is thread-safe.
template <class Bits>
class ForwardStep {
 public:
  ForwardStep(const Plan& plan, std::optional<ColumnSums::Filter> sums, std::size_t block,
              Pruning pruning)
      : plan_(plan),
        sums_(std::move(sums)),
        runs_(plan, block + 1, Side::kStart),
        cells_entered_(plan.cells_entered(block)),
        pruning_(pruning),
        well_(plan.columns(), plan.rows_while_landing(block)),
        block_(plan.shape(block), well_),
        next_rows_(plan.rows_at(block + 1)),
        remaining_(plan.after(block)),
        target_(well_.pack(plan.goal().stack.value_or(std::vector<Row>{}))),
        matches_rows_(pruning.row_order && target_ != Bits{} &&
                      plan.goal().height <= well_.rows()) {
    for (std::size_t column = 0; column < plan.columns(); ++column) {
      start_cells_[column] = cells_in_column(plan.start(), column);
      goal_cells_[column] = plan.goal_cells(column);
      later_reach_[column] = plan.reach_after(block + 1, column);
    }
  }

  /// The placements that are worth trying. With column sums, they depend only on how many cells
  /// each column has received.
  SETTLE_KERNEL Placements placements_for(const Bits& stack) const {
    if (sums_) return placements_by_sums(stack);

    const CellRange clears = clears_to_come(stack);
    if (clears.is_empty()) return 0;
    if (!pruning_.columns) return block_.all_placements(well_.columns());

    // A column gives a cell to each row that clears, and keeps those of the final stack. What it
    // lacks of these must come from this block, or be within the reach of the later ones.
    return block_.placements_within(well_.columns(), [&](std::size_t column) SETTLE_KERNEL_LAMBDA {
      const Cells present = well_.cells_in_column(stack, column);
      return CellRange{
          .least = clears.least + goal_cells_[column].least - present - later_reach_[column],
          .most = clears.most + goal_cells_[column].most - present};
    });
  }

  /// Drops the block in each of `placements`, of which there must be at least one. Calls
  /// `emit(next_stack, column)` for the results that can still lead to the goal.
  template <class Emit>
  SETTLE_KERNEL void step(const Bits& stack, Placements placements, const Emit& emit) const {
    const CellRange clears = clears_to_come(stack);
    if (clears.is_empty()) return;

    // Each row is cleared later, or is part of the final stack, or is an empty row of the start.
    const std::size_t rows_accounted_for =
        static_cast<std::size_t>(clears.most) + plan_.goal().height + plan_.empty_rows();
    const std::size_t most_rows =
        pruning_.height ? std::min(well_.rows(), rows_accounted_for) : well_.rows();

    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): it is set where it is read.
    std::array<Height, kMaxColumns> heights;
    well_.measure(stack, placements, block_.width, heights.data());
    for (; placements != 0; placements = without_lowest(placements)) {
      const std::size_t column = bits::lowest_one(placements);
      const auto base = static_cast<std::size_t>(landing_row(block_.shape, &heights[column]));
      if (base + block_.height <= most_rows) land(stack, base, column, clears.most, emit);
    }
  }

 private:
  SETTLE_KERNEL Placements placements_by_sums(const Bits& stack) const {
    // The cells that have entered and are not here tell how many rows have been cleared.
    const Cells cleared =
        (cells_entered_ - well_.cells(stack)) / static_cast<Cells>(well_.columns());
    return sums_->placements([&](std::size_t column) SETTLE_KERNEL_LAMBDA {
      return well_.cells_in_column(stack, column) + cleared - start_cells_[column];
    });
  }

  /// How many rows are still to clear. Cells leave only a whole row at a time, and those that do
  /// not leave must be as many as the goal allows.
  SETTLE_KERNEL CellRange clears_to_come(const Bits& stack) const {
    constexpr CellRange kImpossible{.least = 1, .most = 0};
    const Cells cells = well_.cells(stack) + remaining_.cells;
    const auto width = static_cast<Cells>(well_.columns());
    if (!pruning_.clears) return {.least = 0, .most = cells / width};

    const CellRange goal = plan_.goal_cells();
    if (cells < goal.least) return kImpossible;
    return {.least = std::max<Cells>(cells - goal.most + width - 1, 0) / width,
            .most = std::min((cells - goal.least) / width, remaining_.clears)};
  }

  template <class Emit>
  SETTLE_KERNEL void land(const Bits& stack, std::size_t base, std::size_t column,
                          Cells most_clears, const Emit& emit) const {
    const Bits block = block_.cells << (base * well_.columns() + column);
    assert((stack & block) == Bits{});
    Bits next = stack | block;

    // Rows are cleared from the top, so that those still to be tested keep their indexes.
    for (std::size_t end = base + bits::width_of(block_.completable_rows); end > base; --end) {
      if (well_.row(next, end - 1) != well_.full()) continue;
      next = well_.without_row(next, end - 1);
      --most_clears;
    }

    if (!well_.is_no_taller(next, next_rows_)) return;
    if (matches_rows_ &&
        well_.rows_lost(next, target_) > most_clears + static_cast<Cells>(plan_.empty_rows())) {
      return;
    }
    if (pruning_.runs && !runs_.allows(next, well_)) return;
    emit(next, column);
  }

  const Plan& plan_;
  std::optional<ColumnSums::Filter> sums_;
  RunBound runs_;
  /// Before this block.
  Cells cells_entered_;
  Pruning pruning_;
  PackedWell<Bits> well_;
  PackedBlock<Bits> block_;
  std::size_t next_rows_;
  /// This block and those after it.
  BlockTotals remaining_;
  Bits target_;
  /// Whether Pruning::row_order applies. It needs a target with cells, packed whole.
  bool matches_rows_;
  /// These three are by column.
  std::array<CellRange, kMaxColumns> goal_cells_{};
  std::array<Cells, kMaxColumns> start_cells_{};
  std::array<Cells, kMaxColumns> later_reach_{};
};

}  // namespace settle::drop
