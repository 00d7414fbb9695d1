// The drop game a cell at a time. It shares nothing with the library, and has no column heights: a
// block moves down one row at a time until it would overlap something.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

namespace naive {

/// Rows of '#' and '.' from the floor up, with no empty row on top.
using Rows = std::vector<std::string>;

/// Takes rows top first, with '/' between them.
inline Rows rows_of(const std::string& picture) {
  Rows rows;
  std::istringstream text(picture);
  for (std::string row; std::getline(text, row, '/');) rows.insert(rows.begin(), row);
  return rows;
}

struct Well {
  std::size_t columns;
  std::size_t ceiling;
  Rows rows{};
  /// The number of rows cleared.
  std::uint64_t lines = 0;

  /// Whether a block with its bottom left corner in row `base` and column `left` overlaps a cell.
  bool collides(const Rows& shape, std::size_t left, std::size_t base) const {
    for (std::size_t row = 0; row < shape.size() && base + row < rows.size(); ++row) {
      for (std::size_t column = 0; column < shape[row].size(); ++column) {
        if (shape[row][column] == '#' && rows[base + row][left + column] == '#') return true;
      }
    }
    return false;
  }

  /// The well after a move, or nothing if the move is not legal.
  std::optional<Well> after(const Rows& shape, std::size_t left) const {
    if (left + shape[0].size() > columns) return std::nullopt;
    const std::string empty_row(columns, '.');
    const std::string full_row(columns, '#');

    std::size_t base = rows.size();
    while (base > 0 && !collides(shape, left, base - 1)) --base;

    Well next = *this;
    next.rows.resize(rows.size() + shape.size(), empty_row);
    for (std::size_t row = 0; row < shape.size(); ++row) {
      for (std::size_t column = 0; column < shape[row].size(); ++column) {
        if (shape[row][column] == '#') next.rows[base + row][left + column] = '#';
      }
    }

    next.lines += std::erase(next.rows, full_row);
    while (!next.rows.empty() && next.rows.back() == empty_row) next.rows.pop_back();
    if (next.rows.size() > ceiling) return std::nullopt;
    return next;
  }
};

/// Every stack that the queue can end on, and in how many ways. Nothing is pruned.
inline std::map<Rows, std::uint64_t> endings(const Well& start, const std::vector<Rows>& queue) {
  std::map<Rows, std::uint64_t> layer{{start.rows, 1}};
  for (const Rows& shape : queue) {
    std::map<Rows, std::uint64_t> next;
    for (const auto& [rows, ways] : layer) {
      const Well well{start.columns, start.ceiling, rows};
      for (std::size_t left = 0; left < start.columns; ++left) {
        const std::optional<Well> after = well.after(shape, left);
        if (after) next[after->rows] += ways;
      }
    }
    layer = next;
  }
  return layer;
}

}  // namespace naive
