#include "drop/step/run_bound.hpp"

#include <array>

namespace settle::drop {

bits::Word RunBound::weight_of(Row cells) {
  bits::Word weights = 0;
  while (cells != 0) {
    cells >>= bits::lowest_one(cells);
    const bits::Word length = bits::lowest_one(~cells);
    cells >>= length;
    bits::Word own = 0;
    for (const bits::Word weight :
         {length % 2, length % 3, length % 4, -length % 4, bits::Word{length == 1 ? 1U : 0U},
          bits::Word{length % 4 != 0 ? 1U : 0U}}) {
      own = own << kFieldBits | weight;
    }
    weights += own;
  }
  return weights;
}

RunBound::RunBound(const Plan& plan, std::size_t layer, Side side)
    : fills_gaps_(side == Side::kStart),
      cells_(fills_gaps_ ? plan.after(layer).cells : plan.before(layer).cells),
      rows_in_word_(std::max<std::size_t>(63 / plan.columns(), 1)),
      rows_(bits::divide_up(plan.rows_at(layer), rows_in_word_) * rows_in_word_) {
  constexpr std::size_t kMostColumns = 12;
  // No cell weighs more than 3.
  constexpr Cells kMostCells = (1 << (kFieldBits - 1)) / 3;
  const bool applies =
      fills_gaps_ ? plan.goal().height == 0 && plan.gaps() == 0 : plan.start().empty();
  if (!applies || plan.columns() > kMostColumns || cells_ > kMostCells) return;
  static const auto by_row = [] {
    std::array<bits::Word, 1 << kMostColumns> weights{};
    for (std::size_t row = 1; row < weights.size(); ++row) {
      const std::size_t without_first_run = row & (row + (row & -row));
      weights[row] = without_first_run == 0
                         ? weight_of(row)
                         : weights[without_first_run] + weights[row ^ without_first_run];
    }
    return weights;
  }();
  weights_ = by_row.data();
  for (std::size_t block = fills_gaps_ ? layer : 0; block < (fills_gaps_ ? plan.blocks() : layer);
       ++block) {
    for (const Row row : plan.shape(block).rows()) supply_ += weight_of(row);
  }
}

}  // namespace settle::drop
