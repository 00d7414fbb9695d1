#include "drop/search/greedy.hpp"

#include <algorithm>

namespace settle::drop {

std::optional<std::vector<Move>> greedy_game(const Problem& problem) {
  Well well(problem.rules, problem.start);
  std::vector<Move> moves;
  moves.reserve(problem.queue.size());
  std::vector<std::size_t> heights(well.columns());
  std::vector<std::pair<std::size_t, std::size_t>> costs;
  for (std::size_t column = 0; column < heights.size(); ++column) {
    heights[column] = well.column_height(column);
  }
  for (const std::size_t piece : problem.queue) {
    const Shape& shape = problem.rules.pieces.at(piece).shape;
    costs.clear();
    for (std::size_t left = 0; left + shape.width() <= heights.size(); ++left) {
      std::size_t row = 0;
      std::size_t covered = 0;
      for (std::size_t i = 0; i < shape.width(); ++i) {
        row = std::max(row + shape.bottom(i), heights[left + i]) - shape.bottom(i);
      }
      for (std::size_t i = 0; i < shape.width(); ++i) {
        covered += row + shape.bottom(i) - heights[left + i];
      }
      costs.emplace_back(row + 2 * covered, left);
    }
    std::optional<Landing> landing;
    while (!landing) {
      if (costs.empty()) return std::nullopt;
      const auto best = std::min_element(costs.begin(), costs.end());
      landing = well.drop(shape, best->second);
      if (landing) moves.push_back({piece, best->second});
      costs.erase(best);
    }
    const std::size_t first = landing->cleared != 0 ? 0 : moves.back().column;
    const std::size_t end = landing->cleared != 0 ? heights.size() : first + shape.width();
    for (std::size_t column = first; column < end; ++column) {
      heights[column] = well.column_height(column);
    }
  }
  return moves;
}

}  // namespace settle::drop
