// A census is cut into *parts*, which are its units of work: for threads, for shards, and for the
// files of a work folder. Layouts are dealt out to the parts in turn, so that of n parts, part k
// has the layouts k, k + n, k + 2n and so on.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <string>

#include "settle/big_int.hpp"
#include "tilt/census/family.hpp"
#include "tilt/census/layout_solver.hpp"

namespace settle::tilt {

/// The positions that need one number of presses.
struct PartRow {
  BigInt count{};
  /// The number of the first layout that has such a position, and the first one on it.
  std::uint64_t layout = UINT64_MAX;
  std::string board{};
};

/// By presses, with LayoutSolver::kNever for the positions that cannot be won.
using PartCounts = std::map<std::size_t, PartRow>;

/// Work folders store this number, so it may never change for any family.
std::size_t number_of_parts(const CensusFamily& family);

/// Solves part `part` of `parts`. It calls `before_layout` for each layout, and that may throw.
PartCounts solve_part(const CensusFamily& family, std::size_t part, std::size_t parts,
                      LayoutSolver& solver, const std::function<void()>& before_layout);

/// Adds one part's counts to a total. The example from the earlier layout is kept, so the order in
/// which parts are added does not matter.
void add_part(PartCounts& total, const PartCounts& part);

}  // namespace settle::tilt
