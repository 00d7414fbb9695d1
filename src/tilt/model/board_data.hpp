#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "bits/bit_matrix.hpp"
#include "bits/symbol_grid.hpp"
#include "settle/tilt.hpp"
#include "tilt/model/roles.hpp"

namespace settle::tilt {

struct BoardData {
  /// Its palette always has a symbol for an empty cell, and may have others that no cell shows any
  /// more.
  bits::SymbolGrid grid;
  /// For each code of the palette.
  std::vector<Role> roles;
  Legend legend;
  Family family;

  std::vector<std::size_t> codes_of(Role role) const;
  bits::BitMatrix select(Role role) const { return grid.select(codes_of(role)); }
  bool has(Role role) const { return grid.holds_any(codes_of(role)); }
  /// The codes of the boxes that are on the board.
  std::vector<std::size_t> colours() const;
  /// The symbol of a box, with the two spellings of a plain one, '#' and '1', taken as one.
  char colour_of(std::size_t code) const;
};

/// Completes the palette and wraps it up.
Board make_board(BoardData data);

/// The same walls and holes, with boxes of one colour in other cells.
Board with_boxes(const Board& board, const bits::BitMatrix& boxes);

/// A board under the same legend whose cells, row by row, have these codes of `board`'s palette.
Board with_codes(const Board& board, const std::string& codes);

/// The codes of the cells, row by row.
std::string cell_codes(const Board& board);

/// Throws InputError, in the name of `target_name`, unless the two have the same size, walls and
/// holes.
void check_same_layout(const Board& start, const Board& target, const std::string& target_name);

}  // namespace settle::tilt
