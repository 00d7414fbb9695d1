// Reading setups: fields whose letters are pieces that are still to be placed.
#include <algorithm>
#include <cstddef>
#include <numeric>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "pc/fumen/board.hpp"
#include "pc/fumen/pasted_text.hpp"
#include "pc/io/field_rows.hpp"
#include "settle/pc.hpp"
#include "text/decoder.hpp"

namespace settle::pc {
namespace {

/// Draws the pieces of a fumen's pages into one field, which players call ungluing it.
///
/// A page no longer shows the rows that have cleared, but the setup keeps them in their places. So
/// a piece that comes after a clear may be drawn split:
///
///     page 1       page 2       setup
///                               O O . .
///     I I I I      O O . .      I I I I
///     . . # .      O O # .      O O # .
class Ungluer {
 public:
  Ungluer(const fumen::Page& first_page, const std::string& name)
      : setup_{.name = name},
        board_(first_page),
        rows_(first_page.board.rbegin(), first_page.board.rend()),
        uncleared_rows_(kMaxLines) {
    // What the first page shows is there already, whatever its colours.
    for (std::string& row : rows_) std::replace_if(row.begin(), row.end(), is_letter, '#');
    rows_.resize(kMaxLines, empty_row());
    std::iota(uncleared_rows_.begin(), uncleared_rows_.end(), 0);
  }

  void add_page(const fumen::Page& page) {
    ++page_number_;
    if (!board_.has_cells_of(fumen::Board(page))) refuse_page("redraws the field");
    if (!page.lock) return;
    if (page.rise || page.mirror) refuse_page("does not just place its piece");

    if (page.piece) draw(*page.piece);
    std::erase_if(uncleared_rows_, [&](int row) { return !contains(rows_[row], '.'); });
    board_.advance(page);
  }

  Field finish() {
    while (!rows_.empty() && rows_.back() == empty_row()) rows_.pop_back();
    setup_.rows.assign(rows_.rbegin(), rows_.rend());
    return std::move(setup_);
  }

 private:
  static std::string empty_row() {
    std::string row(fumen::kColumns, '.');
    return row;
  }

  void draw(const fumen::Piece& piece) {
    Placement placement{.piece = {piece.name}};
    for (const Offset shown : fumen::cells_of(piece)) {
      const bool is_too_high = static_cast<std::size_t>(shown.y) >= uncleared_rows_.size();
      if (is_too_high || rows_[uncleared_rows_[shown.y]][shown.x] != '.') {
        refuse_page("has a piece that is too high or overlaps others");
      }

      const Offset cell{.x = shown.x, .y = uncleared_rows_[shown.y]};
      rows_[cell.y][cell.x] = piece.name;
      placement.cells.push_back(cell);
    }
    setup_.cut.push_back(std::move(placement));
  }

  [[noreturn]] void refuse_page(const char* cause) const {
    throw InputError(formatted("page {} {}, so the pages are not one setup", page_number_, cause),
                     "give one page", {setup_.name});
  }

  Field setup_;
  /// The field that the next page must show.
  fumen::Board board_;
  /// The rows of the setup, from the floor up.
  std::vector<std::string> rows_;
  /// For each row that the next page shows, from the floor up, its index in `rows_`.
  std::vector<int> uncleared_rows_;
  std::size_t page_number_ = 0;
};

/// Pages that place pieces are one setup together. Otherwise each page is a setup.
void add_setups(const std::vector<fumen::Page>& pages, const std::string& name,
                std::vector<Field>& setups) {
  if (std::any_of(pages.begin(), pages.end(), fumen::places_piece)) {
    Ungluer ungluer(pages[0], name);
    for (const fumen::Page& page : pages) ungluer.add_page(page);
    setups.push_back(ungluer.finish());
    return;
  }

  for (const fumen::Page& page : pages) setups.push_back({.rows = rows_shown(page), .name = name});
}

}  // namespace

std::vector<Field> read_setups(Source source, const Rules& rules) {
  const std::string text = text::read_as_utf8(source, fumen::kMostTextBytes);
  if (!fumen::is_fumen(text)) return {read_rows(text, std::move(source), rules)};

  std::vector<Field> setups;
  for (const std::string_view one_fumen : fumen::split_fumens(text)) {
    add_setups(fumen::decode(one_fumen, source.name), source.name, setups);
  }
  return setups;
}

}  // namespace settle::pc
