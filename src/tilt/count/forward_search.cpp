#include "tilt/count/forward_search.hpp"

#include <algorithm>
#include <utility>

#include "tilt/count/backward_search.hpp"

namespace settle::tilt {
namespace {

using bits::Word;

/// Fewer than this many are not worth starting a thread for.
constexpr std::size_t kFewestSharedNodes = 20'000;

std::size_t boxes_on(const Board& board) {
  const ColourTiles tiles = tiles_of(board);
  return static_cast<std::size_t>(
      std::count_if(tiles.cells.begin(), tiles.cells.end(),
                    [](std::uint8_t tile) { return tile >= kFirstBoxTile; }));
}

double number_of_counts(const Segments& segments, std::size_t boxes) {
  std::vector<double> ways(boxes + 1);
  ways[0] = 1;
  for (const Segment& segment : segments.list) {
    for (std::size_t total = boxes; total > 0; --total) {
      for (std::size_t own = 1; own <= std::min<std::size_t>(segment.length, total); ++own) {
        ways[total] += ways[total - own];
      }
    }
  }
  return ways[boxes];
}

/// A breadth-first search against the edges, of which every node has two. `presses` is 1 at the
/// goals and otherwise 0.
void spread_presses(const search::TrackedVector<Node>& successors,
                    search::TrackedVector<Node>& presses) {
  constexpr Node kNone = UINT32_MAX;
  search::BudgetTracker& tracker = presses.get_allocator().tracker();
  search::TrackedVector<Node> first_edge(presses.size(), kNone, tracker);
  search::TrackedVector<Node> next_edge(successors.size(), tracker);
  for (Node edge = 0; edge < successors.size(); ++edge) {
    next_edge[edge] = std::exchange(first_edge[successors[edge]], edge);
  }
  search::TrackedVector<Node> queue(tracker);
  for (Node node = 0; node < presses.size(); ++node) {
    if (presses[node] != 0) queue.push_back(node);
  }
  for (std::size_t next = 0; next < queue.size();
       ++next) {  // NOLINT(modernize-loop-convert): it grows.
    tracker.tick();
    for (Node edge = first_edge[queue[next]]; edge != kNone; edge = next_edge[edge]) {
      if (presses[edge / 2] != 0) continue;
      presses[edge / 2] = presses[queue[next]] + 1;
      queue.push_back(edge / 2);
    }
  }
}

}  // namespace

bool ForwardSearch::suits(const Board& target, search::BudgetTracker& tracker) {
  constexpr std::size_t kMostCells = 400;
  constexpr double kMostCounts = 1e11;
  if (target.size().rows * target.size().columns > kMostCells) return false;
  const std::size_t boxes = boxes_on(target);
  const SegmentsByAxis segments = segments_of(tiles_of(target), tracker);
  return boxes != 0 && std::max(number_of_counts(segments[0], boxes),
                                number_of_counts(segments[1], boxes)) < kMostCounts;
}

ForwardSearch::ForwardSearch(const Board& target, std::span<const std::size_t> cells,
                             search::BudgetTracker& tracker)
    : tracker_(tracker), segments_(segments_of(tiles_of(target), tracker)) {
  for (const Axis axis : kAxes) {
    const Segments& own = segments_[axis];
    const auto segment_by_cell = own.index_by_cell();
    for (const std::size_t cell : cells) {
      const Segment& segment = own.list[segment_by_cell[cell]];
      if (cell == own.cell(segment, segment.length - 1)) {
        orders_[axis].push_back(segment_by_cell[cell]);
      }
    }
    if (is_at_rest(tiles_of(target), axis)) {
      goals_[axis] = segment_counts_of(target.data().select(Role::kBox), own, axis);
    }
  }
  for (const Press press : kPresses) {
    maps_.emplace_back(segments_, press, orders_[axis_of(press)], boxes_on(target), tracker);
  }
}

bool ForwardSearch::grow(std::size_t most_edges) {
  std::atomic<bool> is_whole = true;
  tracker_.pool().run(
      maps_.size(),
      [&](std::size_t map, std::size_t /*worker*/) {
        if (!maps_[map].grow(most_edges)) is_whole = false;
      },
      most_edges >= kFewestSharedNodes);
  return is_whole;
}

std::size_t ForwardSearch::first_image(std::size_t map) const {
  return map == 0 ? 0 : first_image(map - 1) + maps_[map - 1].images().size();
}

search::TrackedVector<Node> ForwardSearch::presses_of_images() const {
  if (first_image(maps_.size()) >= UINT32_MAX / 2) tracker_.stop(StopReason::kMemory);
  search::TrackedVector<Node> presses(first_image(maps_.size()), 0, tracker_);
  search::TrackedVector<Node> successors(2 * presses.size(), tracker_);
  const auto link = [&](std::size_t map, std::size_t /*worker*/) {
    const Axis axis = across(axis_of(kPresses[map]));
    const search::StateTable& images = maps_[map].images();
    std::vector<Word> scratch(SegmentCountsCodec{segments_[across(axis)]}.key_words());
    for (std::size_t side = 0; side < 2; ++side) {
      const std::size_t first_successor = first_image(2 * axis + side);
      for (std::size_t index = 0, node = first_image(map); index < images.size(); ++index, ++node) {
        if (index % 65536 == 0) tracker_.check();
        successors[2 * node + side] =
            static_cast<Node>(first_successor + maps_[2 * axis + side].image_of(
                                                    images.record(index), scratch.data()));
      }
    }
    if (!goals_[axis]) return;
    const std::vector<Word> goal = SegmentCountsCodec(segments_[axis]).encode(*goals_[axis]);
    if (const auto index = images.find(goal.data(), search::hash_words(goal.data(), goal.size()))) {
      presses[first_image(map) + *index] = 1;
    }
  };
  tracker_.pool().run(maps_.size(), link, presses.size() >= kFewestSharedNodes);
  spread_presses(successors, presses);
  return presses;
}

/// Walks the diagrams of the two presses along an axis together, and the target's own counts beside
/// them.
CountDiagram ForwardSearch::better_of(const CountDiagram& one, const CountDiagram& other,
                                      Axis axis) const {
  constexpr Word kOnGoal = Word{1} << 63;
  const auto first_of = [](Word state) { return static_cast<Node>((state & ~kOnGoal) >> 32); };
  Layers layers;
  search::StateSet states(tracker_, {}, 1);
  const Word roots = (goals_[axis] ? kOnGoal : 0) | Word{one.root} << 32 | other.root;
  states.insert(&roots);
  for (std::size_t level = 0; level < one.levels.size(); ++level) {
    search::StateSet next(tracker_, {}, 1);
    search::TrackedVector<Node>& children = layers.emplace_back(tracker_);
    states.for_each([&](const Word* state) {
      for (std::size_t count = 0; count < one.levels[level].arity(); ++count) {
        if (children.size() % 65536 == 0) tracker_.check();
        const bool is_on_goal =
            (*state & kOnGoal) != 0 && (*goals_[axis])[orders_[axis][level]] == count;
        const Word child = (is_on_goal ? kOnGoal : 0) |
                           Word{one.levels[level].child(first_of(*state), count)} << 32 |
                           other.levels[level].child(static_cast<Node>(*state), count);
        children.push_back(static_cast<Node>(next.insert(&child).index + 1));
      }
    });
    states = std::move(next);
  }
  search::TrackedVector<Node> ends(1, 0, tracker_);
  states.for_each([&](const Word* state) {
    ends.push_back(
        (*state & kOnGoal) != 0 ? 1 : fewer_presses(first_of(*state), static_cast<Node>(*state)));
  });
  return reduced(layers, std::move(ends), segments_[axis], orders_[axis]);
}

std::array<CountDiagram, 2> ForwardSearch::diagrams(bool by_presses) const {
  const search::TrackedVector<Node> presses = presses_of_images();
  const auto diagram_of = [&](std::size_t map) {
    search::TrackedVector<Node> ends(1, 0, tracker_);
    for (std::size_t image = first_image(map), end = first_image(map + 1); image < end; ++image) {
      ends.push_back(presses[image] != 0 && by_presses ? presses[image] + 1
                                                       : std::min<Node>(presses[image], 1));
    }
    const Axis axis = axis_of(kPresses[map]);
    return reduced(maps_[map].layers(), std::move(ends), segments_[axis], orders_[axis]);
  };
  std::array<CountDiagram, 2> diagrams;
  tracker_.pool().run(
      2,
      [&](std::size_t axis, std::size_t /*worker*/) {
        diagrams[axis] = better_of(diagram_of(2 * axis), diagram_of(2 * axis + 1), kAxes[axis]);
      },
      presses.size() >= kFewestSharedNodes);
  return diagrams;
}

}  // namespace settle::tilt
