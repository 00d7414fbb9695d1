#include "judge/problems/problem.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/ascii.hpp"
#include "base/quote.hpp"
#include "settle/tilt.hpp"

namespace settle::judge {
namespace {

drop::Rules rules_of(const Assignment& assignment) {
  return assignment.setup.resolve(assignment.problem == Problem::kSkkuTris ? "1" : "A");
}

drop::RunOptions run_options(drop::Rules rules) { return {.setup = {.base = std::move(rules)}}; }

}  // namespace

std::vector<std::string_view> problem_names() {
  return {"skku-tris", "stack-height", "gravity-puzzle"};
}

Problem parse_problem(std::string_view name) {
  const std::vector<std::string_view> names = problem_names();
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (same_ignoring_case(name, names[index])) return static_cast<Problem>(index);
  }
  throw InputError("there is no problem " + quote(name),
                   "choose skku-tris, stack-height or gravity-puzzle");
}

std::string name_of(Problem problem) {
  return std::string(problem_names()[static_cast<std::size_t>(problem)]);
}

std::string tidied(std::string_view output) {
  std::string text;
  const auto trim = [&](std::string_view spare) { text.erase(text.find_last_not_of(spare) + 1); };
  for (std::size_t i = 0; i < output.size(); ++i) {
    const bool ends_line = output[i] == '\n' || output[i] == '\r';
    if (output.substr(i, 2) == "\r\n") continue;
    if (ends_line) trim(" \t");
    text += ends_line ? '\n' : output[i];
  }
  trim(" \t\n");
  return text;
}

std::string tokens_of(std::string_view output) {
  std::string tokens;
  for (const char symbol : std::string(output) + ' ') {
    const bool is_space = contains(" \t\n\v\f\r", symbol);
    if (!is_space || (!tokens.empty() && tokens.back() != ' ')) {
      tokens += is_space ? ' ' : to_upper(symbol);
    }
  }
  return tokens;
}

bool is_alike(std::string_view output, std::string_view answer, bool by_tokens) {
  return by_tokens ? tokens_of(output) == tokens_of(answer) : tidied(output) == tidied(answer);
}

bool library_agrees(const Assignment& assignment, const Case& one) {
  try {
    return tidied(answer(assignment, Source::from_text(one.input))) == tidied(one.answer);
  } catch (const InputError&) {
    return false;
  }
}

std::string_view abbreviation(Verdict verdict) {
  constexpr std::array<std::string_view, 6> kNames{"AC", "WA", "RE", "TLE", "MLE", "CE"};
  return kNames[static_cast<std::size_t>(verdict)];
}

DropProblem::DropProblem(const Assignment& assignment)
    : rules(rules_of(assignment)), counted(assignment.problem == Problem::kSkkuTris) {
  constexpr std::size_t kPromisedRows = 100;
  max_blocks = counted ? 50 : 1000;
  max_rows = counted ? rules.ceiling.value_or(max_blocks * drop::kMaxShapeSide)
                     : std::min(rules.ceiling.value_or(SIZE_MAX), kPromisedRows);
  may_stick_out = rules.ceiling == max_rows;
  for (std::size_t index = 0; index < rules.pieces.size(); ++index) {
    const drop::Piece& piece = rules.pieces[index];
    if (!counted && (piece.name.size() != 1 || !is_letter(piece.name[0]))) {
      throw InputError("piece " + quote(piece.name) + " cannot be written in a list game",
                       "stack-height needs names of one letter");
    }
    if (rules.can_play(piece) && piece.shape.width() <= rules.columns) pieces.push_back(index);
  }
}

bool DropProblem::admits(const Games& games) const {
  const auto is_legal = [&](const Game& game) {
    drop::Well well(rules);
    return !game.empty() && game.size() <= max_blocks &&
           std::all_of(game.begin(), game.end(), [&](const drop::Move& move) {
             const std::optional<drop::Landing> landing = well.drop(shape(move), move.column);
             return landing && (may_stick_out || landing->row + shape(move).height() <= max_rows);
           });
  };
  return !games.empty() && (!counted || games.size() == 1) &&
         std::all_of(games.begin(), games.end(), is_legal);
}

std::string DropProblem::text_of(const Games& games) const {
  if (counted) return drop::counted_game(rules, games[0]);
  std::string text;
  for (const Game& game : games) {
    for (const drop::Move& move : game) {
      text += rules.pieces[move.piece].name + std::to_string(move.column) + ',';
    }
    text.back() = '\n';
  }
  return text;
}

Games DropProblem::games_in(const std::string& input) const {
  Games games(1);
  drop::RunOptions options = run_options(rules);
  options.on_step = [&](const drop::Step& step) { games.back().push_back(step.move); };
  drop::run(
      Source::from_text(input), [&](const drop::GameResult& /*game*/) { games.emplace_back(); },
      options);
  games.pop_back();
  return games;
}

std::string text_of(const Picture& picture) {
  std::string text = std::to_string(picture.size()) + '\n';
  for (const std::string& row : picture) text += row + '\n';
  return text;
}

Picture picture_in(const std::string& input) {
  const tilt::Board board = tilt::parse_board(input);
  Picture picture;
  for (std::size_t row = 0; row < board.size().rows; ++row) picture.push_back(board.row(row));
  return picture;
}

std::string answer(const Assignment& assignment, Source input) {
  if (assignment.problem == Problem::kGravityPuzzle) {
    return tilt::count_starts(tilt::read_board(std::move(input)), {kContestModulus})
               .value.to_string() +
           '\n';
  }
  std::string text;
  const auto print = [&](const drop::GameResult& game) {
    text += assignment.problem == Problem::kSkkuTris ? game.well->to_string()
                                                     : std::to_string(game.height) + '\n';
  };
  drop::run(std::move(input), print, run_options(rules_of(assignment)));
  return text;
}

std::vector<std::string> untested_pieces(const Assignment& assignment) {
  std::vector<std::string> names;
  if (assignment.problem == Problem::kGravityPuzzle) return names;
  const drop::Rules rules = rules_of(assignment);
  for (const drop::Piece& piece : rules.pieces) {
    if (!rules.can_play(piece)) names.push_back(piece.name);
  }
  return names;
}

std::vector<Frame> frames_of(const Assignment& assignment, const std::string& input) {
  std::vector<Frame> frames;
  if (assignment.problem == Problem::kGravityPuzzle) return frames;
  drop::RunOptions options = run_options(rules_of(assignment));
  options.on_step = [&](const drop::Step& step) { frames.push_back(frame_of(step)); };
  drop::run(
      Source::from_text(input), [](const drop::GameResult& /*game*/) {}, options);
  return frames;
}

std::string_view gravity_puzzle_driver() {
  return R"(
// Put this after a GravityPuzzle class. It reads the number of rows and then the rows, and prints the count.
#include <iostream>
#include <string>
#include <vector>

int main() {
  int rows = 0;
  std::cin >> rows;
  std::vector<std::string> board(rows);
  for (std::string& row : board) std::cin >> row;
  std::cout << (new GravityPuzzle())->count(board) << '\n';
}
)";
}

}  // namespace settle::judge
