#include <bit>
#include <optional>

#include "core/quote.hpp"
#include "search/meter.hpp"
#include "tilt/bit_engine.hpp"
#include "tilt/shuffle.hpp"
#include "tilt/tiles.hpp"

namespace settle::tilt {
namespace {

/// What `run_group` needs of a board with one colour.
class OneColour {
 public:
  explicit OneColour(const Board& board) : engine_(board), cells_(board.size().rows * board.size().columns) {}

  void press(Press press) { engine_.press(press); }
  std::size_t work_per_press() const { return cells_ / 256 + 1; }
  std::size_t state_bytes() const { return cells_ / 8; }
  void remember() { remembered_ = engine_.state(); }
  bool fills_remembered_cells() const { return engine_.state() == *remembered_; }
  /// Boxes that cannot be told apart are the same after any number of periods.
  void skip_periods(const Group& /*group*/, std::uint64_t /*period*/, const BigInt& /*count*/,
                    search::Meter& /*meter*/) {}
  Board board() const { return engine_.board(); }

 private:
  BitEngine engine_;
  std::size_t cells_;
  std::optional<bits::Strips> remembered_;
};

class ManyColours {
 public:
  explicit ManyColours(const Board& board) : start_(board), tiles_(tiles_of(board)) {}

  void press(Press press) { tiles_.press(press); }
  std::size_t work_per_press() const { return tiles_.cells.size(); }
  std::size_t state_bytes() const { return tiles_.cells.size(); }
  void remember() { remembered_ = tiles_; }
  bool fills_remembered_cells() const { return same_cells_filled(tiles_, remembered_); }
  void skip_periods(const Group& group, std::uint64_t period, const BigInt& count, search::Meter& meter) {
    if (count != 0) Shuffle(tiles_, group.presses, period, meter).apply(tiles_, count);
  }
  Board board() const { return with_tiles(start_, tiles_); }

 private:
  Board start_;
  ColourTiles tiles_;
  ColourTiles remembered_{};
};

/// Brent's cycle detection: each loop is compared, whole, with the last one whose number was a power of two.
template <class Engine>
void run_group(Engine& engine, const Group& group, search::Meter& meter) {
  const auto run_loop = [&] {
    for (const Press press : group.presses) {
      if (group.repeat != 1) meter.tick(engine.work_per_press());
      engine.press(press);
    }
  };
  if (group.presses.empty()) return;
  if (group.repeat == 1) return run_loop();
  meter.charge(engine.state_bytes());
  for (std::uint64_t done = 1; group.repeat >= done; ++done) {
    run_loop();
    meter.set_depth(done);
    meter.add_states(1);
    if (done > 1 && engine.fills_remembered_cells()) {
      const std::uint64_t period = done - std::bit_floor(done - 1);
      const BigInt left = group.repeat - done;
      engine.skip_periods(group, period, left / period, meter);
      for (std::uint64_t rest = left % period; rest > 0; --rest) run_loop();
      break;
    }
    if (std::has_single_bit(done)) {
      engine.remember();
      meter.set_known("no repeat was found in the group's first " + counted(done, "loop"));
    }
  }
  meter.refund(engine.state_bytes());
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
  if (board.data().colours().size() <= 1) return run_on(OneColour(board), moves, budget);
  return run_on(ManyColours(board), moves, budget);
}

}  // namespace settle::tilt
