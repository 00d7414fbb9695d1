// The weights of runs, and the total that a part of the queue can supply.
#include "drop/step/run_bound.hpp"

#include <algorithm>
#include <array>

namespace settle::drop {
namespace {

/// Adding the lowest cell carries through the first run and empties it.
constexpr std::size_t without_first_run(std::size_t row) {
  const std::size_t lowest_cell = row & -row;
  return row & (row + lowest_cell);
}

}  // namespace

/// A remainder is subadditive, and so is the shortfall to a multiple. A lone cell can only come
/// from a lone cell, and a length that is no multiple of 4 has a part that is none.
RunBound::Weights RunBound::weigh_run(bits::Word length) {
  const bits::Word short_of_four = -length % 4;
  const bits::Word is_lone_cell = length == 1 ? 1 : 0;
  const bits::Word is_no_multiple_of_four = length % 4 != 0 ? 1 : 0;

  Weights weights = 0;
  for (const bits::Word weight :
       {length % 2, length % 3, length % 4, short_of_four, is_lone_cell, is_no_multiple_of_four}) {
    weights = (weights << kFieldBits) | weight;
  }
  return weights;
}

RunBound::Weights RunBound::weigh_row(Row cells) {
  Weights weights = 0;
  while (cells != 0) {
    cells >>= bits::lowest_one(cells);
    const bits::Word length = bits::lowest_one(~cells);
    cells >>= length;
    weights += weigh_run(length);
  }
  return weights;
}

const RunBound::Weights* RunBound::table_of_weights() {
  static const auto table = [] {
    // A row of several runs is the sum of two earlier entries, which keeps start-up short.
    std::array<Weights, 1 << kMostColumns> weights{};
    for (std::size_t row = 1; row < weights.size(); ++row) {
      const std::size_t rest = without_first_run(row);
      weights[row] = rest == 0 ? weigh_row(row) : weights[rest] + weights[row ^ rest];
    }
    return weights;
  }();
  return table.data();
}

RunBound::RunBound(const Plan& plan, std::size_t layer, Side side)
    : weighs_gaps_(side == Side::kStart),
      block_cells_(weighs_gaps_ ? plan.after(layer).cells : plan.before(layer).cells),
      // A shift by all 64 bits would be undefined.
      rows_per_word_(std::max<std::size_t>(63 / plan.columns(), 1)),
      rows_weighed_(bits::divide_up(plan.rows_at(layer), rows_per_word_) * rows_per_word_) {
  // No run weighs more than 3 for each of its cells, so this many cells cannot overflow a field.
  constexpr Cells kMostCells = (1 << (kFieldBits - 1)) / 3;
  const bool every_row_clears = plan.goal().height == 0 && plan.empty_rows() == 0;
  const bool applies = weighs_gaps_ ? every_row_clears : plan.start().empty();
  if (!applies || plan.columns() > kMostColumns || block_cells_ > kMostCells) return;

  weights_of_row_ = table_of_weights();
  const std::size_t first_block = weighs_gaps_ ? layer : 0;
  const std::size_t end_block = weighs_gaps_ ? plan.blocks() : layer;
  for (std::size_t block = first_block; block < end_block; ++block) {
    for (const Row row : plan.shape(block).rows()) block_weights_ += weigh_row(row);
  }
  assert((block_weights_ & kLayout.guards) == 0);
}

}  // namespace settle::drop
