// Building the graph of shortest paths a layer at a time, and walking it depth first.
#include "tilt/solve/shortest_path_dag.hpp"

#include <cassert>
#include <string_view>
#include <utility>

namespace settle::tilt {
namespace {

/// The value of a Press is its letter.
constexpr std::string_view kAlphabeticalPresses = "DLRU";

std::size_t alphabetical_rank(Press press) {
  return kAlphabeticalPresses.find(static_cast<char>(press));
}

Press press_of_rank(std::size_t rank) { return static_cast<Press>(kAlphabeticalPresses[rank]); }

}  // namespace

ShortestPathDag::ShortestPathDag(StateSpace& space, const std::vector<Word>& goal,
                                 KeyToStore key_to_store, search::BudgetTracker& tracker)
    : space_(space),
      key_to_store_(std::move(key_to_store)),
      tracker_(tracker),
      memory_(tracker),
      nodes_(memory_, {.key_words = space.key_words(), .value_words = 0}),
      edges_(1, kNoEdges, tracker) {
  nodes_.insert(goal.data());
}

// This runs for every press on every state of the search, so it is worth inlining.
inline ShortestPathDag::Node ShortestPathDag::find_in_later_layer(const Word* result,
                                                                  Fate fate) const {
  const Word* const key = key_to_store_(result, fate);
  if (key == nullptr) return kNoNode;

  const Word hash = search::hash_words(key, space_.key_words());
  const std::optional<std::size_t> node = nodes_.find(key, hash);
  if (!node || *node < later_begin_ || *node >= later_end_) return kNoNode;
  return static_cast<Node>(*node);
}

void ShortestPathDag::add_states(std::span<const Word* const> keys) {
  tracker_.check();
  std::vector<Edges> edges(keys.size(), kNoEdges);
  for (const Axis axis : kAxes) {
    const auto add_edge = [&](std::size_t i, bool to_first, const Word* result, Fate fate) {
      const Node next = find_in_later_layer(result, fate);
      if (next != kNoNode) edges[i][alphabetical_rank(press_along(axis, to_first))] = next;
    };
    space_.press_both_ways(axis, keys, add_edge);
  }

  for (std::size_t i = 0; i < keys.size(); ++i) {
    if (edges[i] == kNoEdges) continue;
    nodes_.insert(keys[i]);
    edges_.push_back(edges[i]);
  }
  assert(nodes_.size() == edges_.size());
}

void ShortestPathDag::add_earlier_layer(const search::Frontier& layer) {
  constexpr std::size_t kBatchStates = 4096;
  std::vector<const Word*> keys;
  for (std::size_t shard = 0; shard < layer.set.shard_count(); ++shard) {
    for (std::size_t index = layer.begin[shard]; index < layer.end[shard]; ++index) {
      keys.push_back(layer.set.record({.shard = shard, .index = index}));
      if (keys.size() == kBatchStates) {
        add_states(keys);
        keys.clear();
      }
    }
  }
  add_states(keys);

  // A shortest path passes through every layer.
  assert(nodes_.size() > later_end_);
  later_begin_ = later_end_;
  later_end_ = nodes_.size();
}

void ShortestPathDag::list_paths(const PathVisitor& visit) {
  assert(later_end_ - later_begin_ == 1);

  // A path may be far too long for recursion, so the walk keeps its own stack.
  struct Frame {
    Node node;
    /// The rank of the next press to try from it.
    std::size_t next_rank;
  };
  std::vector<Frame> stack{{.node = static_cast<Node>(later_begin_), .next_rank = 0}};
  std::vector<Press> presses;

  while (!stack.empty()) {
    assert(presses.size() + 1 == stack.size());
    tracker_.tick();
    const Frame top = stack.back();
    if (top.node == kGoal) {
      const bool wants_more = visit(presses);
      if (!wants_more) return;
    }

    if (top.node == kGoal || top.next_rank == kPresses.size()) {
      stack.pop_back();
      if (!presses.empty()) presses.pop_back();
      continue;
    }

    ++stack.back().next_rank;
    const Node next = edges_[top.node][top.next_rank];
    if (next != kNoNode) {
      presses.push_back(press_of_rank(top.next_rank));
      stack.push_back({.node = next, .next_rank = 0});
    }
  }
}

}  // namespace settle::tilt
