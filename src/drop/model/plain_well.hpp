// The rule of the drop game, stated plainly.
//
//   1. A block falls straight down, and stops at its first contact with the stack or the floor.
//   2. Every full row is cleared. The rows above move down whole, so cells may be left floating.
//   3. The move is legal if the block was between the walls, and the stack that is left after the
//      clear does not pass the ceiling.
//
//     . b b .
//     . . b .      falls       . b b .      clears
//     # # . #                  # # b #                  . b b .
//     # . . #                  # . . #                  # . . #
//
// Four tuned versions restate this rule, and the tests hold them equal to it: Well, for stacks of
// any height; SmallWell, for replaying text; and ForwardStep and BackwardStep, for searches.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <span>
#include <vector>

#include "drop/model/landing.hpp"
#include "drop/model/rules.hpp"
#include "settle/drop.hpp"

namespace settle::drop {

/// A well as an array of rows. A clear takes time in proportion to the height, so it suits short
/// games. It keeps its memory from one game to the next.
class PlainWell {
 public:
  /// `start` must be as `fitted_rows` returns it.
  explicit PlainWell(const Rules& rules, std::vector<Row> start = {});

  std::size_t height() const { return height_; }
  /// From the floor up, with no empty row on top.
  std::span<const Row> rows() const { return {rows_.data(), height_}; }

  void make_empty() {
    std::fill_n(rows_.begin(), height_, 0);
    std::fill_n(column_heights_.begin(), columns_, 0);
    height_ = 0;
  }

  /// Plays a block, which must be between the walls. Returns false if the stack ends above the
  /// ceiling. The block is not taken back then, since the game is over.
  bool drop(const Shape& shape, std::size_t column) {
    assert(fits_between_walls(shape, column, columns_));

    const Height landing = landing_row(shape, &column_heights_[column]);
    for (std::size_t i = 0; i < shape.width(); ++i) {
      column_heights_[column + i] = landing + static_cast<Height>(shape.top(i));
    }

    const auto base = static_cast<std::size_t>(landing);
    height_ = std::max(height_, base + shape.height());
    if (rows_.size() < height_) rows_.resize(2 * height_);

    bool has_full_row = false;
    for (std::size_t i = 0; i < shape.height(); ++i) {
      rows_[base + i] |= shape.row(i) << column;
      has_full_row |= rows_[base + i] == full_row_;
    }

    if (has_full_row) clear_full_rows(base);
    return height_ <= ceiling_;
  }

 private:
  /// No row below `lowest` may be full.
  void clear_full_rows(std::size_t lowest);
  void measure_columns();

  std::size_t columns_;
  std::size_t ceiling_;
  Row full_row_;
  /// The rows from `height_` up are 0.
  std::vector<Row> rows_;
  std::size_t height_;
  std::array<Height, kMaxColumns> column_heights_{};
};

}  // namespace settle::drop
