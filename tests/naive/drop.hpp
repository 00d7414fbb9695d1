// The drop game a cell at a time, sharing nothing with the library.
#pragma once

#include <algorithm>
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
  std::uint64_t lines = 0;

  bool collides(const Rows& shape, std::size_t left, std::size_t base) const {
    for (std::size_t row = 0; row < shape.size() && base + row < rows.size(); ++row) {
      for (std::size_t column = 0; column < shape[row].size(); ++column) {
        if (shape[row][column] == '#' && rows[base + row][left + column] == '#') return true;
      }
    }
    return false;
  }

  /// Nothing if the move is not legal.
  std::optional<Well> after(const Rows& shape, std::size_t left) const {
    if (left + shape[0].size() > columns) return std::nullopt;
    std::size_t base = rows.size();
    while (base > 0 && !collides(shape, left, base - 1)) --base;
    Well next = *this;
    next.rows.resize(rows.size() + shape.size(), std::string(columns, '.'));
    for (std::size_t row = 0; row < shape.size(); ++row) {
      for (std::size_t column = 0; column < shape[row].size(); ++column) {
        if (shape[row][column] == '#') next.rows[base + row][left + column] = '#';
      }
    }
    next.lines += std::erase(next.rows, std::string(columns, '#'));
    while (!next.rows.empty() && next.rows.back() == std::string(columns, '.')) {
      next.rows.pop_back();
    }
    return next.rows.size() > ceiling ? std::nullopt : std::optional(next);
  }
};

/// Every stack that the queue can end on, and in how many ways. Nothing is pruned.
inline std::map<Rows, std::uint64_t> endings(const Well& start, const std::vector<Rows>& queue) {
  std::map<Rows, std::uint64_t> layer{{start.rows, 1}};
  for (const Rows& shape : queue) {
    std::map<Rows, std::uint64_t> next;
    for (const auto& [rows, ways] : layer) {
      for (std::size_t left = 0; left < start.columns; ++left) {
        if (const auto after = Well{start.columns, start.ceiling, rows}.after(shape, left)) {
          next[after->rows] += ways;
        }
      }
    }
    layer = next;
  }
  return layer;
}

}  // namespace naive
