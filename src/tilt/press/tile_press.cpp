// A press on an array of tiles, one cell at a time. The bit engines are much faster, but this one
// needs no setting up and can give every box a label of its own.
//
// As in the plain rule, each line is walked from the end that the boxes move toward, with a note of
// where the next box will stop. Pressing left:
//
//     index           0   1   2   3   4   5   6
//     tile            .   A   +   .   B   @   C
//     stop on arrival 0   0   1   3   3   4   sinks
//
// On a mixed board a branch on the tile would be mispredicted at about every other cell, so each
// choice is made with a mask instead.
#include <cassert>
#include <cstdint>
#include <vector>

#include "tilt/model/direction.hpp"
#include "tilt/model/tiles.hpp"

namespace settle::tilt {
namespace {

/// An index into the tiles. It is signed because lines are also walked backward.
using TileIndex = std::int32_t;
static_assert(kMaxSide * kMaxSide <= INT32_MAX);

/// All ones for true, or all zeros for false.
using TileMask = std::int32_t;

/// The stop of a box that will sink. All its bits are set. A true stop is negative only when it has
/// moved past the last cell of its line, where no box follows.
constexpr TileIndex kSinks = -1;

constexpr TileMask mask_if(bool condition) { return -static_cast<TileMask>(condition); }

/// The shift copies the sign bit into every other bit.
constexpr TileMask mask_if_sinks(TileIndex stop) { return stop >> 31; }

constexpr TileIndex select_by_mask(TileMask mask, TileIndex if_set, TileIndex if_clear) {
  return if_clear ^ ((if_clear ^ if_set) & mask);
}

/// Handles the cell `at`, whose line continues at `at + step`, and updates that line's `stop`.
template <class Tile>
void slide_tile(Tile* cells, TileIndex at, TileIndex step, TileIndex& stop) {
  const Tile tile = cells[at];
  const TileMask is_box = mask_if(tile >= kFirstBoxTile);
  const TileMask is_wall = mask_if(tile == kWallTile);
  const TileMask is_hole = mask_if(tile == kHoleTile);
  const TileMask lands = is_box & ~mask_if_sinks(stop);

  // A box leaves its cell, and is written at the stop unless it sinks. In every other case the
  // second store repeats the first.
  static_assert(kEmptyTile == 0);
  const TileIndex destination = select_by_mask(lands, stop, at);
  cells[at] = static_cast<Tile>(tile & static_cast<Tile>(~is_box));
  cells[destination] = static_cast<Tile>(tile & static_cast<Tile>(lands | ~is_box));

  // The next box stops behind a box that has landed or behind a wall, and sinks after a hole.
  stop += step & lands;
  stop = select_by_mask(is_wall, at + step, stop);
  stop |= kSinks & is_hole;
}

template <class Tile>
void slide_rows(Tile* cells, TileIndex rows, TileIndex columns, bool to_first) {
  const TileIndex step = to_first ? 1 : -1;
  for (TileIndex row = 0; row < rows; ++row) {
    const TileIndex first = row * columns + (to_first ? 0 : columns - 1);
    TileIndex stop = first;
    for (TileIndex i = 0; i < columns; ++i) slide_tile(cells, first + i * step, step, stop);
  }
}

/// All the columns advance together, so that memory is read in order.
template <class Tile>
void slide_columns(Tile* cells, TileIndex rows, TileIndex columns, bool to_first) {
  const TileIndex step = to_first ? columns : -columns;
  const TileIndex first = to_first ? 0 : (rows - 1) * columns;
  std::vector<TileIndex> stops(columns);
  for (TileIndex column = 0; column < columns; ++column) stops[column] = first + column;

  for (TileIndex i = 0; i < rows; ++i) {
    for (TileIndex column = 0; column < columns; ++column) {
      slide_tile(cells, first + i * step + column, step, stops[column]);
    }
  }
}

}  // namespace

template <class Tile>
void Tiles<Tile>::press(Press press) {
  assert(cells.size() == size.rows * size.columns);
  const auto rows = static_cast<TileIndex>(size.rows);
  const auto columns = static_cast<TileIndex>(size.columns);

  if (axis_of(press) == kHorizontal) {
    slide_rows(cells.data(), rows, columns, toward_first(press));
  } else {
    slide_columns(cells.data(), rows, columns, toward_first(press));
  }
}

template struct Tiles<std::uint8_t>;
template struct Tiles<std::uint32_t>;

}  // namespace settle::tilt
