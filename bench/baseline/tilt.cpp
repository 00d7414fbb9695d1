#include <algorithm>
#include <queue>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "baseline.hpp"

namespace baseline {
namespace {

struct Board {
  explicit Board(const Grid& grid)
      : rows(static_cast<int>(grid.size())), columns(static_cast<int>(grid[0].size())) {
    for (const std::string& row : grid) cells += row;
  }

  int rows;
  int columns;
  std::string cells;
};

/// Walks a line away from the side that boxes fall to, keeping the place where the next one will
/// stop.
void slide_line(char* first, int length, int step) {
  int stop = 0;
  bool drains = false;
  for (int i = 0; i < length; ++i) {
    char& cell = first[i * step];
    if (cell == '+' || cell == '@') {
      stop = i + 1;
      drains = cell == '@';
    } else if (cell != '.') {
      const char box = std::exchange(cell, '.');
      if (!drains) first[stop++ * step] = box;
    }
  }
}

void slide(const Board& size, std::string& cells, char press) {
  const bool along_rows = press == 'L' || press == 'R';
  const int length = along_rows ? size.columns : size.rows;
  const int step = along_rows ? 1 : size.columns;
  for (int line = 0; line < (along_rows ? size.rows : size.columns); ++line) {
    char* first = &cells[along_rows ? line * size.columns : line];
    if (press == 'L' || press == 'U') {
      slide_line(first, length, step);
    } else {
      slide_line(first + (length - 1) * step, length, -step);
    }
  }
}

}  // namespace

Grid play(Grid grid, const std::string& presses) {
  Board board(grid);
  for (const char press : presses) slide(board, board.cells, press);
  for (int row = 0; row < board.rows; ++row) {
    grid[row].assign(&board.cells[row * board.columns], board.columns);
  }
  return grid;
}

std::string sink(const Grid& start, char colour) {
  const Board board(start);
  const auto others = [colour](const std::string& cells) {
    return std::count_if(cells.begin(), cells.end(),
                         [colour](char cell) { return cell != '.' && cell != colour; });
  };
  const auto to_keep = others(board.cells);
  std::unordered_set<std::string> seen{board.cells};
  std::queue<std::pair<std::string, std::string>> open;
  for (open.emplace(board.cells, ""); !open.empty(); open.pop()) {
    for (const char press : {'L', 'R', 'U', 'D'}) {
      std::string cells = open.front().first;
      slide(board, cells, press);
      if (others(cells) != to_keep || !seen.insert(cells).second) continue;
      if (cells.find(colour) == std::string::npos) return open.front().second + press;
      open.emplace(cells, open.front().second + press);
    }
  }
  return "";
}

std::uint64_t count_starts(const Grid& target) {
  const Board board(target);
  std::unordered_map<std::string, bool> wins_after_a_press;
  const auto wins = [&](const std::string& from) {
    if (const auto known = wins_after_a_press.find(from); known != wins_after_a_press.end()) {
      return known->second;
    }
    std::unordered_set<std::string> seen{from};
    for (std::vector<std::string> open{from}; !open.empty() && !seen.contains(board.cells);) {
      const std::string current = std::move(open.back());
      open.pop_back();
      for (const char press : {'L', 'R', 'U', 'D'}) {
        std::string cells = current;
        slide(board, cells, press);
        if (seen.insert(cells).second) open.push_back(cells);
      }
    }
    return wins_after_a_press[from] = seen.contains(board.cells);
  };
  std::string filling = board.cells;
  std::erase(filling, '+');
  std::sort(filling.begin(), filling.end());
  std::uint64_t count = 0;
  do {
    std::string start = board.cells;
    auto next = filling.begin();
    for (char& cell : start) cell = cell == '+' ? '+' : *next++;
    const auto wins_by = [&](char press) {
      std::string cells = start;
      slide(board, cells, press);
      return wins(cells);
    };
    if (start == board.cells || wins_by('L') || wins_by('R') || wins_by('U') || wins_by('D')) {
      ++count;
    }
  } while (std::next_permutation(filling.begin(), filling.end()));
  return count;
}

}  // namespace baseline
