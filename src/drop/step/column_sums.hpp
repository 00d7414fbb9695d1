#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "bits/cpu.hpp"
#include "drop/step/half_sums.hpp"

namespace settle::drop {

/// A relaxation of the game that keeps only how many cells each column receives. Every real game is
/// a game of the relaxation too, so a move that leads nowhere here need not be tried. The order of
/// the blocks no longer matters, so it is solved by meeting in the middle of the well: for each way
/// to lay blocks across the middle, both halves are looked up.
class ColumnSums {
 public:
  ColumnSums(const Plan& plan, search::BudgetTracker& tracker);
  ColumnSums(const ColumnSums&) = delete;
  ColumnSums& operator=(const ColumnSums&) = delete;
  ~ColumnSums() = default;

  /// Works on for as long as no table has more than `most_entries`. It is never ready if the goal
  /// is a height, or if the sums are too many.
  void grow(std::size_t most_entries);
  bool is_ready() const { return is_ready_; }

  /// What the columns have received is named by a key: the sum of these over the blocks dropped. It
  /// must be ready.
  bits::Word key_of(std::size_t block, std::size_t left) const;
  bits::Word final_key() const { return key_of({halves_[0].total(), halves_[1].total()}); }

  /// The answers for a step over one block, away from `side`. It suits any thread.
  class Layer;

 private:
  using Gifts = std::array<Gift, 2>;
  /// Blocks that each lie in both halves.
  struct Crossing {
    Gifts gifts{};
    bits::Word bag = 0;
    /// For each kind.
    std::vector<std::uint16_t> columns;
  };

  void add(Gifts& gifts, std::size_t column, Cells cells) const {
    const std::size_t half = column < halves_[0].columns() ? 0 : 1;
    gifts[half] = gifts[half] + halves_[half].gift(column - half * halves_[0].columns(), cells);
  }
  static bits::Word key_of(const Gifts& gifts) {
    return bits::Word{gifts[0].index} << HalfSums::kIndexBits | gifts[1].index;
  }
  std::size_t code_of(bits::Word bag) const;
  bool sort_blocks(const Plan& plan);
  bool list_crossings();

  search::BudgetTracker& tracker_;
  std::vector<Cells> totals_;
  std::vector<BlockKind> kinds_;
  std::vector<std::size_t> kind_of_block_;
  GuardedFields bag_fields_;
  std::vector<bits::Word> bag_before_;
  std::vector<HalfSums> halves_;
  /// In the order of their gifts to the left half.
  std::vector<Crossing> crossings_;
  bool is_ready_ = false;
};

class ColumnSums::Layer {
 public:
  /// `sums` must be ready. `stacks` is how many will be asked about.
  Layer(const ColumnSums& sums, std::size_t block, Side side, std::size_t stacks);

  /// The columns that the block can take in a game of the relaxation, and a few more if codes
  /// collide, given `received(column)`: the cells that each has had from the blocks before the
  /// stack.
  template <class Received>
  SETTLE_KERNEL Row columns(const Received& received) const {
    Gifts wanted{};
    for (std::size_t column = 0; column < sums_.totals_.size(); ++column) {
      const Cells cells = received(column);
      if (cells < 0 || cells > sums_.totals_[column]) return 0;
      sums_.add(wanted, column, side_ == Side::kStart ? sums_.totals_[column] - cells : cells);
    }
    return remembered(wanted);
  }

 private:
  struct Option {
    Gift right;
    /// Of the bag that it leaves for the halves.
    std::size_t code = 0;
    Row columns = 0;
  };
  struct Group {
    Gift left;
    std::size_t end = 0;
  };

  Row remembered(const Gifts& wanted) const;
  Row solved(const Gifts& wanted) const;

  const ColumnSums& sums_;
  Side side_;
  std::size_t kind_;
  std::vector<Option> options_;
  std::vector<Group> groups_;
  /// A hash table that only gains entries, each a key and its answer in one word.
  mutable search::TrackedVector<bits::Word> known_;
};

}  // namespace settle::drop
