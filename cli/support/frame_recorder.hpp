#pragma once

#include <settle/picture.hpp>
#include <vector>

#include "support/command.hpp"
#include "support/json.hpp"

namespace settle::cli {

/// Takes the frames of a run to where --trace and --svg want them.
class FrameRecorder {
 public:
  FrameRecorder(const Arguments& arguments, Console& console);

  bool is_wanted() const { return tracing_ || drawing_; }
  void add(Frame frame);
  /// Ends one game: prints its trace, or with --json adds it to `answer`.
  void cut(Json& answer);
  /// Writes the picture, if one was asked for.
  void finish() const;

 private:
  const Arguments& arguments_;
  Console& console_;
  bool tracing_;
  bool drawing_;
  std::vector<Frame> traced_;
  std::size_t traced_cells_ = 0;
  std::vector<Frame> drawn_;
  std::size_t drawn_cells_ = 0;
};

}  // namespace settle::cli
