// Playing a list of moves that is already in memory.
#include "base/format.hpp"
#include "base/quote.hpp"
#include "drop/model/rules.hpp"
#include "settle/drop.hpp"

namespace settle::drop {
namespace {

InputError illegal_move_error(const Rules& rules, Move move, std::uint64_t number) {
  const Piece& piece = rules.pieces[move.piece];
  const IllegalMove illegal = explain_illegal_move(rules, piece.shape, move.column);
  const std::string written = formatted("{} {}", piece.name, move.column);
  return InputError(formatted("move {} ({}): {}", number, quote(written), illegal.cause),
                    illegal.mend, {}, {illegal.fault});
}

}  // namespace

Well play(const Rules& rules, const std::vector<Move>& moves, const Stack& start,
          const std::function<void(const Step&)>& on_step) {
  Well well(rules, start);
  std::uint64_t number = 0;
  for (const Move& move : moves) {
    ++number;
    if (move.piece >= rules.pieces.size()) {
      throw InputError(
          formatted("move {}: the rules have no piece at index {}", number, move.piece));
    }
    const Piece& piece = rules.pieces[move.piece];
    if (!rules.can_play(piece)) throw stand_in_error(piece.name);

    const std::optional<Landing> landing = well.drop(piece.shape, move.column);
    if (!landing) throw illegal_move_error(rules, move, number);
    if (on_step) on_step({number, rules, move, *landing, well});
  }
  return well;
}

}  // namespace settle::drop
