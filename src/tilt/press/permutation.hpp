#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "search/budget_tracker.hpp"
#include "settle/big_int.hpp"
#include "tilt/model/tiles.hpp"

namespace settle::tilt {

/// Presses that bring the boxes back to the same cells permute them, and in the same way every
/// time, because where a box goes does not depend on any colour. This is that permutation, as
/// cycles.
class Permutation {
 public:
  /// `loops` rounds of `presses` must leave the same cells of `tiles` filled.
  Permutation(const ColourTiles& tiles, std::span<const Press> presses, std::uint64_t loops,
              search::BudgetTracker& tracker);

  std::size_t cycle_count() const { return ends_.size(); }
  /// The cells of one cycle. Each gets the box of the next, and the last gets the box of the first.
  std::span<const std::uint32_t> cycle(std::size_t index) const;

  void apply(ColourTiles& tiles, const BigInt& times) const;

 private:
  search::TrackedVector<std::uint32_t> cells_;
  search::TrackedVector<std::uint32_t> ends_;
};

}  // namespace settle::tilt
