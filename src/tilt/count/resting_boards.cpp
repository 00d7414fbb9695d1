// The backtracking that the header describes.
#include "tilt/count/resting_boards.hpp"

#include <algorithm>

namespace settle::tilt {

using bits::Word;

RestingBoards::RestingBoards(const BackwardSearch& found, Axis axis, search::BudgetTracker& tracker,
                             StepLimit& limit)
    : segments_(found.segments(axis)),
      codec_(found.codec(axis)),
      cross_codec_(found.codec(across(axis))),
      crossing_segments_(found.segments(across(axis)).list.size()),
      tracker_(tracker),
      limit_(limit),
      crossings_(tracker) {
  static_assert(kMaxSide <= UINT16_MAX, "depths and piles are kept in 16 bits");
  const Segments& others = found.segments(across(axis));
  const auto other_by_cell = others.index_by_cell();
  for (const Segment& segment : segments_.list) {
    first_crossing_.push_back(crossings_.size());
    for (std::size_t offset = 0; offset < segment.length; ++offset) {
      const std::size_t cell = segments_.cell(segment, offset);
      const Segment& other = others.list[other_by_cell[cell]];
      const auto before = static_cast<std::uint16_t>((cell - other.first) / others.step);
      const auto after = static_cast<std::uint16_t>(other.length - 1 - before);
      crossings_.push_back({.segment = other_by_cell[cell], .depth = {before, after}});
    }
  }
}

/// Replaces `boxes` with those of the counts in `key`, segment by segment.
inline void RestingBoards::list_boxes(const Word* key, std::vector<Box>& boxes) const {
  boxes.clear();
  for (std::size_t index = 0; index < segments_.list.size(); ++index) {
    const std::size_t begin = first_crossing_[index];
    const Box box{.begin = begin, .end = begin + segments_.list[index].length};
    boxes.insert(boxes.end(), codec_.get(key, index), box);
  }
}

/// Whether the pile in the crossing segment reaches exactly to this cell.
inline bool RestingBoards::would_rest(const Placement& placement, std::size_t at, Side side) const {
  return placement.piled[crossings_[at].segment] == crossings_[at].depth[side];
}

inline void RestingBoards::put_box(Placement& placement, std::size_t at) const {
  ++placement.piled[crossings_[at].segment];
  cross_codec_.add_box(placement.key.data(), crossings_[at].segment);
}

inline void RestingBoards::lift_box(Placement& placement, std::size_t at) const {
  --placement.piled[crossings_[at].segment];
  cross_codec_.remove_box(placement.key.data(), crossings_[at].segment);
}

inline void RestingBoards::count_step(Placement& placement) const {
  constexpr std::size_t kStepsBetweenChecks = 1 << 14;
  ++placement.steps;
  if (placement.steps != kStepsBetweenChecks) return;

  tracker_.check();
  limit_.take(placement.steps);
  placement.steps = 0;
}

/// Sets the limits of the boxes of one segment, of which `first` is the first, and returns the
/// segment's first cell. The last box may go as far as the last cell where it would rest, the box
/// before it as far as the last but one, and so on. Without these limits, a segment with just
/// enough room would be tried with every subset of its cells.
inline std::size_t RestingBoards::enter_segment(Placement& placement, std::size_t first,
                                                Side side) const {
  std::vector<Box>& boxes = placement.boxes;
  const std::size_t begin = boxes[first].begin;
  std::size_t end_of_boxes = first;
  while (end_of_boxes < boxes.size() && boxes[end_of_boxes].begin == begin) ++end_of_boxes;

  std::size_t limit = boxes[first].end;
  for (std::size_t box = end_of_boxes; box > first; --box) {
    while (limit > begin && !would_rest(placement, limit - 1, side)) --limit;
    boxes[box - 1].limit = limit;
    if (limit > begin) --limit;
  }
  return begin;
}

/// Calls `found()` each time that all the boxes are placed, and ends with none placed. The boxes of
/// one segment take its cells in ascending order. There is no recursion, since a board may have
/// millions of boxes.
template <class Found>
void RestingBoards::place_all(Placement& placement, Side side, const Found& found) const {
  std::vector<Box>& boxes = placement.boxes;
  if (boxes.empty()) return;

  // The boxes before `index` are placed, and `at` is the next cell for that one to try.
  std::size_t index = 0;
  std::size_t at = enter_segment(placement, 0, side);
  while (true) {
    count_step(placement);
    Box& box = boxes[index];
    while (at < box.limit && !would_rest(placement, at, side)) ++at;

    if (at < box.limit) {
      box.at = at;
      put_box(placement, at);
      ++index;
      if (index < boxes.size()) {
        const bool is_same_segment = boxes[index].begin == box.begin;
        at = is_same_segment ? at + 1 : enter_segment(placement, index, side);
        continue;
      }
      found();
    }

    // The board is complete or this box has no cell left, so the last one placed moves on.
    if (index == 0) return;
    --index;
    at = boxes[index].at;
    lift_box(placement, at);
    ++at;
  }
}

void RestingBoards::expand(std::span<const search::State> states, search::Outbox& outbox,
                           Word presses) const {
  Placement placement{.boxes = {},
                      .piled = std::vector<std::uint16_t>(crossing_segments_),
                      .key = std::vector<Word>(cross_codec_.key_words())};
  for (const search::State& state : states) {
    list_boxes(state.record, placement.boxes);
    place_all(placement, kFirstSide, [&] { *outbox.add(placement.key.data()) = presses; });

    // Boxes that rest at the last side are placed from the last line to the first.
    std::reverse(placement.boxes.begin(), placement.boxes.end());
    place_all(placement, kLastSide, [&] { *outbox.add(placement.key.data()) = presses; });
  }
  limit_.take(placement.steps);
}

}  // namespace settle::tilt
