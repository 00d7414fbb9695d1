// A depth-first search over the subsets of the tiles and the hold states.
#include "pc/search/order.hpp"

#include <set>
#include <utility>

#include "pc/search/tile_moves.hpp"

namespace settle::pc {
namespace {

class OrderSearch {
 public:
  OrderSearch(const Job& job, std::span<const Tile> tiles, const Queue& queue)
      : job_(job), queue_(queue), moves_(job) {
    moves_.begin(tiles);
  }

  std::optional<std::vector<OrderStep>> run() {
    const std::size_t held = job_.rules.hold.held_at_start(piece_at(queue_, 0));
    if (!extend({.placed = 0, .held = held, .has_pressed = false})) return std::nullopt;
    return steps_;
  }

 private:
  struct State {
    Word placed;
    std::size_t held;
    /// Whether hold has been pressed yet. It changes what a move is called, but not what can be
    /// played.
    bool has_pressed;
  };

  /// Adds the remaining moves to `steps_`, or leaves them as they were and returns false.
  bool extend(State state) {
    if (state.placed == moves_.all_tiles()) return job_.target.saves.accepts(state.held);
    // The search ends at its first success, so a state that it has seen before has failed.
    const bool is_new = seen_.emplace(state.placed, state.held).second;
    if (!is_new) return false;
    job_.tracker.check();

    const HoldRule& hold = job_.rules.hold;
    const std::size_t current = piece_at(queue_, hold.slots() + steps_.size());
    const std::size_t falling = hold.falling_piece(state.held, current, state.has_pressed);
    bool is_found = false;
    for (const bool presses : {false, true}) {
      for_each_hold_choice(state.held, current, [&](HoldChoice choice) {
        const bool needs_press = choice.played != falling;
        if (!is_found && needs_press == presses) is_found = try_choice(state, choice, presses);
      });
    }
    return is_found;
  }

  bool try_choice(State state, HoldChoice choice, bool presses) {
    const Word tiles = moves_.next_tiles(state.placed, choice.played);
    for (Word rest = tiles; rest != 0; rest = without_lowest_bit(rest)) {
      steps_.push_back({.tile = bits::lowest_one(rest), .presses_hold = presses});
      const State next{.placed = state.placed | only_lowest_bit(rest),
                       .held = choice.held,
                       .has_pressed = state.has_pressed || presses};
      if (extend(next)) return true;
      steps_.pop_back();
    }
    return false;
  }

  const Job& job_;
  const Queue& queue_;
  TileMoves moves_;
  std::vector<OrderStep> steps_;
  /// Pairs of the placed tiles and the held piece.
  std::set<std::pair<Word, std::size_t>> seen_;
};

}  // namespace

std::optional<std::vector<OrderStep>> find_order(const Job& job, std::span<const Tile> tiles,
                                                 const Queue& queue) {
  return OrderSearch(job, tiles, queue).run();
}

}  // namespace settle::pc
