// The tilt game a cell at a time, sharing nothing with the library. '.' is empty, '+' a wall, '@' a
// hole.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace naive {

using Grid = std::vector<std::string>;

inline bool is_box(char cell) { return cell != '.' && cell != '+' && cell != '@'; }

/// Moves boxes one step at a time until none can move.
inline Grid press(Grid grid, char move) {
  const int rows = static_cast<int>(grid.size());
  const int columns = static_cast<int>(grid[0].size());
  const int down = static_cast<int>(move == 'D') - static_cast<int>(move == 'U');
  const int right = static_cast<int>(move == 'R') - static_cast<int>(move == 'L');
  for (bool moved = true; std::exchange(moved, false);) {
    for (int row = std::max(0, -down); row < rows - std::max(0, down); ++row) {
      for (int column = std::max(0, -right); column < columns - std::max(0, right); ++column) {
        char& from = grid[row][column];
        char& to = grid[row + down][column + right];
        if (!is_box(from) || (to != '.' && to != '@')) continue;
        if (to == '.') to = from;
        from = '.';
        moved = true;
      }
    }
  }
  return grid;
}

inline Grid play(Grid grid, const std::string& moves) {
  for (const char move : moves) grid = press(grid, move);
  return grid;
}

inline std::string text_of(const Grid& grid) {
  std::string text;
  for (const std::string& row : grid) text += (text.empty() ? "" : "/") + row;
  return text;
}

inline std::ptrdiff_t count_of(const Grid& grid, char symbol) {
  const std::string text = text_of(grid);
  return std::count(text.begin(), text.end(), symbol);
}

struct Shortest {
  std::size_t presses;
  std::uint64_t ways;
};

/// Tries all four presses on every state.
inline std::optional<Shortest> shortest(const Grid& start,
                                        const std::function<bool(const Grid&)>& wins) {
  std::map<Grid, std::uint64_t> layer{{start, 1}};
  std::map<Grid, std::uint64_t> seen;
  for (std::size_t presses = 0; !layer.empty(); ++presses) {
    std::uint64_t winning = 0;
    for (const auto& [grid, ways] : layer) winning += wins(grid) ? ways : 0;
    if (winning != 0) return Shortest{presses, winning};
    seen.insert(layer.begin(), layer.end());
    std::map<Grid, std::uint64_t> next;
    for (const auto& [grid, ways] : layer) {
      for (const char move : {'L', 'R', 'U', 'D'}) {
        if (const Grid after = press(grid, move); !seen.contains(after)) next[after] += ways;
      }
    }
    layer = std::move(next);
  }
  return std::nullopt;
}

/// Every way to put `boxes` boxes on the walls of `layout`, and the presses between them.
class AllBoards {
 public:
  AllBoards(const Grid& layout, std::ptrdiff_t boxes) {
    std::string filling(static_cast<std::size_t>(count_of(layout, '.') + count_of(layout, '#')),
                        '.');
    std::fill_n(filling.begin(), boxes, '#');
    do {
      Grid grid = layout;
      auto next = filling.begin();
      for (std::string& row : grid) {
        for (char& cell : row) cell = cell == '+' ? '+' : *next++;
      }
      for (const char move : {'L', 'R', 'U', 'D'}) {
        sources_[press(grid, move)].push_back(boards_.size());
      }
      boards_.push_back(grid);
    } while (std::next_permutation(filling.begin(), filling.end()));
  }

  const std::vector<Grid>& boards() const { return boards_; }

  /// The winnable starts, each with its fewest presses.
  std::map<Grid, std::size_t> starts_of(const Grid& target) const {
    std::map<Grid, std::size_t> presses{{target, 0}};
    std::vector<const Grid*> queue{&target};
    for (std::size_t i = 0; i < queue.size(); ++i) {
      const auto sources = sources_.find(*queue[i]);
      if (sources == sources_.end()) continue;
      const std::size_t farther = presses[*queue[i]] + 1;
      for (const std::size_t source : sources->second) {
        if (presses.emplace(boards_[source], farther).second) queue.push_back(&boards_[source]);
      }
    }
    return presses;
  }

 private:
  std::vector<Grid> boards_;
  std::map<Grid, std::vector<std::size_t>> sources_;
};

inline std::map<Grid, std::size_t> starts_of(const Grid& target) {
  return AllBoards(target, count_of(target, '#')).starts_of(target);
}

}  // namespace naive
