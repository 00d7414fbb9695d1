// Takes the frames of a game, a picture for each move, to where --trace and --svg want them.
#pragma once

#include <functional>
#include <optional>
#include <settle/picture.hpp>
#include <vector>

#include "output/json_line.hpp"
#include "support/command.hpp"

namespace settle::cli {

inline constexpr Option kTrace{.name = "trace", .help = "First show the board after each move"};

inline constexpr Option kSvg{
    .name = "svg",
    .kind = Option::Kind::kOutput,
    .placeholder = "FILE",
    .help = "Draw the frames into this file, or with - in place of the answer"};

/// A trace is printed for each game, and one picture is drawn of all of them.
class FrameRecorder {
 public:
  FrameRecorder(const Arguments& arguments, Console& console);

  bool is_wanted() const { return is_tracing_ || is_drawing_; }
  /// Throws InputError if the picture grows past its limit.
  void add(Frame frame);
  /// For the picture of a search's answer: calls `add_frames` if frames are wanted. If they are too
  /// many, the picture is given up with an error, and the answer is still printed.
  void add_if_possible(const std::function<void()>& add_frames);

  /// Ends one game whose answer is text, and prints its trace.
  void end_game();
  /// Ends one game under --json. Its line has the trace, and the members that `add_answer` adds.
  void end_game(const std::function<void(JsonLine&)>& add_answer);
  /// Writes the picture, if one was asked for.
  void save_picture() const;

 private:
  bool picture_replaces_answer() const;
  void print_held_frames();

  const Arguments& arguments_;
  Console& console_;
  bool is_tracing_;
  bool is_drawing_;
  /// The frames of the trace that are not yet printed.
  std::vector<Frame> held_;
  std::size_t held_cells_ = 0;
  std::vector<Frame> drawn_;
  std::size_t drawn_cells_ = 0;
  /// The JSON line of the game at hand, once it has begun. Its list of frames is then open.
  std::optional<JsonLine> line_;
};

}  // namespace settle::cli
