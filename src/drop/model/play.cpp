#include "base/format.hpp"
#include "base/quote.hpp"
#include "drop/model/rules.hpp"

namespace settle::drop {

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
    if (!landing) {
      const IllegalMove illegal = explain_illegal_move(rules, piece.shape, move.column);
      throw InputError(formatted("move {} ({}): {}", number,
                                 quote(formatted("{} {}", piece.name, move.column)), illegal.cause),
                       illegal.mend, {}, {illegal.fault});
    }
    if (on_step) on_step({number, rules, move, *landing, well});
  }
  return well;
}

}  // namespace settle::drop
