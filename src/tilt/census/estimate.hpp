// Refuses a census that would not fit its budget, before any time is spent on it.
#pragma once

#include <cstddef>

#include "settle/census.hpp"
#include "tilt/census/family.hpp"

namespace settle::tilt {

/// What one run of a census has to do, and with how many threads.
struct Workload {
  std::size_t parts_to_solve = 0;
  std::size_t all_parts = 1;
  std::size_t threads = 1;
};

/// Throws SearchStopped, with an estimate, if the run would clearly need too much time or memory.
void check_affordable(const CensusFamily& family, const CensusOptions& options, Workload workload);

}  // namespace settle::tilt
