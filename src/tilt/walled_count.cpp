// A start can win by a horizontal first press, by a vertical one, or by both. To count it once, the two decision
// diagrams are walked together, and partial starts that have reached the same pair of nodes are counted as one state.
#include "tilt/walled_count.hpp"

#include <algorithm>
#include <optional>

#include "search/tally.hpp"
#include "tilt/diagram.hpp"

namespace settle::tilt {
namespace {

using bits::Word;
using Counts = std::map<std::size_t, BigInt>;

Counts weigh(WinningLoadings& loadings, Axis axis, search::Meter& meter) {
  Counts counts;
  loadings.along(axis).for_each([&](const Word* record) {
    meter.tick(loadings.segments(axis).list.size());
    BigInt& count = counts[loadings.presses_in(axis, record)];
    count = count + loadings.weight(axis, record);
  });
  return counts;
}

/// Line by line along the shorter side, so that few segments are partly read at any time.
std::vector<std::size_t> reading_order(const WinningLoadings& loadings, Size size) {
  const Segments& segments = loadings.segments(size.columns <= size.rows ? kHorizontal : kVertical);
  std::vector<std::size_t> order;
  for (const Segment& segment : segments.list) {
    for (std::size_t offset = 0; offset < segment.length; ++offset) order.push_back(segments.cell(segment, offset));
  }
  return order;
}

Word pair_of(Diagram::Node horizontal, Diagram::Node vertical) { return Word{horizontal} << 32 | vertical; }
Diagram::Node node_in(Word pair, Axis axis) {
  return static_cast<Diagram::Node>(axis == kHorizontal ? pair >> 32 : pair);
}

Counts walk_together(const Diagram& horizontal, const Diagram& vertical, std::size_t levels, search::Meter& meter) {
  constexpr std::size_t kTaskWords = 4096;
  search::Expander expander(meter, kTaskWords);
  const Word roots = pair_of(horizontal.root(), vertical.root());
  search::StateSet layer = search::first_layer(meter, &roots, 1);
  for (std::size_t level = 0; level < levels; ++level) {
    meter.set_depth(level);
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
    const Diagram::Node one = node_in(*record, kHorizontal);
    const Diagram::Node other = node_in(*record, kVertical);
    BigInt& count = counts[one == 0 || other == 0 ? one + other : std::min(one, other)];
    count = count + search::count_in(record, layer.shape());
  });
  return counts;
}

Counts count_by_first_press(const Board& target, bool by_presses, search::Meter& meter) {
  WinningLoadings loadings(target, meter);
  for (const Axis axis : kAxes) {
    if (loadings.along(across(axis)).size() == 0) return weigh(loadings, axis, meter);
  }
  const std::vector<std::size_t> order = reading_order(loadings, target.size());
  std::array<std::optional<Diagram>, 2> diagrams;
  const auto build = [&](std::size_t axis, std::size_t /*worker*/) {
    diagrams[axis].emplace(loadings, kAxes[axis], order, by_presses, meter);
  };
  constexpr std::size_t kFewestWorthThreads = 10'000;
  meter.team().run(2, build, loadings.along(kHorizontal).size() >= kFewestWorthThreads);
  return walk_together(*diagrams[kHorizontal], *diagrams[kVertical], order.size(), meter);
}

}  // namespace

Counts count_walled(const Board& target, bool by_presses, search::Meter& meter) {
  Counts counts = count_by_first_press(target, by_presses, meter);
  // A target at rest has been counted among the starts that one press turns into it.
  if (!counts.empty()) counts[1] = counts[1] - 1;
  if (counts[1] == 0) counts.erase(1);
  counts[0] = 1;
  return counts;
}

}  // namespace settle::tilt
