// The naive twin of the tilt game. It moves a box one cell at a time, searches with standard
// containers, and shares nothing with the library. '.' is an empty cell, '+' a wall, '@' a hole,
// and any other character a box.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace naive {

/// The rows of a board, from the top.
using Grid = std::vector<std::string>;

inline bool is_box(char cell) { return cell != '.' && cell != '+' && cell != '@'; }

/// Moves a box into the next cell if that is empty, or sinks it if that is a hole. Returns whether
/// anything changed.
inline bool step_box(char& from, char& to) {
  if (!is_box(from) || (to != '.' && to != '@')) return false;

  if (to == '.') to = from;
  from = '.';
  return true;
}

/// Moves boxes one step at a time until none can move. `move` is L, R, U or D.
inline Grid press(Grid grid, char move) {
  const int rows = static_cast<int>(grid.size());
  const int columns = static_cast<int>(grid[0].size());
  const int down = static_cast<int>(move == 'D') - static_cast<int>(move == 'U');
  const int right = static_cast<int>(move == 'R') - static_cast<int>(move == 'L');

  bool any_moved = true;
  while (any_moved) {
    any_moved = false;
    // These bounds leave out the cells whose neighbour would be off the board.
    for (int row = std::max(0, -down); row < rows - std::max(0, down); ++row) {
      for (int column = std::max(0, -right); column < columns - std::max(0, right); ++column) {
        const bool moved = step_box(grid[row][column], grid[row + down][column + right]);
        if (moved) any_moved = true;
      }
    }
  }
  return grid;
}

inline Grid play(Grid grid, const std::string& moves) {
  for (const char move : moves) grid = press(std::move(grid), move);
  return grid;
}

/// The rows with '/' between them.
inline std::string text_of(const Grid& grid) {
  std::string text;
  for (const std::string& row : grid) {
    if (!text.empty()) text += '/';
    text += row;
  }
  return text;
}

inline std::ptrdiff_t count_of(const Grid& grid, char symbol) {
  std::ptrdiff_t count = 0;
  for (const std::string& row : grid) count += std::count(row.begin(), row.end(), symbol);
  return count;
}

struct Shortest {
  std::size_t presses;
  /// The number of winning sequences of that length.
  std::uint64_t ways;
};

/// A breadth-first search that tries all four presses on every state.
inline std::optional<Shortest> shortest(const Grid& start,
                                        const std::function<bool(const Grid&)>& wins) {
  // A layer has the number of shortest ways to each of its states.
  std::map<Grid, std::uint64_t> layer{{start, 1}};
  std::set<Grid> seen;

  for (std::size_t presses = 0; !layer.empty(); ++presses) {
    std::uint64_t winning = 0;
    for (const auto& [grid, ways] : layer) {
      if (wins(grid)) winning += ways;
      seen.insert(grid);
    }
    if (winning != 0) return Shortest{.presses = presses, .ways = winning};

    std::map<Grid, std::uint64_t> next;
    for (const auto& [grid, ways] : layer) {
      for (const char move : {'L', 'R', 'U', 'D'}) {
        const Grid after = press(grid, move);
        if (!seen.contains(after)) next[after] += ways;
      }
    }
    layer = std::move(next);
  }
  return std::nullopt;
}

/// Every way to put some '#' boxes among the walls of a layout, and the presses between them.
class AllBoards {
 public:
  /// Any boxes that `layout` has are ignored. It must have no hole.
  AllBoards(const Grid& layout, std::ptrdiff_t boxes) {
    // '#' sorts before '.', so this is the first of the permutations.
    const std::ptrdiff_t open_cells = count_of(layout, '.') + count_of(layout, '#');
    std::string filling(static_cast<std::size_t>(open_cells), '.');
    std::fill_n(filling.begin(), boxes, '#');

    bool has_more = true;
    while (has_more) {
      add_board(filled(layout, filling));
      has_more = std::next_permutation(filling.begin(), filling.end());
    }
  }

  const std::vector<Grid>& boards() const { return boards_; }

  /// The boards that can reach `target`, each with its fewest presses. This is a breadth-first
  /// search backward from the target.
  std::map<Grid, std::size_t> starts_of(const Grid& target) const {
    std::map<Grid, std::size_t> presses{{target, 0}};
    std::vector<const Grid*> queue{&target};

    for (std::size_t i = 0; i < queue.size(); ++i) {
      const auto sources = sources_.find(*queue[i]);
      if (sources == sources_.end()) continue;

      const std::size_t farther = presses[*queue[i]] + 1;
      for (const std::size_t source : sources->second) {
        const bool is_new = presses.emplace(boards_[source], farther).second;
        if (is_new) queue.push_back(&boards_[source]);
      }
    }
    return presses;
  }

 private:
  /// The layout with `filling` written into its open cells.
  static Grid filled(Grid layout, const std::string& filling) {
    std::size_t next = 0;
    for (std::string& row : layout) {
      for (char& cell : row) {
        if (cell == '+') continue;
        cell = filling[next];
        ++next;
      }
    }
    return layout;
  }

  void add_board(const Grid& grid) {
    for (const char move : {'L', 'R', 'U', 'D'}) {
      sources_[press(grid, move)].push_back(boards_.size());
    }
    boards_.push_back(grid);
  }

  std::vector<Grid> boards_;
  /// For each board, the indexes of those that one press turns into it.
  std::map<Grid, std::vector<std::size_t>> sources_;
};

inline std::map<Grid, std::size_t> starts_of(const Grid& target) {
  return AllBoards(target, count_of(target, '#')).starts_of(target);
}

}  // namespace naive
