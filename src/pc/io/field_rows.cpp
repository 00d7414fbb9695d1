// Players' tools write cells in several alphabets. All of them become '.', '#' and pieces' letters.
#include "pc/io/field_rows.hpp"

#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"
#include "pc/fumen/board.hpp"
#include "pc/io/remarks.hpp"
#include "pc/model/piece_set.hpp"
#include "text/grid_reader.hpp"

namespace settle::pc {
namespace {

constexpr const char* kEmptyCells = "._0";
/// These are filled cells whatever the pieces are. Q is another name for O, and G is garbage.
constexpr const char* kFilledCells = "#X1xTILJSZOQGtiljszoqg";
/// It is far more than can be cleared, so that a tall field gets the message about its height.
constexpr std::size_t kMostFieldRows = 1000;

/// The cell that a symbol stands for, in a field that uses the symbols of `palette`.
char cell_for(char symbol, const std::string& palette, const PieceSet& set) {
  if (contains(kEmptyCells, symbol)) return '.';

  // Among X and _, or among 1 and 0, these are plain cells even if pieces have those names.
  if (to_upper(symbol) == 'X' && contains(palette, '_')) return '#';
  if (symbol == '1' && contains(palette, '0')) return '#';

  // A whole name or alias comes before the first letter of a longer name.
  if (const std::optional<std::size_t> piece = set.find({&symbol, 1})) return set.letter(*piece);
  for (std::size_t piece = 0; piece < set.pieces.size(); ++piece) {
    if (set.letter(piece) == to_upper(symbol)) return set.letter(piece);
  }
  return '#';
}

text::Grid read_field_grid(text::Scanner& scanner, const PieceSet& set) {
  std::string symbols = std::string(kEmptyCells) + kFilledCells;
  for (const auto& piece : set.pieces) {
    symbols += piece.name[0];
    symbols += to_upper(piece.name[0]);
  }

  return text::read_grid(
      scanner,
      {.symbols = symbols,
       .symbols_mend =
           "use ., _ or 0 for an empty cell, and #, X, 1 or a piece's letter for a filled one",
       .largest = {.rows = kMostFieldRows, .columns = drop::kMaxColumns},
       .empties = kEmptyCells,
       .player_field = true});
}

/// The length of the rows is the well's width, but a spreadsheet saves no columns that are blank
/// all the way down. A field that is narrower than usual may have lost some.
void refuse_lost_columns(const text::Grid& grid, const std::string& name) {
  const std::size_t columns = grid.cells->columns();
  const bool may_have_lost_columns = grid.is_sheet_without_empties || grid.had_margin;
  if (columns >= fumen::kColumns || !may_have_lost_columns) return;

  throw InputError(formatted("this well could be {} wide, or have more empty cells at its side",
                             counted(columns, "column")),
                   "write '.' for each empty cell, and leave no field blank", {name});
}

std::vector<std::string> rows_of_grid(const text::Grid& grid, const PieceSet& set) {
  const std::string& palette = grid.cells->palette();
  std::string cell_of_symbol;
  for (const char symbol : palette) cell_of_symbol += cell_for(symbol, palette, set);

  std::vector<std::string> rows(grid.cells->rows(), std::string(grid.cells->columns(), '.'));
  for (std::size_t row = 0; row < rows.size(); ++row) {
    grid.cells->spell_row(row, cell_of_symbol, rows[row].data());
  }
  return rows;
}

}  // namespace

Field read_rows(const std::string& text, Source source, const Rules& rules) {
  const PieceSet set(rules);
  source.read = Source::from_text(text).read;
  text::Scanner scanner(std::move(source));
  const text::Grid grid = read_field_grid(scanner, set);
  if (!grid.cells && grid.title) {
    throw InputError("there is text here, but no row",
                     "write rows such as ####..#### or XXXX__XXXX, or paste a fumen", *grid.title);
  }

  Field field{.lines = grid.height, .name = scanner.name()};
  for (const std::string& title : grid.headings) read_title(title, field);
  if (!grid.cells) return field;

  refuse_lost_columns(grid, field.name);
  field.columns = grid.cells->columns();
  field.rows = rows_of_grid(grid, set);
  return field;
}

std::vector<std::string> rows_shown(const fumen::Page& page) {
  fumen::Board board(page);
  if (fumen::places_piece(page)) board.put(*page.piece);
  return board.rows();
}

}  // namespace settle::pc
