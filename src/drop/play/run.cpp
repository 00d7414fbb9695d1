// The entry point for replaying text. It skips any heading, and tells the form of game by its first
// character: a digit starts a counted game, '{' a JSON object, and anything else list games.
#include <algorithm>
#include <utility>

#include "base/ascii.hpp"
#include "drop/io/gaps.hpp"
#include "drop/play/counted_game.hpp"
#include "drop/play/list_games.hpp"
#include "search/budget_tracker.hpp"
#include "text/heading.hpp"
#include "text/json_object.hpp"

namespace settle::drop {
namespace {

/// The moves of a list start with letters, and any letter picks the same set.
Rules rules_for_list_games(const Setup& setup) { return setup.resolve("A"); }

bool starts_like_list_move(std::string_view field) {
  return field.size() >= 2 && is_letter(field[0]) && is_digit(field[1]);
}

/// A title that cannot be a mistyped game. Skipping such a game would shift all the answers.
bool is_game_title(const std::string& line, const Setup& setup) {
  if (is_digit(line[0]) || !text::is_title(line)) return false;

  const Rules rules = rules_for_list_games(setup);
  const std::vector<std::string_view> fields = text::split_fields(line);
  const auto is_name = [&](char letter) { return rules.find({&letter, 1}).has_value(); };
  const bool starts_with_names = rules.find(fields[0]) || all_are(fields[0], is_name);
  return !starts_with_names && std::none_of(fields.begin(), fields.end(), starts_like_list_move);
}

/// Moves to the start of the first game. Fails if there is none.
void skip_heading(text::Scanner& scanner, text::SkippedLines& skipped, const Setup& setup) {
  while (skip_to_next_field(scanner)) {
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

/// Plays the "moves" of an object such as the program prints for a solved game.
void run_json_game(text::Scanner& scanner, const std::function<void(const GameResult&)>& on_game,
                   const RunOptions& options) {
  const std::optional<text::JsonObject> object = text::read_json_object(scanner);
  if (!object) scanner.fail_expecting("a game");
  const bool more_follows = skip_to_next_field(scanner);
  if (more_follows) scanner.fail_expecting("one JSON object");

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

  if (scanner.peek() == '{') {
    run_json_game(scanner, on_game, options);
  } else if (is_digit(scanner.peek())) {
    run_counted_game(scanner, skipped, on_game, options);
  } else {
    run_list_games(scanner, rules_for_list_games(options.setup), on_game, options);
  }
}

}  // namespace

// The inner loops never look at the budget. Between two reads they play at most a buffer of moves,
// and only what the caller does with each step or with a whole well can take longer. So the budget
// is checked in those three places.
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

  if (!options.wells) {
    run_games(std::move(source), on_game, watched);
    return;
  }
  const auto on_game_with_well = [&](const GameResult& game) {
    tracker.tick(1 + game.well->printed_rows());
    on_game(game);
  };
  run_games(std::move(source), on_game_with_well, watched);
}

}  // namespace settle::drop
