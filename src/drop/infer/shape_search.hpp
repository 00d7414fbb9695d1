// Finding every choice of shapes under which some games end as they should.
//
// A clear takes one cell from every column. So what a column has received, less what it still
// holds, is the number of rows cleared, and is the same for all columns. That test needs only the
// profile of each unknown block, which is how many cells each of its columns has. With X played in
// column 0 and a flat I in column 2:
//
//     final board      # . . . . .       holds       1  0  0  0  0  0
//                                        from I      0  0  1  1  1  1
//                                        so from X   2  1                 and one row was cleared.
//
// Profiles are far fewer than shapes, and few of them pass. Only the shapes of those profiles are
// then tried, by replaying the games. Both stages backtrack over the unknown pieces in order, and
// test a game as soon as all the pieces that it plays have been chosen.
#pragma once

#include <cstddef>
#include <vector>

#include "drop/infer/evidence.hpp"
#include "settle/infer.hpp"

namespace settle::drop {

/// Each choice has a shape for each of the pieces with the indexes `unknown`, that fits in
/// `within`. Their order does not depend on the number of threads. Throws SearchStopped.
std::vector<std::vector<Shape>> search_shapes(const Rules& rules,
                                              const std::vector<std::size_t>& unknown,
                                              const std::vector<Evidence>& games, Size within,
                                              const Budget& budget);

}  // namespace settle::drop
