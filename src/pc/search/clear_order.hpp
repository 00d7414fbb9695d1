// Which rows must clear before which, for some tiles to be placed.
//
// A split tile is placed after the rows that it skips have cleared, and before any row of its own
// does. So each skipped row must clear before each of the tile's rows. If these demands form a
// cycle, no queue can play the tiles:
//
//     row 3   .B
//     row 2   A.    A skips row 1, so row 1 clears before row 2.
//     row 1   .B    B skips row 2, so row 2 clears before row 1.
//     row 0   A.
#pragma once

#include <algorithm>
#include <array>

#include "pc/model/bit_sets.hpp"
#include "pc/model/tile.hpp"

namespace settle::pc {

/// Both calls take the number of rows in the field, and touch no more than those.
class ClearOrder {
 public:
  void assign(const ClearOrder& other, std::size_t lines) {
    std::copy_n(other.earlier_.begin(), lines, earlier_.begin());
  }

  /// Adds what a tile demands. Returns false, and adds nothing, if that would close a cycle.
  bool add(const Tile& tile, std::size_t lines) {
    const Word skipped = tile.skipped_rows();
    Word before_tile = skipped;
    for_each_bit(skipped, [&](std::size_t y) { before_tile |= earlier_[y]; });
    if ((before_tile & tile.rows) != 0) return false;

    for (std::size_t y = 0; y < lines; ++y) {
      const bool waits_for_tile = ((earlier_[y] | only_bit(y)) & tile.rows) != 0;
      if (waits_for_tile) earlier_[y] |= before_tile;
    }
    return true;
  }

 private:
  /// For each row, all the rows that must clear before it, directly or through others.
  std::array<Word, kMaxLines> earlier_{};
};

}  // namespace settle::pc
