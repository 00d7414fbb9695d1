#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "os/pages.hpp"
#include "tilt/model/board_data.hpp"
#include "tilt/model/direction.hpp"

namespace settle::tilt {

inline constexpr std::uint8_t kEmptyTile = 0;
inline constexpr std::uint8_t kWallTile = 1;
inline constexpr std::uint8_t kHoleTile = 2;
/// Every value from here up is a box, told apart from the others by that value.
inline constexpr std::uint8_t kFirstBoxTile = 3;

/// A board whose boxes keep their identity: a colour in a byte, or a label in a wider `Tile`.
template <class Tile>
struct Tiles {
  Size size;
  /// Row by row.
  os::PageVector<Tile> cells;

  void press(Press press);
  void press(std::span<const Press> presses) {
    for (const Press next : presses) press(next);
  }
};

/// A box is kFirstBoxTile plus its colour's character.
using ColourTiles = Tiles<std::uint8_t>;

ColourTiles tiles_of(const Board& board);
/// `board` with its boxes moved to where `tiles` has them.
Board with_tiles(const Board& board, const ColourTiles& tiles);
/// Whether boxes stand in the same cells, whatever their colours.
bool same_cells_filled(const ColourTiles& one, const ColourTiles& other);

}  // namespace settle::tilt
