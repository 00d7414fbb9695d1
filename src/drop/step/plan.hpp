// What is known of a drop search before it starts.
//
// A search works in layers. Layer i is the set of stacks after i blocks, and block i leads from
// layer i to layer i + 1:
//
//     layer 0  --block 0-->  layer 1  --block 1-->  ...  layer n
//     the start                                          the goal
//
// Cells leave the well only a whole row at a time. So the numbers of cells in the start, the blocks
// and the goal bound how many rows clear, and that bounds how tall the stacks of each layer can be.
// The lower the bound, the fewer words a stack takes.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "base/word.hpp"
#include "drop/model/cells.hpp"
#include "settle/drop.hpp"

namespace settle::drop {

/// The two ends that a search can grow from.
enum class Side { kStart, kGoal };

/// Both ends are included.
struct CellRange {
  Cells least;
  Cells most;

  bool is_empty() const { return least > most; }
};

/// Totals over a part of the queue, which hold wherever its blocks are dropped.
struct BlockTotals {
  Cells cells = 0;
  /// The most rows that the blocks can complete.
  Cells clears = 0;
  /// The sum of their heights.
  std::size_t height = 0;
};

/// Where a game must end: on `stack`, or without it on any stack of at most `height` rows.
struct Goal {
  std::optional<std::vector<Row>> stack{};
  std::size_t height = 0;

  static Goal exactly(const std::vector<Row>& rows) { return {rows, rows.size()}; }
  /// Only the empty stack has height 0, and an exact goal prunes better.
  static Goal no_taller_than(std::size_t rows) {
    return rows == 0 ? exactly({}) : Goal{.height = rows};
  }
};

class Plan {
 public:
  /// It keeps a reference to `problem`. Stacks taller than `height_cap` are left out, which makes
  /// keys short but the search partial. Throws InputError.
  Plan(const Problem& problem, Goal goal, std::size_t height_cap = SIZE_MAX);

  /// About how much memory a plan of this problem holds.
  static std::size_t bytes_for(const Problem& problem);

  std::size_t blocks() const { return problem_.queue.size(); }
  std::size_t columns() const { return problem_.rules.columns; }
  const Shape& shape(std::size_t block) const {
    assert(block < blocks());
    return problem_.rules.pieces[problem_.queue[block]].shape;
  }
  const std::vector<Row>& start() const { return start_; }
  const Goal& goal() const { return goal_; }

  /// The layer that a search from `side` has reached after some steps, and the block it meets next.
  std::size_t layer_after(Side side, std::size_t steps) const {
    assert(steps <= blocks());
    return side == Side::kStart ? steps : blocks() - steps;
  }
  std::size_t block_after(Side side, std::size_t steps) const {
    assert(steps < blocks());
    return side == Side::kStart ? steps : blocks() - 1 - steps;
  }

  /// Whether counting cells already shows that no game reaches the goal.
  bool is_hopeless() const { return hopeless_; }
  /// Whether the height cap may have left stacks out.
  bool is_capped() const { return capped_; }

  /// The number of empty rows in the start, under floating ones. No move makes more, but they are
  /// the only rows that can vanish without being cleared: they go when the rows above them do.
  std::size_t empty_rows() const { return empty_rows_; }

  /// The blocks before a layer, and those after it.
  const BlockTotals& before(std::size_t layer) const { return before_[layer]; }
  BlockTotals after(std::size_t layer) const;
  /// The most cells that those blocks can put in one column.
  Cells reach_before(std::size_t layer, std::size_t column) const {
    return reach_[layer * columns() + column];
  }
  Cells reach_after(std::size_t layer, std::size_t column) const {
    return reach_before(blocks(), column) - reach_before(layer, column);
  }

  /// The cells that have entered the well by a layer, those of the start included.
  Cells cells_entered(std::size_t layer) const { return start_cells_ + before(layer).cells; }
  /// How many cells the final stack can have: in all, and in one column.
  CellRange goal_cells() const { return goal_cells_; }
  CellRange goal_cells(std::size_t column) const;
  /// The most rows that the cells of a whole game can fill. If the goal is a stack, every game that
  /// reaches it clears exactly so many.
  Cells most_clears() const {
    return (cells_entered(blocks()) - goal_cells_.least) / static_cast<Cells>(columns());
  }

  // The rest needs a plan that is not hopeless.

  /// No stack of the layer that lies on a way from the start to the goal is taller.
  std::size_t rows_at(std::size_t layer) const {
    assert(layer < rows_at_.size());
    return rows_at_[layer];
  }
  /// The same for the moment when a block has landed and no row has been cleared yet.
  std::size_t rows_while_landing(std::size_t block) const;
  /// Enough bits for a stack before the block, as it lands, and after it.
  std::size_t bits_while_landing(std::size_t block) const;

  /// A stack's key is its rows from the floor up, `columns()` bits each, as in PackedWell.
  std::size_t key_words(std::size_t layer) const {
    return std::max<std::size_t>(bits::words_for(rows_at(layer) * columns()), 1);
  }
  std::vector<bits::Word> key_of(const std::vector<Row>& rows, std::size_t layer) const;
  Row row_in(const bits::Word* key, std::size_t row) const;

 private:
  void check_queue() const;
  void add_up_blocks();
  bool counts_allow_goal() const;
  void bound_heights(std::size_t height_cap);
  void check_key_size() const;
  std::size_t rows_accounted_for(std::size_t layer) const;

  const Problem& problem_;
  std::vector<Row> start_;
  Goal goal_;
  Cells start_cells_ = 0;
  std::size_t empty_rows_ = 0;
  CellRange goal_cells_{};
  /// These three are by layer, and `reach_` then by column.
  std::vector<BlockTotals> before_;
  std::vector<std::int32_t> reach_;
  std::vector<std::size_t> rows_at_;
  bool hopeless_ = false;
  bool capped_ = false;
};

}  // namespace settle::drop
