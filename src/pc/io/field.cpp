// Reading fields and setups.
#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"
#include "pc/fumen/board.hpp"
#include "pc/model/piece_set.hpp"
#include "text/grid_reader.hpp"

namespace settle::pc {
namespace {

constexpr std::size_t kMostFieldBytes = 4 << 20;

/// X and 1 are plain cells beside their partners _ and 0, even if pieces have those names.
char cell_for(char symbol, const std::string& palette, const PieceSet& set) {
  if (contains("._0", symbol)) return '.';
  if ((to_upper(symbol) == 'X' && contains(palette, '_')) || (symbol == '1' && contains(palette, '0'))) return '#';
  if (const std::optional<std::size_t> piece = set.find({&symbol, 1})) return set.letter(*piece);
  for (std::size_t piece = 0; piece < set.pieces.size(); ++piece) {
    if (set.letter(piece) == to_upper(symbol)) return set.letter(piece);
  }
  return '#';
}

Field read_rows(Source source, const Rules& rules) {
  const PieceSet set(rules);
  std::string symbols = "._0#X1xTILJSZOQGtiljszoqg";
  for (const PieceKind& piece : set.pieces) symbols += {piece.name[0], to_upper(piece.name[0])};
  text::Scanner scanner(std::move(source));
  const text::Grid grid = text::read_grid(
      scanner, {.symbols = symbols,
                .symbols_mend = "use ., _ or 0 for an empty cell, and #, X, 1 or a piece's letter for a filled one",
                .largest = {1000, drop::kMaxColumns},
                .empties = "._0",
                .player_field = true});
  if (!grid.cells && grid.title)
    throw InputError("there is text here, but no row", "write rows such as ####..#### or XXXX__XXXX, or paste a fumen",
                     *grid.title);
  Field field{.lines = grid.height, .name = scanner.name()};
  if (!grid.cells) return field;
  std::string cells;
  for (const char symbol : grid.cells->palette()) cells += cell_for(symbol, grid.cells->palette(), set);
  field.columns = grid.cells->columns();
  for (std::size_t row = 0; row < grid.cells->rows(); ++row)
    grid.cells->spell_row(row, cells, field.rows.emplace_back(field.columns, '.').data());
  return field;
}

Field field_of(const fumen::Page& page, const std::string& name) {
  fumen::Board board(page);
  if (page.piece) board.put(*page.piece);
  Field field{.rows = board.rows(), .name = name};
  if (const auto number = parse_natural(page.comment.substr(0, page.comment.find_first_of(" \t\n"))))
    field.lines = static_cast<std::size_t>(std::min<std::uint64_t>(*number, SIZE_MAX));
  return field;
}

/// The cells of the page's piece, in rows that still have the full ones among them.
std::vector<Offset> cells_among(const std::vector<std::string>& rows, const fumen::Page& page) {
  std::vector<Offset> cells = page.piece ? fumen::cells_of(*page.piece) : std::vector<Offset>{};
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (contains(rows[row], '.')) continue;
    for (Offset& cell : cells) cell.y += static_cast<std::size_t>(cell.y) >= row ? 1 : 0;
  }
  return cells;
}

/// Rows that have gone keep their places, so that all the pieces are drawn in one field.
Field setup_of_moves(const std::vector<fumen::Page>& pages, const std::string& name) {
  std::vector<std::string> rows(pages[0].board.rbegin(), pages[0].board.rend());
  for (std::string& row : rows) std::replace_if(row.begin(), row.end(), is_letter, '#');
  rows.resize(kMaxLines + fumen::kRows, std::string(fumen::kColumns, '.'));
  Field field{.name = name};
  fumen::Board board(pages[0]);
  for (std::size_t index = 0; index < pages.size(); ++index) {
    const fumen::Page& page = pages[index];
    const auto refuse = [&](const char* cause) {
      throw InputError(formatted("page {} {}, so the pages are not one setup", index + 1, cause), "give one page",
                       {name});
    };
    if (!board.has_cells_of(fumen::Board(page))) refuse("redraws the field");
    if (page.rise || page.mirror || (page.piece && !page.lock)) refuse("does not just place its piece");
    if (page.piece) field.cut.push_back({{page.piece->name}});
    for (const Offset cell : cells_among(rows, page)) {
      if (cell.y >= static_cast<int>(kMaxLines) || rows[cell.y][cell.x] != '.')
        refuse("has a piece that is too high or overlaps others");
      rows[cell.y][cell.x] = page.piece->name;
      field.cut.back().cells.push_back(cell);
    }
    board.advance(page);
  }
  while (!rows.empty() && rows.back() == std::string(fumen::kColumns, '.')) rows.pop_back();
  field.rows.assign(rows.rbegin(), rows.rend());
  return field;
}

}  // namespace

Field read_field(Source source, const Rules& rules, std::size_t page) {
  const std::string text = text::read_as_utf8(source, kMostFieldBytes);
  if (!fumen::is_fumen(text)) {
    if (page != 1) throw InputError("only a fumen has pages", {}, {source.name});
    source.read = Source::from_text(text).read;
    return read_rows(std::move(source), rules);
  }
  const std::vector<fumen::Page> pages = fumen::decode(text, source.name);
  if (page == 0 || page > pages.size())
    throw InputError(formatted("there is no page {}: this fumen has {}", page, counted(pages.size(), "page")), {},
                     {source.name});
  return field_of(pages[page - 1], source.name);
}

std::vector<Field> read_setups(Source source, const Rules& rules) {
  const std::string text = text::read_as_utf8(source, kMostFieldBytes);
  source.read = Source::from_text(text).read;
  if (!fumen::is_fumen(text)) return {read_rows(std::move(source), rules)};
  std::vector<Field> setups;
  for (const std::string_view one : fumen::split_fumens(text)) {
    const std::vector<fumen::Page> pages = fumen::decode(one, source.name);
    if (std::any_of(pages.begin(), pages.end(), [](const fumen::Page& page) { return page.piece.has_value(); })) {
      setups.push_back(setup_of_moves(pages, source.name));
      continue;
    }
    for (const fumen::Page& page : pages) setups.push_back(field_of(page, source.name));
  }
  return setups;
}

}  // namespace settle::pc
