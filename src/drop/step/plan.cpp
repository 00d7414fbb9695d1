// Working out the totals of a queue, and from them the greatest height of each layer.
#include "drop/step/plan.hpp"

#include <algorithm>
#include <utility>

#include "base/format.hpp"
#include "bits/wide.hpp"
#include "drop/model/rules.hpp"

namespace settle::drop {
namespace {

/// The most cells that a shape can put in each column of the well. It is less near the walls.
std::vector<std::int32_t> reach_of(const Shape& shape, std::size_t columns) {
  std::vector<std::int32_t> reach(columns);
  for (std::size_t i = 0; i < shape.width(); ++i) {
    const auto cells = static_cast<std::int32_t>(cells_in_column(shape.rows(), i));
    for (std::size_t left = 0; left + shape.width() <= columns; ++left) {
      reach[left + i] = std::max(reach[left + i], cells);
    }
  }
  return reach;
}

CellRange cells_allowed_by(const Goal& goal, std::size_t columns) {
  if (goal.stack) {
    const Cells cells = cells_in(*goal.stack);
    return {cells, cells};
  }
  // No row of a final stack is full.
  return {.least = 0, .most = static_cast<Cells>(goal.height) * static_cast<Cells>(columns - 1)};
}

}  // namespace

Plan::Plan(const Problem& problem, Goal goal, std::size_t height_cap)
    : problem_(problem), goal_(std::move(goal)) {
  assert(!goal_.stack || goal_.stack->size() == goal_.height);
  check_size(problem.rules);
  check_queue();

  start_ = fitted_rows(problem.start, problem.rules);
  start_cells_ = cells_in(start_);
  empty_rows_ = static_cast<std::size_t>(std::count(start_.begin(), start_.end(), 0));
  goal_cells_ = cells_allowed_by(goal_, columns());
  add_up_blocks();

  hopeless_ = hopeless_ || !counts_allow_goal();
  if (hopeless_) return;

  bound_heights(height_cap);
  hopeless_ = start_.size() > rows_at(0) || (goal_.stack && goal_.height > rows_at(blocks()));
  if (!hopeless_) check_key_size();
}

std::size_t Plan::bytes_for(const Problem& problem) {
  constexpr std::size_t kOtherBytesPerBlock = 64;
  const std::size_t reach_bytes = sizeof(std::int32_t) * problem.rules.columns;
  return problem.queue.size() * (reach_bytes + kOtherBytesPerBlock);
}

void Plan::check_queue() const {
  for (const std::size_t index : problem_.queue) {
    if (index >= problem_.rules.pieces.size()) {
      throw InputError("the queue names a piece that the rules lack");
    }
    const Piece& piece = problem_.rules.pieces[index];
    if (!problem_.rules.can_play(piece)) throw stand_in_error(piece.name);
  }
}

/// Fills in the prefix sums `before_` and `reach_`.
void Plan::add_up_blocks() {
  std::vector<std::vector<std::int32_t>> reach_of_piece;
  for (const Piece& piece : problem_.rules.pieces) {
    reach_of_piece.push_back(reach_of(piece.shape, columns()));
  }

  before_.reserve(blocks() + 1);
  reach_.reserve((blocks() + 1) * columns());
  before_.resize(1);
  reach_.resize(columns());
  for (std::size_t block = 0; block < blocks(); ++block) {
    const Shape& next = shape(block);
    if (next.width() > columns()) hopeless_ = true;

    BlockTotals totals = before_.back();
    totals.cells += cells_in(next.rows());
    totals.clears += static_cast<Cells>(bits::count_ones(next.completable_rows()));
    totals.height += next.height();
    before_.push_back(totals);

    for (const std::int32_t reach : reach_of_piece[problem_.queue[block]]) {
      const std::int32_t in_layer_before = reach_[reach_.size() - columns()];
      reach_.push_back(in_layer_before + reach);
    }
  }
}

/// Whether some number of clears leaves as many cells as the goal can have.
bool Plan::counts_allow_goal() const {
  const Cells all_cells = cells_entered(blocks());
  if (all_cells < goal_cells_.least) return false;
  const Cells clears = std::min(most_clears(), after(0).clears);
  return all_cells - clears * static_cast<Cells>(columns()) <= goal_cells_.most;
}

BlockTotals Plan::after(std::size_t layer) const {
  const BlockTotals& all = before_.back();
  const BlockTotals& done = before_[layer];
  return {all.cells - done.cells, all.clears - done.clears, all.height - done.height};
}

CellRange Plan::goal_cells(std::size_t column) const {
  if (!goal_.stack) return {.least = 0, .most = static_cast<Cells>(goal_.height)};
  const Cells cells = cells_in_column(*goal_.stack, column);
  return {cells, cells};
}

/// Each row of a stack is cleared later, or is part of the final stack, or is one of the start's
/// empty rows. No stack of the layer can have more rows than these three together.
std::size_t Plan::rows_accounted_for(std::size_t layer) const {
  const Cells clears = std::min(most_clears(), after(layer).clears);
  return static_cast<std::size_t>(clears) + goal_.height + empty_rows_;
}

void Plan::bound_heights(std::size_t height_cap) {
  for (std::size_t layer = 0; layer <= blocks(); ++layer) {
    const std::size_t all_piled_up = start_.size() + before(layer).height;
    std::size_t rows =
        std::min({height_limit(problem_.rules), all_piled_up, rows_accounted_for(layer)});
    if (layer == blocks()) rows = std::min(rows, goal_.height);

    if (rows > height_cap) capped_ = true;
    rows_at_.push_back(std::min(rows, height_cap));
  }
}

/// The widest integer must hold the tallest stack with any block on top, and have a bit to spare.
void Plan::check_key_size() const {
  const std::size_t tallest = *std::max_element(rows_at_.begin(), rows_at_.end());
  const std::size_t limit = bits::kWidestBits / columns() - kMaxShapeSide - 1;
  if (tallest <= limit) return;
  throw InputError(
      formatted("stacks in this search could be {} rows tall, and the limit at this width is {}",
                tallest, limit),
      {}, {}, {Fault::kSearchTooTall});
}

std::size_t Plan::rows_while_landing(std::size_t block) const {
  const std::size_t on_either_side = std::max(rows_at(block), rows_at(block + 1));
  return std::min(on_either_side + shape(block).height(), rows_accounted_for(block));
}

std::size_t Plan::bits_while_landing(std::size_t block) const {
  const std::size_t rows =
      std::max({rows_at(block), rows_while_landing(block), rows_at(block + 1), std::size_t{1}});
  return rows * columns();
}

std::vector<bits::Word> Plan::key_of(const std::vector<Row>& rows, std::size_t layer) const {
  assert(rows.size() <= rows_at(layer));
  std::vector<bits::Word> key(key_words(layer));
  for (std::size_t row = 0; row < rows.size(); ++row) {
    bits::for_each_one(&rows[row], 1, [&](std::size_t column) {
      bits::set_bit(key.data(), row * columns() + column);
    });
  }
  return key;
}

Row Plan::row_in(const bits::Word* key, std::size_t row) const {
  const std::size_t word = row * columns() / 64;
  const std::size_t offset = row * columns() % 64;
  Row cells = key[word] >> offset;
  const bool spans_two_words = offset + columns() > 64;
  if (spans_two_words) cells |= key[word + 1] << (64 - offset);
  return cells & full_row(columns());
}

}  // namespace settle::drop
