// Solves the images of the four presses, and turns their answers into a diagram for each axis.
#include "tilt/count/forward_search.hpp"

#include <algorithm>
#include <atomic>
#include <cassert>
#include <cstdint>
#include <optional>
#include <utility>

namespace settle::tilt {
namespace {

using bits::Word;

constexpr std::size_t kFewestNodesWorthThreads = 20'000;
constexpr std::size_t kEdgesBetweenChecks = 1 << 16;

/// The axis along which the images of a map count boxes, which is that of the next press.
constexpr Axis axis_of_images(std::size_t map) { return across(axis_of(kPresses[map])); }

std::size_t boxes_on(const Board& board) {
  const ColourTiles tiles = tiles_of(board);
  const auto is_box = [](std::uint8_t tile) { return tile >= kFirstBoxTile; };
  return static_cast<std::size_t>(std::count_if(tiles.cells.begin(), tiles.cells.end(), is_box));
}

/// In how many ways `boxes` boxes can be shared among the segments.
double number_of_counts(const Segments& segments, std::size_t boxes) {
  // `ways[total]` is for the segments so far. Going downwards lets it be updated in place.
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

/// The segments in the order in which their last cells come in `cells`.
std::vector<std::size_t> order_of_ending(const Segments& segments,
                                         std::span<const std::size_t> cells) {
  const auto segment_by_cell = segments.index_by_cell();
  std::vector<std::size_t> order;
  for (const std::size_t cell : cells) {
    const Segment& segment = segments.list[segment_by_cell[cell]];
    if (cell == segments.cell(segment, segment.length - 1)) order.push_back(segment_by_cell[cell]);
  }
  return order;
}

/// A breadth-first search against the edges of a graph. Node n has the two edges 2n and 2n + 1,
/// which lead to those elements of `successors`. On entry, `presses` is 1 at the goals and kNoWin
/// elsewhere. On return, each node that can reach a goal has one more than its better successor.
void spread_presses(const search::TrackedVector<Node>& successors,
                    search::TrackedVector<Node>& presses) {
  assert(successors.size() == 2 * presses.size());
  search::BudgetTracker& tracker = presses.get_allocator().tracker();

  // The edges into each node form a linked list.
  constexpr Node kEndOfList = UINT32_MAX;
  search::TrackedVector<Node> first_edge(presses.size(), kEndOfList, tracker);
  search::TrackedVector<Node> next_edge(successors.size(), tracker);
  for (Node edge = 0; edge < successors.size(); ++edge) {
    Node& first = first_edge[successors[edge]];
    next_edge[edge] = first;
    first = edge;
  }

  search::TrackedVector<Node> queue(tracker);
  for (Node node = 0; node < presses.size(); ++node) {
    if (presses[node] != kNoWin) queue.push_back(node);
  }

  // NOLINTNEXTLINE(modernize-loop-convert): the queue grows during the loop.
  for (std::size_t next = 0; next < queue.size(); ++next) {
    tracker.tick();
    const Node reached = queue[next];
    for (Node edge = first_edge[reached]; edge != kEndOfList; edge = next_edge[edge]) {
      const Node from = edge / 2;
      if (presses[from] != kNoWin) continue;
      presses[from] = presses[reached] + 1;
      queue.push_back(from);
    }
  }
}

/// A state of the walk over two diagrams at once: a node of each, and whether the counts read so
/// far are the target's own.
struct JointNode {
  static constexpr Word kOnGoalBit = Word{1} << 63;

  NodePair nodes;
  bool is_on_goal = false;

  Word packed() const {
    assert((nodes.packed() & kOnGoalBit) == 0);
    return nodes.packed() | (is_on_goal ? kOnGoalBit : 0);
  }
  static JointNode unpacked(Word word) {
    return {.nodes = NodePair::unpacked(word & ~kOnGoalBit),
            .is_on_goal = (word & kOnGoalBit) != 0};
  }
};

/// An empty set of one-word keys. It has one shard, so its records are numbered in one run.
search::StateSet set_of_words(search::BudgetTracker& tracker) {
  return {tracker, {.key_words = 1, .value_words = 0}, /*expected=*/1};
}

}  // namespace

bool ForwardSearch::suits(const Board& target, search::BudgetTracker& tracker) {
  constexpr std::size_t kMostCells = 400;
  constexpr double kMostCounts = 1e11;
  if (target.size().rows * target.size().columns > kMostCells) return false;

  const std::size_t boxes = boxes_on(target);
  const SegmentsByAxis segments = segments_of(tiles_of(target), tracker);
  return boxes != 0 && number_of_counts(segments[kHorizontal], boxes) < kMostCounts &&
         number_of_counts(segments[kVertical], boxes) < kMostCounts;
}

ForwardSearch::ForwardSearch(const Board& target, std::span<const std::size_t> cells,
                             search::BudgetTracker& tracker)
    : tracker_(tracker),
      segments_(segments_of(tiles_of(target), tracker)),
      orders_{order_of_ending(segments_[kHorizontal], cells),
              order_of_ending(segments_[kVertical], cells)},
      goals_(goal_counts_of(target, segments_)) {
  const std::size_t boxes = boxes_on(target);
  for (const Press press : kPresses) {
    maps_.emplace_back(segments_, press, orders_[axis_of(press)], boxes, tracker);
  }
}

bool ForwardSearch::grow(std::size_t most_edges) {
  std::atomic<bool> are_all_complete = true;
  const auto grow_map = [&](std::size_t map, std::size_t /*worker*/) {
    const bool is_complete = maps_[map].grow(most_edges);
    if (!is_complete) are_all_complete = false;
  };
  tracker_.pool().run(maps_.size(), grow_map, most_edges >= kFewestNodesWorthThreads);
  return are_all_complete;
}

std::size_t ForwardSearch::first_image(std::size_t map) const {
  std::size_t images = 0;
  for (std::size_t earlier = 0; earlier < map; ++earlier) images += maps_[earlier].images().size();
  return images;
}

/// Fills in the two successors of each image of a map: its own images under the next two presses.
void ForwardSearch::link_images(std::size_t map, search::TrackedVector<Node>& successors) const {
  const Axis axis = axis_of_images(map);
  const search::StateTable& images = maps_[map].images();
  const std::size_t first = first_image(map);
  std::vector<Word> scratch(SegmentCountsCodec{segments_[across(axis)]}.key_words());

  for (std::size_t side = 0; side < 2; ++side) {
    const std::size_t next_press = index_of_press(axis, /*to_first=*/side == 0);
    const PressMap& next_map = maps_[next_press];
    const std::size_t first_successor = first_image(next_press);
    for (std::size_t index = 0; index < images.size(); ++index) {
      if (index % kEdgesBetweenChecks == 0) tracker_.check();
      const std::size_t successor = next_map.image_of(images.record(index), scratch.data());
      successors[2 * (first + index) + side] = static_cast<Node>(first_successor + successor);
    }
  }
}

/// Gives one press to the image of a map that is the target's own counts, if there is one.
void ForwardSearch::mark_goal(std::size_t map, search::TrackedVector<Node>& presses) const {
  const Axis axis = axis_of_images(map);
  if (!goals_[axis]) return;

  const std::vector<Word> goal = SegmentCountsCodec(segments_[axis]).encode(*goals_[axis]);
  const std::optional<std::size_t> index =
      maps_[map].images().find(goal.data(), search::hash_words(goal.data(), goal.size()));
  if (index) presses[first_image(map) + *index] = 1;
}

/// For each image: the fewest presses if the first is along the image's own axis, or kNoWin.
search::TrackedVector<Node> ForwardSearch::presses_of_images() const {
  const std::size_t images = first_image(maps_.size());
  // Each image has two edges, which are numbered in a Node.
  if (images >= UINT32_MAX / 2) tracker_.stop(StopReason::kMemory);

  search::TrackedVector<Node> presses(images, kNoWin, tracker_);
  search::TrackedVector<Node> successors(2 * images, tracker_);
  const auto prepare = [&](std::size_t map, std::size_t /*worker*/) {
    link_images(map, successors);
    mark_goal(map, presses);
  };
  tracker_.pool().run(maps_.size(), prepare, images >= kFewestNodesWorthThreads);

  spread_presses(successors, presses);
  return presses;
}

/// For all counts: the fewest presses if the first is this map's and the second is across it.
CountDiagram ForwardSearch::diagram_of(std::size_t map, const search::TrackedVector<Node>& presses,
                                       Detail detail) const {
  search::TrackedVector<Node> ends(1, kNoWin, tracker_);
  const std::size_t end = first_image(map + 1);
  for (std::size_t image = first_image(map); image < end; ++image) {
    const Node if_won = detail == Detail::kByPresses ? presses[image] + 1 : 1;
    ends.push_back(presses[image] == kNoWin ? kNoWin : if_won);
  }

  const Axis axis = axis_of(kPresses[map]);
  return reduced(maps_[map].layers(), std::move(ends), segments_[axis], orders_[axis]);
}

/// The minimum of the diagrams of the two presses along an axis, found by walking both together.
/// Neither knows that the target's own counts need no second press, so the walk follows those too.
CountDiagram ForwardSearch::better_of(const CountDiagram& one, const CountDiagram& other,
                                      Axis axis) const {
  search::StateSet states = set_of_words(tracker_);
  const JointNode root{.nodes = {one.root, other.root}, .is_on_goal = goals_[axis].has_value()};
  const Word root_key = root.packed();
  states.insert(&root_key);

  Layers layers;
  for (std::size_t level = 0; level < one.levels.size(); ++level) {
    const std::size_t segment = orders_[axis][level];
    search::StateSet next = set_of_words(tracker_);
    search::TrackedVector<Node>& children = layers.emplace_back(tracker_);
    states.for_each([&](const Word* record) {
      const JointNode state = JointNode::unpacked(*record);
      for (std::size_t count = 0; count < one.levels[level].arity(); ++count) {
        if (children.size() % kEdgesBetweenChecks == 0) tracker_.check();
        const JointNode child{.nodes = {one.levels[level].child(state.nodes.first, count),
                                        other.levels[level].child(state.nodes.second, count)},
                              .is_on_goal = state.is_on_goal && (*goals_[axis])[segment] == count};
        const Word key = child.packed();
        const std::size_t index = next.insert(&key).index;
        children.push_back(static_cast<Node>(index + 1));
      }
    });
    states = std::move(next);
  }

  search::TrackedVector<Node> ends(1, kNoWin, tracker_);
  states.for_each([&](const Word* record) {
    const JointNode state = JointNode::unpacked(*record);
    ends.push_back(state.is_on_goal ? 1 : fewer_presses(state.nodes.first, state.nodes.second));
  });
  return reduced(layers, std::move(ends), segments_[axis], orders_[axis]);
}

std::array<CountDiagram, 2> ForwardSearch::diagrams(Detail detail) const {
  const search::TrackedVector<Node> presses = presses_of_images();

  std::array<CountDiagram, 2> diagrams;
  const auto build = [&](std::size_t task, std::size_t /*worker*/) {
    const Axis axis = kAxes[task];
    const CountDiagram to_first =
        diagram_of(index_of_press(axis, /*to_first=*/true), presses, detail);
    const CountDiagram to_last =
        diagram_of(index_of_press(axis, /*to_first=*/false), presses, detail);
    diagrams[axis] = better_of(to_first, to_last, axis);
  };
  tracker_.pool().run(kAxes.size(), build, presses.size() >= kFewestNodesWorthThreads);
  return diagrams;
}

}  // namespace settle::tilt
