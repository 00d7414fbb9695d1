// The breadth-first loop of the backward search. RestingBoards makes each of its steps.
#include "tilt/count/backward_search.hpp"

#include <optional>
#include <span>
#include <vector>

#include "base/factorial_ratio.hpp"
#include "base/quote.hpp"
#include "search/expander.hpp"
#include "tilt/count/goal_counts.hpp"
#include "tilt/count/resting_boards.hpp"

namespace settle::tilt {
namespace {

/// An empty set of counts, each with a number of presses. It has all its shards from the start,
/// since its final size is unknown.
search::StateSet empty_set(const SegmentCountsCodec& codec, search::BudgetTracker& tracker) {
  const search::RecordShape shape{.key_words = codec.key_words(), .value_words = 1};
  return {tracker, shape, search::StateSet::kFewestForShards};
}

}  // namespace

BackwardSearch::BackwardSearch(const Board& target, search::BudgetTracker& tracker,
                               std::uint64_t most_steps)
    : segments_(segments_of(tiles_of(target), tracker)),
      codecs_{SegmentCountsCodec(segments_[kHorizontal]), SegmentCountsCodec(segments_[kVertical])},
      sets_{empty_set(codecs_[kHorizontal], tracker), empty_set(codecs_[kVertical], tracker)} {
  const GoalCounts goals = goal_counts_of(target, segments_);
  for (const Axis axis : kAxes) {
    if (!goals[axis]) continue;
    const std::vector<bits::Word> key = codecs_[axis].encode(*goals[axis]);
    bits::Word* const record = sets_[axis].insert(key.data()).record;
    record[key.size()] = 1;
  }

  if (goals[kHorizontal] || goals[kVertical]) search_backwards(tracker, most_steps);
}

void BackwardSearch::search_backwards(search::BudgetTracker& tracker, std::uint64_t most_steps) {
  constexpr std::size_t kTaskWords = 256;
  StepLimit limit(most_steps);
  const std::array boards{RestingBoards(*this, kHorizontal, tracker, limit),
                          RestingBoards(*this, kVertical, tracker, limit)};
  search::Expander expander(tracker, kTaskWords);

  // The records between `begins` and `ends` are those that need exactly `presses`.
  std::array<search::Watermark, 2> begins{};
  for (std::size_t presses = 1;; ++presses) {
    tracker.set_depth(presses);
    tracker.set_known("the backward search was complete to " + counted(presses, "press"), presses);
    const std::array ends{search::watermark_of(sets_[kHorizontal]),
                          search::watermark_of(sets_[kVertical])};
    if (begins == ends) break;

    for (const Axis axis : kAxes) {
      const search::Frontier frontier{.set = sets_[axis], .begin = begins[axis], .end = ends[axis]};
      const auto expand = [&](std::span<const search::State> states, search::Outbox& outbox,
                              std::size_t /*worker*/) {
        boards[axis].expand(states, outbox, presses + 1);
      };
      expander.insert_successors(frontier, sets_[across(axis)], expand, search::keep_first);
    }
    begins = ends;
  }
  tracker.set_known("the backward search was complete, but its starts were not all counted");
}

const BigInt& BackwardSearch::binomial(std::size_t n, std::size_t k) {
  const auto [entry, is_new] = binomials_.try_emplace({n, k});
  if (is_new) {
    FactorialRatio ratio(n);
    ratio.multiply_binomial(n, k);
    entry->second = ratio.exact();
  }
  return entry->second;
}

BigInt BackwardSearch::starts_with(Axis axis, const bits::Word* key) {
  BigInt product = 1;
  for (std::size_t index = 0; index < segments_[axis].list.size(); ++index) {
    const std::size_t length = segments_[axis].list[index].length;
    const std::size_t boxes = codecs_[axis].get(key, index);
    if (boxes != 0 && boxes != length) product = product * binomial(length, boxes);
  }
  return product;
}

}  // namespace settle::tilt
