// Playing moves on a board, with the engine that suits it.
//
// A group such as (ULDR)^1000000000 is not played out. One pass through its presses is a loop. The
// cells that are filled after a loop determine those after the next, so they must come to repeat:
//
//     loops:   | lead-in | period | period | period | ... | period | rest |
//              \____ played ______/\________ skipped _____________/ played
//
// Skipping whole periods leaves the same cells filled. It may change which colour is in which cell,
// and a Permutation works that out.
#include <bit>
#include <cstdint>
#include <optional>

#include "base/quote.hpp"
#include "search/budget_tracker.hpp"
#include "settle/tilt.hpp"
#include "tilt/press/bit_engine.hpp"
#include "tilt/press/colour_engine.hpp"
#include "tilt/press/cycle_finder.hpp"
#include "tilt/press/permutation.hpp"
#include "tilt/press/thin_engine.hpp"

namespace settle::tilt {
namespace {

template <class Engine>
void play_loop(Engine& engine, const Group& group, search::BudgetTracker& tracker) {
  // The work of a press is about one step for each word of cells.
  const std::size_t work = engine.state().rows() * engine.state().columns() / 64 + 1;
  for (const Press press : group.presses) {
    tracker.tick(work);
    engine.press(press);
  }
}

/// A board of one colour is the same after any number of periods.
template <class Engine>
void skip_periods(Engine& /*engine*/, const Group& /*group*/, std::uint64_t /*period*/,
                  const BigInt& /*count*/, search::BudgetTracker& /*tracker*/) {}

/// Has the effect of `count` periods, each of `period` loops.
void skip_periods(ColourEngine& engine, const Group& group, std::uint64_t period,
                  const BigInt& count, search::BudgetTracker& tracker) {
  if (count == 0) return;

  ColourTiles tiles = engine.tiles();
  Permutation(tiles, group.presses, period, tracker).apply(tiles, count);
  engine.recolour(tiles);
}

template <class Engine>
void play_group(Engine& engine, const Group& group, search::BudgetTracker& tracker) {
  if (group.presses.empty() || group.repeat == 0) return;

  // From the first loop on, every state follows the same last press, so they share a layout.
  play_loop(engine, group, tracker);
  if (group.repeat == 1) return;

  CycleFinder cycle_finder(engine.state(), tracker);
  for (std::uint64_t done = 1; group.repeat > done; ++done) {
    tracker.set_depth(done);
    tracker.add_states(1);

    const std::optional<std::uint64_t> period = cycle_finder.add(engine.state());
    if (period) {
      const BigInt left = group.repeat - done;
      skip_periods(engine, group, *period, left / *period, tracker);
      for (std::uint64_t rest = left % *period; rest > 0; --rest) play_loop(engine, group, tracker);
      return;
    }

    // Writing the message costs more than a loop on a small board, so it is seldom brought up to
    // date.
    if (std::has_single_bit(done)) {
      tracker.set_known("no repeat was found in the group's first " + counted(done, "loop"), done);
    }
    play_loop(engine, group, tracker);
  }
}

template <class Engine>
Board play_moves(Engine engine, const Moves& moves, const Budget& budget) {
  search::BudgetTracker tracker(budget);
  for (const Group& group : moves.groups) play_group(engine, group, tracker);
  return engine.board();
}

}  // namespace

Board run(const Board& board, const Moves& moves, const Budget& budget) {
  if (moves.length() == 0) return board;
  if (board.data().colours().size() > 1) return play_moves(ColourEngine(board), moves, budget);
  if (ThinEngine::suits(board.size())) return play_moves(ThinEngine(board), moves, budget);
  return play_moves(BitEngine(board), moves, budget);
}

}  // namespace settle::tilt
