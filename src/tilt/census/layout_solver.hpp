// Solves every position of one layout.
//
// A horizontal press gives the same result wherever the boxes stand within their row segments. So
// positions fall into few *classes*: how many boxes each segment holds. With the classes of both
// axes solved, by a breadth-first search back from the wins, a position takes as long as the better
// of its two classes.
//
//   G.B+.B  and  .GB+B.  are one class. Read along the axis, both have the *colouring* GBB.
//
// All the colourings of one arrangement of boxes are handled together, each in a *lane*.
#pragma once

#include "search/budget_tracker.hpp"
#include "tilt/census/family.hpp"
#include "tilt/census/lanes.hpp"
#include "tilt/model/direction.hpp"

namespace settle::tilt {

/// It keeps its memory from one layout to the next, so each thread needs its own.
class LayoutSolver {
 public:
  using Presses = std::uint16_t;
  static constexpr Presses kNever = UINT16_MAX;

  /// Receives how many positions with so many boxes to sink and to keep take each number of
  /// presses.
  using Counter = std::function<void(std::size_t sinking, std::size_t kept, Presses presses,
                                     std::uint64_t positions)>;

  LayoutSolver(const CensusFamily& family, const Lanes& lanes, search::BudgetTracker& tracker);

  void solve(Floor floor);
  void count(const Counter& add);
  /// Calls `found(presses, sinking cells, kept cells)` for the first position of each of the
  /// `wanted` numbers.
  void find(std::vector<Presses> wanted, const std::function<void(Presses, Word, Word)>& found);

 private:
  static constexpr std::uint32_t kNone = UINT32_MAX;

  struct Run {
    std::vector<std::uint8_t> cells;
    std::array<bool, 2> drains;
  };
  /// The classes of one axis, by their number of boxes. Each is its parent and one more box, in its
  /// last segment.
  struct Classes {
    struct Class {
      std::uint32_t parent;
      std::uint8_t segment;
      std::uint8_t in_segment;
    };
    std::vector<Run> segments;
    std::array<std::uint8_t, 64> segment_of{};
    std::vector<std::vector<Class>> all;
    /// By class and segment: the class with one more box there.
    std::vector<search::TrackedVector<std::uint32_t>> with;
    /// By class and lane: the fewest presses that win, if the first is along this axis.
    std::vector<Presses*> presses;
  };
  /// Boxes, added in row order.
  struct Arrangement {
    std::size_t boxes = 0;
    std::array<std::uint32_t, 2> classes{};
    std::uint64_t order = 0;
    /// Their cells, numbered down the columns.
    Word down = 0;
  };
  struct Link {
    std::uint32_t from;
    std::uint32_t next;
  };

  void find_segments(Axis axis, Floor floor);
  void list_classes(Classes& classes);
  Arrangement with_box(const Arrangement& before, std::size_t cell) const;
  Arrangement arrangement_of(Word cells) const;
  void add_press(Axis axis, std::size_t boxes, std::uint32_t index, std::size_t way);
  void add_sinking_press(Axis axis, std::size_t boxes, Presses* own, Word sunk,
                         const Arrangement& after);
  void sort_seeds(std::size_t boxes);
  void search_back(std::size_t boxes);
  template <class Visit>
  void for_each_arrangement(const Visit& visit);

  const CensusFamily& family_;
  const Lanes& lanes_;
  search::BudgetTracker& tracker_;
  std::size_t most_sinking_;
  Word open_ = 0;
  std::array<Word, 64> down_bit_{};
  std::array<Classes, 2> axes_;
  /// By number of boxes: the horizontal classes, and then the vertical ones.
  std::vector<search::TrackedVector<Presses>> presses_;
  Presses longest_ = 0;
  search::TrackedVector<std::uint32_t> first_link_;
  search::TrackedVector<Link> links_;
  std::uint32_t link_count_ = 0;
  search::TrackedVector<std::uint32_t> queue_;
  std::vector<std::vector<std::uint32_t>> seeds_;
  std::vector<Lanes::Lane> scratch_;
  std::size_t steps_ = 0;
};

}  // namespace settle::tilt
