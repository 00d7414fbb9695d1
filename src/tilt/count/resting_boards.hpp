// One step of the backward search: lists, by backtracking, the boards that have given segment
// counts along one axis and are at rest under a press across it.
//
// Boxes are placed line by line, starting from the side that the press moves them to. A box may
// take a cell only if all the cells between it and the end of the crossing segment are filled. The
// earlier lines alone decide that, so every resting board is found, and each just once.
//
//   next row     ? ? . ?      Under D, a box of the next row can stand only on a box or on a wall,
//   last row     # + . #      so only in the cells marked '?'.
#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "search/expander.hpp"
#include "tilt/count/backward_search.hpp"

namespace settle::tilt {

/// The steps of backtracking that a whole search may take. Thread-safe.
class StepLimit {
 public:
  explicit StepLimit(std::uint64_t most) : most_(most) {}

  /// Throws BackwardSearch::TooLong once the steps add up to more than the limit.
  void take(std::uint64_t steps) {
    const std::uint64_t taken = taken_.fetch_add(steps) + steps;
    if (taken > most_) throw BackwardSearch::TooLong();
  }

 private:
  std::uint64_t most_;
  std::atomic<std::uint64_t> taken_ = 0;
};

class RestingBoards {
 public:
  /// The given counts will be those along `axis`.
  RestingBoards(const BackwardSearch& found, Axis axis, search::BudgetTracker& tracker,
                StepLimit& limit);

  /// For each resting board of each state, adds the board's counts across the axis to the outbox,
  /// with the value `presses`. Thread-safe.
  void expand(std::span<const search::State> states, search::Outbox& outbox,
              bits::Word presses) const;

 private:
  /// The end of the crossing segments at which the boxes rest. Usable as an index.
  enum Side : std::size_t { kFirstSide, kLastSide };

  /// An open cell, as the segment across the axis sees it.
  struct Crossing {
    std::uint32_t segment;
    /// By side: how many cells lie between this one and that end of the segment.
    std::array<std::uint16_t, 2> depth;
  };
  /// A box that is to be placed. All the members are indices into `crossings_`.
  struct Box {
    /// The cells of its segment.
    std::size_t begin;
    std::size_t end;
    /// The cell that it has taken.
    std::size_t at = 0;
    /// From this cell on it would leave no room for the later boxes of its segment.
    std::size_t limit = 0;
  };
  /// A partly built board.
  struct Placement {
    /// In the order in which they are placed.
    std::vector<Box> boxes;
    /// For each crossing segment, how many boxes it has so far.
    std::vector<std::uint16_t> piled;
    /// The same numbers, as a key.
    std::vector<bits::Word> key;
    /// The steps that have not yet been counted against the limit.
    std::size_t steps = 0;
  };

  void list_boxes(const bits::Word* key, std::vector<Box>& boxes) const;
  bool would_rest(const Placement& placement, std::size_t at, Side side) const;
  void put_box(Placement& placement, std::size_t at) const;
  void lift_box(Placement& placement, std::size_t at) const;
  void count_step(Placement& placement) const;
  std::size_t enter_segment(Placement& placement, std::size_t first, Side side) const;
  template <class Found>
  void place_all(Placement& placement, Side side, const Found& found) const;

  const Segments& segments_;
  const SegmentCountsCodec& codec_;
  const SegmentCountsCodec& cross_codec_;
  std::size_t crossing_segments_;
  search::BudgetTracker& tracker_;
  StepLimit& limit_;
  /// Every open cell, segment by segment along the axis.
  search::TrackedVector<Crossing> crossings_;
  /// For each segment along the axis, where its cells start in `crossings_`.
  std::vector<std::size_t> first_crossing_;
};

}  // namespace settle::tilt
