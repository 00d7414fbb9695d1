// Seeded inputs for the benchmarks.
#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <settle/settle.hpp>
#include <string>
#include <vector>

#include "base/random.hpp"

namespace settle::bench {

/// A fifth of the cells are boxes.
inline std::string scattered_board(Random& random, Size size, std::size_t wall_percent,
                                   std::string_view colours = "#") {
  std::string text;
  for (std::size_t row = 0; row < size.rows; ++row) {
    for (std::size_t column = 0; column < size.columns; ++column) {
      const std::size_t draw = random.below(100);
      text += draw < 20 ? colours[draw % colours.size()] : ".+"[draw < 20 + wall_percent ? 1 : 0];
    }
    text += '\n';
  }
  return text;
}

inline std::string staircase(Random& random, std::size_t side) {
  std::vector<std::size_t> sums(side);
  for (std::size_t& sum : sums) sum = random.between(0, side);
  std::sort(sums.begin(), sums.end(), std::greater());
  std::string text;
  for (const std::size_t sum : sums) {
    text += std::string(sum, '#') + std::string(side - sum, '.') + '\n';
  }
  return text;
}

/// Each press is across the one before, so none can be skipped.
inline std::string zigzag(Random& random, std::size_t presses) {
  std::string text;
  while (text.size() < presses) text += (text.size() % 2 == 0 ? "UD" : "LR")[random.below(2)];
  return text;
}

/// Tetromino games, one a line. Half are random; the others mostly lay rows that clear.
inline std::string list_games(Random& random, std::size_t games, std::size_t blocks) {
  constexpr std::array<std::string_view, 4> kTwoFullRows{"Q8,Q0,Q6,Q2,Q4,", "I0,Q8,I4,I4,I0,",
                                                         "I6,I0,I0,Q4,I6,", "I2,I6,I2,Q0,I6,"};
  const drop::Rules rules = drop::Rules::tetromino();
  std::string text;
  for (std::size_t game = 0; game < games; ++game) {
    const std::size_t end = text.size() + 3 * blocks;
    for (std::size_t fives = random.one_in(2) ? blocks / 6 : 0; fives != 0; --fives) {
      text += random.pick(kTwoFullRows);
    }
    while (text.size() < end) {
      const drop::Piece& piece = random.pick(rules.pieces);
      text +=
          piece.name + std::to_string(random.below(rules.columns + 1 - piece.shape.width())) + ',';
    }
    text.back() = '\n';
  }
  return text;
}

/// Squares that fill the rows of a well in turn, in the form that SKKU-tris reads.
inline std::string counted_game(Random& random, std::size_t blocks, std::size_t columns,
                                const std::vector<std::string>& names) {
  std::string text = std::to_string(blocks) + '\n';
  for (std::size_t block = 0; block < blocks; ++block) {
    text.append(random.pick(names))
        .append(" ")
        .append(std::to_string(2 * block % columns))
        .append("\n");
  }
  return text;
}

}  // namespace settle::bench
