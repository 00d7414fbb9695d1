#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <utility>

#include "bits/cpu.hpp"
#include "settle/drop.hpp"

namespace settle::drop {

/// A byte for each of 16 columns.
using ColumnBytes [[gnu::vector_size(16)]] = std::uint8_t;

/// A shape laid out for SmallWell. Its column 0 is in the middle of each array, so a load from
/// further left moves it.
struct alignas(64) SmallBlock {
  static constexpr std::size_t kMaxHeight = 6;
  /// More than any height, so that subtracting it gives 0.
  static constexpr std::uint8_t kNotCovered = 255;

  explicit SmallBlock(const Shape& shape) {
    bottoms.fill(kNotCovered);
    for (std::size_t i = 0; i < shape.width(); ++i) {
      bottoms[kMaxColumns + i] = static_cast<std::uint8_t>(shape.bottom(i));
      tops[kMaxColumns + i] = static_cast<std::uint8_t>(shape.top(i));
    }
    for (std::size_t i = 0; i < kMaxHeight; ++i) rows[i] = shape.row(i);
  }

  std::array<std::uint8_t, 2 * kMaxColumns> bottoms{};
  std::array<Row, kMaxHeight> rows{};
  /// The block may be dropped in the columns below this.
  std::size_t columns = 0;
  std::array<std::uint8_t, 2 * kMaxColumns> tops{};
};

/// The fast path: the height of every column sits in registers, so a block lands without a loop or
/// a branch. Of a tall stack it keeps only the top rows, and it refuses a block that might fall
/// below them.
template <class Cpu, std::size_t Columns, std::size_t BlockHeight>
class SmallWell {
 public:
  static constexpr std::size_t kMaxRows = 240;
  using Cells = std::conditional_t<Columns <= 16, std::uint16_t, Row>;
  /// Kept apart from the well, which can then live in registers.
  using Rows = std::array<Cells, kMaxRows + 2 * SmallBlock::kMaxHeight>;

  /// `rows` must be all 0. A block that would land above `highest_base` is refused.
  SETTLE_KERNEL SmallWell(Rows& rows, const Well& well, std::size_t highest_base)
      : rows_(rows.data()), full_(bits::low_bits(well.columns())), highest_base_(highest_base) {
    set_floor(well.height() - std::min(well.height(), kMaxRows / 2));
    const std::size_t kept = well.height() - floor_;
    for (std::size_t i = 0; i < kept; ++i) rows_[i] = static_cast<Cells>(well.row(floor_ + i));
    measure_columns(kept);
  }

  /// Returns false, and drops nothing, if the block is refused or needs `forget_lower_rows` first.
  SETTLE_KERNEL bool drop(const SmallBlock& block, std::size_t column) {
    if (column >= block.columns) return false;
    ColumnBytes contacts{};
    for (std::size_t part = 0; part < kParts; ++part) {
      const auto bottoms =
          bits::load<ColumnBytes>(&block.bottoms[kMaxColumns + 16 * part - column]);
      const ColumnBytes own = maximum(heights_[part], bottoms) - bottoms;
      contacts = part == 0 ? own : maximum(contacts, own);
    }
    const ColumnBytes everywhere = spread_maximum(contacts);
    const std::size_t base = everywhere[0];
    if (base - first_base_ >= base_count_) return false;
    for (std::size_t part = 0; part < kParts; ++part) {
      const auto tops = bits::load<ColumnBytes>(&block.tops[kMaxColumns + 16 * part - column]);
      heights_[part] =
          maximum(heights_[part], (everywhere & ~reinterpret_cast<ColumnBytes>(tops == 0)) + tops);
    }
    // Row by row, since a wide load cannot take its value from the narrower or shifted stores of
    // the block before.
    Row fullest = 0;
    for (std::size_t i = 0; i < BlockHeight; ++i) {
      const Row row = rows_[base + i] | block.rows[i] << column;
      *static_cast<volatile Cells*>(rows_ + base + i) = static_cast<Cells>(row);
      fullest = Columns < 64 ? fullest | (row + 1) : std::max(fullest, row);
    }
    if (Columns < 64 ? fullest > full_ : fullest == full_) clear_from(base);
    return true;
  }

  /// Returns false if the stack is too low for that to make room.
  SETTLE_KERNEL bool forget_lower_rows() {
    constexpr std::uint8_t kForgotten = kMaxRows / 2;
    if (rows_kept() <= kMaxRows - SmallBlock::kMaxHeight) return false;
    std::fill_n(std::copy(rows_ + kForgotten, rows_ + Rows().size(), rows_), kForgotten, 0);
    for (ColumnBytes& heights : heights_) {
      heights = maximum(heights, ColumnBytes{} + kForgotten) - kForgotten;
    }
    set_floor(floor_ + kForgotten);
    return true;
  }

  SETTLE_KERNEL std::size_t height() const { return floor_ + rows_kept(); }
  std::uint64_t lines() const { return lines_; }

