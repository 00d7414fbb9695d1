// What a move does to the well: the piece is placed, and then every full row clears.
//
// A row that clears takes the ceiling down with it, so a perfect clear ends with no rows at all.
// The well remembers which rows of the original field it still has, and so converts between a Lock,
// which counts the present rows, and a Tile, which counts the original ones.
//
//     field row   before   I is placed   after
//         2       ##..     ##..
//         1       ....     IIII          ##..    is field row 2
//         0       ##..     ##..          ##..    is field row 0
#pragma once

#include <algorithm>
#include <cassert>
#include <span>

#include "pc/model/bit_sets.hpp"
#include "pc/model/stack.hpp"
#include "pc/model/tile.hpp"

namespace settle::pc {

/// The searches reuse their wells, and `set_to_` copies only the rows under the ceiling. That is
/// why the moves here overwrite a well and do not return a new one.
class Well {
 public:
  /// A well with no rows.
  explicit Well(std::size_t columns) : full_row_(bits::low_bits(columns)) {}

  /// The well at the start of a game. Rows that are full in the field clear at once.
  Well(std::size_t columns, const Stack& field) : Well(columns) {
    copy_rows(field, bits::low_bits(field.height));
    clear_full_rows();
  }

  const Stack& stack() const { return stack_; }
  /// Whether every row has cleared.
  bool is_cleared() const { return stack_.height == 0; }

  /// Becomes what `before` is after one move.
  void set_to_move(const PieceSet& set, const Well& before, const Lock& lock) {
    assert(this != &before && full_row_ == before.full_row_);
    copy_rows(before.stack_, before.field_rows_);
    const drop::Shape& shape = set.shapes[lock.shape].cells;
    for (std::size_t row = 0; row < shape.height(); ++row) {
      fill(lock.y + row, shape.row(row) << lock.x);
    }
    clear_full_rows();
  }

  /// Becomes what a field is once the tiles with a bit in `placed` have been played. Their order
  /// does not matter: a row has cleared exactly if the field and these tiles fill it.
  void set_to_tiles(const PieceSet& set, const Stack& field, std::span<const Tile> tiles,
                    Word placed) {
    copy_rows(field, bits::low_bits(field.height));
    for_each_bit(placed, [&](std::size_t tile) {
      for_each_row(set, tiles[tile], [&](std::size_t y, Row cells) { fill(y, cells); });
    });
    clear_full_rows();
  }

  /// Whether the rows that split a tile have all cleared, so that it is in one piece.
  bool is_whole(const Tile& tile) const { return (tile.skipped_rows() & field_rows_) == 0; }

  /// Where a tile lies now. It must be whole.
  Lock lock_of(const Tile& tile) const {
    assert(is_whole(tile) && (tile.rows & ~field_rows_) == 0);
    const Word rows_below = field_rows_ & bits::low_bits(bits::lowest_one(tile.rows));
    return {.shape = tile.shape, .x = tile.x, .y = bits::count_ones(rows_below)};
  }

  /// The tile that a piece becomes if it locks now.
  Tile tile_at(const PieceSet& set, const Lock& lock) const {
    const std::size_t height = set.shapes[lock.shape].cells.height();
    assert(lock.y + height <= stack_.height);

    Word from_bottom = field_rows_;
    for (std::size_t row = 0; row < lock.y; ++row) from_bottom = without_lowest_bit(from_bottom);
    Word above_top = from_bottom;
    for (std::size_t row = 0; row < height; ++row) above_top = without_lowest_bit(above_top);

    return {.shape = static_cast<std::uint32_t>(lock.shape),
            .x = static_cast<std::uint32_t>(lock.x),
            .rows = from_bottom ^ above_top};
  }

 private:
  void copy_rows(const Stack& stack, Word field_rows) {
    assert(bits::count_ones(field_rows) == stack.height);
    stack_.height = stack.height;
    std::copy_n(stack.rows.begin(), stack.height, stack_.rows.begin());
    field_rows_ = field_rows;
  }

  void fill(std::size_t y, Row cells) {
    assert(y < stack_.height);
    assert((cells & stack_.rows[y]) == 0 && (cells & ~full_row_) == 0);
    stack_.rows[y] |= cells;
  }

  void clear_full_rows() {
    std::size_t kept = 0;
    std::size_t y = 0;
    for (Word rest = field_rows_; rest != 0; rest = without_lowest_bit(rest)) {
      if (stack_.rows[y] == full_row_) {
        field_rows_ ^= only_lowest_bit(rest);
      } else {
        stack_.rows[kept] = stack_.rows[y];
        ++kept;
      }
      ++y;
    }
    stack_.height = kept;
  }

  Stack stack_;
  /// The rows of the field that have not cleared. Its n-th lowest bit stands for row n of `stack_`.
  Word field_rows_ = 0;
  Row full_row_;
};

}  // namespace settle::pc
