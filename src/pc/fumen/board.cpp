#include "pc/fumen/board.hpp"

#include "base/ascii.hpp"
#include "pc/model/tetromino.hpp"

namespace settle::fumen {

std::vector<pc::Offset> cells_of(const Piece& piece) {
  std::vector<pc::Offset> cells =
      pc::tetromino_cells(pc::kTetrominoes.find(piece.name), piece.turns);
  for (pc::Offset& cell : cells) cell = {cell.x + piece.x, cell.y + piece.y};
  return cells;
}

bool is_inside(const Piece& piece) {
  // The format stores one cell of the piece, and that must be in the field. The others may stick
  // out at the top.
  constexpr int kReach = 2;
  const auto is_in_well = [](pc::Offset cell) {
    return cell.x >= 0 && cell.x < static_cast<int>(kColumns) && cell.y >= 0 &&
           cell.y < static_cast<int>(kRows) + kReach;
  };
  if (!contains(pc::kTetrominoes, piece.name) || piece.turns < 0 || piece.turns > 3 ||
      !is_in_well({piece.x, piece.y})) {
    return false;
  }
  const std::vector<pc::Offset> cells = cells_of(piece);
  return piece.y + stored_offset(piece).y < static_cast<int>(kRows) &&
         std::all_of(cells.begin(), cells.end(), is_in_well);
}

pc::Offset stored_offset(const Piece& piece) {
  using Turns = std::array<pc::Offset, 4>;
  switch (piece.name) {
    case 'O':
      return Turns{{{0, 1}, {0, 0}, {-1, 0}, {-1, 1}}}.at(piece.turns);
    case 'I':
      return Turns{{{0, 0}, {0, 0}, {-1, 0}, {0, 1}}}.at(piece.turns);
    case 'S':
      return Turns{{{0, 1}, {1, 0}, {0, 0}, {0, 0}}}.at(piece.turns);
    case 'Z':
      return Turns{{{0, 1}, {0, 0}, {0, 0}, {-1, 0}}}.at(piece.turns);
    default:
      return {};
  }
}

Board::Board(const Page& page) {
  const auto is_row = [](const std::string& row) {
    return row.size() == kColumns && row.find_first_not_of(kCellSymbols) == std::string::npos;
  };
  if (page.board.size() > kRows || !is_row(page.garbage) ||
      !std::all_of(page.board.begin(), page.board.end(), is_row)) {
    throw InputError("a fumen holds up to 23 rows of 10 cells, each '.', '#' or one of TILJSZO");
  }
  cells.resize((kRows - page.board.size()) * kColumns);
  for (const std::string& row : page.board) cells += row;
  cells += page.garbage;
}

std::vector<std::string> Board::rows() const {
  std::vector<std::string> rows;
  for (std::size_t row = cells.find_first_not_of('.') / kColumns; row < kRows; ++row) {
    rows.push_back(cells.substr(row * kColumns, kColumns));
  }
  return rows;
}

bool Board::has_cells_of(const Board& other) const {
  return std::equal(cells.begin(), cells.end(), other.cells.begin(),
                    [](char own, char theirs) { return (own == '.') == (theirs == '.'); });
}

void Board::put(const Piece& piece) {
  for (const pc::Offset cell : cells_of(piece)) {
    if (cell.y < static_cast<int>(kRows)) {
      cells[(kRows - 1 - cell.y) * kColumns + cell.x] = piece.name;
    }
  }
}

void Board::advance(const Page& page) {
  if (!page.lock) return;
  if (page.piece) put(*page.piece);
  for (std::size_t at = 0; at < kRows * kColumns; at += kColumns) {
    if (cells.find('.', at) >= at + kColumns) cells.erase(at, kColumns).insert(0, kColumns, '.');
  }
  if (page.rise) cells.erase(0, kColumns).append(kColumns, '.');
  for (std::size_t row = 0; row < kRows && page.mirror; ++row) {
    std::reverse(&cells[row * kColumns], &cells[(row + 1) * kColumns]);
  }
}

}  // namespace settle::fumen
