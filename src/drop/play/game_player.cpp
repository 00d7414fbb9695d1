#include "drop/play/game_player.hpp"

#include <algorithm>

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"
#include "drop/model/rules.hpp"

namespace settle::drop {
namespace {

/// Reads a column of one or two digits and moves past it. Any other number is left to the general path.
std::optional<std::size_t> take_short_number(const char*& next) {
  if (!is_digit(*next)) return std::nullopt;
  auto number = static_cast<std::size_t>(*next++ - '0');
  if (is_digit(*next)) number = 10 * number + static_cast<std::size_t>(*next++ - '0');
  return number;
}

}  // namespace

GamePlayer::GamePlayer(const Rules& rules, const RunOptions& options)
    : rules_(rules), options_(options), start_(rules, options.start), well_(start_) {
  for (char name = '0'; name <= 'z'; ++name) {
    if (is_letter_or_digit(name)) piece_by_name_[static_cast<unsigned char>(name)] = rules.find({&name, 1});
  }
}

void GamePlayer::restart() {
  well_ = start_;
  moves_ = 0;
}

bool GamePlayer::try_move(Move move) {
  const Piece& piece = rules_.pieces[move.piece];
  const std::optional<Landing> landing = well_.drop(piece.shape, move.column);
  if (!landing) return false;
  ++moves_;
  if (piece.stand_in) stand_ins_.add(piece);
  if (options_.on_step) options_.on_step({moves_, rules_, move, *landing, well_});
  return true;
}

void GamePlayer::play(const text::Scanner& scanner, const text::Field& name, const text::Field& column,
                      std::string_view gap) {
  const std::optional<std::size_t> piece = rules_.find(name.text);
  const std::optional<std::uint64_t> number = parse_natural(column.text);
  if (piece && number && *number < kMaxColumns && try_move({*piece, static_cast<std::size_t>(*number)})) return;

  const std::string context =
      formatted("move {} ({}): ", moves_ + 1, quote(name.text + std::string(gap) + column.text));
  const Piece& played = rules_.pieces[find_piece(scanner, rules_, name, context)];
  if (played.stand_in) stand_ins_.add(played);
  const IllegalMove illegal = explain_illegal_move(rules_, played.shape, number.value_or(UINT64_MAX));
  if (illegal.mend.empty()) scanner.fail(name.spot, context + illegal.cause, {}, {illegal.fault});
  if (column.text.empty()) scanner.fail(column.spot, context + "the column is missing", illegal.mend);
  scanner.fail(column.spot, context + (number ? illegal.cause : quote(column.text) + " is not a column"), illegal.mend);
}

void GamePlayer::play_plain_list_moves(text::Scanner& scanner) {
  const char* const begin = scanner.buffered().data();
  const char* played = begin;
  while (true) {
    const char* next = played;
    while (text::is_separator(*next)) ++next;
    if (!is_letter(*next)) break;
    const std::optional<std::size_t> piece = piece_by_name_[static_cast<unsigned char>(*next++)];
    const std::optional<std::size_t> column = take_short_number(next);
    if (!piece || !column || !(text::is_separator(*next) || *next == '\n') || !try_move({*piece, *column})) break;
    played = next;
  }
  scanner.skip_within_line(static_cast<std::size_t>(played - begin));
}

void GamePlayer::play_plain_counted_moves(text::Scanner& scanner, std::uint64_t most) {
  for (; most != 0; --most) {
    // Each move is taken with the white space before it, which is where the one before has left off.
    const char* const begin = scanner.buffered().data();
    const char* const line = begin + (*begin == '\r' ? 1 : 0);
    if (*line != '\n' && (*line != ' ' || line != begin)) return;
    const char* next = line + 1;
    const std::optional<std::size_t> piece = piece_by_name_[static_cast<unsigned char>(*next++)];
    if (!piece || *next++ != ' ') return;
    const std::optional<std::size_t> column = take_short_number(next);
    if (!column || (*next != '\n' && *next != '\r' && *next != ' ') || !try_move({*piece, *column})) return;
    if (*line == '\n') scanner.skip_lines(static_cast<std::size_t>(line + 1 - begin), 1);
    scanner.skip_within_line(static_cast<std::size_t>(next - scanner.buffered().data()));
  }
}

}  // namespace settle::drop
