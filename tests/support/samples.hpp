// Seeded inputs, and translations between the library and the naive twins.
#pragma once

#include <ostream>
#include <settle/settle.hpp>
#include <string>

#include "base/random.hpp"
#include "naive/drop.hpp"
#include "naive/tilt.hpp"

namespace settle {

inline std::ostream& operator<<(std::ostream& stream, const BigInt& number) {
  return stream << number.to_string();
}

/// Each cell is one of `symbols`, so repeating a symbol makes it likelier.
inline naive::Grid random_grid(Random& random, Size size, std::string_view symbols) {
  naive::Grid grid(size.rows, std::string(size.columns, '.'));
  for (std::string& row : grid) {
    for (char& cell : row) cell = random.pick(symbols);
  }
  return grid;
}

/// Each side is from 1 to `most`.
inline Size random_size(Random& random, std::size_t most) {
  return {.rows = random.between(1, most), .columns = random.between(1, most)};
}

inline std::string random_presses(Random& random, std::size_t count) {
  return random_grid(random, {1, count}, "LRUD")[0];
}

inline tilt::Board board_of(const naive::Grid& grid) {
  return tilt::parse_board(naive::text_of(grid));
}

inline naive::Grid grid_of(const tilt::Board& board) {
  naive::Grid grid;
  for (std::size_t row = 0; row < board.size().rows; ++row) grid.push_back(board.row(row));
  return grid;
}

/// The board after the moves, on one line.
inline std::string pressed(std::string_view board, std::string_view moves,
                           std::string_view legend = "") {
  return tilt::run(tilt::parse_board(board, tilt::parse_legend(legend)), tilt::parse_moves(moves))
      .to_string('/');
}

/// A shape no larger than `most`. It is often disconnected.
inline drop::Shape random_shape(Random& random, Size most) {
  while (true) {
    const Size size{random.between(1, most.rows), random.between(1, most.columns)};
    try {
      return drop::parse_piece("A=" + naive::text_of(random_grid(random, size, "##."))).shape;
    } catch (const InputError&) {
      continue;  // The shape had an empty row or column, so draw again.
    }
  }
}

/// Rules with a one-cell piece A, which fits anywhere, and three random pieces B, C and D.
inline drop::Rules random_rules(Random& random, std::size_t columns,
                                std::optional<std::size_t> ceiling, Size largest_shape) {
  drop::Rules rules{{drop::parse_piece("A=#")}, columns, ceiling};
  for (const char* name : {"B", "C", "D"}) {
    rules.pieces.push_back({name, random_shape(random, largest_shape)});
  }
  return rules;
}

/// A stack with nearly full rows, floating cells and empty rows under others. No row is full.
inline naive::Rows random_rows(Random& random, Size size) {
  naive::Rows rows = random_grid(random, size, "###.");
  for (std::string& row : rows) {
    row[random.below(size.columns)] = '.';
    if (random.one_in(5)) row.assign(size.columns, '.');
  }
  while (!rows.empty() && rows.back().find('#') == std::string::npos) rows.pop_back();
  return rows;
}

inline drop::Stack stack_of(const naive::Rows& rows) {
  return drop::read_stack(Source::from_text(naive::text_of({rows.rbegin(), rows.rend()})));
}

inline naive::Rows rows_of(const drop::Shape& shape) { return naive::rows_of(shape.to_string()); }

inline naive::Rows rows_of(const drop::Well& well) {
  naive::Rows rows;
  for (std::size_t row = 0; row < well.height(); ++row) {
    std::string& text = rows.emplace_back(well.row_text(row));
    for (char& cell : text) cell = cell == '1' ? '#' : '.';
  }
  return rows;
}

/// The message of the error that `action` throws.
template <class Error = InputError, class Action>
std::string error_of(const Action& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace settle
