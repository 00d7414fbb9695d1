#include "support/frame_recorder.hpp"

#include <algorithm>
#include <utility>

#include "support/advice.hpp"
#include "support/outputs.hpp"

namespace settle::cli {
namespace {

constexpr std::size_t kMostCellsHeld = 2'000'000;

/// Even a tiny frame has a caption to hold, so it counts as this many cells.
constexpr std::size_t kLeastCellsCounted = 100;

void add_frame(JsonLine& line, const Frame& frame) {
  std::vector<std::string> rows(frame.size.rows);
  for (std::size_t cell = 0; cell < frame.cells.size(); ++cell) {
    rows[cell / frame.size.columns] += frame.cells[cell].symbol;
  }
  line.begin_object().texts("caption", frame.caption).texts("board", rows).end_object();
}

}  // namespace

FrameRecorder::FrameRecorder(const Arguments& arguments, Console& console)
    : arguments_(arguments),
      console_(console),
      is_tracing_(arguments.has(kTrace)),
      is_drawing_(arguments.has(kSvg)) {
  console.mute(picture_replaces_answer());
}

bool FrameRecorder::picture_replaces_answer() const {
  return arguments_.get(kSvg) == kStandardStream;
}

void FrameRecorder::add(Frame frame) {
  const std::size_t cells = std::max(frame.cells.size(), kLeastCellsCounted);
  if (is_drawing_) {
    drawn_cells_ += cells;
    if (drawn_cells_ > kMostCellsHeld) {
      throw InputError("the picture is past the limit of 2,000,000 cells",
                       "draw fewer moves, or a smaller board");
    }
    drawn_.push_back(frame);
  }
  if (!is_tracing_) return;
  // Frames are held back so that a bad move prints no board, but a very long trace must not fill
  // the memory.
  held_cells_ += cells;
  held_.push_back(std::move(frame));
  if (held_cells_ > kMostCellsHeld) print_held_frames();
}

void FrameRecorder::add_if_possible(const std::function<void()>& add_frames) {
  if (!is_wanted()) return;
  try {
    add_frames();
  } catch (const InputError& error) {
    is_drawing_ = false;
    console_.mute(false);
    console_.fail(worded(error));
  }
}

void FrameRecorder::print_held_frames() {
  if (arguments_.has(kJson)) {
    if (!line_) line_.emplace(console_).begin_list("frames");
    for (const Frame& frame : held_) add_frame(*line_, frame);
  } else {
    console_.write(draw_text(held_, Console::style()));
  }
  held_.clear();
  held_cells_ = 0;
}

void FrameRecorder::end_game() {
  if (is_tracing_) print_held_frames();
}

void FrameRecorder::end_game(const std::function<void(JsonLine&)>& add_answer) {
  // The answer comes first, unless a long trace has had to begin the line without it.
  const bool answer_comes_first = !line_;
  if (answer_comes_first) {
    line_.emplace(console_);
    add_answer(*line_);
    if (is_tracing_) line_->begin_list("frames");
  }
  if (is_tracing_) {
    print_held_frames();
    line_->end_list();
  }
  if (!answer_comes_first) add_answer(*line_);
  line_->end();
  line_.reset();
}

void FrameRecorder::save_picture() const {
  if (!is_drawing_) return;
  console_.mute(false);
  save(arguments_, kSvg, draw_svg(drawn_), console_);
  console_.mute(picture_replaces_answer());
}

}  // namespace settle::cli
