#include <bit>
#include <optional>

#include "base/quote.hpp"
#include "search/budget_tracker.hpp"
#include "tilt/press/bit_engine.hpp"
#include "tilt/press/colour_engine.hpp"
#include "tilt/press/cycle_finder.hpp"
#include "tilt/press/permutation.hpp"
#include "tilt/press/thin_engine.hpp"

namespace settle::tilt {
namespace {

/// Boxes that cannot be told apart are the same after any number of periods.
template <class Engine>
void skip_periods(Engine& /*engine*/, const Group& /*group*/, std::uint64_t /*period*/,
                  const BigInt& /*count*/, search::BudgetTracker& /*tracker*/) {}

void skip_periods(ColourEngine& engine, const Group& group, std::uint64_t period,
                  const BigInt& count, search::BudgetTracker& tracker) {
  if (count == 0) return;
  ColourTiles tiles = engine.tiles();
  Permutation(tiles, group.presses, period, tracker).apply(tiles, count);
  engine.recolour(tiles);
}

template <class Engine>
void run_group(Engine& engine, const Group& group, search::BudgetTracker& tracker) {
  const std::size_t cells = engine.state().rows() * engine.state().columns();
  const auto run_loop = [&] {
    for (const Press press : group.presses) {
      tracker.tick(cells / 64 + 1);
      engine.press(press);
    }
  };
  if (group.presses.empty() || group.repeat == 0) return;
  if (group.repeat == 1) return run_loop();
  run_loop();
  CycleFinder cycles(engine.state(), tracker);
  for (std::uint64_t done = 1; group.repeat > done; ++done, run_loop()) {
    tracker.set_depth(done);
    tracker.add_states(1);
    if (const std::optional<std::uint64_t> period = cycles.add(engine.state())) {
      const BigInt left = group.repeat - done;
      skip_periods(engine, group, *period, left / *period, tracker);
      for (std::uint64_t rest = left % *period; rest > 0; --rest) run_loop();
      return;
    }
    if (std::has_single_bit(done)) {
      tracker.set_known("no repeat was found in the group's first " + counted(done, "loop"), done);
    }
  }
}

template <class Engine>
Board run_on(Engine engine, const Moves& moves, const Budget& budget) {
  search::BudgetTracker tracker(budget);
  for (const Group& group : moves.groups) run_group(engine, group, tracker);
  return engine.board();
}

}  // namespace

Board run(const Board& board, const Moves& moves, const Budget& budget) {
  if (moves.length() == 0) return board;
  if (board.data().colours().size() > 1) return run_on(ColourEngine(board), moves, budget);
  if (ThinEngine::suits(board.size())) return run_on(ThinEngine(board), moves, budget);
  return run_on(BitEngine(board), moves, budget);
}

}  // namespace settle::tilt
