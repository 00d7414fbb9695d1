// A bound from the lengths of runs, a run being a maximal line of neighbouring cells in a row.
//
// A clear never breaks a row, so each run of a row is made of whole runs from the rows of blocks.
// The same goes for each run of empty cells in a row that is to be completed.
//
//     # # # . . . # # # #      This gap of 3 cannot be filled by Q and I, whose runs are 2 and 4.
//
// Give each length a weight that is subadditive: a run weighs at most the sum of any parts that it
// splits into. "1 if the length is odd" is one, since an odd run has an odd part. Then the runs
// that some blocks must make cannot weigh more than the blocks' own runs do. Six such weights are
// tested at once, as the fields of one word.
#pragma once

#include <cstddef>
#include <cstdint>

#include "drop/step/guarded_fields.hpp"
#include "drop/step/packed_well.hpp"
#include "drop/step/plan.hpp"

namespace settle::drop {

class RunBound {
 public:
  /// For the stacks of a layer. In a search from the start, it weighs the gaps that the later
  /// blocks must fill for a perfect clear. In one from the goal, it weighs the cells that the
  /// earlier blocks must have put in an empty well. With another goal or start, it allows
  /// everything.
  RunBound(const Plan& plan, std::size_t layer, Side side);

  template <class Bits>
  SETTLE_KERNEL bool allows(Bits stack, const PackedWell<Bits>& well) const {
    if (weights_of_row_ == nullptr) return true;
    const Cells cells = well.cells(stack);

    // Rows are taken a word at a time, since shifting a wide stack is dear.
    const Row complement = weighs_gaps_ ? well.full() : 0;
    Weights weights = 0;
    for (std::size_t first = 0; first < rows_weighed_; first += rows_per_word_) {
      auto word = static_cast<bits::Word>(stack);
      for (std::size_t i = 0; i < rows_per_word_; ++i) {
        weights += weights_of_row_[(word & well.full()) ^ complement];
        word >>= well.columns();
      }
      stack = stack >> (rows_per_word_ * well.columns());
    }

    // Whole rows need a correction. For gaps, the rows to be filled are those that will clear,
    // rather than those that were weighed. For cells, the blocks also made the rows that have gone.
    // The correction may be negative, and then wraps round to a subtraction.
    const Cells cells_cleared = block_cells_ + (weighs_gaps_ ? cells : -cells);
    const std::int32_t rows_cleared =
        static_cast<std::int32_t>(cells_cleared) / static_cast<std::int32_t>(well.columns());
    const bits::Word whole_rows =
        static_cast<bits::Word>(rows_cleared) - (weighs_gaps_ ? rows_weighed_ : 0);
    weights += whole_rows * weights_of_row_[well.full()];
    return kLayout.fits(weights, block_weights_);
  }

 private:
  /// The six weights, as guarded fields.
  using Weights = bits::Word;
  static constexpr std::size_t kFieldBits = 10;
  /// The top bit of each field.
  static constexpr GuardedFields kLayout{
      0b1000000000'1000000000'1000000000'1000000000'1000000000'1000000000};
  /// The table of weights has an entry for every row up to this wide.
  static constexpr std::size_t kMostColumns = 12;

  static Weights weigh_run(bits::Word length);
  static Weights weigh_row(Row cells);
  static const Weights* table_of_weights();

  bool weighs_gaps_;
  /// The cells of the blocks that make the runs.
  Cells block_cells_;
  std::size_t rows_per_word_;
  /// The height of the layer, rounded up to whole words.
  std::size_t rows_weighed_;
  Weights block_weights_ = 0;
  /// Null if the bound does not apply.
  const Weights* weights_of_row_ = nullptr;
};

}  // namespace settle::drop
