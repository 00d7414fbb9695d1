// Seeded inputs for the benchmarks.
#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <settle/settle.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "base/random.hpp"

namespace settle::bench {

/// A tilt board in which about a fifth of the cells are boxes.
inline std::string scattered_board(Random& random, Size size, std::size_t wall_percent,
                                   std::string_view colours = "#") {
  constexpr std::size_t kBoxPercent = 20;
  std::string text;
  for (std::size_t row = 0; row < size.rows; ++row) {
    for (std::size_t column = 0; column < size.columns; ++column) {
      const std::size_t draw = random.below(100);
      if (draw < kBoxPercent) {
        text += colours[draw % colours.size()];
      } else if (draw < kBoxPercent + wall_percent) {
        text += '+';
      } else {
        text += '.';
      }
    }
    text += '\n';
  }
  return text;
}

/// A square board without walls, whose boxes are packed into the top left corner.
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

/// Presses that are vertical and horizontal in turn, so that none can be skipped.
inline std::string zigzag(Random& random, std::size_t presses) {
  std::string text;
  for (std::size_t press = 0; press < presses; ++press) {
    const std::string_view axis = press % 2 == 0 ? "UD" : "LR";
    text += random.pick(axis);
  }
  return text;
}

/// Tetromino games, one a line. Half are random; the others mostly lay rows that clear.
inline std::string list_games(Random& random, std::size_t games, std::size_t blocks) {
  constexpr std::array<std::string_view, 4> kTwoFullRows{"Q8,Q0,Q6,Q2,Q4,", "I0,Q8,I4,I4,I0,",
                                                         "I6,I0,I0,Q4,I6,", "I2,I6,I2,Q0,I6,"};
  // A block is a letter, a digit and a comma.
  constexpr std::size_t kCharactersPerBlock = 3;
  const drop::Rules rules = drop::Rules::tetromino();

  std::string text;
  for (std::size_t game = 0; game < games; ++game) {
    const std::size_t end = text.size() + kCharactersPerBlock * blocks;
    if (random.one_in(2)) {
      // Five blocks at a time, this lays five sixths of the game.
      for (std::size_t laid = 0; laid < blocks / 6; ++laid) text += random.pick(kTwoFullRows);
    }
    while (text.size() < end) {
      const drop::Piece& piece = random.pick(rules.pieces);
      const std::size_t column = random.between(0, rules.columns - piece.shape.width());
      text += piece.name + std::to_string(column) + ',';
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
    const std::size_t column = 2 * block % columns;
    text += random.pick(names);
    text += ' ' + std::to_string(column) + '\n';
  }
  return text;
}

}  // namespace settle::bench
