#include "drop/play/short_games.hpp"

#include <algorithm>

#include "base/ascii.hpp"
#include "text/scanner.hpp"

namespace settle::drop {
namespace {

constexpr std::uint32_t tag_of(std::uint32_t two_bytes) { return two_bytes & 0xFFDF; }
constexpr std::size_t slot_of(std::uint32_t two_bytes) { return (two_bytes & 31) | (two_bytes >> 3 & 0x1E0); }

}  // namespace

ShortGames::ShortGames(const Rules& rules) : columns_(rules.columns) {
  if (rules.columns > SmallWell::kMaxColumns) return;
  const std::size_t ceiling = rules.ceiling.value_or(kMaxRows);
  blocks_.resize(slot_of(UINT32_MAX) + 1);
  for (char name = 'A'; name <= 'Z'; ++name) {
    const std::optional<std::size_t> piece = rules.find({&name, 1});
    if (!piece || rules.pieces[*piece].stand_in) continue;
    const Shape& shape = rules.pieces[*piece].shape;
    if (shape.height() > std::min(SmallBlock::kMaxHeight, ceiling)) continue;
    tallest_block_ = std::max(tallest_block_, shape.height());
    for (std::uint32_t column = 0; column <= 9 && column + shape.width() <= rules.columns; ++column) {
      const std::uint32_t tag = static_cast<std::uint32_t>(name) | ('0' + column) << 8;
      blocks_[slot_of(tag)] = SmallBlock(shape, column);
      blocks_[slot_of(tag)].tag = tag;
    }
  }
  highest_base_ = ceiling - tallest_block_;
}

template <std::size_t BlockHeight>
SETTLE_KERNEL const char* ShortGames::play_moves(const char* next, SmallWell& well) const {
  const SmallBlock* const blocks = blocks_.data();
  while (true) {
    const auto bytes = bits::load<std::uint16_t>(next);
    const SmallBlock& block = blocks[slot_of(bytes)];
    if (block.tag != tag_of(bytes)) [[unlikely]] {
      if (!text::is_separator(*next)) return next;
      ++next;
      continue;
    }
    if (!well.drop<BlockHeight>(block)) [[unlikely]] {
      if (!well.forget_lower_rows()) return next;
      continue;
    }
    next += 3;
    if (next[-1] != ',') [[unlikely]] {
      if (!text::is_separator(*--next)) return next;
    }
  }
}

template <std::size_t BlockHeight>
SETTLE_KERNEL ShortGames::Taken ShortGames::play_lines(std::string_view text, std::vector<Score>& scores) const {
  SmallWell::Rows rows{};
  SmallWell well(rows, columns_, highest_base_);
  Taken taken;
  for (const char* next = text.data(); true; well.reset()) {
    next = play_moves<BlockHeight>(next, well);
    // A lone '\r' ends a line too, unless it is the last byte at hand and a '\n' may be still to come.
    if (*next == '\r' && next[1] != '\0') {
      next += next[1] == '\n' ? 1 : 0;
    } else if (*next != '\n') {
      return taken;
    }
    const Score score{well.height(), well.lines()};
    if (score.height + score.lines == 0) return taken;
    scores.push_back(score);
    taken = {static_cast<std::size_t>(++next - text.data()), taken.lines + 1};
  }
}

ShortGames::Taken ShortGames::play(std::string_view text, std::vector<Score>& scores) const {
  if (tallest_block_ == 0) return {};
  return bits::with_bit_instructions([&](auto /*cpu*/) SETTLE_KERNEL_LAMBDA {
    return tallest_block_ <= 3 ? play_lines<3>(text, scores) : play_lines<SmallBlock::kMaxHeight>(text, scores);
  });
}

}  // namespace settle::drop
