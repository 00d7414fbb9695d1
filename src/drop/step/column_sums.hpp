// The strongest pruning rule: the remaining blocks must give each column exactly what it lacks.
//
// A clear takes one cell from every column. So if the goal is a stack, each column must receive a
// known total over the game: the rows cleared, plus its cells in the goal, less those in the start.
// Forget everything about a game but these column sums. Every real game is a solution of that
// relaxation, so a move that leads to no solution of it need not be tried.
//
// In the relaxation the order of the blocks does not matter, and it is solved by meeting in the
// middle of the well. Each block lies in the left half, in the right half, or across the middle:
//
//     columns     0 1 2 3 4 | 5 6 7 8 9
//     left        2 2       |                Q, the square, in column 0
//     crossing          1 1 | 1 1            I in column 3
//     right                 |     1 2 1      T in column 7
//
// For each way to lay blocks across the middle, HalfSums lists the multisets of blocks that make up
// the rest of each half. There is a solution if one from each side, with the crossing blocks, are
// together the remaining blocks. Multisets are compared by hash, and a collision only lets a
// useless move through.
//
// A search does not ask about one move at a time. A Filter takes a stack and gives all the columns
// in which the next block can be part of a solution. It serves a search back from the goal as well.
#pragma once

#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "bits/cpu.hpp"
#include "drop/step/half_sums.hpp"
#include "drop/step/packed_well.hpp"
#include "drop/step/plan.hpp"

namespace settle::drop {

class ColumnSums {
 public:
  /// It keeps no reference to `plan`, and serves any plan of the same problem and goal.
  ColumnSums(const Plan& plan, search::BudgetTracker& tracker);
  ColumnSums(const ColumnSums&) = delete;
  ColumnSums& operator=(const ColumnSums&) = delete;
  ~ColumnSums() = default;

  /// Builds more of the tables, while neither has more than `most_entries`. They never become ready
  /// if the goal is only a height, or if the well or the queue is too large.
  void grow(std::size_t most_entries);
  bool is_ready() const { return is_ready_; }

  /// The sums that the columns have received, as one number. Keys add as sums do, so the key after
  /// some moves is the sum of `key_of` over them. The start's key is 0.
  using Key = bits::Word;
  Key key_of(std::size_t block, std::size_t column) const;
  Key final_key() const {
    assert(is_ready_);
    return key_of({halves_[kLeft].totals(), halves_[kRight].totals()});
  }

  class Filter;

 private:
  static constexpr std::size_t kLeft = 0;
  static constexpr std::size_t kRight = 1;
  /// Sums over the whole well, by half.
  using WellSums = std::array<SumVector, 2>;

  /// Some blocks, each placed across the middle.
  struct Crossing {
    WellSums sums{};
    Multiset blocks = 0;
    /// For each kind, the columns in which it has a block.
    std::vector<std::uint16_t> placements;
  };

  void add(WellSums& sums, std::size_t column, Cells cells) const {
    const std::size_t middle = halves_[kLeft].columns();
    const std::size_t half = column < middle ? kLeft : kRight;
    sums[half] = sums[half] + halves_[half].in_column(column - half * middle, cells);
  }
  void add_block(WellSums& sums, std::size_t kind, std::size_t column) const;

  static Key key_of(const WellSums& sums) {
    assert(bits::width_of(sums[kRight].index) <= HalfSums::kIndexBits);
    return (Key{sums[kLeft].index} << HalfSums::kIndexBits) | sums[kRight].index;
  }
  std::size_t hash_of(Multiset blocks) const;
  Multiset all_blocks() const { return blocks_before_.back(); }

  bool sort_into_kinds(const Plan& plan);
  bool lay_out_multisets();
  bool list_crossings();
  bool add_to_crossings(std::size_t kind, std::size_t column);

  search::BudgetTracker& tracker_;
  /// What each column must receive over the whole game.
  std::vector<Cells> totals_;
  std::vector<BlockKind> kinds_;
  std::vector<std::size_t> kind_of_block_;
  GuardedFields multiset_layout_;
  /// By layer.
  std::vector<Multiset> blocks_before_;
  /// Empty if the sums will never be ready.
  std::vector<HalfSums> halves_;
  /// In the order of their sums in the left half. One of them has no blocks.
  std::vector<Crossing> crossings_;
  bool is_ready_ = false;
};

/// Answers for one step which placements of its block have a solution. It memoises its answers, and
/// is thread-safe.
class ColumnSums::Filter {
 public:
  /// For a step over `block`, away from `side`. `sums` must be ready, and must outlive this. About
  /// `stacks` questions will be asked.
  Filter(const ColumnSums& sums, std::size_t block, Side side, std::size_t stacks);

  /// `received(column)` is how many cells the blocks that made a stack have given that column.
  template <class Received>
  SETTLE_KERNEL Placements placements(const Received& received) const {
    // Going forward, this block and the later ones must make what is lacking. Going backward, this
    // block and the earlier ones must have made what was received.
    WellSums wanted{};
    for (std::size_t column = 0; column < sums_.totals_.size(); ++column) {
      const Cells cells = received(column);
      if (cells < 0 || cells > sums_.totals_[column]) return 0;
      sums_.add(wanted, column, side_ == Side::kStart ? sums_.totals_[column] - cells : cells);
    }
    return memoised(wanted);
  }

 private:
  // The crossings that this step's blocks can make are grouped by their sums in the left half, so
  // that the left table is read once for each group.
  struct LeftPart {
    SumVector sums;
    /// Its crossings are the right parts from the previous group's end to this one.
    std::size_t end = 0;
  };
  struct RightPart {
    SumVector sums;
    /// The hash of the blocks that the crossing leaves for the two halves.
    std::size_t rest_hash = 0;
    /// Where the crossing has blocks of this step's kind.
    Placements placements = 0;
  };

  Placements memoised(const WellSums& wanted) const;
  Placements solve(const WellSums& wanted) const;

  const ColumnSums& sums_;
  Side side_;
  std::size_t kind_;
  std::vector<RightPart> right_parts_;
  std::vector<LeftPart> left_parts_;
  /// An open-addressed hash table. A key and its answer share a word, so no lock is needed.
  mutable search::TrackedVector<bits::Word> memo_;
};

}  // namespace settle::drop
