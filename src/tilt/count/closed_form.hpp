// Winnable starts of a board without walls, in closed form. docs/counting.md has the proof.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "base/factorial_ratio.hpp"
#include "tilt/model/board_data.hpp"
#include "tilt/model/direction.hpp"

namespace settle::tilt {

/// The boxes in each line along an axis: rows for the horizontal one.
using LineSums = std::vector<std::size_t>;

/// All that the count depends on.
struct Profile {
  Size size;
  /// By axis: present if the board is at rest under a press along it.
  std::array<std::optional<LineSums>, 2> sums;

  bool is_staircase() const { return sums[kHorizontal] && sums[kVertical]; }
  std::size_t line_length(Axis axis) const {
    return axis == kHorizontal ? size.columns : size.rows;
  }
};

/// One pass over a board with one colour and no walls or holes.
Profile profile_of(const Board& board);

/// How many starts win by a first press along `axis`. The board must be at rest along it.
FactorialRatio starts_won_along(const Profile& profile, Axis axis);

Count count_open(const Profile& profile, const CountOptions& options);
std::vector<StartsAtDistance> count_open_by_presses(const Profile& profile,
                                                    const CountOptions& options);

CountTerms count_terms_of(const Profile& profile, const CountOptions& options);

}  // namespace settle::tilt
