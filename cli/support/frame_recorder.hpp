#pragma once

#include <settle/picture.hpp>
#include <vector>

#include "support/command.hpp"
#include "support/json_line.hpp"

namespace settle::cli {

/// Takes the frames of a run to where --trace and --svg want them.
class FrameRecorder {
 public:
  FrameRecorder(const Arguments& arguments, Console& console);

  bool is_wanted() const { return tracing_ || drawing_; }
  /// Throws InputError if the picture grows past its limit.
  void add(Frame frame);
  /// Ends one game whose answer is text, and prints its trace.
  void cut();
  /// Ends one game under --json: prints a line with its trace, and with the members that
  /// `print_answer` adds.
  void cut(const std::function<void(JsonLine&)>& print_answer);
  /// Writes the picture, if one was asked for.
  void finish() const;

  /// For the picture of a search's answer: calls `add_frames` if frames are wanted. If they are too
  /// many, the picture is given up with an error, and the answer is still printed.
  void add_if_possible(const std::function<void()>& add_frames);

 private:
  void print_trace();

  const Arguments& arguments_;
  Console& console_;
  bool tracing_;
  bool drawing_;
  std::vector<Frame> traced_;
  std::size_t traced_cells_ = 0;
  std::vector<Frame> drawn_;
  std::size_t drawn_cells_ = 0;
  JsonLine line_;
  /// Whether the line has begun with its list of frames, because they were too many to hold.
  bool is_listing_frames_ = false;
};

}  // namespace settle::cli
