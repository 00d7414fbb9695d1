// A tile is a piece in the cells that it takes in the original field, before any row has cleared.
// It is the compact form of the public Placement.
//
// A piece that is placed after a clear can straddle the row that went, and so its tile is split:
//
//     the field   the well when O is placed   the tile of O
//     ##..                                    ##OO   row 2
//     ....        ##OO                        IIII   row 1, which O skips
//     ##..        ##OO                        ##OO   row 0
//
// Unlike a Lock, a tile is the same whichever rows have gone. So a solution is a set of tiles, with
// no order.
#pragma once

#include <cassert>
#include <compare>
#include <cstdint>

#include "pc/model/bit_sets.hpp"
#include "pc/model/piece_set.hpp"

namespace settle::pc {

struct Tile {
  /// An index into PieceSet::shapes.
  std::uint32_t shape = 0;
  /// The leftmost column.
  std::uint32_t x = 0;
  /// The rows of the field that hold the shape's rows, a bit for each.
  Word rows = 0;

  /// The rows that split the tile. They must clear before the piece can be placed.
  Word skipped_rows() const {
    const Word up_to_top = bits::low_bits(bits::width_of(rows));
    const Word under_bottom = bits::low_bits(bits::lowest_one(rows));
    return up_to_top & ~under_bottom & ~rows;
  }

  // The linter takes the 0 that orderings are compared with for a pointer.
  // NOLINTNEXTLINE(modernize-use-nullptr)
  friend auto operator<=>(const Tile&, const Tile&) = default;
};

inline std::size_t piece_of(const PieceSet& set, const Tile& tile) {
  return set.shapes[tile.shape].piece;
}

/// Calls `visit(y, cells)` for each row of a tile, from the bottom.
template <class Visit>
void for_each_row(const PieceSet& set, const Tile& tile, const Visit& visit) {
  const drop::Shape& shape = set.shapes[tile.shape].cells;
  assert(bits::count_ones(tile.rows) == shape.height());
  std::size_t shape_row = 0;
  for_each_bit(tile.rows, [&](std::size_t y) {
    visit(y, shape.row(shape_row) << tile.x);
    ++shape_row;
  });
}

Placement placement_of(const PieceSet& set, const Tile& tile);

/// Throws InputError unless the cells are a shape of that piece, whole or split.
Tile tile_of(const PieceSet& set, const Placement& placement);

}  // namespace settle::pc
