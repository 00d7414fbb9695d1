#pragma once

#include <vector>

#include "drop/step/half_sums.hpp"
#include "drop/step/packed_well.hpp"

namespace settle::drop {

/// Rows never break, so each run of cells in a row is made of whole runs from the rows of blocks.
/// Take any weight of a run that is at most the sum of the weights of its parts, such as whether
/// its length is odd. Then the runs that some blocks make weigh at most what the blocks' own runs
/// do. Six such weights are added up at once.
class RunBound {
 public:
  /// For the stacks of a layer. Stepping from the start, it tests the gaps that the later blocks
  /// must fill for a perfect clear. Stepping from the goal, it tests the cells that the earlier
  /// ones must have put in an empty well.
  RunBound(const Plan& plan, std::size_t layer, Side side);

  template <class Bits>
  SETTLE_KERNEL bool allows(Bits stack, const PackedWell<Bits>& well) const {
    if (weights_ == nullptr) return true;
    const auto cells = static_cast<Cells>(bits::count_all_ones(stack));
    const Row flip = fills_gaps_ ? well.full() : 0;
    bits::Word weight = 0;
    for (std::size_t row = 0; row < rows_;
         row += rows_in_word_, stack = stack >> rows_in_word_ * well.columns()) {
      auto word = static_cast<bits::Word>(stack);
      for (std::size_t i = 0; i < rows_in_word_; ++i, word >>= well.columns()) {
        weight += weights_[(word & well.full()) ^ flip];
      }
    }
    // Empty rows that will never be filled were weighed, and full ones that have gone were not.
    const auto whole_rows = static_cast<std::int32_t>(cells_ + (fills_gaps_ ? cells : -cells)) /
                            static_cast<std::int32_t>(well.columns());
    weight +=
        (static_cast<bits::Word>(whole_rows) - (fills_gaps_ ? rows_ : 0)) * weights_[well.full()];
    return kFields.fits(weight, supply_);
  }

 private:
  static constexpr std::size_t kFieldBits = 10;
  static constexpr GuardedFields kFields{0x802008020080200};

  static bits::Word weight_of(Row cells);

  bool fills_gaps_;
  Cells cells_;
  std::size_t rows_in_word_;
  /// A multiple of that.
  std::size_t rows_;
  bits::Word supply_ = 0;
  /// By row. Null if the bound does not apply.
  const bits::Word* weights_ = nullptr;
};

}  // namespace settle::drop
