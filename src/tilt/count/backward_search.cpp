#include "tilt/count/backward_search.hpp"

#include <algorithm>

#include "base/factorial_ratio.hpp"
#include "base/quote.hpp"
#include "search/expander.hpp"

namespace settle::tilt {
namespace {

using bits::Word;

struct StepLimit {
  std::uint64_t most;
  std::atomic<std::uint64_t> taken = 0;

  void take(std::uint64_t steps) {
    if ((taken += steps) > most) throw BackwardSearch::TooLong();
  }
};

/// Lists the boards that have given segment counts along one axis and are at rest under a press
/// across it, by backtracking. Boxes are placed line by line from the side of that press, each only
/// where it would rest on a wall or on a box placed before.
class RestingBoards {
 public:
  RestingBoards(const BackwardSearch& found, Axis axis, search::BudgetTracker& tracker,
                StepLimit& limit)
      : segments_(found.segments(axis)),
        codec_(found.codec(axis)),
        cross_codec_(found.codec(across(axis))),
        crossing_segments_(found.segments(across(axis)).list.size()),
        tracker_(tracker),
        limit_(limit),
        crossings_(tracker) {
    const Segments& others = found.segments(across(axis));
    const auto other_by_cell = others.index_by_cell();
    for (const Segment& segment : segments_.list) {
      first_crossing_.push_back(crossings_.size());
      for (std::size_t offset = 0; offset < segment.length; ++offset) {
        const std::size_t cell = segments_.cell(segment, offset);
        const Segment& other = others.list[other_by_cell[cell]];
        const auto before = static_cast<std::uint16_t>((cell - other.first) / others.step);
        crossings_.push_back(
            {other_by_cell[cell], {before, static_cast<std::uint16_t>(other.length - 1 - before)}});
      }
    }
  }

  /// For each state and each such board, adds the segment counts across the axis to the outbox.
  void expand(std::span<const search::State> states, search::Outbox& outbox, Word presses) const {
    Placement placement{{},
                        std::vector<std::uint16_t>(crossing_segments_),
                        std::vector<Word>(cross_codec_.key_words())};
    for (const search::State& state : states) {
      list_boxes(state.record, placement.boxes);
      place(placement, 0, [&] { *outbox.add(placement.key.data()) = presses; });
      std::reverse(placement.boxes.begin(), placement.boxes.end());
      place(placement, 1, [&] { *outbox.add(placement.key.data()) = presses; });
    }
    limit_.take(placement.steps);
  }

 private:
  struct Crossing {
    std::uint32_t segment;
    /// The cells between this one and each end of that segment.
    std::array<std::uint16_t, 2> depth;
  };
  struct Box {
    /// The crossings of its segment.
    std::size_t begin;
    std::size_t end;
    std::size_t at = 0;
    /// From here on it would leave no room for the boxes after it in its segment.
    std::size_t limit = 0;
  };
  struct Placement {
    std::vector<Box> boxes;
    std::vector<std::uint16_t> piled;
    std::vector<Word> key;
    std::size_t steps = 0;
  };

  void list_boxes(const Word* key, std::vector<Box>& boxes) const {
    boxes.clear();
    for (std::size_t index = 0; index < segments_.list.size(); ++index) {
      const std::size_t begin = first_crossing_[index];
      boxes.insert(boxes.end(), codec_.get(key, index),
                   {begin, begin + segments_.list[index].length});
    }
  }

  bool would_rest(const Placement& placement, std::size_t at, std::size_t side) const {
    return placement.piled[crossings_[at].segment] == crossings_[at].depth[side];
  }

  /// Sets the limits of the segment that starts with box `first`. Without them, a segment with just
  /// enough room would be tried with every subset of its cells.
  std::size_t enter_segment(Placement& placement, std::size_t first, std::size_t side) const {
    std::vector<Box>& boxes = placement.boxes;
    const std::size_t begin = boxes[first].begin;
    std::size_t last = first;
    while (last < boxes.size() && boxes[last].begin == begin) ++last;
    for (std::size_t limit = boxes[first].end; last-- > first; limit -= limit > begin ? 1 : 0) {
      while (limit > begin && !would_rest(placement, limit - 1, side)) --limit;
      boxes[last].limit = limit;
    }
    return begin;
  }

