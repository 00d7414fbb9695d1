#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "bits/cpu.hpp"
#include "settle/drop.hpp"

namespace settle::drop {

/// A byte for each of 16 columns.
using ColumnBytes [[gnu::vector_size(16)]] = std::uint8_t;

/// A small shape at a fixed column, laid out for SmallWell.
struct alignas(64) SmallBlock {
  static constexpr std::size_t kMaxHeight = 4;
  /// More than any height, so that subtracting it gives 0.
  static constexpr std::uint8_t kNotCovered = 255;

  SmallBlock() = default;
  SmallBlock(const Shape& shape, std::size_t column) : bottoms(ColumnBytes{} + kNotCovered) {
    for (std::size_t i = 0; i < shape.width(); ++i) {
      bottoms[column + i] = static_cast<std::uint8_t>(shape.bottom(i));
      tops[column + i] = static_cast<std::uint8_t>(shape.top(i));
      covered[column + i] = 255;
    }
    for (std::size_t i = 0; i < shape.height(); ++i) rows[i] = static_cast<std::uint16_t>(shape.rows()[i] << column);
  }

  ColumnBytes bottoms{};
  ColumnBytes tops{};
  ColumnBytes covered{};
  std::array<std::uint16_t, kMaxHeight> rows{};
  /// Free for the table that holds the block.
  std::uint32_t tag = UINT32_MAX;
};

/// The fast path for scores in narrow wells: the height of every column sits in one register, so a block lands without
/// a loop or a branch. It starts empty, so no row under the top of its stack is ever empty. Of a tall stack it keeps
/// only the top rows, and it refuses a block that might fall below them.
class SmallWell {
 public:
  static constexpr std::size_t kMaxColumns = 16;
  static constexpr std::size_t kMaxRows = 240;
  /// Kept apart from the well, which can then live in registers.
  using Rows = std::array<std::uint16_t, kMaxRows + 2 * SmallBlock::kMaxHeight>;

  /// `rows` must be all 0. A block that would land above `highest_base` is refused.
  SmallWell(Rows& rows, std::size_t columns, std::size_t highest_base)
      : rows_(rows.data()), full_(static_cast<std::uint16_t>(bits::low_bits(columns))), highest_base_(highest_base) {
    set_floor(0);
  }

  /// Returns false, and drops nothing, if the block is refused or needs `forget_lower_rows` first.
  template <std::size_t BlockHeight>
  SETTLE_KERNEL bool drop(const SmallBlock& block) {
    const ColumnBytes everywhere = spread_maximum(maximum(heights_, block.bottoms) - block.bottoms);
    const std::size_t base = everywhere[0];
    if (base - first_base_ >= base_count_) return false;
    heights_ = maximum(heights_, (everywhere & block.covered) + block.tops);
    // Row by row, since a wide load cannot take its value from the narrower or shifted stores of the block before.
    unsigned carries = 0;
    for (std::size_t i = 0; i < BlockHeight; ++i) {
      const unsigned row = rows_[base + i] | block.rows[i];
      *static_cast<volatile std::uint16_t*>(rows_ + base + i) = static_cast<std::uint16_t>(row);
      carries |= row + 1;
    }
    if (carries > full_) clear_from(base);
    return true;
  }

  /// Returns false if the stack is too low for that to make room.
  SETTLE_KERNEL bool forget_lower_rows() {
    constexpr std::uint8_t kForgotten = kMaxRows / 2;
    if (rows_kept() <= kMaxRows - SmallBlock::kMaxHeight) return false;
    std::fill_n(std::copy(rows_ + kForgotten, rows_ + Rows().size(), rows_), kForgotten, 0);
    heights_ = maximum(heights_, ColumnBytes{} + kForgotten) - kForgotten;
    set_floor(floor_ + kForgotten);
    return true;
  }

