// The baseline for the drop game, with a bool for each cell.
#include <algorithm>
#include <array>
#include <map>
#include <string_view>
#include <utility>

#include "baseline.hpp"

namespace baseline {
namespace {

constexpr std::size_t kColumns = 10;
constexpr std::size_t kCellsPerPiece = 4;
/// A move is a letter, a digit and a comma.
constexpr std::size_t kCharactersPerMove = 3;

struct Cell {
  std::size_t row;
  std::size_t column;
};
using Shape = std::array<Cell, kCellsPerPiece>;
/// The rows go from the floor up.
using Well = std::vector<std::array<bool, kColumns>>;

const Shape& shape_of(char name) {
  static constexpr std::array<Shape, 7> kShapes{{{{{0, 0}, {0, 1}, {1, 0}, {1, 1}}},
                                                 {{{0, 1}, {0, 2}, {1, 0}, {1, 1}}},
                                                 {{{0, 0}, {0, 1}, {1, 1}, {1, 2}}},
                                                 {{{0, 1}, {1, 0}, {1, 1}, {1, 2}}},
                                                 {{{0, 0}, {0, 1}, {0, 2}, {0, 3}}},
                                                 {{{0, 0}, {0, 1}, {1, 0}, {2, 0}}},
                                                 {{{0, 0}, {0, 1}, {1, 1}, {2, 1}}}}};
  return kShapes[std::string_view("QZSTILJ").find(name)];
}

/// Drops a shape with its left edge in the column `left`, and returns how many rows it cleared.
std::size_t drop(Well& well, const Shape& shape, std::size_t left) {
  const auto collides_at = [&](std::size_t base) {
    return std::any_of(shape.begin(), shape.end(), [&](Cell cell) {
      return base + cell.row < well.size() && well[base + cell.row][left + cell.column];
    });
  };
  std::size_t base = well.size();
  while (base > 0 && !collides_at(base - 1)) --base;

  for (const Cell cell : shape) {
    if (base + cell.row >= well.size()) well.resize(base + cell.row + 1);
    well[base + cell.row][left + cell.column] = true;
  }

  const auto is_full = [](const auto& row) {
    return std::find(row.begin(), row.end(), false) == row.end();
  };
  const auto kept_end =
      std::remove_if(well.begin() + static_cast<std::ptrdiff_t>(base), well.end(), is_full);
  const auto cleared = static_cast<std::size_t>(well.end() - kept_end);
  well.erase(kept_end, well.end());
  return cleared;
}

}  // namespace

void print_heights(std::istream& games, std::ostream& heights) {
  Well well;
  std::string line;
  while (std::getline(games, line)) {
    well.clear();
    for (std::size_t i = 0; i + 1 < line.size(); i += kCharactersPerMove) {
      drop(well, shape_of(line[i]), line[i + 1] - '0');
    }
    heights << well.size() << '\n';
  }
}

std::uint64_t count_perfect_clears(const std::string& queue) {
  // A state is a well and the number of rows still to clear, which its height may not pass.
  using State = std::pair<Well, std::size_t>;
  const State start{Well(), kCellsPerPiece * queue.size() / kColumns};
  std::map<State, std::uint64_t> layer{{start, 1}};

  for (const char name : queue) {
    const Shape& shape = shape_of(name);
    std::size_t last_column = 0;
    for (const Cell cell : shape) last_column = std::max(last_column, cell.column);

    std::map<State, std::uint64_t> next;
    for (const auto& [state, ways] : layer) {
      for (std::size_t left = 0; left + last_column < kColumns; ++left) {
        State after = state;
        auto& [well, rows_to_clear] = after;
        rows_to_clear -= drop(well, shape, left);
        if (well.size() <= rows_to_clear) next[after] += ways;
      }
    }
    layer = std::move(next);
  }

  const State cleared{Well(), 0};
  return layer[cleared];
}

}  // namespace baseline
