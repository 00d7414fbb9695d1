// What goes into the grid reader and what comes out. A grid is a board as it was spelled: a
// rectangle of symbols to which no game has yet given a meaning.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bits/symbol_grid.hpp"
#include "settle/error.hpp"
#include "settle/size.hpp"

namespace settle::text {

/// What one kind of board may hold.
struct GridFormat {
  /// Every symbol that may be a cell.
  std::string symbols;
  /// The mend and the fault of the error for a cell that is none of those symbols.
  std::string symbols_mend;
  Fault symbols_fault = Fault::kOther;
  Size largest;
  /// Whether a symbol makes the board one with letters, above which no title is skipped.
  std::function<bool(char)> counts_as_letter = [](char) { return false; };
  /// Whether the board counts as having letters whatever its own text holds. The target of a start
  /// with letters does.
  bool lettered = false;
  /// If set, it says what is wrong with a row, or returns an empty string.
  std::function<std::string(std::string_view)> fault_of_row{};
  /// The symbols of an empty cell. The first is put in a spreadsheet's blank fields.
  std::string empties = ".0";
  /// Whether the board may be a field as Tetris players keep them: rows of X, _ and piece letters,
  /// with comments, under a line that gives a height.
  bool player_field = false;
  /// Whether the board ends where another could start, and not only where the text ends.
  bool is_one_of_many = false;
  /// Whether its size line holds for the next board too, which may then follow at once.
  bool is_first_of_pair = false;
  /// The symbols that the user has given a role. A word that starts with one, and is as wide as the
  /// board, is a row and not a title.
  std::string named_symbols{};
};

struct Grid {
  /// Empty if the text has no rows.
  std::optional<bits::SymbolGrid> cells;
  /// Where each symbol of the cells' palette was first seen.
  std::vector<Place> sightings;
  /// The number on the height line of a player's field, and where that line is.
  std::optional<std::uint64_t> height{};
  Place height_line{};
  /// The first line that was skipped as a title, unless a literal followed it.
  std::optional<Place> title{};
  /// The first few titles and headings that were skipped.
  std::vector<std::string> headings{};
  /// Whether the cells came in a spreadsheet's fields, and no symbol stood for an empty cell.
  bool is_sheet_without_empties = false;
  /// Whether blank fields around the cells were left out.
  bool had_margin = false;
  /// Whether this is one of many boards, and is just one row that a blank line ended. It could then
  /// be the top of a double-spaced board.
  bool is_row_before_blank_line = false;
};

}  // namespace settle::text
