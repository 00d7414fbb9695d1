#pragma once

#include <optional>

#include "drop/model/landing.hpp"
#include "drop/step/column_sums.hpp"
#include "drop/step/packed_well.hpp"
#include "drop/step/pruning.hpp"
#include "drop/step/run_bound.hpp"

namespace settle::drop {

/// Steps from a layer to the next by dropping its block in every column that can still lead to the
/// goal.
template <class Bits>
class ForwardStep {
 public:
  ForwardStep(const Plan& plan, std::optional<ColumnSums::Layer> sums, std::size_t layer,
              Pruning pruning)
      : plan_(plan),
        sums_(std::move(sums)),
        runs_(plan, layer + 1, Side::kStart),
        layer_(layer),
        pruning_(pruning),
        well_(plan.columns(), plan.rows_while_landing(layer)),
        block_(plan.shape(layer), well_),
        next_rows_(plan.rows_at(layer + 1)),
        left_(plan.after(layer)),
        target_(well_.pack(plan.goal().stack.value_or(std::vector<Row>{}))),
        match_rows_(pruning.row_order && target_ != Bits{} && plan.goal().height <= well_.rows()) {
    for (std::size_t column = 0; column < plan.columns(); ++column) {
      start_cells_[column] = cells_in_column(plan.start(), column);
      final_cells_[column] = plan.goal_cells(column);
      reach_[column] = plan.reach_after(layer + 1, column);
    }
  }

  /// The columns that are worth trying. With sums, they depend only on what each column has
  /// received.
  SETTLE_KERNEL Row columns_for(const Bits& stack) const {
    const Plan::Range clears = clears_left(stack);
    return !sums_ && clears.least > clears.most ? 0 : columns_to_try(stack, clears);
  }

  /// Calls `emit(stack, column)` for some of those columns, which must not be none.
  template <class Emit>
  SETTLE_KERNEL void step(const Bits& stack, Row lefts, const Emit& emit) const {
    const Plan::Range clears = clears_left(stack);
    if (clears.least > clears.most) return;
    // Each row is cleared later, is part of the final stack, or is a gap.
    const std::size_t rows_that_can_go =
        static_cast<std::size_t>(clears.most) + plan_.goal().height + plan_.gaps();
    const std::size_t rows =
        pruning_.height ? std::min(well_.rows(), rows_that_can_go) : well_.rows();
    std::array<Height, kMaxColumns>
        heights;  // NOLINT(cppcoreguidelines-pro-type-member-init): set where it is read.
    well_.measure(stack, lefts, block_.width, heights.data());
    for (; lefts != 0; lefts &= lefts - 1) {
      const std::size_t left = bits::lowest_one(lefts);
      const auto base = static_cast<std::size_t>(landing_row(block_.shape, &heights[left]));
      if (base + block_.height <= rows) land(stack, base, left, clears.most, emit);
    }
  }

 private:
  SETTLE_KERNEL Row columns_to_try(const Bits& stack, Plan::Range clears) const {
    const auto has = [&](std::size_t column) SETTLE_KERNEL_LAMBDA {
      return static_cast<Cells>(well_.cells_in(stack, column));
    };
    if (sums_) {
      const Cells cleared = (cells_so_far_ - static_cast<Cells>(bits::count_all_ones(stack))) /
                            static_cast<Cells>(well_.columns());
      return sums_->columns([&](std::size_t column) SETTLE_KERNEL_LAMBDA {
        return has(column) + cleared - start_cells_[column];
      });
    }
    if (!pruning_.columns) return bits::low_bits(well_.columns() + 1 - block_.width);
    // A column gives a cell to each row that clears and keeps its final ones. What it lacks must
    // come from this block and from the reach of those after it.
    return columns_within(block_, well_.columns(), [&](std::size_t column) SETTLE_KERNEL_LAMBDA {
      return Plan::Range{clears.least + final_cells_[column].least - has(column) - reach_[column],
                         clears.most + final_cells_[column].most - has(column)};
    });
  }
  /// Cells leave only a whole row at a time, so the goal's cells bound how many rows are still to
  /// clear.
  SETTLE_KERNEL Plan::Range clears_left(const Bits& stack) const {
    const Cells cells = static_cast<Cells>(bits::count_all_ones(stack)) + left_.cells;
    const auto width = static_cast<Cells>(well_.columns());
    if (!pruning_.clears) return {0, cells / width};
    if (cells < plan_.goal_cells().least) return {1, 0};
    return {std::max<Cells>(cells - plan_.goal_cells().most + width - 1, 0) / width,
            std::min((cells - plan_.goal_cells().least) / width, left_.clears)};
  }

  template <class Emit>
  SETTLE_KERNEL void land(const Bits& stack, std::size_t base, std::size_t left, Cells clears,
                          const Emit& emit) const {
    Bits next = stack | block_.cells << (base * well_.columns() + left);
    for (std::size_t row = base + bits::width_of(block_.completable); row-- > base;) {
      if (well_.row(next, row) != well_.full()) continue;
      next = well_.without_row(next, row);
      --clears;
    }
    if (!well_.fits_in(next, next_rows_)) return;
    if (match_rows_ && well_.rows_lost(next, target_) > clears + static_cast<Cells>(plan_.gaps())) {
      return;
    }
    if (!pruning_.runs || runs_.allows(next, well_)) emit(next, left);
  }

  const Plan& plan_;
  std::optional<ColumnSums::Layer> sums_;
  RunBound runs_;
  std::size_t layer_;
  Cells cells_so_far_ = plan_.start_cells() + plan_.before(layer_).cells;
  Pruning pruning_;
  PackedWell<Bits> well_;
  PackedBlock<Bits> block_;
  std::size_t next_rows_;
  /// This block and those after it.
  Supply left_;
  Bits target_;
  bool match_rows_;
  std::array<Plan::Range, kMaxColumns> final_cells_{};
  std::array<Cells, kMaxColumns> start_cells_{};
  std::array<Cells, kMaxColumns> reach_{};
};

}  // namespace settle::drop
