#pragma once

#include "settle/drop.hpp"

namespace settle::drop {

/// The rules that cut a search down. None changes an answer; tests turn them off one by one to show
/// it.
struct Pruning {
  /// The cell count, and the rows that each shape can complete, fix how many rows are still to
  /// clear.
  bool clears = true;
  /// Those clears bound the height.
  bool height = true;
  /// They also bound what each column must and can still receive.
  bool columns = true;
  /// The blocks left must be able to give each column exactly what it lacks.
  bool column_sums = true;
  /// Rows that stay must match the later stack in order.
  bool row_order = true;
  /// The runs of cells in the rows must be such as the blocks can make.
  bool runs = true;
  /// Search from the target as well as from the start.
  bool backward = true;
  bool forward = true;
  /// Use count_in_groups where it applies.
  bool groups = true;
};

/// The exact number of games.
BigInt count_games(const Problem& problem, Pruning pruning, const Budget& budget);

}  // namespace settle::drop
