// The rule of the game, stated plainly. The kernels in tilt/press restate it for speed, and the
// tests hold them all equal.
//
// A press slides every box one way, as far as it can go. A box stops at the edge, at a wall (+), or
// at a box that has stopped, so boxes never pass each other. A box that reaches a hole (@) sinks,
// and the hole stays open for the next. Pressing left:
//
//     . A . B + . C @ . D E    ->    A B . . + C . @ . . .
//
// Each line (a row or a column) moves independently of the others.
#include <cassert>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "settle/tilt.hpp"
#include "tilt/model/board_data.hpp"
#include "tilt/model/direction.hpp"

namespace settle::tilt {
namespace {

/// The cell of a line that is `offset` cells from the edge that the boxes move toward.
Position position_in_line(Size size, Press press, std::size_t line, std::size_t offset) {
  const Axis axis = axis_of(press);
  const std::size_t along = toward_first(press) ? offset : length_of_lines(size, axis) - 1 - offset;
  if (axis == kHorizontal) return {.row = line, .column = along};
  return {.row = along, .column = line};
}

/// Adds a slide for each box of a line. The foremost box goes first, so that whatever will stop a
/// box is already in its final place.
void slide_line(const Board& board, Press press, std::size_t line, std::vector<Slide>& slides) {
  const Size size = board.size();
  // Where the next box will end up, and whether that is a hole.
  std::size_t stop = 0;
  bool stop_is_hole = false;

  for (std::size_t offset = 0; offset < length_of_lines(size, axis_of(press)); ++offset) {
    assert(stop <= offset);
    const Position here = position_in_line(size, press, line, offset);
    switch (board.at(here.row, here.column).role) {
      case Role::kEmpty:
        break;
      case Role::kBox:
        slides.push_back(
            {.from = here, .to = position_in_line(size, press, line, stop), .sinks = stop_is_hole});
        if (!stop_is_hole) ++stop;
        break;
      case Role::kWall:
        stop = offset + 1;
        stop_is_hole = false;
        break;
      case Role::kHole:
        stop = offset;
        stop_is_hole = true;
        break;
    }
  }
}

/// Makes the slides in order, which leaves each box's destination free by the time that it moves.
Board after_slides(const Board& board, const std::vector<Slide>& slides) {
  const std::size_t columns = board.size().columns;
  const auto empty = static_cast<char>(board.data().empty_code());

  std::string codes = cell_codes(board);
  for (const Slide& slide : slides) {
    char& from = codes[slide.from.row * columns + slide.from.column];
    const char box = from;
    from = empty;
    if (!slide.sinks) codes[slide.to.row * columns + slide.to.column] = box;
  }
  return with_codes(board, codes);
}

}  // namespace

Pressed press_with_slides(const Board& board, Press press) {
  std::vector<Slide> slides;
  for (std::size_t line = 0; line < number_of_lines(board.size(), axis_of(press)); ++line) {
    slide_line(board, press, line, slides);
  }

  Board after = after_slides(board, slides);
  return {.board = std::move(after), .slides = std::move(slides)};
}

}  // namespace settle::tilt
