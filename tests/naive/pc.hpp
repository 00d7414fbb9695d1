// Perfect clears as docs/perfect-clears.md states them, with no thought for speed.
#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <string>
#include <tuple>
#include <unordered_set>
#include <vector>

#include "settle/pc.hpp"

namespace naive::clears {

namespace pc = settle::pc;

using Cell = std::pair<int, int>;
using Cells = std::set<Cell>;
using Placed = std::pair<char, Cells>;
using Solution = std::set<Placed>;

struct Rules {
  /// Cells around the centre of turning.
  std::map<char, std::vector<Cell>> pieces{
      {'T', {{-1, 0}, {0, 0}, {1, 0}, {0, 1}}}, {'I', {{-1, 0}, {0, 0}, {1, 0}, {2, 0}}},
      {'L', {{-1, 0}, {0, 0}, {1, 0}, {1, 1}}}, {'J', {{-1, 0}, {0, 0}, {1, 0}, {-1, 1}}},
      {'S', {{-1, 0}, {0, 0}, {0, 1}, {1, 1}}}, {'Z', {{0, 0}, {1, 0}, {-1, 1}, {0, 1}}},
      {'O', {{0, 0}, {1, 0}, {0, 1}, {1, 1}}}};
  pc::Rules options{};
};

/// Rows from the floor up to the ceiling, each with the row of the original field that it was.
using Well = std::vector<std::pair<std::string, int>>;

inline Well without_full_rows(Well well) {
  std::erase_if(well, [](const auto& row) { return row.first.find('.') == std::string::npos; });
  return well;
}

/// A column, a row and a number of quarter turns.
using Position = std::tuple<int, int, int>;

inline Cell turned_and_moved(Cell cell, Position position) {
  for (int turn = 0; turn < std::get<2>(position); ++turn) cell = {cell.second, -cell.first};
  return {cell.first + std::get<0>(position), cell.second + std::get<1>(position)};
}

inline Cells cells_at(const std::vector<Cell>& shape, Position position) {
  Cells cells;
  for (const Cell& cell : shape) cells.insert(turned_and_moved(cell, position));
  return cells;
}

/// Only tetrominoes turn after they have entered.
inline std::span<const pc::Offset> kicks_of(const pc::Rules& options, char piece, int from,
                                            int to) {
  if (!options.turns || !options.pieces.empty()) return {};
  return options.kicks.offsets[pc::kTetrominoes.find(piece)][from][to];
}

inline std::set<Cells> locks(const Rules& rules, const Well& well, char piece) {
  const int width = static_cast<int>(well[0].first.size());
  const int ceiling = static_cast<int>(well.size());
  const std::vector<Cell>& shape = rules.pieces.at(piece);
  const auto every_cell = [&](Position position, const auto& holds) {
    return std::all_of(shape.begin(), shape.end(), [&](Cell cell) {
      return std::apply(holds, turned_and_moved(cell, position));
    });
  };
  const auto fits = [&](Position position) {
    return every_cell(position, [&](int x, int y) {
      return x >= 0 && x < width && y >= 0 && (y >= ceiling || well[y].first[x] == '.');
    });
  };
  constexpr int kSky = 7;
  std::unordered_set<int> seen;
  std::vector<Position> waiting;
  const auto reach = [&](Position position) {
    if (!fits(position)) return false;
    const auto [x, y, turn] = position;
    if (y <= ceiling + kSky && seen.insert((x * 100 + y) * 4 + turn).second) {
      waiting.push_back(position);
    }
    return true;
  };
  for (int index = 0; index < (width + 8) * (rules.options.turns ? 4 : 1); ++index) {
    reach({index % (width + 8) - 4, ceiling + kSky, index / (width + 8)});
  }
  std::set<Cells> found;
  for (std::size_t next = 0; next < waiting.size();
       ++next) {  // NOLINT(modernize-loop-convert): it grows.
    const auto [x, y, turn] = waiting[next];
    if (!reach({x, y - 1, turn}) &&
        every_cell({x, y, turn}, [&](int /*x*/, int row) { return row < ceiling; })) {
      found.insert(cells_at(shape, {x, y, turn}));
    }
    if (!rules.options.soft_drop) continue;
    reach({x - 1, y, turn});
    reach({x + 1, y, turn});
    for (int to = 0; to < 4; ++to) {
      for (const pc::Offset kick : kicks_of(rules.options, piece, turn, to)) {
        if (reach({x + kick.x, y + kick.y, to})) break;
      }
    }
  }
  return found;
}

/// Every way to play queues out. It only remembers where pieces lock, which would otherwise take
/// all the time.
class Player {
 public:
  explicit Player(Rules rules) : rules_(std::move(rules)) {}

  /// Each solution with the piece that it leaves over, or ' '.
  std::set<std::pair<Solution, char>> play(const Well& well, const std::string& queue,
                                           const Solution& placed = {}) {
    if (well.empty()) return {{placed, rules_.options.hold && !queue.empty() ? queue[0] : ' '}};
    std::set<std::pair<Solution, char>> solutions;
    for (std::size_t index = 0;
         index < std::min<std::size_t>(queue.size(), rules_.options.hold ? 2 : 1); ++index) {
      const char piece = queue[index];
      if (!locks_.contains({well, piece})) locks_[{well, piece}] = locks(rules_, well, piece);
      for (const Cells& cells : locks_[{well, piece}]) {
        Well after = well;
        Placed own{piece, {}};
        for (const auto& [x, y] : cells) {
          after[y].first[x] = '#';
          own.second.insert({x, well[y].second});
        }
        Solution more = placed;
        more.insert(own);
        solutions.merge(play(without_full_rows(after), std::string(queue).erase(index, 1), more));
      }
    }
    return solutions;
  }

 private:
  Rules rules_;
  std::map<std::pair<Well, char>, std::set<Cells>> locks_;
};

}  // namespace naive::clears
