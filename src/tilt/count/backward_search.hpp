// Finds the segment counts of all the starts that can reach a target, without visiting a start.
//
// Of two presses along one axis only the second counts, so a shortest sequence alternates axes.
// Counts along one axis therefore win in n + 1 presses exactly if one of the two boards that they
// settle into has counts across that axis that win in n. This is a breadth-first search over that
// relation, from the target's own counts. One step lists the boards that have some known counts and
// are at rest across them, and takes their counts along the other axis:
//
//   column counts      the boards with them that      their row counts,
//   that win in n      are at rest under L            which win in n + 1
//
//       2 1 0             ##.     #..                    2      1
//                         #..     ##.                    1      2
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <map>
#include <utility>

#include "search/state_set.hpp"
#include "settle/big_int.hpp"
#include "tilt/count/segment_counts.hpp"

namespace settle::tilt {

/// The counts along each axis that win by a first press along it. The target must have one colour
/// and no holes. The constructor does the whole search.
class BackwardSearch {
 public:
  struct TooLong : std::exception {};

  /// Throws TooLong soon after `most_steps` steps of backtracking.
  BackwardSearch(const Board& target, search::BudgetTracker& tracker,
                 std::uint64_t most_steps = UINT64_MAX);

  const Segments& segments(Axis axis) const { return segments_[axis]; }
  const SegmentCountsCodec& codec(Axis axis) const { return codecs_[axis]; }
  /// The winning counts. A record's value is the fewest presses, the first one included.
  const search::StateSet& along(Axis axis) const { return sets_[axis]; }
  std::size_t presses_in(Axis axis, const bits::Word* record) const {
    return static_cast<std::size_t>(record[codecs_[axis].key_words()]);
  }
  /// How many starts have the counts in `key`: a product of binomials, one for each segment.
  BigInt starts_with(Axis axis, const bits::Word* key);

 private:
  void search_backwards(search::BudgetTracker& tracker, std::uint64_t most_steps);
  const BigInt& binomial(std::size_t n, std::size_t k);

  SegmentsByAxis segments_;
  std::array<SegmentCountsCodec, 2> codecs_;
  std::array<search::StateSet, 2> sets_;
  /// Memoises `binomial`.
  std::map<std::pair<std::size_t, std::size_t>, BigInt> binomials_;
};

}  // namespace settle::tilt
