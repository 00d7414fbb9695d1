#include "support/frame_recorder.hpp"

#include <utility>

#include "support/advice.hpp"
#include "support/answers.hpp"
#include "support/flags.hpp"
#include "support/outputs.hpp"

namespace settle::cli {
namespace {

constexpr std::size_t kMostCellsHeld = 2'000'000;

Json json_of(const Frame& frame) {
  std::vector<std::string> rows(frame.size.rows);
  for (std::size_t cell = 0; cell < frame.cells.size(); ++cell) {
    rows[cell / frame.size.columns] += frame.cells[cell].symbol;
  }
  return Json().texts("caption", frame.caption).texts("board", rows);
}

}  // namespace

FrameRecorder::FrameRecorder(const Arguments& arguments, Console& console)
    : arguments_(arguments),
      console_(console),
      tracing_(arguments.has("--trace")),
      drawing_(arguments.has(kSvg.name)),
      line_(console) {
  console.mute(arguments.get(kSvg.name) == "-");
}

void FrameRecorder::add(Frame frame) {
  // Even a tiny frame has a caption to hold.
  const std::size_t cells = std::max<std::size_t>(frame.cells.size(), 100);
  if (drawing_) {
    drawn_cells_ += cells;
    if (drawn_cells_ > kMostCellsHeld) {
      throw InputError("the picture is past the limit of 2,000,000 cells",
                       "draw fewer moves, or a smaller board");
    }
    drawn_.push_back(frame);
  }
  if (!tracing_) return;
  traced_cells_ += cells;
  traced_.push_back(std::move(frame));
  // Frames are held back so that a bad move prints no board, but a very long trace must not fill
  // the memory.
  if (traced_cells_ > kMostCellsHeld) print_trace();
}

void FrameRecorder::print_trace() {
  if (wants_json(arguments_)) {
    if (!is_listing_frames_) line_.begin_list("frames");
    is_listing_frames_ = true;
    for (const Frame& frame : traced_) line_.add_element(json_of(frame));
  } else {
    console_.write(draw_text(traced_, Console::style()));
  }
  traced_.clear();
  traced_cells_ = 0;
}

void FrameRecorder::cut() {
  if (tracing_) print_trace();
}

void FrameRecorder::cut(const std::function<void(JsonLine&)>& print_answer) {
  const bool answer_comes_first = !is_listing_frames_;
  if (answer_comes_first) print_answer(line_);
  if (tracing_) {
    print_trace();
    line_.end_list();
    is_listing_frames_ = false;
  }
  if (!answer_comes_first) print_answer(line_);
  line_.end();
}

void FrameRecorder::add_if_possible(const std::function<void()>& add_frames) {
  if (!is_wanted()) return;
  try {
    add_frames();
  } catch (const InputError& error) {
    drawing_ = false;
    console_.mute(false);
    console_.fail(worded(error));
  }
}

void FrameRecorder::finish() const {
  if (!drawing_) return;
  console_.mute(false);
  save(arguments_, kSvg.name, draw_svg(drawn_), console_);
  console_.mute(arguments_.get(kSvg.name) == "-");
}

}  // namespace settle::cli
