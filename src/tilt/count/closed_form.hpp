// Counts the winnable starts of a board without walls, in closed form.
//
// A horizontal press keeps only the row sums. So if the target is at rest under L or R, the H
// boards with its row sums reach it in one press, and likewise the V boards with its column sums if
// it is at rest under U or D. A target that is at rest along both axes is a staircase. A second
// press then sorts the lines, so any of the P orders of the row sums will do, and any of the Q
// orders of the column sums:
//
//   .#.         #..         ###
//   ###  - L -> ###  - U -> ##.
//   #.#         ##.         #..
//
// Exactly one start has any given order of the row sums together with any given order of the column
// sums, so PQ starts are counted twice. That leaves PH + QV - PQ. With 1 for each term that does
// not apply, the same formula covers the other targets. docs/counting.md has the full proof.
#pragma once

#include <vector>

#include "base/factorial_ratio.hpp"
#include "settle/tilt.hpp"
#include "tilt/count/profile.hpp"

namespace settle::tilt {

/// PH or QV: how many starts win by a first press along `axis`. It is 1 if the board is not at rest
/// along that axis.
FactorialRatio starts_won_along(const Profile& profile, Axis axis);

/// These are `count_starts`, `count_starts_by_presses` and `count_terms` for a board without walls.
Count count_open(const Profile& profile, const CountOptions& options);
std::vector<StartsAtDistance> count_open_by_presses(const Profile& profile,
                                                    const CountOptions& options);
CountTerms count_terms_of(const Profile& profile, const CountOptions& options);

}  // namespace settle::tilt
