#include <bit>
#include <optional>

#include "core/quote.hpp"
#include "search/meter.hpp"
#include "tilt/bit_engine.hpp"
#include "tilt/colour_engine.hpp"
#include "tilt/shuffle.hpp"

namespace settle::tilt {
namespace {

/// Boxes that cannot be told apart are the same after any number of periods.
void skip_periods(BitEngine& /*engine*/, const Group& /*group*/, std::uint64_t /*period*/, const BigInt& /*count*/,
                  search::Meter& /*meter*/) {}

void skip_periods(ColourEngine& engine, const Group& group, std::uint64_t period, const BigInt& count,
                  search::Meter& meter) {
  if (count == 0) return;
  ColourTiles tiles = engine.tiles();
  Shuffle(tiles, group.presses, period, meter).apply(tiles, count);
  engine.recolour(tiles);
}

/// Brent's cycle detection: each loop is compared, whole, with the last one whose number was a power of two.
template <class Engine>
void run_group(Engine& engine, const Group& group, search::Meter& meter) {
  const std::size_t cells = engine.state().rows() * engine.state().columns();
  std::optional<bits::Strips> remembered;
  const auto run_loop = [&] {
    for (const Press press : group.presses) {
      if (group.repeat != 1) meter.tick(cells / 64 + 1);
      engine.press(press);
    }
  };
  if (group.presses.empty()) return;
  if (group.repeat == 1) return run_loop();
  meter.charge(cells / 8);
  for (std::uint64_t done = 1; group.repeat >= done; ++done) {
    run_loop();
    meter.set_depth(done);
    meter.add_states(1);
    if (engine.state() == remembered) {
      const std::uint64_t period = done - std::bit_floor(done - 1);
      const BigInt left = group.repeat - done;
      skip_periods(engine, group, period, left / period, meter);
      for (std::uint64_t rest = left % period; rest > 0; --rest) run_loop();
      break;
    }
    if (std::has_single_bit(done)) {
      remembered = engine.state();
      meter.set_known("no repeat was found in the group's first " + counted(done, "loop"));
    }
  }
  meter.refund(cells / 8);
}

template <class Engine>
Board run_on(Engine engine, const Moves& moves, const Budget& budget) {
  search::Meter meter(budget);
  for (const Group& group : moves.groups) run_group(engine, group, meter);
  return engine.board();
}

}  // namespace

Board run(const Board& board, const Moves& moves, const Budget& budget) {
  if (moves.length() == 0) return board;
  if (board.data().colours().size() <= 1) return run_on(BitEngine(board), moves, budget);
  return run_on(ColourEngine(board), moves, budget);
}

}  // namespace settle::tilt
