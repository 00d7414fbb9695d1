// Telling the two forms of game apart, and reading and writing the counted one.

#include <algorithm>
#include <utility>

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"
#include "drop/play/game_player.hpp"
#include "drop/play/list_games.hpp"
#include "text/heading.hpp"

namespace settle::drop {
namespace {

void skip_gaps(text::Scanner& scanner) {
  scanner.skip_while([](int code) { return text::is_separator(code) || code == '\n'; });
}

text::Field next_field_on_any_line(text::Scanner& scanner) {
  skip_gaps(scanner);
  return scanner.next_field();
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
    if (skipped.skip_decoration()) continue;
    const std::string line = scanner.line_ahead();
    if (!is_game_title(line, setup)) return;
    skipped.add(line, scanner.spot().line);
    scanner.skip_rest_of_line();
  }
  scanner.fail(scanner.spot(), "there is no game here",
               "write the number of blocks and then a name and a column for each, or a list such as Q0,I2,I6");
}

void play_counted_moves(text::Scanner& scanner, GamePlayer& player, std::uint64_t count, text::Field name) {
  while (player.moves_played() < count) {
    if (name.text.empty()) name = next_field_on_any_line(scanner);
    if (name.text.empty()) return;
    player.play(scanner, std::exchange(name, {}), next_field_on_any_line(scanner), " ");
    player.play_plain_counted_moves(scanner, count - player.moves_played());
  }
}

void run_counted_game(text::Scanner& scanner, text::SkippedLines& skipped,
                      const std::function<void(const GameResult&)>& on_game, const RunOptions& options) {
  const text::Field count_field = scanner.next_field();
  const Place count_place = scanner.place(count_field.spot);
  const std::optional<std::uint64_t> count = parse_natural(count_field.text);
  if (!count) scanner.fail(count_field.spot, quote(count_field.text) + " is not a number of blocks");
  const text::Field first_name = *count == 0 ? text::Field{} : next_field_on_any_line(scanner);
  const Rules rules = options.setup.resolve(first_name.text);
  GamePlayer player(rules, options);
  try {
    play_counted_moves(scanner, player, *count, first_name);
  } catch (const InputError&) {
    player.stand_ins().report(scanner);
    throw;
  }
  const std::string mend = "correct the number, or the moves";
  if (player.moves_played() < *count) {
    throw InputError(formatted("the game says {} blocks, but has only {}", count_field.text, player.moves_played()),
                     mend, count_place);
  }
  for (skip_gaps(scanner); scanner.peek() != text::kEnd; skip_gaps(scanner)) {
    if (skipped.skip_published_answer() || (scanner.peek() == '`' && skipped.skip_decoration())) continue;
    scanner.fail(scanner.spot(), formatted("the game says {}, but more follows", counted(*count, "block")), mend);
  }
  skipped.report();
  player.stand_ins().report(scanner);
  on_game({GameForm::kCounted, player.well().height(), player.well().lines(), &player.well()});
}

}  // namespace

void run(Source source, const std::function<void(const GameResult&)>& on_game, const RunOptions& options) {
  text::Scanner scanner(std::move(source));
  text::SkippedLines skipped(scanner);
  skip_heading(scanner, skipped, options.setup);
  skipped.report();
  if (is_digit(scanner.peek())) return run_counted_game(scanner, skipped, on_game, options);
  run_list_games(scanner, options.setup.resolve("A"), on_game, options);
}

std::string counted_game(const Rules& rules, const std::vector<Move>& moves) {
  std::string text = std::to_string(moves.size()) + '\n';
  for (const Move& move : moves) text += formatted("{} {}\n", rules.pieces.at(move.piece).name, move.column);
  return text;
}

}  // namespace settle::drop
