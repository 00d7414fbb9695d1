// Reading and writing counted games.
#include "drop/play/counted_game.hpp"

#include <algorithm>
#include <utility>

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"
#include "drop/io/gaps.hpp"
#include "drop/play/game_player.hpp"

namespace settle::drop {
namespace {

constexpr std::uint64_t kFieldsPerMove = 2;
constexpr const char* kCountMend = "correct the number, or the moves";

/// Reads the fields of the moves, which may be spread over lines in any way.
///
/// That freedom has a danger. If a spreadsheet with a move in each row has a blank cell, as in
/// "1,0 / 4, / 5,8", every later field shifts by one, and the game may still be legal. So this also
/// watches for a line whose only field stands beside a comma or a tab.
class CountedFields {
 public:
  explicit CountedFields(text::Scanner& scanner) : scanner_(scanner) {}

  /// Its text is empty at the end of the game's text.
  text::Field next() {
    bool saw_cell_border = false;
    scanner_.skip_while([&](int code) {
      if (code == '\n') {
        end_line(saw_cell_border);
        saw_cell_border = false;
      }
      if (code == ',' || code == ';' || code == '\t') saw_cell_border = true;
      return is_gap(code);
    });
    text::Field field = scanner_.next_field();
    if (field.text.empty()) return field;

    if (fields_on_line_ == 0) {
      first_field_ = field.spot;
      has_border_before_ = saw_cell_border;
    }
    ++fields_on_line_;
    most_fields_on_line_ = std::max(most_fields_on_line_, fields_on_line_);
    return field;
  }

  /// Accounts for moves that the fast reader took, each of which was whole on one line.
  void add_plain_moves() {
    most_fields_on_line_ = std::max(most_fields_on_line_, kFieldsPerMove);
    fields_on_line_ = 0;
  }

  /// Throws InputError if the text is a table of moves with a blank cell.
  void refuse_blank_cell() const {
    if (lone_field_ && most_fields_on_line_ == kFieldsPerMove) {
      throw InputError("this line has a blank field where a name or a column belongs", "fill it in",
                       *lone_field_);
    }
  }

 private:
  void end_line(bool has_border_after) {
    const bool is_lone = fields_on_line_ == 1 && (has_border_before_ || has_border_after);
    if (is_lone && !lone_field_) lone_field_ = scanner_.place(first_field_);
    fields_on_line_ = 0;
  }

  text::Scanner& scanner_;
  std::uint64_t fields_on_line_ = 0;
  std::uint64_t most_fields_on_line_ = 0;
  /// These two describe the first field of the current line.
  text::Spot first_field_;
  bool has_border_before_ = false;
  std::optional<Place> lone_field_;
};

/// Plays until there have been `count` moves or the text ends. `name` is that of the first move.
void play_counted_moves(text::Scanner& scanner, CountedFields& fields, GamePlayer& player,
                        std::uint64_t count, text::Field name) {
  while (!name.text.empty()) {
    const text::Field column = fields.next();
    player.play(scanner, name, column, " ");

    const std::uint64_t played = player.moves_played();
    player.play_plain_moves(scanner, GameForm::kCounted, count - played);
    if (player.moves_played() != played) fields.add_plain_moves();

    if (player.moves_played() == count) return;
    name = fields.next();
  }
}

/// Only a contest example's published answer, or a Markdown fence, may follow the last move.
void skip_to_end(text::Scanner& scanner, text::SkippedLines& skipped, std::uint64_t count) {
  while (skip_to_next_field(scanner)) {
    if (skipped.skip_published_answer()) continue;
    if (scanner.peek() == '`') {
      if (skipped.skip_decoration()) continue;
    }
    scanner.fail(scanner.spot(),
                 formatted("the game says {}, but more follows", counted(count, "block")),
                 kCountMend);
  }
}

void play_counted_game(text::Scanner& scanner, text::SkippedLines& skipped,
                       const std::function<void(const GameResult&)>& on_game,
                       const RunOptions& options) {
  const text::Field count_field = scanner.next_field();
  const Place count_place = scanner.place(count_field.spot);
  const std::optional<std::uint64_t> count = parse_natural(count_field.text);
  if (!count) {
    scanner.fail(count_field.spot, quote(count_field.text) + " is not a number of blocks");
  }

  // The first name picks the set of pieces, so it is read before there is a player.
  CountedFields fields(scanner);
  const text::Field first_name = *count == 0 ? text::Field{} : fields.next();
  const Rules rules = options.setup.resolve(first_name.text);
  GamePlayer player(rules, options);
  try {
    play_counted_moves(scanner, fields, player, *count, first_name);
  } catch (const InputError&) {
    // A blank cell is the likelier cause of any error after it.
    fields.refuse_blank_cell();
    throw;
  }
  fields.refuse_blank_cell();

  if (player.moves_played() < *count) {
    throw InputError(formatted("the game says {} blocks, but has only {}", count_field.text,
                               player.moves_played()),
                     kCountMend, count_place);
  }
  skip_to_end(scanner, skipped, *count);
  skipped.report();

  const Well& well = player.well();
  on_game({GameForm::kCounted, well.height(), well.lines(), &well});
}

/// Throws a more helpful error than `error` if the first line suggests that the number of blocks
/// was left out. A count and whole moves are an odd number of fields.
void blame_missing_count(const InputError& error, const std::string& first_line,
                         const Place& first_place) {
  const std::string mend = "a counted game starts with the number of blocks";
  const std::size_t fields = text::split_fields(first_line).size();
  if (fields == kFieldsPerMove) {
    throw InputError("the first line is a move, so the number of blocks is missing", mend,
                     first_place);
  }

  // The scanner looks no further ahead than this, so the fields of a longer line were not all seen.
  constexpr std::size_t kLookAhead = 200;
  const Fault fault = error.diagnosis().fault;
  if (fields % 2 != 0 || first_line.size() >= kLookAhead || fault == Fault::kStandIns) return;

  const std::string both_mends = error.mend().empty() ? mend : error.mend() + "; " + mend;
  throw InputError(error.cause(), both_mends, error.place(),
                   fault == Fault::kUnknownPiece ? error.diagnosis() : Diagnosis{});
}

}  // namespace

void run_counted_game(text::Scanner& scanner, text::SkippedLines& skipped,
                      const std::function<void(const GameResult&)>& on_game,
                      const RunOptions& options) {
  const std::string first_line = scanner.line_ahead();
  const Place first_place = scanner.place(scanner.spot());
  try {
    play_counted_game(scanner, skipped, on_game, options);
  } catch (const InputError& error) {
    blame_missing_count(error, first_line, first_place);
    throw;
  }
}

std::string counted_game(const Rules& rules, const std::vector<Move>& moves) {
  std::string text = formatted("{}\n", moves.size());
  for (const Move& move : moves) {
    text += formatted("{} {}\n", rules.pieces.at(move.piece).name, move.column);
  }
  return text;
}

}  // namespace settle::drop
