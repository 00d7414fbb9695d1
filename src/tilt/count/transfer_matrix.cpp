// The transfer-matrix method, on the product of two decision diagrams.
// A start can win by a horizontal first press, by a vertical one, or by both. To count it once, the
// two decision diagrams are walked together, and partial starts that have reached the same pair of
// nodes are counted as one state.
#include "tilt/count/transfer_matrix.hpp"

#include <algorithm>
#include <optional>

#include "search/path_counts.hpp"
#include "tilt/count/decision_diagram.hpp"
#include "tilt/count/forward_search.hpp"

namespace settle::tilt {
namespace {

using bits::Word;
using Counts = std::map<std::size_t, BigInt>;

Counts weigh(BackwardSearch& found, Axis axis, search::BudgetTracker& tracker) {
  Counts counts;
  found.along(axis).for_each([&](const Word* record) {
    tracker.tick(found.segments(axis).list.size());
    BigInt& count = counts[found.presses_in(axis, record)];
    count = count + found.weight(axis, record);
  });
  return counts;
}

/// Line by line along the shorter side, so that few segments are partly read at any time.
std::vector<std::size_t> reading_order(const Board& target) {
  const bits::BitMatrix walls = target.data().select(Role::kWall);
  const auto [rows, columns] = target.size();
  std::vector<std::size_t> order;
  for (std::size_t index = 0; index < rows * columns; ++index) {
    const std::size_t cell = columns <= rows ? index : index % rows * columns + index / rows;
    if (!walls.test(cell / columns, cell % columns)) order.push_back(cell);
  }
  return order;
}

Word pair_of(Node horizontal, Node vertical) { return Word{horizontal} << 32 | vertical; }
Node node_in(Word pair, Axis axis) {
  return static_cast<Node>(axis == kHorizontal ? pair >> 32 : pair);
}

Counts walk_together(const DecisionDiagram& horizontal, const DecisionDiagram& vertical,
                     std::size_t levels, search::BudgetTracker& tracker) {
  constexpr std::size_t kTaskWords = 4096;
  search::Expander expander(tracker, kTaskWords);
  const Word roots = pair_of(horizontal.root(), vertical.root());
  search::StateSet layer = search::first_layer(tracker, &roots, 1);
  for (std::size_t level = 0; level < levels; ++level) {
    tracker.set_depth(level);
    const auto expand = [&, shape = layer.shape()](std::span<const search::State> states,
                                                   search::Outbox& outbox,
                                                   std::size_t count_words) {
      for (const search::State& state : states) {
        const auto by_rows = horizontal.branches(level)[node_in(*state.record, kHorizontal)];
        const auto by_columns = vertical.branches(level)[node_in(*state.record, kVertical)];
        for (std::size_t box = 0; box < 2; ++box) {
          const Word next = pair_of(by_rows[box], by_columns[box]);
          if (next != 0) search::pass_count(state.record, shape, outbox.add(&next), count_words);
        }
      }
    };
    layer = search::next_layer(expander, layer, 1, layer.size(), expand);
  }
  Counts counts;
  layer.for_each([&](const Word* record) {
    const Node one = node_in(*record, kHorizontal);
    const Node other = node_in(*record, kVertical);
    BigInt& count = counts[fewer_presses(one, other)];
    count = count + search::count_in(record, layer.shape());
  });
  return counts;
}

Counts count_found(BackwardSearch& found, const Board& target, bool by_presses,
                   search::BudgetTracker& tracker) {
  for (const Axis axis : kAxes) {
    if (found.along(across(axis)).size() == 0) return weigh(found, axis, tracker);
  }
  const std::vector<std::size_t> order = reading_order(target);
  std::array<std::optional<DecisionDiagram>, 2> diagrams;
  const auto build = [&](std::size_t axis, std::size_t /*worker*/) {
    diagrams[axis].emplace(found, kAxes[axis], order, by_presses, tracker);
  };
  constexpr std::size_t kFewestWorthThreads = 10'000;
  tracker.pool().run(2, build, found.along(kHorizontal).size() >= kFewestWorthThreads);
  return walk_together(*diagrams[kHorizontal], *diagrams[kVertical], order.size(), tracker);
}

Counts count_found(std::optional<ForwardSearch>& found, const Board& target, bool by_presses,
                   search::BudgetTracker& tracker) {
  tracker.set_known("the search was complete, but its starts were not all counted");
  std::array counts = found->diagrams(by_presses);
  const SegmentsByAxis segments = segments_of(tiles_of(target), tracker);
  found.reset();
  const std::vector<std::size_t> order = reading_order(target);
  const DecisionDiagram horizontal(std::move(counts[kHorizontal]), segments[kHorizontal], order,
                                   tracker);
  const DecisionDiagram vertical(std::move(counts[kVertical]), segments[kVertical], order, tracker);
  return walk_together(horizontal, vertical, order.size(), tracker);
}

/// Which search is the shorter cannot be told ahead, so they take turns that grow geometrically.
Counts count_by_first_press(const Board& target, bool by_presses, CountingSearch kind,
                            search::BudgetTracker& tracker) {
  const bool has_choice =
      kind != CountingSearch::kBackward && ForwardSearch::suits(target, tracker);
  std::optional<ForwardSearch> forward;
  std::optional<BackwardSearch> backward;
  for (std::uint64_t steps = has_choice ? 1 << 16 : UINT64_MAX;; steps *= 4) {
    try {
      backward.emplace(target, tracker, has_choice && kind == CountingSearch::kForward ? 0 : steps);
      break;
    } catch (const BackwardSearch::TooLong&) {
      if (!forward) forward.emplace(target, reading_order(target), tracker);
    }
    if (forward->grow(static_cast<std::size_t>(std::min<std::uint64_t>(steps, SIZE_MAX)))) {
      return count_found(forward, target, by_presses, tracker);
    }
  }
  forward.reset();
  return count_found(*backward, target, by_presses, tracker);
}

}  // namespace

Counts count_walled(const Board& target, bool by_presses, search::BudgetTracker& tracker,
                    CountingSearch kind) {
  Counts counts = count_by_first_press(target, by_presses, kind, tracker);
  // A target at rest has been counted among the starts that one press turns into it.
  if (!counts.empty()) counts[1] = counts[1] - 1;
  if (counts[1] == 0) counts.erase(1);
  counts[0] = 1;
  return counts;
}

}  // namespace settle::tilt
