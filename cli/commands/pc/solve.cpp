#include "base/format.hpp"
#include "commands/pc/pc_flags.hpp"
#include "support/advice.hpp"
#include "support/frame_recorder.hpp"

namespace settle::cli {
namespace {

Status run_pc_solve(const Arguments& arguments, Console& console) {
  const pc::Question question = question_of(arguments, console);
  const std::optional<pc::Game> game = pc::solve(question);
  if (!game) {
    const Note reason = pc::why_unsolved(question);
    const std::string advice = worded("", reason.diagnosis);
    return print_no_solution(advice.empty() ? reason.text : reason.text + "; " + advice, arguments,
                             console);
  }
  FrameRecorder recorder(arguments, console);
  std::vector<Frame> frames;
  std::vector<Json> moves;
  for (const pc::Move& move : game->moves) {
    recorder.add(frames.emplace_back(frame_of(
        move.board,
        {formatted("{}: {}{}", frames.size() + 1, move.hold ? "hold, " : "", move.piece)})));
    std::vector<Json> cells;
    for (const pc::Offset cell : move.cells) {
      cells.push_back(Json().number("x", cell.x).number("y", cell.y));
    }
    moves.push_back(Json()
                        .text("piece", move.piece)
                        .truth("hold", move.hold)
                        .objects("cells", cells)
                        .texts("board", move.board));
  }
  recorder.finish();
  if (wants_json(arguments)) {
    console.write_line(
        Json()
            .truth("solved", true)
            .objects("moves", moves)
            .texts("board", game->solution.board)
            .text("fumen", game->fumen.empty() ? std::nullopt : std::optional(game->fumen))
            .to_string());
  } else {
    console.write(arguments.get("--print") == "fumen" ? required_fumen(game->fumen) + '\n'
                                                      : draw_text(frames, Console::style()));
  }
  return Status::kAnswer;
}

}  // namespace

Command pc_solve() {
  return {"pc",
          "solve",
          "Show how one queue makes a perfect clear",
          "settle pc solve '####....##/####...###/####..####/####...###' --patterns TIOL",
          with_rule_flags({kField,
                           kLines,
                           kPage,
                           {"--print", "pictures|fumen", "What to print (default: pictures)"},
                           kSvg}),
          run_pc_solve};
}

}  // namespace settle::cli
