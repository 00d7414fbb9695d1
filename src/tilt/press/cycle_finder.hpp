#pragma once

#include <cstdint>
#include <optional>

#include "bits/striped_matrix.hpp"
#include "search/state_table.hpp"

namespace settle::tilt {

/// Finds the period of a sequence of states by Brent's method: each is compared, whole, with one
/// that was kept. The hashes of the first states tell when the cycle has probably been entered,
/// which is the best time to keep one.
class CycleFinder {
 public:
  CycleFinder(const bits::StripedMatrix& like, search::BudgetTracker& tracker);

  /// Takes the next state. If it is known to have been seen before, returns how many states ago.
  std::optional<std::uint64_t> add(const bits::StripedMatrix& state);

 private:
  bool seems_known(const bits::StripedMatrix& state);

  search::Charge kept_memory_;
  bits::StripedMatrix kept_;
  std::uint64_t kept_at_ = 0;
  std::uint64_t count_ = 0;
  bool takes_hints_ = true;
  search::BumpAllocator memory_;
  search::StateTable hashes_;
};

}  // namespace settle::tilt
