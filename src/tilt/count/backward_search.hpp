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

/// Whether one of the two presses along the axis leaves the board as it is.
bool is_at_rest(const ColourTiles& tiles, Axis axis);

/// Finds, for each axis, the segment counts of the starts that win by a first press along it. It
/// searches backwards from the target, which has one colour, walls and no holes, and never visits a
/// start itself.
class BackwardSearch {
 public:
  struct TooLong : std::exception {};

  /// Throws TooLong soon after `most_steps` of backtracking.
  BackwardSearch(const Board& target, search::BudgetTracker& tracker,
                 std::uint64_t most_steps = UINT64_MAX);

  const Segments& segments(Axis axis) const { return segments_[axis]; }
  const SegmentCountsCodec& codec(Axis axis) const { return codecs_[axis]; }
  /// A record's value is the fewest presses, the first one included.
  const search::StateSet& along(Axis axis) const { return sets_[axis]; }
  std::size_t presses_in(Axis axis, const bits::Word* record) const {
    return static_cast<std::size_t>(record[codecs_[axis].key_words()]);
  }
  /// How many starts have these segment counts: a product of binomials.
  BigInt weight(Axis axis, const bits::Word* key);

 private:
  void search_backwards(search::BudgetTracker& tracker, std::uint64_t most_steps);

  SegmentsByAxis segments_;
  std::array<SegmentCountsCodec, 2> codecs_;
  std::array<search::StateSet, 2> sets_;
  std::map<std::pair<std::size_t, std::size_t>, BigInt> binomials_;
};

}  // namespace settle::tilt
