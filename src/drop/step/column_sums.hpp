#pragma once

#include <array>
#include <cstddef>
#include <deque>
#include <vector>

#include "drop/step/plan.hpp"
#include "search/expander.hpp"

namespace settle::drop {

/// A relaxation of the game that keeps only how many cells each column receives, solved first by meeting in the middle.
/// Every real game is a game of the relaxation too, so a move that leads nowhere here need not be tried. It has far
/// fewer states, because neither heights nor the order within a column matter, and many shapes fill columns alike.
class ColumnSums {
 public:
  ColumnSums(const Plan& plan, search::BudgetTracker& tracker);

  /// Works on for as long as no layer of sums has more than `largest_layer`. It is never ready if the goal is a height,
  /// or if the sums do not fit in a word.
  void grow(std::size_t largest_layer);
  bool is_ready() const { return !moves_.empty(); }

  /// The sum over columns of this, for the cells that each has received, is a state of the relaxation.
  bits::Word received(std::size_t column, Cells cells) const {
    return static_cast<bits::Word>(cells) << column * field_bits_;
  }
  /// Bit c is set if a game passes through this state of the layer with its next block, toward the other side, in
  /// column c.
  Row columns_from(Side side, std::size_t layer, bits::Word state) const {
    const bits::Word* record = moves_[layer].find(&state);
    return record == nullptr ? 0 : record[side == Side::kStart ? 1 : 2];
  }

 private:
  void advance(Side side);
  void keep_whole_games();
  void follow(Side side, std::size_t layer, const search::StateSet& reachable);

  search::BudgetTracker& tracker_;
  search::Expander expander_;
  std::size_t columns_;
  std::size_t field_bits_ = 0;
  /// What all the blocks together must give.
  bits::Word total_ = 0;
  /// The spare top bit of every field.
  bits::Word guards_ = 0;
  /// For each block: what it gives at column 0, and in how many columns it fits.
  std::vector<bits::Word> gifts_;
  std::vector<std::size_t> choices_;
  /// By side: for each number of blocks from that side, what the others can be left to give.
  std::array<std::deque<search::StateSet>, 2> layers_;
  /// By layer: the states on whole games, with the columns that lead onward and back.
  std::vector<search::StateSet> moves_;
};

}  // namespace settle::drop
