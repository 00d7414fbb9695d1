// The baseline for the tilt game, with a character for each cell.
#include <algorithm>
#include <array>
#include <queue>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "baseline.hpp"

namespace baseline {
namespace {

constexpr std::array kPresses{'L', 'R', 'U', 'D'};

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
      if (drains) continue;
      first[stop * step] = box;
      ++stop;
    }
  }
}

/// Presses `cells`, which has the rows and columns of `size`.
void slide(const Board& size, std::string& cells, char press) {
  const bool along_rows = press == 'L' || press == 'R';
  const int length = along_rows ? size.columns : size.rows;
  const int step = along_rows ? 1 : size.columns;
  const int lines = along_rows ? size.rows : size.columns;
  for (int line = 0; line < lines; ++line) {
    char* first = &cells[along_rows ? line * size.columns : line];
    if (press == 'L' || press == 'U') {
      slide_line(first, length, step);
    } else {
      slide_line(first + (length - 1) * step, length, -step);
    }
  }
}

/// Whether any presses lead from some cells to the target's.
bool reaches(const std::string& from, const Board& target) {
  std::unordered_set<std::string> seen{from};
  std::vector<std::string> open{from};
  while (!open.empty() && !seen.contains(target.cells)) {
    const std::string current = std::move(open.back());
    open.pop_back();
    for (const char press : kPresses) {
      std::string cells = current;
      slide(target, cells, press);
      const bool is_new = seen.insert(cells).second;
      if (is_new) open.push_back(cells);
    }
  }
  return seen.contains(target.cells);
}

/// The walls of a board, with `filling` in its other cells.
std::string filled(const Board& board, const std::string& filling) {
  std::string cells = board.cells;
  auto next = filling.begin();
  for (char& cell : cells) {
    if (cell == '+') continue;
    cell = *next;
    ++next;
  }
  return cells;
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

  // The search is breadth-first. Each entry is a board, with the presses that led to it.
  std::queue<std::pair<std::string, std::string>> open;
  open.emplace(board.cells, "");
  while (!open.empty()) {
    const auto& [current, presses] = open.front();
    for (const char press : kPresses) {
      std::string cells = current;
      slide(board, cells, press);
      if (others(cells) != to_keep) continue;

      const bool is_new = seen.insert(cells).second;
      if (!is_new) continue;
      if (cells.find(colour) == std::string::npos) return presses + press;
      open.emplace(cells, presses + press);
    }
    open.pop();
  }
  return "";
}

std::uint64_t count_starts(const Grid& target) {
  const Board board(target);

  // Many starts are equal after one press, so the answers for those boards are memoised.
  std::unordered_map<std::string, bool> known;
  const auto wins_by = [&](const std::string& start, char press) {
    std::string cells = start;
    slide(board, cells, press);
    const auto entry = known.find(cells);
    if (entry != known.end()) return entry->second;

    const bool wins = reaches(cells, board);
    known.emplace(cells, wins);
    return wins;
  };

  std::string filling = board.cells;
  std::erase(filling, '+');
  std::sort(filling.begin(), filling.end());

  std::uint64_t count = 0;
  bool has_next_filling = true;
  while (has_next_filling) {
    const std::string start = filled(board, filling);
    const auto wins = [&](char press) { return wins_by(start, press); };
    if (start == board.cells || std::any_of(kPresses.begin(), kPresses.end(), wins)) ++count;
    has_next_filling = std::next_permutation(filling.begin(), filling.end());
  }
  return count;
}

}  // namespace baseline
