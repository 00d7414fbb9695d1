#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "drop/io/piece_names.hpp"
#include "drop/play/small_well.hpp"
#include "settle/drop.hpp"

namespace settle::drop {

struct Score {
  std::size_t height = 0;
  std::uint64_t lines = 0;
};

/// A place in buffered text, which is followed by a 0 and padding, and what lies behind it.
struct TextCursor {
  const char* next = nullptr;
  std::uint64_t moves = 0;
  std::uint64_t lines = 0;
  /// Just after the last of those line ends.
  const char* line_start = next;
};

/// Plays moves straight from their text. It only ever accepts: anything unusual, legal or not, is
/// left for the general reader to play or to explain.
class PlainMoves {
 public:
  /// It keeps a reference to `rules`.
  explicit PlainMoves(const Rules& rules);

  const PieceIndex& names() const { return names_; }

  /// These go on until the cursor has passed `most` moves, or a move is refused.
  void play(GameForm form, TextCursor& cursor, std::uint64_t most, Well& well) const;
  void read(GameForm form, TextCursor& cursor, std::uint64_t most,
            const std::function<bool(Move)>& take) const;

  /// Plays whole lines of list games, each from `start`, and appends their scores.
  void score_lines(TextCursor& cursor, const Well& start, std::vector<Score>& scores) const;

 private:
  void allow(std::size_t piece);
  template <class Take>
  const char* read_listed(const char* next, const Take& take) const;
  template <class Take>
  void read_counted(TextCursor& cursor, std::uint64_t most, const Take& take) const;
  template <class Take>
  void read_either(GameForm form, TextCursor& cursor, std::uint64_t most, const Take& take) const;
  /// Calls `use` with a null pointer to the smallest kind of SmallWell that suits the rules.
  template <class Use>
  void with_small_well(const Use& use) const;

  const Rules& rules_;
  PieceIndex names_;
  std::vector<SmallBlock> blocks_;
  /// For names of one character: one more than the index of the piece, or 0. Lists take only
  /// letters.
  std::array<std::uint32_t, 256> by_symbol_{};
  std::array<std::uint32_t, 256> by_letter_{};
  std::size_t tallest_block_ = 0;
  std::size_t highest_base_ = 0;
};

}  // namespace settle::drop
