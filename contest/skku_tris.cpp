// A whole solution to SKKU-tris, in standard C++.
//
// The input is N, and then N pairs BLOCK COLUMN. Each block is dropped into a well of 20 rows and
// 10 columns, with its leftmost cells in that column, and full rows are cleared. The output is the
// final board, top row first, with 1 for a filled cell and 0 for an empty one.
#include <iostream>
#include <string>
#include <vector>

using Shape = std::vector<std::string>;

// Blocks 1 to 8, top row first. The real shapes of 2 and 6 are not known: check them against your
// assignment.
const std::vector<Shape> kShapes = {
    {"#.", "#.", "##"},     // 1
    {".#", ".#", "##"},     // 2: STAND-IN, a guess
    {"##.", ".##"},         // 3
    {"###"},                // 4
    {"##", "##"},           // 5
    {"#", "#", "#"},        // 6: STAND-IN, a guess
    {"#.#", ".#.", "#.#"},  // 7
    {".#.", "###", ".#."},  // 8
};

constexpr int kRows = 20;
constexpr int kColumns = 10;
// A block may stick out above the ceiling until its rows clear, so the well has spare rows.
constexpr int kAllRows = kRows + 4;

// Rows of '0' and '1'. Row 0 is the floor.
using Well = std::vector<std::string>;

struct Cell {
  int row;
  int column;
};

// The cells of a block that stands on the floor with its leftmost cells in column `left`.
std::vector<Cell> cells_of(const Shape& shape, int left) {
  std::vector<Cell> cells;
  const int height = static_cast<int>(shape.size());
  for (int row = 0; row < height; ++row) {
    for (int column = 0; column < static_cast<int>(shape[row].size()); ++column) {
      if (shape[row][column] == '#') cells.push_back({height - 1 - row, left + column});
    }
  }
  return cells;
}

// Whether the block, raised by `base` rows, overlaps no filled cell.
bool fits(const Well& well, const std::vector<Cell>& cells, int base) {
  bool is_free = true;
  for (const Cell& cell : cells) {
    if (well.at(base + cell.row).at(cell.column) != '0') is_free = false;
  }
  return is_free;
}

// The block falls from above and stops at its first contact, even if there is room further down.
void drop(Well& well, const std::vector<Cell>& cells) {
  int base = kRows;
  while (base > 0 && fits(well, cells, base - 1)) --base;
  for (const Cell& cell : cells) well.at(base + cell.row).at(cell.column) = '1';
}

// The rows that stay move down whole, so cells may be left floating.
void clear_full_rows(Well& well) {
  Well kept;
  for (const std::string& row : well) {
    if (row != std::string(kColumns, '1')) kept.push_back(row);
  }
  kept.resize(kAllRows, std::string(kColumns, '0'));
  well = kept;
}

int main() {
  Well well(kAllRows, std::string(kColumns, '0'));
  int blocks = 0;
  std::cin >> blocks;

  for (int i = 0; i < blocks; ++i) {
    int block = 0;
    int left = 0;
    std::cin >> block >> left;
    drop(well, cells_of(kShapes.at(block - 1), left));
    clear_full_rows(well);
  }

  for (int row = kRows - 1; row >= 0; --row) std::cout << well[row] << '\n';
}