  SETTLE_KERNEL std::size_t height() const { return floor_ + rows_kept(); }
  std::uint64_t lines() const { return lines_; }

  SETTLE_KERNEL void reset() {
    constexpr std::size_t kUsualRows = 64;
    if (rows_kept() > kUsualRows) std::memset(rows_, 0, sizeof(Rows));
    std::memset(rows_, 0, kUsualRows * sizeof *rows_);
    heights_ = ColumnBytes{};
    lines_ = 0;
    set_floor(0);
  }

 private:
  SETTLE_KERNEL std::size_t rows_kept() const { return spread_maximum(heights_)[0]; }

  /// A column that ends among the forgotten rows has height 0, so a block that seems to land on row 0 may go further.
  SETTLE_KERNEL void set_floor(std::size_t floor) {
    floor_ = floor;
    first_base_ = floor == 0 ? 0 : 1;
    base_count_ = std::min(highest_base_ - floor, kMaxRows - SmallBlock::kMaxHeight) + 1 - first_base_;
  }
  SETTLE_KERNEL static ColumnBytes maximum(ColumnBytes left, ColumnBytes right) { return left > right ? left : right; }

  /// The largest byte, in every byte.
  SETTLE_KERNEL static ColumnBytes spread_maximum(ColumnBytes bytes) {
    using Quads [[gnu::vector_size(16)]] = std::uint32_t;
    using Pairs [[gnu::vector_size(16)]] = std::uint16_t;
    auto quads = reinterpret_cast<Quads>(bytes);
    bytes = maximum(bytes, reinterpret_cast<ColumnBytes>(Quads{quads[2], quads[3], quads[0], quads[1]}));
    quads = reinterpret_cast<Quads>(bytes);
    bytes = maximum(bytes, reinterpret_cast<ColumnBytes>(Quads{quads[1], quads[0], quads[3], quads[2]}));
    quads = reinterpret_cast<Quads>(bytes);
    bytes = maximum(bytes, reinterpret_cast<ColumnBytes>(quads << 16 | quads >> 16));
    const auto pairs = reinterpret_cast<Pairs>(bytes);
    return maximum(bytes, reinterpret_cast<ColumnBytes>(pairs << 8 | pairs >> 8));
  }

  /// 255 in the columns where `row` has a cell.
  SETTLE_KERNEL static ColumnBytes cells_of(std::uint16_t row) {
    using Words [[gnu::vector_size(16)]] = bits::Word;
    constexpr bits::Word kOnes = 0x0101010101010101;
    constexpr ColumnBytes kBits{1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    const auto copies = reinterpret_cast<ColumnBytes>(Words{(row & 0xFFU) * kOnes, (row >> 8U) * kOnes});
    return reinterpret_cast<ColumnBytes>((copies & kBits) == kBits);
  }

  SETTLE_KERNEL void clear_from(std::size_t base) {
    const std::size_t old_height = rows_kept();
    std::size_t kept = base;
    for (std::size_t i = base; i < old_height; ++i) {
      const std::uint16_t row = rows_[i];
      rows_[i] = 0;
      rows_[kept] = row == full_ ? std::uint16_t{0} : row;
      kept += row == full_ ? 0 : 1;
    }
    lines_ += old_height - kept;
    heights_ = ColumnBytes{};
    unsigned measured = 0;
    for (std::size_t height = kept; height != 0 && measured != full_; --height) {
      heights_ = maximum(heights_, cells_of(rows_[height - 1]) & static_cast<std::uint8_t>(height));
      measured |= rows_[height - 1];
    }
  }

  std::uint16_t* rows_;
  std::uint16_t full_;
  std::size_t highest_base_;
  /// How many rows have been forgotten. The other members count from there.
  std::size_t floor_ = 0;
  std::size_t first_base_ = 0;
  std::size_t base_count_ = 0;
  ColumnBytes heights_{};
  std::uint64_t lines_ = 0;
};

}  // namespace settle::drop
