// Reading sample games whose shapes are not all known, with the ordinary reader of games.
#include "drop/infer/evidence.hpp"

#include <cassert>
#include <utility>

#include "base/quote.hpp"
#include "drop/io/gaps.hpp"
#include "drop/model/rules.hpp"
#include "text/scanner.hpp"

namespace settle::drop {
namespace {

/// The reader plays what it reads, so it needs some shape for every piece. One cell under no
/// ceiling fits wherever any shape does, so these rules refuse only games that are wrong under
/// every shape.
Rules lenient_rules(const Rules& rules, const std::vector<std::size_t>& unknown) {
  const Shape one_cell(std::vector<Row>{1});
  Rules lenient = rules;
  lenient.ceiling.reset();
  for (const std::size_t piece : unknown) {
    lenient.pieces[piece].shape = one_cell;
    lenient.pieces[piece].stand_in = false;
  }
  return lenient;
}

void read_heights(Source output, std::vector<Evidence>& games) {
  text::Scanner scanner(std::move(output));
  const std::string mend =
      "give one height for each of the input's " + counted(games.size(), "game");
  for (Evidence& game : games) {
    scanner.skip_while(is_gap);
    game.height = scanner.take_number("a height", mend);
  }

  const bool more_follows = skip_to_next_field(scanner);
  if (more_follows) scanner.fail_expecting("the end of the text", mend);
}

void read_final_board(Source output, const Rules& rules, Evidence& game) {
  // Only a well without a ceiling prints nothing for an empty stack.
  const Stack board = read_stack(std::move(output));
  if (board.columns == 0 && rules.ceiling) {
    throw InputError("there is no board here", {}, {board.name});
  }
  game.board = fitted_rows(board, rules);
  game.height = game.board->size();
}

}  // namespace

std::vector<Evidence> read_evidence(Sample sample, const Rules& rules,
                                    const std::vector<std::size_t>& unknown) {
  std::vector<Evidence> games;
  std::vector<Move> moves;
  GameForm form = GameForm::kCounted;
  const auto end_game = [&](const GameResult& game) {
    form = game.form;
    games.push_back({.moves = std::move(moves)});
    moves.clear();
  };
  run(std::move(sample.input), end_game,
      {.setup = {.base = lenient_rules(rules, unknown)},
       .on_step = [&](const Step& step) { moves.push_back(step.move); }});

  if (form == GameForm::kList) {
    read_heights(std::move(sample.output), games);
  } else {
    assert(games.size() == 1);
    read_final_board(std::move(sample.output), rules, games[0]);
  }
  return games;
}

}  // namespace settle::drop
