#include <bit>
#include <optional>

#include "base/quote.hpp"
#include "search/budget_tracker.hpp"
#include "tilt/press/bit_engine.hpp"
#include "tilt/press/colour_engine.hpp"
#include "tilt/press/permutation.hpp"
#include "tilt/press/thin_engine.hpp"

namespace settle::tilt {
namespace {

/// Boxes that cannot be told apart are the same after any number of periods.
template <class Engine>
void skip_periods(Engine& /*engine*/, const Group& /*group*/, std::uint64_t /*period*/, const BigInt& /*count*/,
                  search::BudgetTracker& /*tracker*/) {}

void skip_periods(ColourEngine& engine, const Group& group, std::uint64_t period, const BigInt& count,
                  search::BudgetTracker& tracker) {
  if (count == 0) return;
  ColourTiles tiles = engine.tiles();
  Permutation(tiles, group.presses, period, tracker).apply(tiles, count);
  engine.recolour(tiles);
}

/// Brent's cycle detection: each loop is compared, whole, with the last one whose number was a power of two.
template <class Engine>
void run_group(Engine& engine, const Group& group, search::BudgetTracker& tracker) {
  const std::size_t cells = engine.state().rows() * engine.state().columns();
  std::optional<bits::StripedMatrix> remembered;
  const auto run_loop = [&] {
    for (const Press press : group.presses) {
      tracker.tick(cells / 64 + 1);
      engine.press(press);
    }
  };
  if (group.presses.empty()) return;
  if (group.repeat == 1) return run_loop();
  tracker.charge(cells / 8);
  for (std::uint64_t done = 1; group.repeat >= done; ++done) {
    run_loop();
    tracker.set_depth(done);
    tracker.add_states(1);
    if (engine.state() == remembered) {
      const std::uint64_t period = done - std::bit_floor(done - 1);
      const BigInt left = group.repeat - done;
      skip_periods(engine, group, period, left / period, tracker);
      for (std::uint64_t rest = left % period; rest > 0; --rest) run_loop();
      break;
    }
    if (std::has_single_bit(done)) {
      remembered = engine.state();
      tracker.set_known("no repeat was found in the group's first " + counted(done, "loop"), done);
    }
  }
  tracker.refund(cells / 8);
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