  /// Backtracks without recursion, since a board may have millions of boxes. The boxes of one
  /// segment take its cells in ascending order.
  template <class Found>
  void place(Placement& placement, std::size_t side, const Found& found) const {
    std::vector<Box>& boxes = placement.boxes;
    if (boxes.empty()) return;
    std::size_t index = 0;
    std::size_t at = enter_segment(placement, 0, side);
    while (true) {
      constexpr std::size_t kStepsBetweenChecks = 1 << 14;
      if (++placement.steps == kStepsBetweenChecks) {
        tracker_.check();
        limit_.take(std::exchange(placement.steps, 0));
      }
      Box& box = boxes[index];
      while (at < box.limit && !would_rest(placement, at, side)) ++at;
      if (at < box.limit) {
        box.at = at;
        ++placement.piled[crossings_[at].segment];
        cross_codec_.add_box(placement.key.data(), crossings_[at].segment);
        if (++index < boxes.size()) {
          at = boxes[index].begin == box.begin ? at + 1 : enter_segment(placement, index, side);
          continue;
        }
        found();
      }
      if (index == 0) return;
      at = boxes[--index].at;
      --placement.piled[crossings_[at].segment];
      cross_codec_.remove_box(placement.key.data(), crossings_[at++].segment);
    }
  }

  const Segments& segments_;
  const SegmentCountsCodec& codec_;
  const SegmentCountsCodec& cross_codec_;
  std::size_t crossing_segments_;
  search::BudgetTracker& tracker_;
  StepLimit& limit_;
  search::TrackedVector<Crossing> crossings_;
  std::vector<std::size_t> first_crossing_;
};

}  // namespace

bool is_at_rest(const ColourTiles& tiles, Axis axis) {
  const auto is_still = [&](bool to_first) {
    ColourTiles pressed = tiles;
    pressed.press(press_along(axis, to_first));
    return pressed.cells == tiles.cells;
  };
  return is_still(true) || is_still(false);
}

BackwardSearch::BackwardSearch(const Board& target, search::BudgetTracker& tracker,
                               std::uint64_t most_steps)
    : segments_(segments_of(tiles_of(target), tracker)),
      codecs_{SegmentCountsCodec(segments_[kHorizontal]), SegmentCountsCodec(segments_[kVertical])},
      sets_{search::StateSet(tracker, {codecs_[kHorizontal].key_words(), 1},
                             search::StateSet::kFewestForShards),
            search::StateSet(tracker, {codecs_[kVertical].key_words(), 1},
                             search::StateSet::kFewestForShards)} {
  const ColourTiles tiles = tiles_of(target);
  const bits::BitMatrix boxes = target.data().select(Role::kBox);
  for (const Axis axis : kAxes) {
    if (!is_at_rest(tiles, axis)) continue;
    const std::vector<Word> key =
        codecs_[axis].encode(segment_counts_of(boxes, segments_[axis], axis));
    sets_[axis].insert(key.data()).record[key.size()] = 1;
  }
  if (sets_[kHorizontal].size() + sets_[kVertical].size() != 0) {
    search_backwards(tracker, most_steps);
  }
}

/// A shortest sequence alternates axes. So segment counts win in n + 1 presses if one of the two
/// boards that they settle into has counts across the axis that win in n. This is a breadth-first
/// search over that relation.
void BackwardSearch::search_backwards(search::BudgetTracker& tracker, std::uint64_t most_steps) {
  constexpr std::size_t kTaskWords = 256;
  StepLimit limit{most_steps};
  const std::array boards{RestingBoards(*this, kHorizontal, tracker, limit),
                          RestingBoards(*this, kVertical, tracker, limit)};
  search::Expander expander(tracker, kTaskWords);
  std::array<search::Watermark, 2> begins{};
  for (std::size_t presses = 1;; ++presses) {
    tracker.set_depth(presses);
    tracker.set_known("the backward search was complete to " + counted(presses, "press"), presses);
    const std::array ends{search::watermark_of(sets_[kHorizontal]),
                          search::watermark_of(sets_[kVertical])};
    if (begins == ends) break;
    for (const Axis axis : kAxes) {
      expander.insert_successors(
          {sets_[axis], begins[axis], ends[axis]}, sets_[across(axis)],
          [&](auto states, search::Outbox& outbox, std::size_t /*worker*/) {
            boards[axis].expand(states, outbox, presses + 1);
          },
          search::keep_first);
    }
    begins = ends;
  }
  tracker.set_known("the backward search was complete, but its starts were not all counted");
}

BigInt BackwardSearch::weight(Axis axis, const Word* key) {
  BigInt product = 1;
  for (std::size_t index = 0; index < segments_[axis].list.size(); ++index) {
    const std::size_t length = segments_[axis].list[index].length;
    const std::size_t boxes = codecs_[axis].get(key, index);
    if (boxes == 0 || boxes == length) continue;
    const auto [binomial, is_new] = binomials_.try_emplace({length, boxes});
    if (is_new) {
      FactorialRatio ratio(length);
      ratio.multiply_binomial(length, boxes);
      binomial->second = ratio.exact();
    }
    product = product * binomial->second;
  }
  return product;
}

}  // namespace settle::tilt
