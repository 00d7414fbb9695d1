// Finds the fewest presses for every position of one layout, without searching the positions.
//
// A horizontal press gives the same result wherever the boxes stand within their row segments. All
// that matters is the position's class, which is how many boxes each segment holds, and its lane,
// which is the order of the boxes to sink and to keep (see axis_classes.hpp and lanes.hpp):
//
//   G.B+.B  and  .GB+B.  have the same class and lane, and L makes GB.+B. of both.
//   (G is a box to sink, B a box to keep, and + a wall.)
//
// So the search is over *states*, each an axis with a class and a lane, and these are far fewer
// than the positions. A state's value is the fewest presses that win if the first is along its
// axis. A position has one state for each axis, and its value is the smaller of the two.
//
// Boxes never come back, so the states are solved by ascending number of boxes. A state has two
// presses, and each is of one of these kinds:
//
//   It sinks a box to keep.     The game is lost.
//   It sinks only boxes that    The position that is left has fewer boxes, so it is solved already.
//   are to sink.                The state becomes a *seed*, with one press more than that.
//   It sinks nothing.           A second press along this axis would do only what it could have
//                               done as the first. So the game goes on from the other axis's state,
//                               and the press is a *link* to that state.
//
// A breadth-first search from the seeds, backwards along the links, then gives every state its
// value. Only at the end are the positions themselves visited, to count them.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "search/budget_tracker.hpp"
#include "tilt/census/axis_classes.hpp"
#include "tilt/census/family.hpp"
#include "tilt/census/lanes.hpp"
#include "tilt/model/direction.hpp"

namespace settle::tilt {

/// It keeps its memory from one layout to the next, so each thread needs its own.
class LayoutSolver {
 public:
  using Presses = std::uint16_t;
  /// The presses of a position that cannot be won.
  static constexpr Presses kNever = UINT16_MAX;

  /// Some positions that have the same numbers of boxes and need the same number of presses.
  struct Tally {
    std::size_t sinking;
    std::size_t kept;
    Presses presses;
    std::uint64_t positions;
  };
  using TallyVisitor = std::function<void(const Tally&)>;
  using ExampleVisitor = std::function<void(Presses presses, BoxBits boxes)>;

  LayoutSolver(const CensusFamily& family, const Lanes& lanes, search::BudgetTracker& tracker);

  /// Solves the states of a layout. The next two then answer for that layout.
  void solve(LayoutBits layout);
  /// Visits tallies that cover each position of the family once. Boxes are told apart only by
  /// whether they are to sink.
  void count(const TallyVisitor& visit);
  /// Visits the first position that needs each of the `wanted` numbers of presses.
  void find_examples(std::vector<Presses> wanted, const ExampleVisitor& visit);

 private:
  static constexpr std::uint32_t kNoLink = UINT32_MAX;

  /// Some boxes without their colours. It is built by adding them in row order.
  struct Arrangement {
    std::size_t boxes = 0;
    /// By axis.
    std::array<std::uint32_t, 2> classes{};
    /// The permutation from row order to column order, as Lanes::across takes it.
    std::uint64_t order = 0;
    /// A bit for each box's cell, with the cells numbered down the columns.
    Word cells_by_columns = 0;
  };

  /// The values of an arrangement's states, from which those of its positions follow.
  struct Values {
    const Presses* by_rows;
    const Presses* by_columns;
    /// For each lane in row order, the lane in column order.
    const Lanes::Lane* across;

    /// The fewest presses for the position whose lane, in row order, is this one.
    unsigned fewest(std::size_t lane) const {
      return std::min<unsigned>(by_rows[lane], by_columns[across[lane]]);
    }
  };

  /// A press that leads to some state. The links into one state form a linked list.
  struct Link {
    std::uint32_t from;
    std::uint32_t next;
  };

  void count_step();
  Arrangement with_box(const Arrangement& before, std::size_t cell) const;
  Arrangement arrangement_of(Word cells) const;
  Values values_of(const Arrangement& arrangement);

  std::size_t reset_states(std::size_t boxes);
  void add_press(Axis axis, std::size_t boxes, std::uint32_t index, AxisClasses::End end);
  void add_seeds(Axis axis, std::size_t boxes, Presses* own, Word sunk, const Arrangement& after);
  void add_links(Axis axis, const Presses* own, const Arrangement& after);
  void sort_seeds(std::size_t boxes);
  void search_back(std::size_t boxes);

  template <class Visit>
  void for_each_arrangement(const Visit& visit);
  void visit_histograms(std::size_t boxes, const std::vector<std::uint64_t>& histograms,
                        const TallyVisitor& visit) const;
  /// Any value past the longest stands for kNever.
  Presses presses_or_never(std::size_t value) const {
    return value > longest_ ? kNever : static_cast<Presses>(value);
  }

  const CensusFamily& family_;
  const Lanes& lanes_;
  search::BudgetTracker& tracker_;
  std::size_t most_sinking_;
  /// The cells that are neither wall nor hole.
  Word open_ = 0;
  /// For each cell, its bit in Arrangement::cells_by_columns.
  std::array<Word, CensusFamily::kMostCells> bit_by_columns_{};
  std::array<AxisClasses, 2> classes_;

  /// By number of boxes: the value of each state. The horizontal states come before the vertical
  /// ones, and within an axis the lanes of each class are side by side.
  std::vector<search::TrackedVector<Presses>> presses_;
  /// By axis and number of boxes: where that axis's states start in `presses_`.
  std::array<std::array<Presses*, CensusFamily::kMostBoxes + 1>, 2> presses_along_{};
  /// The largest value so far on this layout, apart from kNever.
  Presses longest_ = 0;

  // The search for one number of boxes. States are named by their index in `presses_`.
  search::TrackedVector<std::uint32_t> first_link_;
  search::TrackedVector<Link> links_;
  std::uint32_t link_count_ = 0;
  search::TrackedVector<std::uint32_t> queue_;
  /// By presses.
  std::vector<std::vector<std::uint32_t>> seeds_;

  std::vector<Lanes::Lane> scratch_;
  std::size_t steps_ = 0;
};

}  // namespace settle::tilt
