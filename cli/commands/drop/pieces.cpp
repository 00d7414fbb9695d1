#include <algorithm>

#include "support/answers.hpp"
#include "support/flags.hpp"
#include "support/frame_recorder.hpp"

namespace settle::cli {
namespace {

Status run_drop_pieces(const Arguments& arguments, Console& console) {
  const drop::Rules rules = setup_of(arguments, console).resolve();
  FrameRecorder recorder(arguments, console);
  std::vector<Frame> frames;
  for (const drop::Piece& piece : rules.pieces) recorder.add(frames.emplace_back(frame_of(piece)));
  recorder.finish();
  if (wants_json(arguments)) {
    for (const drop::Piece& piece : rules.pieces) {
      console.write_line(
          Json()
              .text("name", piece.name)
              .text("shape", piece.shape.to_string())
              .truth("stand_in", piece.stand_in)
              .text("alias", piece.alias.empty() ? std::nullopt : std::optional(piece.alias))
              .to_string());
    }
    return Status::kAnswer;
  }
  console.write(arguments.get("--print") == "file" ? drop::piece_file(rules)
                                                   : draw_text(frames, Console::style()));
  const auto stand_in = std::find_if(rules.pieces.begin(), rules.pieces.end(),
                                     [](const drop::Piece& piece) { return piece.stand_in; });
  if (stand_in != rules.pieces.end()) {
    console.note(
        "a stand-in is a guess at a block whose shape is not known; set the real one with --piece "
        "'" +
        stand_in->name + "=...', or find it from sample files with 'settle drop infer'");
  }
  return Status::kAnswer;
}

}  // namespace

Command drop_pieces() {
  return {"drop",
          "pieces",
          "Draw a set of pieces, or write it as a file to edit",
          "settle drop pieces --pieces tetromino",
          {{"--print", "picture|file", "What to print (default: picture)"},
           kSvg,
           kPieces,
           kPiece,
           kWellSize},
          run_drop_pieces};
}

}  // namespace settle::cli
