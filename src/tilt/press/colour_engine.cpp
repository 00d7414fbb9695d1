#include "tilt/press/colour_engine.hpp"

namespace settle::tilt {

template <class Visit>
void ColourEngine::for_each_box(Visit visit) const {
  const bits::BitMatrix lines = state().transposed().to_matrix();
  const std::size_t columns = start_.size().columns;
  const bool are_rows = places_.axis() == kHorizontal;
  std::size_t index = 0;
  for (std::size_t line = 0; line < lines.rows(); ++line) {
    bits::for_each_one(lines.row(line), lines.row_words(), [&](std::size_t at) {
      visit(index++, are_rows ? line * columns + at : at * columns + line);
    });
  }
}

ColourEngine::ColourEngine(const Board& board)
    : start_(board),
      places_(board),
      has_holes_(board.data().has(Role::kHole)),
      colours_(bits::make_label_list(places_.state(),
                                     bits::width_of(board.data().colours().size() - 1))) {
  recolour(tiles_of(board));
}

void ColourEngine::recolour(const ColourTiles& tiles) {
  std::array<std::size_t, 256> label_plus_one{};
  palette_.clear();
  for_each_box([&](std::size_t index, std::size_t cell) {
    const std::uint8_t tile = tiles.cells[cell];
    if (label_plus_one[tile] == 0) {
      palette_.push_back(tile);
      label_plus_one[tile] = palette_.size();
    }
    colours_->set(index, label_plus_one[tile] - 1);
  });
}

ColourTiles ColourEngine::tiles() const {
  ColourTiles tiles = tiles_of(start_);
  for (std::uint8_t& tile : tiles.cells) tile = tile >= kFirstBoxTile ? kEmptyTile : tile;
  for_each_box([&](std::size_t index, std::size_t cell) {
    tiles.cells[cell] = palette_[colours_->get(index)];
  });
  return tiles;
}

void ColourEngine::press(Press press) {
  const Axis axis = axis_of(press);
  const bool turns = axis != places_.axis();
  if (turns || has_holes_) places_.turn_to(axis);
  // The lines along one axis are the rows of the layout for the other.
  const bits::StripedMatrix& lines = places_.layout(across(axis));
  if (turns) colours_->transpose(places_.layout(axis), lines);
  if (has_holes_) {
    std::optional<bits::StripedMatrix>& safe = safe_[axis][toward_first(press) ? 1 : 0];
    if (!safe) safe = places_.safe_cells(press).transposed();
    colours_->keep(lines, *safe);
  }
  places_.press(press);
}

}  // namespace settle::tilt
