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

void StandInNotice::add(const Piece& piece) {
  if (std::find(pieces_.begin(), pieces_.end(), &piece) == pieces_.end()) pieces_.push_back(&piece);
}

void StandInNotice::report(const text::Scanner& scanner) const {
  if (pieces_.empty()) return;
  std::string names;
  std::string flags;
  for (const Piece* piece : pieces_) {
    names += formatted("{}{} ({})", names.empty() ? "" : " and ", escape(piece->name), piece->shape.to_string());
    flags += formatted(" --piece '{}=...'", escape(piece->name));
  }
  scanner.note(pieces_.size() == 1
                   ? "block " + names + " is a stand-in, since its real shape is not known; set it with" + flags
                   : "blocks " + names + " are stand-ins, since their real shapes are not known; set them with" +
                         flags);
}

std::size_t find_piece(const text::Scanner& scanner, const Rules& rules, const text::Field& name,
                       const std::string& context) {
  const std::optional<std::size_t> piece = rules.find(name.text);
  if (!piece) scanner.fail(name.spot, context + "there is no piece " + quote(name.text), unknown_piece_mend(rules));
  return *piece;
}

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
  const std::size_t width = played.shape.width();
  if (width > rules_.columns) {
    scanner.fail(name.spot, context + formatted("the block is {} wide, but the well only {}", width, rules_.columns),
                 "set the well's size with --size ROWSxCOLUMNS");
  }
  const std::string columns = formatted("this block fits columns 0 to {}", rules_.columns - width);
  if (column.text.empty()) scanner.fail(column.spot, context + "the column is missing", columns);
  if (!number) scanner.fail(column.spot, context + quote(column.text) + " is not a column", columns);
  if (*number > rules_.columns - width) scanner.fail(column.spot, context + "the block is over the side", columns);
  if (!rules_.ceiling) scanner.fail(name.spot, context + "the stack is past the limit of " + counted(kMaxRows, "row"));
  scanner.fail(name.spot, context + "the stack ends above the ceiling of " + counted(*rules_.ceiling, "row"),
               "for a taller well, give --size ROWSxCOLUMNS");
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
