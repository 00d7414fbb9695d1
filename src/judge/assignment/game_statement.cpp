// The two drop problems have the same rules, and differ in their input and output.
#include "judge/assignment/game_statement.hpp"

#include "base/format.hpp"
#include "judge/frames.hpp"
#include "judge/problems/game_problem.hpp"

namespace settle::judge {
namespace {

std::string well_paragraph(const drop::Rules& rules) {
  const std::string height = rules.ceiling ? formatted(" and {} rows tall", *rules.ceiling) : "";
  return formatted(
      "Blocks fall into a well that is {} columns wide{}, and empty at first. "
      "Columns are numbered from 0 on the left.",
      rules.columns, height);
}

std::string bounds_paragraph(const GameProblem& problem) {
  if (problem.may_stick_out) {
    return "No block is ever over the side. A block may stick out above the well when it lands, "
           "but the stack is inside again once the full rows have gone.";
  }
  return formatted("No block is ever over the side. No cell is ever more than {} rows up.",
                   problem.most_rows);
}

std::vector<std::string> story_of(const GameProblem& problem) {
  const std::string falling =
      "A block comes straight down from high above, with its leftmost cells in a given column. "
      "It never turns or breaks, and it stops as soon as one of its cells would run into the "
      "floor or a filled cell.";
  const std::string clearing =
      "Then every full row goes, and the rows above it come down as they are, so cells may be "
      "left floating.";
  return {well_paragraph(problem.rules), falling, clearing, bounds_paragraph(problem)};
}

std::vector<Frame> block_frames(const GameProblem& problem) {
  std::vector<Frame> frames;
  frames.reserve(problem.pieces.size());
  for (const std::size_t piece : problem.pieces) {
    frames.push_back(frame_of(problem.rules.pieces[piece]));
  }
  return frames;
}

}  // namespace

Statement counted_game_statement(const Assignment& assignment) {
  const GameProblem problem(assignment);
  const std::optional<std::size_t> ceiling = problem.rules.ceiling;
  const std::string rows =
      ceiling ? formatted("all {} rows", *ceiling) : "the rows up to the highest filled cell";

  return {.title = "Falling Blocks",
          .story = story_of(problem),
          .blocks = block_frames(problem),
          .input = formatted("The first line holds the number of blocks, from 1 to {}. Each "
                             "further line holds the name of a block, a space, and its column.",
                             problem.format.most_blocks),
          .output = formatted("Print {} after the last block, from the top, one on a line: "
                              "1 for a filled cell and 0 for an empty one, without spaces.",
                              rows)};
}

Statement list_game_statement(const Assignment& assignment) {
  const GameProblem problem(assignment);
  return {
      .title = "Stack Height",
      .story = story_of(problem),
      .blocks = block_frames(problem),
      .input = formatted("Each line is one game of 1 to {} blocks, with commas between them. "
                         "A block is its letter and then its column. "
                         "Every game starts with an empty well.",
                         problem.format.most_blocks),
      .output = "For each game print one line with the height of the stack after its last block."};
}

std::optional<Case> choose_game_example(const Assignment& assignment,
                                        const std::vector<Case>& cases) {
  const GameProblem problem(assignment);
  for (const Case& one : cases) {
    const Games games = problem.games_in(one.input);
    if (games.size() != 1) continue;

    const drop::Well well = drop::play(problem.rules, games[0]);
    if (well.lines() != 0 && well.height() != 0) return one;
  }
  return std::nullopt;
}

Illustration illustrate_game(const Assignment& assignment, const Case& example) {
  std::vector<Frame> frames = frames_of(assignment, example.input);

  // One empty row on top shows where the stack ends.
  const std::size_t rows = tallest_stack(frames) + 1;
  for (Frame& frame : frames) set_rows(frame, rows);

  return {.caption =
              "The lowest rows of the well after each block. "
              "The caption says when rows were cleared.",
          .frames = frames};
}

}  // namespace settle::judge
