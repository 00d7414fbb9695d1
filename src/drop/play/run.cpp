// Telling the two forms of game apart, and reading and writing the counted one.

#include <algorithm>
#include <utility>

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"
#include "drop/play/game_player.hpp"
#include "drop/play/list_games.hpp"
#include "search/budget_tracker.hpp"
#include "text/heading.hpp"
#include "text/json_object.hpp"

namespace settle::drop {
namespace {

void skip_gaps(text::Scanner& scanner) {
  scanner.skip_while([](int code) { return text::is_separator(code) || code == '\n'; });
}

bool is_game_title(const std::string& line, const Setup& setup) {
  if (is_digit(line[0]) || !text::is_title(line)) return false;
  const Rules rules = setup.resolve("A");
  const auto is_name = [&](char letter) { return rules.find({&letter, 1}).has_value(); };
  const auto is_list_move = [&](std::string_view field) {
    return field.size() >= 2 && is_letter(field[0]) && is_digit(field[1]);
  };
  const std::vector<std::string_view> fields = text::split_fields(line);
  return !rules.find(fields[0]) && !all_are(fields[0], is_name) &&
         std::none_of(fields.begin(), fields.end(), is_list_move);
}

void skip_heading(text::Scanner& scanner, text::SkippedLines& skipped, const Setup& setup) {
  for (skip_gaps(scanner); scanner.peek() != text::kEnd; skip_gaps(scanner)) {
    if (scanner.peek() == '{') return;
    if (skipped.skip_decoration()) continue;
    const std::string line = scanner.line_ahead();
    if (!is_game_title(line, setup)) return;
    skipped.add(line, scanner.spot().line);
    scanner.skip_rest_of_line();
  }
  scanner.fail(scanner.spot(), "there is no game here",
               "write the number of blocks and then a name and a column for each, or a list such "
               "as Q0,I2,I6");
}

/// Fields are read across lines, so in a table of names and columns a blank one would shift every
/// move after it.
class CountedFields {
 public:
  explicit CountedFields(text::Scanner& scanner) : scanner_(scanner) {}

  text::Field next() {
    bool separated = false;
    scanner_.skip_while([&](int code) {
      if (code == '\n') end_line(std::exchange(separated, false));
      separated = separated || code == ',' || code == ';' || code == '\t';
      return text::is_separator(code) || code == '\n';
    });
    text::Field field = scanner_.next_field();
    if (field.text.empty()) return field;
    if (on_line_++ == 0) {
      line_start_ = field.spot;
      after_separator_ = separated;
    }
    widest_ = std::max<std::uint64_t>(widest_, on_line_);
    return field;
  }

  /// For moves that were read elsewhere, each on one line.
  void add_plain_moves() {
    widest_ = std::max<std::uint64_t>(widest_, 2);
    on_line_ = 0;
  }

  void check() const {
    if (lone_ && widest_ == 2) {
      throw InputError("this line has a blank field where a name or a column belongs", "fill it in",
                       *lone_);
    }
  }

 private:
  void end_line(bool before_separator) {
    if (on_line_ == 1 && (before_separator || after_separator_) && !lone_) {
      lone_ = scanner_.place(line_start_);
    }
    on_line_ = 0;
  }

