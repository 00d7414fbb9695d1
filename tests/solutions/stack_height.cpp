// A right answer to stack-height, in the usual style: column heights to land on, and rows as bit
// masks.
#include <algorithm>
#include <iostream>
#include <map>
#include <sstream>
#include <string>
#include <vector>

constexpr int kColumns = 10;
constexpr int kRows = 104;
constexpr int kFull = (1 << kColumns) - 1;

// Rows from the bottom; bit c is column c.
const std::map<char, std::vector<int>> kShapes = {{'Q', {3, 3}},   {'Z', {6, 3}}, {'S', {3, 6}},
                                                  {'T', {2, 7}},   {'I', {15}},   {'L', {3, 1, 1}},
                                                  {'J', {3, 2, 2}}};

struct Well {
  std::vector<int> rows = std::vector<int>(kRows);
  std::vector<int> heights = std::vector<int>(kColumns);

  void drop(const std::vector<int>& shape, int left) {
    const int tall = static_cast<int>(shape.size());
    int base = 0;
    for (int cell = 0; cell < tall * 4; ++cell) {
      if ((shape[cell / 4] >> cell % 4 & 1) != 0) {
        base = std::max(base, heights[left + cell % 4] - cell / 4);
      }
    }
    for (int row = 0; row < tall; ++row) rows.at(base + row) |= shape[row] << left;
    for (int cell = 0; cell < tall * 4; ++cell) {
      if ((shape[cell / 4] >> cell % 4 & 1) != 0) heights[left + cell % 4] = base + cell / 4 + 1;
    }
    for (int row = base + tall - 1; row >= base; --row) {
      if (rows[row] == kFull) clear(row);
    }
  }

  void clear(int row) {
    rows.erase(rows.begin() + row);
    rows.push_back(0);
    for (int column = 0; column < kColumns; ++column) {
      int& height = heights[column];
      --height;
      while (height > 0 && (rows[height - 1] >> column & 1) == 0) --height;
    }
  }
};

int main() {
  Well well;
  for (std::string line; std::getline(std::cin, line);) {
    well = Well();
    std::istringstream moves(line);
    for (std::string move; std::getline(moves, move, ',');) {
      well.drop(kShapes.at(move[0]), move[1] - '0');
    }
    std::cout << *std::max_element(well.heights.begin(), well.heights.end()) << '\n';
  }
}
