#include "drop/step/plan.hpp"

#include <algorithm>
#include <utility>

#include "base/format.hpp"
#include "bits/wide.hpp"
#include "drop/model/rules.hpp"

namespace settle::drop {
namespace {

Cells cells_in(const std::vector<Row>& rows) {
  Cells cells = 0;
  for (const Row row : rows) cells += static_cast<Cells>(bits::count_ones(row));
  return cells;
}

/// The most cells that a shape can put in each column of the well.
std::vector<std::int32_t> reach_of(const Shape& shape, std::size_t columns) {
  std::vector<std::int32_t> reach(columns);
  for (std::size_t own = 0; own < shape.width(); ++own) {
    const auto cells = static_cast<std::int32_t>(cells_in_column(shape.rows(), own));
    for (std::size_t left = 0; left + shape.width() <= columns; ++left) {
      reach[left + own] = std::max(reach[left + own], cells);
    }
  }
  return reach;
}

}  // namespace

Cells cells_in_column(const std::vector<Row>& rows, std::size_t column) {
  return std::count_if(rows.begin(), rows.end(),
                       [column](Row row) { return bits::test_bit(&row, column); });
}

Plan::Plan(const Problem& problem, Goal goal, std::size_t height_cap)
    : problem_(problem), goal_(std::move(goal)) {
  check_size(problem.rules);
  for (const std::size_t piece : problem.queue) {
    if (piece >= problem.rules.pieces.size()) {
      throw InputError("the queue names a piece that the rules lack");
    }
    const Piece& played = problem.rules.pieces[piece];
    if (!problem.rules.can_play(played)) throw stand_in_error(played.name);
  }
  start_ = fitted_rows(problem.start, problem.rules);
  start_cells_ = cells_in(start_);
  gaps_ = static_cast<std::size_t>(std::count(start_.begin(), start_.end(), 0));
  // No row of a final stack is full.
  goal_cells_ =
      goal_.stack ? Range{cells_in(*goal_.stack), cells_in(*goal_.stack)}
                  : Range{0, static_cast<Cells>(goal_.height) * static_cast<Cells>(columns() - 1)};
  add_up_supplies();

  // Cells leave only a whole row at a time.
  const auto width = static_cast<Cells>(columns());
  const Cells all_cells = start_cells_ + after(0).cells;
  const Cells most_clears = std::min((all_cells - goal_cells_.least) / width, after(0).clears);
  hopeless_ = hopeless_ || all_cells < goal_cells_.least ||
              all_cells - most_clears * width > goal_cells_.most;
  if (!hopeless_) bound_heights(height_cap);
}

void Plan::add_up_supplies() {
  std::vector<std::vector<std::int32_t>> reaches;
  for (const Piece& piece : problem_.rules.pieces) {
    reaches.push_back(reach_of(piece.shape, columns()));
  }
  before_.reserve(blocks() + 1);
  reach_.reserve((blocks() + 1) * columns());
  before_.resize(1);
  reach_.resize(columns());
  for (std::size_t block = 0; block < blocks(); ++block) {
    const Shape& next = shape(block);
    const Supply so_far = before_.back();
    before_.push_back(
        {so_far.cells + cells_in(next.rows()),
         so_far.clears + static_cast<Cells>(bits::count_ones(next.completable_rows())),
         so_far.height + next.height()});
    for (const std::int32_t reach : reaches[problem_.queue[block]]) {
      reach_.push_back(reach_[reach_.size() - columns()] + reach);
    }
    hopeless_ = hopeless_ || next.width() > columns();
  }
}

Supply Plan::after(std::size_t layer) const {
  const Supply& all = before_.back();
  return {all.cells - before_[layer].cells, all.clears - before_[layer].clears,
          all.height - before_[layer].height};
}

Plan::Range Plan::goal_cells(std::size_t column) const {
  if (!goal_.stack) return {0, static_cast<Cells>(goal_.height)};
  const Cells cells = cells_in_column(*goal_.stack, column);
  return {cells, cells};
}

/// Each row of a stack is cleared later, is part of the final stack, or is a gap.
std::size_t Plan::rows_that_can_go(std::size_t layer) const {
  const Cells clears =
      (start_cells_ + after(0).cells - goal_cells_.least) / static_cast<Cells>(columns());
  return static_cast<std::size_t>(std::min(clears, after(layer).clears)) + goal_.height + gaps_;
}

void Plan::bound_heights(std::size_t height_cap) {
  for (std::size_t layer = 0; layer <= blocks(); ++layer) {
    std::size_t rows = std::min({problem_.rules.ceiling.value_or(kMaxRows),
                                 start_.size() + before(layer).height, rows_that_can_go(layer)});
    if (layer == blocks()) rows = std::min(rows, goal_.height);
    capped_ = capped_ || rows > height_cap;
    rows_at_.push_back(std::min(rows, height_cap));
  }
  hopeless_ = start_.size() > rows_at(0) || (goal_.stack && goal_.height > rows_at(blocks()));
  const std::size_t tallest = *std::max_element(rows_at_.begin(), rows_at_.end());
  if (const std::size_t limit = bits::kWidestBits / columns() - kMaxShapeSide - 1;
      !hopeless_ && tallest > limit) {
    throw InputError(
        formatted("stacks in this search could be {} rows tall, and the limit at this width is {}",
                  tallest, limit),
        {}, {}, {Fault::kSearchTooTall});
  }
}

std::size_t Plan::rows_while_landing(std::size_t layer) const {
  return std::min(std::max(rows_at(layer), rows_at(layer + 1)) + shape(layer).height(),
                  rows_that_can_go(layer));
}

std::vector<bits::Word> Plan::key_of(const std::vector<Row>& rows, std::size_t layer) const {
  std::vector<bits::Word> key(key_words(layer));
  for (std::size_t row = 0; row < rows.size(); ++row) {
    bits::for_each_one(&rows[row], 1, [&](std::size_t column) {
      bits::set_bit(key.data(), row * columns() + column);
    });
  }
  return key;
}

Row Plan::row_in(const bits::Word* key, std::size_t row) const {
  const std::size_t bit = row * columns();
  Row cells = key[bit / 64] >> bit % 64;
  if (bit % 64 + columns() > 64) cells |= key[bit / 64 + 1] << (64 - bit % 64);
  return cells & full_row(columns());
}

}  // namespace settle::drop