  text::Scanner& scanner_;
  std::uint64_t on_line_ = 0;
  std::uint64_t widest_ = 0;
  text::Spot line_start_;
  bool after_separator_ = false;
  /// The first field that has only a separator for company.
  std::optional<Place> lone_;
};

void play_counted_moves(text::Scanner& scanner, CountedFields& fields, GamePlayer& player,
                        std::uint64_t count, text::Field name) {
  while (player.moves_played() < count) {
    if (name.text.empty()) name = fields.next();
    if (name.text.empty()) return;
    player.play(scanner, std::exchange(name, {}), fields.next(), " ");
    const std::uint64_t played = player.moves_played();
    player.play_plain_moves(scanner, GameForm::kCounted, count - played);
    if (player.moves_played() != played) fields.add_plain_moves();
  }
}

void run_counted_game(text::Scanner& scanner, text::SkippedLines& skipped,
                      const std::function<void(const GameResult&)>& on_game,
                      const RunOptions& options) {
  const text::Field count_field = scanner.next_field();
  const Place count_place = scanner.place(count_field.spot);
  const std::optional<std::uint64_t> count = parse_natural(count_field.text);
  if (!count) {
    scanner.fail(count_field.spot, quote(count_field.text) + " is not a number of blocks");
  }
  CountedFields fields(scanner);
  const text::Field first_name = *count == 0 ? text::Field{} : fields.next();
  const Rules rules = options.setup.resolve(first_name.text);
  GamePlayer player(rules, options);
  try {
    play_counted_moves(scanner, fields, player, *count, first_name);
  } catch (const InputError&) {
    fields.check();
    throw;
  }
  fields.check();
  const std::string mend = "correct the number, or the moves";
  if (player.moves_played() < *count) {
    throw InputError(formatted("the game says {} blocks, but has only {}", count_field.text,
                               player.moves_played()),
                     mend, count_place);
  }
  for (skip_gaps(scanner); scanner.peek() != text::kEnd; skip_gaps(scanner)) {
    if (skipped.skip_published_answer() || (scanner.peek() == '`' && skipped.skip_decoration())) {
      continue;
    }
    scanner.fail(scanner.spot(),
                 formatted("the game says {}, but more follows", counted(*count, "block")), mend);
  }
  skipped.report();
  on_game({GameForm::kCounted, player.well().height(), player.well().lines(), &player.well()});
}

void run_json_game(text::Scanner& scanner, const std::function<void(const GameResult&)>& on_game,
                   const RunOptions& options) {
  const std::optional<text::JsonObject> object = text::read_json_object(scanner);
  if (!object) scanner.fail_expecting("a game");
  skip_gaps(scanner);
  if (scanner.peek() != text::kEnd) scanner.fail_expecting("one JSON object");
  Source game = Source::from_text(object->text("moves"), scanner.name());
  game.on_note = [&](const Note& note) { scanner.note(note.text, note.diagnosis); };
  run(std::move(game), on_game, options);
}

void run_games(Source source, const std::function<void(const GameResult&)>& on_game,
               const RunOptions& options) {
  text::Scanner scanner(std::move(source));
  text::SkippedLines skipped(scanner);
  skip_heading(scanner, skipped, options.setup);
  skipped.report();
  if (scanner.peek() == '{') return run_json_game(scanner, on_game, options);
  if (!is_digit(scanner.peek())) {
    return run_list_games(scanner, options.setup.resolve("A"), on_game, options);
  }

  const std::string first_line = scanner.line_ahead();
  const Place first_place = scanner.place(scanner.spot());
  try {
    run_counted_game(scanner, skipped, on_game, options);
  } catch (const InputError& error) {
    // A count and its moves are an odd number of fields.
    const std::size_t fields = text::split_fields(first_line).size();
    const std::string mend = "a counted game starts with the number of blocks";
    if (fields == 2) {
      throw InputError("the first line is a move, so the number of blocks is missing", mend,
                       first_place);
    }
    if (fields % 2 != 0 || first_line.size() >= 200 ||
        error.diagnosis().fault == Fault::kStandIns) {
      throw;
    }
    throw InputError(
        error.cause(), (error.mend().empty() ? "" : error.mend() + "; ") + mend, error.place(),
        error.diagnosis().fault == Fault::kUnknownPiece ? error.diagnosis() : Diagnosis{});
  }
}

}  // namespace

// The work between two reads is at most a buffer of moves. Only what the caller does with a whole
// well or with each step can take longer, so those are the three places to look at the budget.
void run(Source source, const std::function<void(const GameResult&)>& on_game,
         const RunOptions& options) {
  search::BudgetTracker tracker(options.budget);
  source.read = [&tracker, read = std::move(source.read)](char* buffer, std::size_t capacity) {
    tracker.check();
    return read(buffer, capacity);
  };
  RunOptions watched = options;
  if (options.on_step) {
    watched.on_step = [&](const Step& step) {
      tracker.check();
      options.on_step(step);
    };
  }
  if (!options.wells) return run_games(std::move(source), on_game, watched);
  const auto deliver = [&](const GameResult& game) {
    tracker.tick(1 + game.well->printed_rows());
    on_game(game);
  };
  run_games(std::move(source), deliver, watched);
}

std::string counted_game(const Rules& rules, const std::vector<Move>& moves) {
  std::string text = std::to_string(moves.size()) + '\n';
  for (const Move& move : moves) {
    text += formatted("{} {}\n", rules.pieces.at(move.piece).name, move.column);
  }
  return text;
}

}  // namespace settle::drop
