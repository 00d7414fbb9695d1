// Covers that are found quickly but need not be smallest. They give the search a size to beat.
#pragma once

#include "pc/set_cover/bit_table.hpp"
#include "pc/set_cover/instance.hpp"

namespace settle::pc::set_cover {

/// The rows of a table in order, without those that add nothing to the ones before. It takes one
/// pass and nothing from the budget, so there is a cover to return however soon the search stops.
Indexes first_cover(const BitTable& table);

/// Takes the set whose uncovered elements have the highest total price until all are covered, and
/// then gives back the sets that later ones made redundant. Returns rows of the original table,
/// with those that the instance had taken.
Indexes greedy_cover(const Instance& instance);

}  // namespace settle::pc::set_cover
