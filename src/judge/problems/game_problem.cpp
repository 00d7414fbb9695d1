// Reading, writing and answering the inputs of the drop problems. The library plays every game.
#include "judge/problems/game_problem.hpp"

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <utility>

#include "base/ascii.hpp"
#include "base/quote.hpp"
#include "judge/problems/comparison.hpp"

namespace settle::judge {
namespace {

const GameFormat& format_of(Problem problem) {
  assert(has_well(problem));
  return *row_of(problem).games;
}

drop::Rules rules_of(const Assignment& assignment) {
  return assignment.setup.resolve(format_of(assignment.problem).default_piece);
}

drop::RunOptions options_with(drop::Rules rules) { return {.setup = {.base = std::move(rules)}}; }

std::size_t most_rows_of(const GameFormat& format, const drop::Rules& rules) {
  if (format.promised_rows) {
    return std::min(*format.promised_rows, rules.ceiling.value_or(SIZE_MAX));
  }
  const std::size_t tallest_possible = format.most_blocks * drop::kMaxShapeSide;
  return rules.ceiling.value_or(tallest_possible);
}

/// A list game writes the column straight after the name, as in "Q0".
void require_one_letter_name(const drop::Piece& piece, Problem problem) {
  if (piece.name.size() == 1 && is_letter(piece.name[0])) return;
  throw InputError("piece " + quote(piece.name) + " cannot be written in a list game",
                   std::string(row_of(problem).name) + " needs names of one letter");
}

bool is_legal(const GameProblem& problem, const Game& game) {
  if (game.empty() || game.size() > problem.format.most_blocks) return false;

  drop::Well well(problem.rules);
  for (const drop::Move& move : game) {
    const drop::Shape& shape = problem.shape(move);
    const std::optional<drop::Landing> landing = well.drop(shape, move.column);
    if (!landing) return false;

    const bool sticks_out = landing->row + shape.height() > problem.most_rows;
    if (sticks_out && !problem.may_stick_out) return false;
  }
  return true;
}

/// Such as "Q0,I2,I6" and a line end.
std::string list_game(const drop::Rules& rules, const Game& game) {
  assert(!game.empty());
  std::string line;
  for (const drop::Move& move : game) {
    if (!line.empty()) line += ',';
    line += rules.pieces[move.piece].name;
    line += std::to_string(move.column);
  }
  return line + '\n';
}

}  // namespace

GameProblem::GameProblem(const Assignment& assignment)
    : format(format_of(assignment.problem)),
      rules(rules_of(assignment)),
      most_rows(most_rows_of(format, rules)),
      may_stick_out(rules.ceiling == most_rows) {
  for (std::size_t index = 0; index < rules.pieces.size(); ++index) {
    const drop::Piece& piece = rules.pieces[index];
    if (!is_counted()) require_one_letter_name(piece, assignment.problem);
    if (rules.can_play(piece) && piece.shape.width() <= rules.columns) pieces.push_back(index);
  }
}

std::size_t GameProblem::columns_for(std::size_t piece) const {
  assert(shape(piece).width() <= rules.columns);
  return rules.columns - shape(piece).width() + 1;
}

bool GameProblem::admits(const Games& games) const {
  if (games.empty() || (is_counted() && games.size() != 1)) return false;
  return std::all_of(games.begin(), games.end(),
                     [&](const Game& game) { return is_legal(*this, game); });
}

std::string GameProblem::text_of(const Games& games) const {
  assert(!games.empty());
  if (is_counted()) return drop::counted_game(rules, games[0]);

  std::string text;
  for (const Game& game : games) text += list_game(rules, game);
  return text;
}

Games GameProblem::games_in(const std::string& input) const {
  Games games;
  Game current;
  drop::RunOptions options = options_with(rules);
  options.on_step = [&](const drop::Step& step) { current.push_back(step.move); };
  const auto end_game = [&](const drop::GameResult& /*result*/) {
    games.push_back(current);
    current.clear();
  };

  drop::run(Source::from_text(input), end_game, options);
  return games;
}

std::string final_wells(const Assignment& assignment, Source input) {
  std::string text;
  const auto print = [&](const drop::GameResult& game) { text += game.well->to_string(); };
  drop::run(std::move(input), print, options_with(rules_of(assignment)));
  return text;
}

std::string final_heights(const Assignment& assignment, Source input) {
  std::string text;
  const auto print = [&](const drop::GameResult& game) {
    text += std::to_string(game.height) + '\n';
  };
  drop::run(std::move(input), print, options_with(rules_of(assignment)));
  return text;
}

bool games_are_within_bounds(const Assignment& assignment, const std::string& input) {
  const GameProblem problem(assignment);
  const Games games = problem.games_in(input);
  return problem.admits(games) && same_tokens(input, problem.text_of(games));
}

std::vector<std::string> untested_pieces(const Assignment& assignment) {
  if (!has_well(assignment.problem)) return {};

  const drop::Rules rules = rules_of(assignment);
  std::vector<std::string> names;
  for (const drop::Piece& piece : rules.pieces) {
    if (!rules.can_play(piece)) names.push_back(piece.name);
  }
  return names;
}

std::vector<Frame> frames_of(const Assignment& assignment, const std::string& input) {
  if (!has_well(assignment.problem)) return {};

  std::vector<Frame> frames;
  drop::RunOptions options = options_with(rules_of(assignment));
  options.on_step = [&](const drop::Step& step) { frames.push_back(frame_of(step)); };
  const auto ignore = [](const drop::GameResult& /*result*/) {};

  drop::run(Source::from_text(input), ignore, options);
  return frames;
}

}  // namespace settle::judge
