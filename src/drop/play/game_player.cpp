#include "drop/play/game_player.hpp"

#include <algorithm>

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"
#include "drop/model/rules.hpp"

namespace settle::drop {

GamePlayer::GamePlayer(const Rules& rules, const RunOptions& options)
    : rules_(rules),
      options_(options),
      start_(rules, options.start),
      well_(start_),
      plain_(rules) {}

void GamePlayer::restart() {
  well_ = start_;
  moves_ = 0;
}

void GamePlayer::check_memory() const {
  const std::uint64_t most = options_.budget.max_memory;
  if (most != 0 && well_.height() * sizeof(Row) > most) {
    throw SearchStopped(StopReason::kMemory,
                        "the game ran out of memory at " + counted(well_.height(), "row"));
  }
}

bool GamePlayer::try_move(Move move) {
  const Piece& piece = rules_.pieces[move.piece];
  if (!rules_.can_play(piece)) return false;
  const std::optional<Landing> landing = well_.drop(piece.shape, move.column);
  if (!landing) return false;
  ++moves_;
  if (options_.on_step) options_.on_step({moves_, rules_, move, *landing, well_});
  return true;
}

void GamePlayer::play(const text::Scanner& scanner, const text::Field& name,
                      const text::Field& column, std::string_view gap) {
  const std::optional<std::size_t> piece = plain_.names().find(name.text);
  const std::optional<std::uint64_t> number = parse_natural(column.text);
  if (piece && number && *number < kMaxColumns &&
      try_move({*piece, static_cast<std::size_t>(*number)})) {
    return;
  }

  const std::string context =
      formatted("move {} ({}): ", moves_ + 1, quote(name.text + std::string(gap) + column.text));
  const Piece& played = rules_.pieces[find_piece(scanner, rules_, name, context)];
  if (!rules_.can_play(played)) throw stand_in_error(played.name, scanner.place(name.spot));
  const IllegalMove illegal =
      explain_illegal_move(rules_, played.shape, number.value_or(UINT64_MAX));
  if (illegal.mend.empty()) scanner.fail(name.spot, context + illegal.cause, {}, {illegal.fault});
  if (column.text.empty()) {
    scanner.fail(column.spot, context + "the column is missing", illegal.mend);
  }
  scanner.fail(column.spot,
               context + (number ? illegal.cause : quote(column.text) + " is not a column"),
               illegal.mend);
}

void GamePlayer::play_plain_moves(text::Scanner& scanner, GameForm form, std::uint64_t most) {
  // After a refusal the whole well plays for a while, so that a run of them does not pay for a
  // SmallWell each.
  constexpr std::uint64_t kMovesBetweenTries = 64;
  const char* const begin = scanner.buffered().data();
  TextCursor cursor{begin};
  for (bool goes_on = true; goes_on;) {
    const std::uint64_t before = cursor.moves;
    if (!options_.on_step) plain_.play(form, cursor, most, well_);
    moves_ += cursor.moves - before;
    const std::uint64_t pause = cursor.moves + std::min(most - cursor.moves, kMovesBetweenTries);
    plain_.read(form, cursor, pause, [this](Move move) { return try_move(move); });
    goes_on = cursor.moves == pause && pause != most;
  }
  check_memory();
  scanner.skip_lines(static_cast<std::size_t>(cursor.line_start - begin), cursor.lines);
  scanner.skip_within_line(static_cast<std::size_t>(cursor.next - cursor.line_start));
}

bool GamePlayer::score_plain_lines(text::Scanner& scanner, std::vector<Score>& scores) const {
  const char* const begin = scanner.buffered().data();
  TextCursor cursor{begin};
  plain_.score_lines(cursor, start_, scores);
  scanner.skip_lines(static_cast<std::size_t>(cursor.next - begin), cursor.lines);
  return cursor.lines != 0;
}

}  // namespace settle::drop
