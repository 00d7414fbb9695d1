// The transfer-matrix method, on the product of two decision diagrams.
// A start can win by a horizontal first press, by a vertical one, or by both. To count it once, the two decision
// diagrams are walked together, and partial starts that have reached the same pair of nodes are counted as one state.
#include "tilt/count/transfer_matrix.hpp"

#include <algorithm>
#include <optional>

#include "search/path_counts.hpp"
#include "tilt/count/decision_diagram.hpp"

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
std::vector<std::size_t> reading_order(const BackwardSearch& found, Size size) {
  const Segments& segments = found.segments(size.columns <= size.rows ? kHorizontal : kVertical);
  std::vector<std::size_t> order;
  for (const Segment& segment : segments.list) {
    for (std::size_t offset = 0; offset < segment.length; ++offset) order.push_back(segments.cell(segment, offset));
  }
  return order;
}

Word pair_of(DecisionDiagram::Node horizontal, DecisionDiagram::Node vertical) {
  return Word{horizontal} << 32 | vertical;
}
DecisionDiagram::Node node_in(Word pair, Axis axis) {
  return static_cast<DecisionDiagram::Node>(axis == kHorizontal ? pair >> 32 : pair);
}

Counts walk_together(const DecisionDiagram& horizontal, const DecisionDiagram& vertical, std::size_t levels,
                     search::BudgetTracker& tracker) {
  constexpr std::size_t kTaskWords = 4096;
  search::Expander expander(tracker, kTaskWords);
  const Word roots = pair_of(horizontal.root(), vertical.root());
  search::StateSet layer = search::first_layer(tracker, &roots, 1);
  for (std::size_t level = 0; level < levels; ++level) {
    tracker.set_depth(level);
    const auto expand = [&, shape = layer.shape()](std::span<const search::State> states, search::Outbox& outbox,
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
    const DecisionDiagram::Node one = node_in(*record, kHorizontal);
    const DecisionDiagram::Node other = node_in(*record, kVertical);
    BigInt& count = counts[one == 0 || other == 0 ? one + other : std::min(one, other)];
    count = count + search::count_in(record, layer.shape());
  });
  return counts;
}

Counts count_by_first_press(const Board& target, bool by_presses, search::BudgetTracker& tracker) {
  BackwardSearch found(target, tracker);
  for (const Axis axis : kAxes) {
    if (found.along(across(axis)).size() == 0) return weigh(found, axis, tracker);
  }
  const std::vector<std::size_t> order = reading_order(found, target.size());
  std::array<std::optional<DecisionDiagram>, 2> diagrams;
  const auto build = [&](std::size_t axis, std::size_t /*worker*/) {
    diagrams[axis].emplace(found, kAxes[axis], order, by_presses, tracker);
  };
  constexpr std::size_t kFewestWorthThreads = 10'000;
  tracker.pool().run(2, build, found.along(kHorizontal).size() >= kFewestWorthThreads);
  return walk_together(*diagrams[kHorizontal], *diagrams[kVertical], order.size(), tracker);
}

}  // namespace

Counts count_walled(const Board& target, bool by_presses, search::BudgetTracker& tracker) {
  Counts counts = count_by_first_press(target, by_presses, tracker);
  // A target at rest has been counted among the starts that one press turns into it.
  if (!counts.empty()) counts[1] = counts[1] - 1;
  if (counts[1] == 0) counts.erase(1);
  counts[0] = 1;
  return counts;
}

}  // namespace settle::tilt