  /// Becomes a copy of a well with rows of its own.
  SETTLE_KERNEL void restart_as(const SmallWell& start) {
    constexpr std::size_t kUsualRows = 64;
    Cells* const own = rows_;
    if (std::max(rows_kept(), start.rows_kept()) > kUsualRows) {
      std::memcpy(own, start.rows_, sizeof(Rows));
    }
    std::memcpy(own, start.rows_, kUsualRows * sizeof(Cells));
    *this = start;
    rows_ = own;
  }

  /// `well` is the one that this was made from. No rows may have been forgotten since.
  SETTLE_KERNEL void write_to(Well& well) const {
    std::array<Row, kMaxRows>
        rows;  // NOLINT(cppcoreguidelines-pro-type-member-init): set as far as it is used.
    const std::size_t kept = rows_kept();
    std::copy_n(rows_, kept, rows.begin());
    well.replace_top(floor_, {rows.data(), kept}, lines_);
  }

 private:
  static constexpr std::size_t kParts = Columns / 16;

  SETTLE_KERNEL std::size_t rows_kept() const {
    ColumnBytes highest = heights_[0];
    for (std::size_t part = 1; part < kParts; ++part) highest = maximum(highest, heights_[part]);
    return spread_maximum(highest)[0];
  }

  /// A column that ends among the forgotten rows has height 0, so a block that seems to land on row
  /// 0 may go further.
  SETTLE_KERNEL void set_floor(std::size_t floor) {
    floor_ = floor;
    first_base_ = floor == 0 ? 0 : 1;
    base_count_ =
        std::min(highest_base_ - floor, kMaxRows - SmallBlock::kMaxHeight) + 1 - first_base_;
  }
  SETTLE_KERNEL static ColumnBytes maximum(ColumnBytes left, ColumnBytes right) {
    return left > right ? left : right;
  }

  /// Byte i becomes byte i ^ Distance.
  template <std::size_t Distance, std::size_t... Indexes>
  SETTLE_KERNEL static ColumnBytes exchanged(ColumnBytes bytes,
                                             std::index_sequence<Indexes...> /*indexes*/) {
    // Without an instruction that shuffles bytes, shifts do it best.
    if constexpr (std::is_same_v<Cpu, bits::Portable> && Distance < 4) {
      using Lanes [[gnu::vector_size(16)]] =
          std::conditional_t<Distance == 2, std::uint32_t, std::uint16_t>;
      const auto lanes = reinterpret_cast<Lanes>(bytes);
      return reinterpret_cast<ColumnBytes>(lanes << 8 * Distance | lanes >> 8 * Distance);
    } else {
      return __builtin_shufflevector(bytes, bytes, (Indexes ^ Distance)...);
    }
  }

  /// The largest byte, in every byte.
  SETTLE_KERNEL static ColumnBytes spread_maximum(ColumnBytes bytes) {
    constexpr std::make_index_sequence<16> kIndexes;
    bytes = maximum(bytes, exchanged<8>(bytes, kIndexes));
    bytes = maximum(bytes, exchanged<4>(bytes, kIndexes));
    bytes = maximum(bytes, exchanged<2>(bytes, kIndexes));
    return maximum(bytes, exchanged<1>(bytes, kIndexes));
  }

  /// 255 in the columns where `row` has a cell.
  SETTLE_KERNEL static ColumnBytes cells_of(std::uint16_t row) {
    using Words [[gnu::vector_size(16)]] = bits::Word;
    constexpr bits::Word kOnes = 0x0101010101010101;
    constexpr ColumnBytes kBits{1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    const auto copies =
        reinterpret_cast<ColumnBytes>(Words{(row & 0xFFU) * kOnes, (row >> 8U) * kOnes});
    return reinterpret_cast<ColumnBytes>((copies & kBits) == kBits);
  }

  SETTLE_KERNEL void clear_from(std::size_t base) {
    const std::size_t old_height = rows_kept();
    std::size_t kept = base;
    for (std::size_t i = base; i < old_height; ++i) {
      const Cells row = rows_[i];
      rows_[i] = 0;
      rows_[kept] = row == full_ ? Cells{0} : row;
      kept += row == full_ ? 0 : 1;
    }
    lines_ += old_height - kept;
    measure_columns(kept);
  }

  SETTLE_KERNEL void measure_columns(std::size_t rows) {
    for (ColumnBytes& heights : heights_) heights = ColumnBytes{};
    Row measured = 0;
    for (std::size_t height = rows; height != 0 && measured != full_; --height) {
      const Row row = rows_[height - 1];
      for (std::size_t part = 0; part < kParts; ++part) {
        const ColumnBytes cells = cells_of(static_cast<std::uint16_t>(row >> 16 * part));
        heights_[part] = maximum(heights_[part], cells & static_cast<std::uint8_t>(height));
      }
      measured |= row;
    }
  }

  Cells* rows_;
  Row full_;
  std::size_t highest_base_;
  /// How many rows lie under those that are kept. The other members count from there.
  std::size_t floor_ = 0;
  std::size_t first_base_ = 0;
  std::size_t base_count_ = 0;
  ColumnBytes heights_[kParts] =
      {};  // NOLINT(modernize-avoid-c-arrays): std::array would drop the vector attribute.
  std::uint64_t lines_ = 0;
};

}  // namespace settle::drop
