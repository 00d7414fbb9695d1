// Boards of both games as strips of frames, for a terminal or a handout.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "settle/budget.hpp"
#include "settle/drop.hpp"
#include "settle/size.hpp"
#include "settle/tilt.hpp"

namespace settle {

/// How a cell is drawn. A fresh box belongs to the block that has just landed, and a tetromino has
/// the colour that players know its letter by.
enum class Ink : std::uint8_t { kEmpty, kBox, kFreshBox, kWall, kHole, kTetromino };

struct Mark {
  Ink ink = Ink::kEmpty;
  char symbol = '.';
};

struct Frame {
  /// Lines of plain text above the cells.
  std::vector<std::string> caption{};
  Size size{};
  /// Row by row from the top.
  std::vector<Mark> cells{};
};

using FrameVisitor = std::function<void(Frame)>;

Frame frame_of(const tilt::Board& board, std::string caption);

/// Visits the start and the board after each press, and returns the last. Past 1,000 presses in
/// all, a group that repeats is one frame.
tilt::Board trace(const tilt::Board& board, const tilt::Moves& moves, const FrameVisitor& visit,
                  const Budget& budget = {});

/// The board after a block. Of a stack over 100 rows, the 100 around the block are shown.
Frame frame_of(const drop::Step& step);
Frame frame_of(const drop::Well& well, std::string caption);
Frame frame_of(const drop::Piece& piece);

/// A perfect-clear field or solution: rows of '.', '#' and pieces' letters.
Frame frame_of(const std::vector<std::string>& field, std::vector<std::string> caption);

struct TextStyle {
  /// In characters. Frames that do not fit side by side go to a new band.
  std::size_t width = 100;
  /// Whether to use terminal colour codes.
  bool colour = false;
};

/// Frames side by side, standing on one floor, with a blank line after each band.
std::string draw_text(const std::vector<Frame>& frames, const TextStyle& style = {});

/// A self-contained SVG document.
std::string draw_svg(const std::vector<Frame>& frames);

/// A printable HTML page of cards, with the answers on a sheet of their own. Each card links to its
/// puzzle on the web page at `page_url`. Throws InputError if a puzzle has no solution.
std::string draw_sheet(const std::vector<tilt::Puzzle>& puzzles, std::string_view sink,
                       std::string_view page_url = "index.html");

}  // namespace settle
