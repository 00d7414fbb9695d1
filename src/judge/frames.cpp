// A frame lists its cells row by row from the top, so the floor is at the end of the list.
#include "judge/frames.hpp"

#include <algorithm>
#include <cassert>

namespace settle::judge {

std::size_t tallest_stack(const std::vector<Frame>& frames) {
  const auto is_filled = [](Mark mark) { return mark.ink != Ink::kEmpty; };

  std::size_t tallest = 0;
  for (const Frame& frame : frames) {
    const auto highest = std::find_if(frame.cells.begin(), frame.cells.end(), is_filled);
    const auto cells_before = static_cast<std::size_t>(highest - frame.cells.begin());
    const std::size_t empty_rows = cells_before / frame.size.columns;
    tallest = std::max(tallest, frame.size.rows - empty_rows);
  }
  return tallest;
}

void set_rows(Frame& frame, std::size_t rows) {
  std::vector<Mark> cells(rows * frame.size.columns);
  std::copy_n(frame.cells.rbegin(), std::min(cells.size(), frame.cells.size()), cells.rbegin());
  frame.cells = cells;
  frame.size.rows = rows;
}

void cut_lowest_rows(Frame& frame, std::size_t count) {
  assert(count <= frame.size.rows);
  frame.size.rows -= count;
  frame.cells.resize(frame.size.rows * frame.size.columns);
}

}  // namespace settle::judge
