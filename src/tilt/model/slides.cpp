// The plain statement of a press. The kernels in tilt/press restate it for speed.
#include <algorithm>

#include "tilt/model/board_data.hpp"
#include "tilt/model/direction.hpp"

namespace settle::tilt {
namespace {

/// The cell of a line that is `offset` from the side that boxes move to.
Position position_in(Size size, Press press, std::size_t line, std::size_t offset) {
  if (axis_of(press) == kHorizontal) {
    return {line, toward_first(press) ? offset : size.columns - 1 - offset};
  }
  return {toward_first(press) ? offset : size.rows - 1 - offset, line};
}

void add_slides(const Board& board, Press press, std::size_t line, std::vector<Slide>& slides) {
  const Size size = board.size();
  std::size_t stop = 0;
  bool stop_is_hole = false;
  for (std::size_t offset = 0; offset < (axis_of(press) == kHorizontal ? size.columns : size.rows);
       ++offset) {
    const Position here = position_in(size, press, line, offset);
    const Role role = board.at(here.row, here.column).role;
    if (role == Role::kBox) {
      slides.push_back({here, position_in(size, press, line, stop), stop_is_hole});
      if (!stop_is_hole) ++stop;
    } else if (role != Role::kEmpty) {
      stop_is_hole = role == Role::kHole;
      stop = stop_is_hole ? offset : offset + 1;
    }
  }
}

}  // namespace

Pressed press_with_slides(const Board& board, Press press) {
  const Size size = board.size();
  std::vector<Slide> slides;
  for (std::size_t line = 0; line < (axis_of(press) == kHorizontal ? size.rows : size.columns);
       ++line) {
    add_slides(board, press, line, slides);
  }

  const auto empty = static_cast<char>(board.data().codes_of(Role::kEmpty)[0]);
  std::string codes = cell_codes(board);
  for (const Slide& slide : slides) {
    const char box = std::exchange(codes[slide.from.row * size.columns + slide.from.column], empty);
    if (!slide.sinks) codes[slide.to.row * size.columns + slide.to.column] = box;
  }
  return {with_codes(board, codes), std::move(slides)};
}

}  // namespace settle::tilt
