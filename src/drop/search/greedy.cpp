// The greedy player, which likes a block to land low and to cover few holes.
#include "drop/search/greedy.hpp"

#include <algorithm>

#include "drop/model/landing.hpp"

namespace settle::drop {
namespace {

struct RatedColumn {
  /// Lower is better.
  Height cost;
  std::size_t column;
};

/// `heights` are those of the columns under the block.
Height cost_of_drop(const Shape& shape, const Height* heights) {
  constexpr Height kCostOfHole = 2;
  const Height base = landing_row(shape, heights);
  Height holes = 0;
  for (std::size_t i = 0; i < shape.width(); ++i) {
    holes += base + static_cast<Height>(shape.bottom(i)) - heights[i];
  }
  return base + kCostOfHole * holes;
}

class GreedyPlayer {
 public:
  explicit GreedyPlayer(const Problem& problem)
      : well_(problem.rules, problem.start), heights_(well_.columns()) {
    measure(0, well_.columns());
  }

  /// Plays the cheapest legal column, the leftmost among equals, and returns it.
  std::optional<std::size_t> play(const Shape& shape) {
    candidates_.clear();
    for (std::size_t column = 0; column + shape.width() <= heights_.size(); ++column) {
      candidates_.push_back({cost_of_drop(shape, &heights_[column]), column});
    }

    while (!candidates_.empty()) {
      const auto best = std::min_element(
          candidates_.begin(), candidates_.end(),
          [](const RatedColumn& one, const RatedColumn& other) { return one.cost < other.cost; });
      const std::size_t column = best->column;
      const std::optional<Landing> landing = well_.drop(shape, column);
      if (!landing) {
        candidates_.erase(best);
        continue;
      }

      if (landing->cleared != 0) {
        measure(0, heights_.size());
      } else {
        measure(column, column + shape.width());
      }
      return column;
    }
    return std::nullopt;
  }

 private:
  void measure(std::size_t first, std::size_t end) {
    for (std::size_t column = first; column < end; ++column) {
      heights_[column] = static_cast<Height>(well_.column_height(column));
    }
  }

  Well well_;
  /// A copy of the well's, which saves a call for each column under each candidate.
  std::vector<Height> heights_;
  std::vector<RatedColumn> candidates_;
};

}  // namespace

std::optional<std::vector<Move>> greedy_game(const Problem& problem) {
  GreedyPlayer player(problem);
  std::vector<Move> moves;
  moves.reserve(problem.queue.size());
  for (const std::size_t piece : problem.queue) {
    const std::optional<std::size_t> column = player.play(problem.rules.pieces.at(piece).shape);
    if (!column) return std::nullopt;
    moves.push_back({piece, *column});
  }
  return moves;
}

}  // namespace settle::drop
