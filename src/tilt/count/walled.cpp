// Chooses between the two searches, and takes the one that finishes through the other two stages.
#include "tilt/count/walled.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "tilt/count/backward_search.hpp"
#include "tilt/count/decision_diagram.hpp"
#include "tilt/count/forward_search.hpp"

namespace settle::tilt {
namespace {

/// The open cells, line by line with the shorter side as the line. Few segments are then partly
/// read at any time, which keeps the diagrams narrow.
std::vector<std::size_t> reading_order(const Board& target) {
  const bits::BitMatrix walls = target.data().select(Role::kWall);
  const auto [rows, columns] = target.size();
  const bool by_rows = columns <= rows;

  std::vector<std::size_t> order;
  for (std::size_t index = 0; index < rows * columns; ++index) {
    const std::size_t row = by_rows ? index / columns : index % rows;
    const std::size_t column = by_rows ? index % columns : index / rows;
    if (!walls.test(row, column)) order.push_back(row * columns + column);
  }
  return order;
}

/// If only one axis has winning counts, no start can be counted twice and no diagram is needed.
StartsByPresses count_one_axis(BackwardSearch& found, Axis axis, search::BudgetTracker& tracker) {
  StartsByPresses starts;
  found.along(axis).for_each([&](const bits::Word* record) {
    tracker.tick(found.segments(axis).list.size());
    BigInt& count = starts[found.presses_in(axis, record)];
    count = count + found.starts_with(axis, record);
  });
  return starts;
}

StartsByPresses count_after_backward(BackwardSearch& found, const Board& target, Detail detail,
                                     search::BudgetTracker& tracker) {
  for (const Axis axis : kAxes) {
    if (found.along(across(axis)).size() == 0) return count_one_axis(found, axis, tracker);
  }

  constexpr std::size_t kFewestCountsWorthThreads = 10'000;
  const std::vector<std::size_t> order = reading_order(target);
  std::array<std::optional<DecisionDiagram>, 2> diagrams;
  const auto build = [&](std::size_t task, std::size_t /*worker*/) {
    diagrams[task].emplace(found, kAxes[task], order, detail, tracker);
  };
  const bool worth_sharing = found.along(kHorizontal).size() >= kFewestCountsWorthThreads;
  tracker.pool().run(kAxes.size(), build, worth_sharing);

  return count_paths(*diagrams[kHorizontal], *diagrams[kVertical], order.size(), tracker);
}

/// This destroys the search as soon as it can, to free its memory for the later stages.
StartsByPresses count_after_forward(std::optional<ForwardSearch>& found, const Board& target,
                                    Detail detail, search::BudgetTracker& tracker) {
  tracker.set_known("the search was complete, but its starts were not all counted");
  std::array<CountDiagram, 2> counts = found->diagrams(detail);
  const SegmentsByAxis segments = segments_of(tiles_of(target), tracker);
  found.reset();

  const std::vector<std::size_t> order = reading_order(target);
  const DecisionDiagram horizontal(std::move(counts[kHorizontal]), segments[kHorizontal], order,
                                   tracker);
  const DecisionDiagram vertical(std::move(counts[kVertical]), segments[kVertical], order, tracker);
  return count_paths(horizontal, vertical, order.size(), tracker);
}

/// Runs the backward search from the start, and leaves `found` empty if it takes too many steps.
void try_backward(std::optional<BackwardSearch>& found, const Board& target,
                  std::uint64_t most_steps, search::BudgetTracker& tracker) {
  try {
    found.emplace(target, tracker, most_steps);
  } catch (const BackwardSearch::TooLong&) {
    found.reset();
  }
}

/// The starts by their fewest presses, where at least one press must be made.
StartsByPresses count_with_a_press(const Board& target, Detail detail, CountingSearch kind,
                                   search::BudgetTracker& tracker) {
  if (kind == CountingSearch::kBackward || !ForwardSearch::suits(target, tracker)) {
    BackwardSearch backward(target, tracker);
    return count_after_backward(backward, target, detail, tracker);
  }

  // Which search is the shorter cannot be told ahead, so they take turns. The turns grow
  // geometrically, which keeps the whole within a constant factor of the shorter search.
  constexpr std::uint64_t kFirstTurn = 1 << 16;
  constexpr std::uint64_t kGrowth = 4;
  std::optional<ForwardSearch> forward;
  std::optional<BackwardSearch> backward;
  for (std::uint64_t turn = kFirstTurn;; turn *= kGrowth) {
    try_backward(backward, target, kind == CountingSearch::kForward ? 0 : turn, tracker);
    if (backward) {
      forward.reset();
      return count_after_backward(*backward, target, detail, tracker);
    }

    if (!forward) forward.emplace(target, reading_order(target), tracker);
    const auto most_edges = static_cast<std::size_t>(std::min<std::uint64_t>(turn, SIZE_MAX));
    const bool is_complete = forward->grow(most_edges);
    if (is_complete) return count_after_forward(forward, target, detail, tracker);
  }
}

}  // namespace

StartsByPresses count_walled(const Board& target, Detail detail, search::BudgetTracker& tracker,
                             CountingSearch kind) {
  StartsByPresses starts = count_with_a_press(target, detail, kind, tracker);

  // The target needs no press. If any start wins by pressing, the target is at rest, and has been
  // counted among the starts that one press turns into it.
  if (!starts.empty()) starts[1] = starts[1] - 1;
  if (starts[1] == 0) starts.erase(1);
  starts[0] = 1;
  return starts;
}

}  // namespace settle::tilt
