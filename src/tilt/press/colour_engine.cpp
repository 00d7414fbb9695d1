#include "tilt/press/colour_engine.hpp"

#include <algorithm>

#include "bits/cpu.hpp"

namespace settle::tilt {

using bits::StripedMatrix;
using bits::Word;

template <class Visit>
void ColourEngine::for_each_box(Visit visit) const {
  const StripedMatrix lines = state().transposed();
  const std::size_t columns = start_.size().columns;
  const bool are_rows = places_.axis() == kHorizontal;
  for (std::size_t line = 0; line < lines.rows(); ++line) {
    lines.for_each_one(line, [&](std::size_t at) { visit(are_rows ? line * columns + at : at * columns + line); });
  }
}

ColourEngine::ColourEngine(const Board& board)
    : start_(board), places_(board), has_holes_(board.data().has(Role::kHole)) {
  recolour(tiles_of(board));
}

void ColourEngine::recolour(const ColourTiles& tiles) {
  colours_.clear();
  for_each_box([&](std::size_t cell) { colours_.push_back(tiles.cells[cell]); });
}

ColourTiles ColourEngine::tiles() const {
  ColourTiles tiles = tiles_of(start_);
  for (std::uint8_t& tile : tiles.cells) tile = tile >= kFirstBoxTile ? kEmptyTile : tile;
  for_each_box([&, colour = colours_.begin()](std::size_t cell) mutable { tiles.cells[cell] = *colour++; });
  return tiles;
}

/// A counting sort by the new line.
void ColourEngine::relist(const StripedMatrix& old_lines, const StripedMatrix& new_lines) {
  spare_.resize(colours_.size());
  next_in_line_.resize(new_lines.rows());
  bits::with_bit_instructions([&](auto /*cpu*/) SETTLE_KERNEL_LAMBDA {
    std::uint32_t* const next_in_line = next_in_line_.data();
    std::size_t boxes = 0;
    for (std::size_t line = 0; line < new_lines.rows(); ++line) {
      next_in_line[line] = static_cast<std::uint32_t>(boxes);
      new_lines.for_each_word(line, [&](std::size_t /*first*/, Word word) { boxes += bits::count_ones(word); });
    }
    const std::uint8_t* from = colours_.data();
    std::uint8_t* const to = spare_.data();
    for (std::size_t line = 0; line < old_lines.rows(); ++line)
      old_lines.for_each_one(line, [&](std::size_t new_line) { to[next_in_line[new_line]++] = *from++; });
  });
  colours_.swap(spare_);
}

void ColourEngine::drop_sinking(const StripedMatrix& lines, Press press) {
  std::optional<StripedMatrix>& safe = safe_[axis_of(press)][toward_first(press) ? 1 : 0];
  if (!safe) safe = places_.safe_cells(press).transposed();
  const std::uint8_t* from = colours_.data();
  std::uint8_t* to = colours_.data();
  for (std::size_t line = 0; line < lines.rows(); ++line) {
    lines.for_each_word(line, [&](std::size_t first, Word boxes) {
      if (boxes == 0) return;
      const Word staying = boxes & safe->word_at(line, first);
      for (; boxes != 0; boxes &= boxes - 1) {
        *to = *from++;
        to += staying >> bits::lowest_one(boxes) & 1;
      }
    });
  }
  colours_.resize(static_cast<std::size_t>(to - colours_.data()));
}

void ColourEngine::press(Press press) {
  const Axis axis = axis_of(press);
  const bool turns = axis != places_.axis();
  if (turns || has_holes_) places_.turn_to(axis);
  // The lines along one axis are the rows of the layout for the other.
  if (turns) relist(places_.layout(axis), places_.layout(across(axis)));
  if (has_holes_) drop_sinking(places_.layout(across(axis)), press);
  places_.press(press);
}

}  // namespace settle::tilt
