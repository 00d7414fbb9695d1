// The rules that cut a drop search down. None of them changes an answer, and the tests show that by
// turning them on one at a time.
#pragma once

namespace settle::drop {

struct Pruning {
  /// The number of cells fixes how many rows are still to clear, and the remaining blocks must be
  /// able to complete that many.
  bool clears = true;
  /// A row must be cleared or be part of the final stack, so those clears bound the height.
  bool height = true;
  /// They also bound how many cells each column must, and can, still receive.
  bool columns = true;
  /// The remaining blocks must be able to give every column exactly what it lacks. See ColumnSums.
  bool column_sums = true;
  /// The rows that are never cleared must match those of the later stack, in order.
  bool row_order = true;
  /// The runs of cells in the rows must be such as the blocks can make. See RunBound.
  bool runs = true;
  /// Layers may grow back from the target, and forward from the start. One of these must be on.
  bool backward = true;
  bool forward = true;
  /// Stacks are grouped by their column sums where that is possible. See count_in_groups.
  bool groups = true;
};

}  // namespace settle::drop
