// The walk over the trie of queues that covered_queues.hpp describes.
#include "pc/search/covered_queues.hpp"

#include <cassert>

namespace settle::pc {

/// Whether the set that starts at `first` has a state. Sets are tiny, so a plain scan is quickest.
inline bool CoveredQueueFinder::has_state(std::size_t first, State state) const {
  for (std::size_t index = first; index < states_.size(); ++index) {
    if (states_[index] == state) return true;
  }
  return false;
}

/// Adds the states that one choice leads to, unless the set that starts at `first_new` has them.
inline void CoveredQueueFinder::add_states(std::size_t first_new, Word placed, HoldChoice choice) {
  const Word tiles = moves_.next_tiles(placed, choice.played);
  for (Word rest = tiles; rest != 0; rest = without_lowest_bit(rest)) {
    const State next{.placed = placed | only_lowest_bit(rest), .held = choice.held};
    if (has_state(first_new, next)) continue;
    if (prunes_dead_ends_ && !moves_.can_finish(next.placed)) continue;
    states_.push_back(next);
  }
}

/// Reports `queues` if `state` is a success, given that they bring no more pieces.
void CoveredQueueFinder::end_queues(QueueRange queues, State state) {
  const auto report = [&](std::size_t save) {
    if (job_.target.saves.accepts(save)) (*visit_)(queues, save);
  };

  const Word missing = moves_.all_tiles() ^ state.placed;
  if (missing == 0) {
    report(state.held);
  } else if (missing == only_lowest_bit(missing)) {
    // The held piece can still make one last move.
    for_each_hold_choice(state.held, kNoPiece, [&](HoldChoice choice) {
      if (moves_.next_tiles(state.placed, choice.played) != 0) report(choice.held);
    });
  }
}

/// `queues` are those that pass through `node` by the present path. The states that this path leads
/// to are those from `first_state` to the top of the stack.
void CoveredQueueFinder::walk(std::uint32_t node, QueueRange queues, std::size_t first_state) {
  constexpr std::size_t kStepsBetweenChecks = 65536;
  ++steps_;
  if (steps_ % kStepsBetweenChecks == 0) job_.tracker.check();

  // Each piece of the queue makes one move, so the first state tells how far they all are.
  const std::size_t end = states_.size();
  assert(first_state < end);
  assert(bits::count_ones(states_[first_state].placed) == bits::count_ones(states_.back().placed));
  const std::span<const Queues::Branch> branches = job_.queues.trie.branches(node);
  if (branches.empty() || states_[first_state].placed == moves_.all_tiles()) {
    for (std::size_t index = first_state; index < end; ++index) end_queues(queues, states_[index]);
    return;
  }

  for (const Queues::Branch& branch : branches) {
    const QueueRange below{.first = queues.first + branch.offset, .count = branch.count};
    if (!has_open_queue(below)) continue;

    for (std::size_t index = first_state; index < end; ++index) {
      const State state = states_[index];
      for_each_hold_choice(state.held, branch.piece,
                           [&](HoldChoice choice) { add_states(end, state.placed, choice); });
    }
    if (states_.size() != end) walk(branch.node, below, end);
    states_.resize(end);
  }
}

void CoveredQueueFinder::find(std::span<const Tile> tiles, const OpenQueues* open,
                              const Visitor& visit) {
  const Queues& trie = job_.queues.trie;
  moves_.begin(tiles);
  open_ = open;
  visit_ = &visit;

  // Dead ends are worth finding ahead only if many queues would walk into them.
  constexpr std::uint64_t kManyQueues = 1000;
  prunes_dead_ends_ = (open != nullptr ? open->left() : trie.size()) > kManyQueues;
  if (prunes_dead_ends_ && !moves_.can_finish(0)) return;

  if (job_.rules.hold.slots() == 0) {
    states_.assign(1, {.placed = 0, .held = kNoPiece});
    walk(trie.root(), {.first = 0, .count = trie.size()}, 0);
    return;
  }

  // The first piece goes into hold and makes no move, so the walk starts a level down.
  assert(trie.length() != 0);
  for (const Queues::Branch& branch : trie.branches(trie.root())) {
    const QueueRange below{.first = branch.offset, .count = branch.count};
    if (!has_open_queue(below)) continue;
    states_.assign(1, {.placed = 0, .held = branch.piece});
    walk(branch.node, below, 0);
  }
}

}  // namespace settle::pc
