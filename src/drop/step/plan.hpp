#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "base/word.hpp"
#include "settle/drop.hpp"

namespace settle::drop {

/// A number for each column, or for the whole well.
using Cells = std::int64_t;

/// The two ends that a search can grow from.
enum class Side { kStart, kGoal };

/// What some blocks can do at most, wherever they are dropped.
struct Supply {
  Cells cells = 0;
  /// Rows that they can complete.
  Cells clears = 0;
  /// The sum of their heights.
  std::size_t height = 0;
};

/// Where a game must end: on one stack, or on any that is low enough.
struct Goal {
  std::optional<std::vector<Row>> stack{};
  std::size_t height = 0;
};

/// What is known of a search before it starts. Layer i holds the stacks after i blocks. A stack is
/// packed into a key row by row from the floor, `columns` bits a row.
class Plan {
 public:
  /// Stacks taller than `height_cap` are left out, which makes keys short but the search partial.
  Plan(const Problem& problem, Goal goal, std::size_t height_cap = SIZE_MAX);

  /// The memory that a plan of this problem holds.
  static std::size_t bytes_for(const Problem& problem) {
    return problem.queue.size() * (4 * problem.rules.columns + 64);
  }

  std::size_t blocks() const { return problem_.queue.size(); }
  std::size_t columns() const { return problem_.rules.columns; }
  const Shape& shape(std::size_t block) const {
    return problem_.rules.pieces[problem_.queue[block]].shape;
  }
  const std::vector<Row>& start() const { return start_; }
  const Goal& goal() const { return goal_; }
  Cells start_cells() const { return start_cells_; }
  /// Rows of the start that are empty but lie under others. No move makes more, but a clear can
  /// drop them all at once.
  std::size_t gaps() const { return gaps_; }

  /// Whether counting cells already shows that no game reaches the goal.
  bool is_hopeless() const { return hopeless_; }
  bool is_capped() const { return capped_; }

  /// The blocks before a layer, and those after it.
  const Supply& before(std::size_t layer) const { return before_[layer]; }
  Supply after(std::size_t layer) const;
  /// The most cells that they can put in one column.
  Cells reach_before(std::size_t layer, std::size_t column) const {
    return reach_[layer * columns() + column];
  }
  Cells reach_after(std::size_t layer, std::size_t column) const {
    return reach_before(blocks(), column) - reach_before(layer, column);
  }

  /// The fewest and the most cells that the final stack can have: in all, and in one column.
  struct Range {
    Cells least;
    Cells most;
  };
  Range goal_cells() const { return goal_cells_; }
  Range goal_cells(std::size_t column) const;

  /// No stack of the layer that leads from the start to the goal is taller.
  std::size_t rows_at(std::size_t layer) const { return rows_at_[layer]; }
  /// The same for the moment when the block after the layer has landed and no row has gone yet.
  std::size_t rows_while_landing(std::size_t layer) const;
  /// Enough for the stacks before that block, with it and after it.
  std::size_t bits_while_landing(std::size_t layer) const {
    return std::max(
               {rows_while_landing(layer), rows_at(layer), rows_at(layer + 1), std::size_t{1}}) *
           columns();
  }
  std::size_t key_words(std::size_t layer) const {
    return std::max<std::size_t>(bits::words_for(rows_at(layer) * columns()), 1);
  }
  std::vector<bits::Word> key_of(const std::vector<Row>& rows, std::size_t layer) const;
  Row row_in(const bits::Word* key, std::size_t row) const;

 private:
  void add_up_supplies();
  void bound_heights(std::size_t height_cap);
  std::size_t rows_that_can_go(std::size_t layer) const;

  const Problem& problem_;
  std::vector<Row> start_;
  Goal goal_;
  Cells start_cells_ = 0;
  std::size_t gaps_ = 0;
  Range goal_cells_{};
  std::vector<Supply> before_;
  std::vector<std::int32_t> reach_;
  std::vector<std::size_t> rows_at_;
  bool hopeless_ = false;
  bool capped_ = false;
};

Cells cells_in_column(const std::vector<Row>& rows, std::size_t column);

}  // namespace settle::drop
