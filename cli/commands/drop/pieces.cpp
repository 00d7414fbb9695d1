// settle drop pieces: a set of pieces, as pictures or as a piece file.
#include "base/format.hpp"
#include "support/flags.hpp"
#include "support/frame_recorder.hpp"

namespace settle::cli {
namespace {

constexpr std::string_view kPieceFile = "file";

constexpr Option kPrintPieces{.name = "print",
                              .kind = Option::Kind::kChoice,
                              .help = "What to print (default: picture)",
                              .choices = [] {
                                return Choices{"picture", kPieceFile};
                              }};

void print_json_piece(const drop::Piece& piece, Console& console) {
  JsonLine(console)
      .text("name", piece.name)
      .text("shape", piece.shape.to_string())
      .truth("stand_in", piece.stand_in)
      .text("alias", unless_empty(piece.alias))
      .end();
}

void note_first_stand_in(const drop::Rules& rules, Console& console) {
  for (const drop::Piece& piece : rules.pieces) {
    if (!piece.stand_in) continue;
    console.note(formatted(
        "a stand-in is a guess at a block whose shape is not known; set the real one with "
        "--piece '{}=SHAPE', or find it from sample files with 'settle drop infer'",
        piece.name));
    return;
  }
}

Status run_drop_pieces(const Arguments& arguments, Console& console) {
  const drop::Rules rules = setup_of(arguments, console).resolve();
  FrameRecorder recorder(arguments, console);
  std::vector<Frame> frames;
  for (const drop::Piece& piece : rules.pieces) {
    frames.push_back(frame_of(piece));
    recorder.add(frames.back());
  }
  recorder.save_picture();

  if (arguments.has(kJson)) {
    for (const drop::Piece& piece : rules.pieces) print_json_piece(piece, console);
    return Status::kAnswer;
  }
  if (arguments.get(kPrintPieces) == kPieceFile) {
    console.write(drop::piece_file(rules));
  } else {
    console.write(draw_text(frames, Console::style()));
  }
  note_first_stand_in(rules, console);
  return Status::kAnswer;
}

std::vector<Option> drop_pieces_flags() {
  return flag_list(
      {kPrintPieces, kSvg, drop::kPiecesOption, drop::kPieceOption, drop::kWellSizeOption});
}

}  // namespace

Command drop_pieces() {
  return {.game = "drop",
          .name = "pieces",
          .summary = "Draw a set of pieces, or write it as a file to edit",
          .example = "settle drop pieces --pieces tetromino",
          .own_flags = drop_pieces_flags,
          .run = run_drop_pieces};
}

}  // namespace settle::cli
