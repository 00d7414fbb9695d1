// Reading fields and setups.
#include <numeric>

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"
#include "pc/fumen/board.hpp"
#include "pc/io/remarks.hpp"
#include "pc/model/piece_set.hpp"
#include "text/grid_reader.hpp"
#include "text/heading.hpp"

namespace settle::pc {
namespace {

constexpr std::size_t kMostFieldBytes = 4 << 20;

/// X and 1 are plain cells beside their partners _ and 0, even if pieces have those names.
char cell_for(char symbol, const std::string& palette, const PieceSet& set) {
  if (contains("._0", symbol)) return '.';
  if ((to_upper(symbol) == 'X' && contains(palette, '_')) ||
      (symbol == '1' && contains(palette, '0'))) {
    return '#';
  }
  if (const std::optional<std::size_t> piece = set.find({&symbol, 1})) return set.letter(*piece);
  for (std::size_t piece = 0; piece < set.pieces.size(); ++piece) {
    if (set.letter(piece) == to_upper(symbol)) return set.letter(piece);
  }
  return '#';
}

/// A spreadsheet saves no columns that are blank all the way down, and the length of the rows is
/// the well's width.
void refuse_lost_columns(const text::Grid& grid, const std::string& name) {
  const std::size_t columns = grid.cells->columns();
  if (columns >= fumen::kColumns || !(grid.is_sheet_without_empties || grid.had_margin)) return;
  throw InputError(formatted("this well could be {} wide, or have more empty cells at its side",
                             counted(columns, "column")),
                   "write '.' for each empty cell, and leave no field blank", {name});
}

Field read_rows(Source source, const Rules& rules) {
  const PieceSet set(rules);
  std::string symbols = "._0#X1xTILJSZOQGtiljszoqg";
  for (const PieceKind& piece : set.pieces) symbols += {piece.name[0], to_upper(piece.name[0])};
  text::Scanner scanner(std::move(source));
  const text::Grid grid = text::read_grid(
      scanner,
      {.symbols = symbols,
       .symbols_mend =
           "use ., _ or 0 for an empty cell, and #, X, 1 or a piece's letter for a filled one",
       .largest = {1000, drop::kMaxColumns},
       .empties = "._0",
       .player_field = true});
  if (!grid.cells && grid.title) {
    throw InputError("there is text here, but no row",
                     "write rows such as ####..#### or XXXX__XXXX, or paste a fumen", *grid.title);
  }
  Field field{.lines = grid.height, .name = scanner.name()};
  for (const std::string& title : grid.headings) read_title(title, field);
  if (!grid.cells) return field;
  refuse_lost_columns(grid, field.name);
  std::string cells;
  for (const char symbol : grid.cells->palette()) {
    cells += cell_for(symbol, grid.cells->palette(), set);
  }
  field.columns = grid.cells->columns();
  for (std::size_t row = 0; row < grid.cells->rows(); ++row) {
    grid.cells->spell_row(row, cells, field.rows.emplace_back(field.columns, '.').data());
  }
  return field;
}

/// A piece that does not lock is only shown on its way.
bool places_piece(const fumen::Page& page) { return page.piece && page.lock; }

std::vector<std::string> rows_shown(const fumen::Page& page) {
  fumen::Board board(page);
  if (places_piece(page)) board.put(*page.piece);
  return board.rows();
}

/// A file may give the height above a fumen, as it does above rows. Lines that start with '#' are
/// comments.
void read_lines_above(std::string_view text, Field& field) {
  text::Scanner scanner = text::scan(fumen::lines_above_fumen(text), field.name);
  for (; scanner.peek() != text::kEnd; scanner.skip_rest_of_line()) {
    scanner.skip_while(text::is_blank);
    const std::string line = scanner.line_ahead();
    const std::vector<std::string_view> fields =
        text::split_fields(std::string_view(line).substr(0, line.find('#')));
    if (fields.empty()) continue;
    const std::optional<std::uint64_t> height =
        fields.size() == 1 ? parse_natural(fields[0]) : std::nullopt;
    if (!height) {
      read_title(line, field);
      continue;
    }
    field.lines = static_cast<std::size_t>(std::min<std::uint64_t>(*height, SIZE_MAX));
    field.lines_source = "the line " + quote(line);
  }
}

/// The pieces that the pages place, drawn in one field. Rows that have gone keep their places in
/// it.
Field setup_of_moves(const std::vector<fumen::Page>& pages, const std::string& name) {
  const std::string empty_row(fumen::kColumns, '.');
  // These go from the floor up.
  std::vector<std::string> rows(pages[0].board.rbegin(), pages[0].board.rend());
  for (std::string& row : rows) std::replace_if(row.begin(), row.end(), is_letter, '#');
  rows.resize(kMaxLines, empty_row);
  // For each row that the page at hand shows, its place among `rows`.
  std::vector<int> shown(kMaxLines);
  std::iota(shown.begin(), shown.end(), 0);

  Field field{.name = name};
  fumen::Board board(pages[0]);
  for (std::size_t index = 0; index < pages.size(); ++index) {
    const fumen::Page& page = pages[index];
    const auto refuse = [&](const char* cause) {
      throw InputError(formatted("page {} {}, so the pages are not one setup", index + 1, cause),
                       "give one page", {name});
    };
    if (!board.has_cells_of(fumen::Board(page))) refuse("redraws the field");
    if (!page.lock) continue;
    if (page.rise || page.mirror) refuse("does not just place its piece");
    if (page.piece) {
      Placement& placement = field.cut.emplace_back(Placement{{page.piece->name}});
      for (const Offset cell : fumen::cells_of(*page.piece)) {
        if (static_cast<std::size_t>(cell.y) >= shown.size() ||
            rows[shown[cell.y]][cell.x] != '.') {
          refuse("has a piece that is too high or overlaps others");
        }
        rows[shown[cell.y]][cell.x] = page.piece->name;
        placement.cells.push_back({cell.x, shown[cell.y]});
      }
    }
    std::erase_if(shown, [&](int row) { return !contains(rows[row], '.'); });
    board.advance(page);
  }
  while (!rows.empty() && rows.back() == empty_row) rows.pop_back();
  field.rows.assign(rows.rbegin(), rows.rend());
  return field;
}

void refuse_different_pages(std::span<const fumen::Page> pages, const std::string& name) {
  const std::vector<std::string> first = rows_shown(pages[0]);
  const auto is_like_first = [&](const fumen::Page& page) {
    return rows_shown(page) == first && page.comment == pages[0].comment;
  };
  if (std::all_of(pages.begin(), pages.end(), is_like_first)) return;
  throw InputError(
      formatted("this fumen has {} pages, and any of them could be the field", pages.size()),
      formatted("choose one; '#{0}:{0}' after the fumen takes the last", pages.size()), {name},
      {Fault::kSeveralPages});
}

}  // namespace

Field read_field(Source source, const Rules& rules, std::optional<std::size_t> page) {
  const std::string text = text::read_as_utf8(source, kMostFieldBytes);
  const std::size_t number = page.value_or(1);
  if (!fumen::is_fumen(text)) {
    if (number != 1) throw InputError("only a fumen has pages", {}, {source.name});
    source.read = Source::from_text(text).read;
    return read_rows(std::move(source), rules);
  }
  const fumen::Excerpt excerpt = fumen::decode_excerpt(text, source.name);
  const std::span<const fumen::Page> pages = excerpt.chosen();
  if (!page) refuse_different_pages(pages, source.name);
  if (number == 0 || number > pages.size()) {
    throw InputError(
        formatted("there is no page {}: this fumen has {}", number, counted(pages.size(), "page")),
        {}, {source.name});
  }
  Field field{.rows = rows_shown(pages[number - 1]), .name = source.name};
  read_comment(std::span(excerpt.pages).first(excerpt.first_chosen + number), field);
  read_lines_above(text, field);
  return field;
}

std::vector<Field> read_setups(Source source, const Rules& rules) {
  const std::string text = text::read_as_utf8(source, kMostFieldBytes);
  source.read = Source::from_text(text).read;
  if (!fumen::is_fumen(text)) return {read_rows(std::move(source), rules)};
  std::vector<Field> setups;
  for (const std::string_view one : fumen::split_fumens(text)) {
    const std::vector<fumen::Page> pages = fumen::decode(one, source.name);
    if (std::any_of(pages.begin(), pages.end(), places_piece)) {
      setups.push_back(setup_of_moves(pages, source.name));
      continue;
    }
    for (const fumen::Page& page : pages) {
      setups.push_back({.rows = rows_shown(page), .name = source.name});
    }
  }
  return setups;
}

}  // namespace settle::pc
