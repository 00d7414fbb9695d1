#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "drop/play/small_well.hpp"
#include "settle/drop.hpp"

namespace settle::drop {

struct Score {
  std::size_t height = 0;
  std::uint64_t lines = 0;
};

/// Plays list games straight from their text on a SmallWell. It only ever accepts: a line with anything unusual in it,
/// legal or not, is left for the general reader to play or to explain.
class ShortGames {
 public:
  explicit ShortGames(const Rules& rules);

  struct Taken {
    std::size_t bytes = 0;
    std::uint64_t lines = 0;
  };
  /// Plays whole lines from the start of `text`, which is followed by a 0 and padding, and appends their scores.
  Taken play(std::string_view text, std::vector<Score>& scores) const;

 private:
  /// Returns where the first thing that it did not play begins.
  template <std::size_t BlockHeight>
  const char* play_moves(const char* next, SmallWell& well) const;
  template <std::size_t BlockHeight>
  Taken play_lines(std::string_view text, std::vector<Score>& scores) const;

  /// By the low five bits of the name and the low four of the column. A tag is the two characters in capitals.
  std::vector<SmallBlock> blocks_;
  std::size_t columns_;
  std::size_t tallest_block_ = 0;
  std::size_t highest_base_ = 0;
};

}  // namespace settle::drop
