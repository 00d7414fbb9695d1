// The game of sinking boxes, solved one position at a time by trying every press.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "naive/tilt.hpp"

namespace naive {

/// The shortest ways to sink every box of the colours in `sink`, and no other.
inline std::optional<Shortest> shortest_sinking(const Grid& start, std::string_view sink) {
  const auto count_boxes = [&](const Grid& grid, bool to_sink) {
    std::size_t count = 0;
    for (const std::string& row : grid) {
      for (const char cell : row) {
        const bool is_to_sink = sink.find(cell) != std::string_view::npos;
        if (is_box(cell) && is_to_sink == to_sink) ++count;
      }
    }
    return count;
  };

  const std::size_t kept = count_boxes(start, /*to_sink=*/false);
  return shortest(start, [&](const Grid& grid) {
    return count_boxes(grid, /*to_sink=*/true) == 0 && count_boxes(grid, /*to_sink=*/false) == kept;
  });
}

inline std::optional<std::size_t> presses_to_sink(const Grid& start, std::string_view sink) {
  const std::optional<Shortest> ways = shortest_sinking(start, sink);
  return ways ? std::optional(ways->presses) : std::nullopt;
}

}  // namespace naive
