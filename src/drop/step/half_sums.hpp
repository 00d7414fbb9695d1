// The table behind ColumnSums, for one half of the well.
//
// For every vector of column sums up to the half's totals, it lists the multisets of blocks that
// can make exactly those sums while lying wholly inside the half. With Q and I in a half of five
// columns:
//
//     sums           multisets     placements of Q
//     2 2 0 0 0      {Q}           0
//     2 2 2 2 0      {Q, Q}        0, 2
//                    {I, I}        none
//     1 3 3 1 0      {Q, I}        1
//
// It is a knapsack table. A multiset makes some sums if, without one of its blocks, it makes the
// sums without that block's cells. The order of the blocks does not matter, so any of them can be
// the last, and trying every last block also finds every placement of every kind.
#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "drop/model/cells.hpp"
#include "drop/step/guarded_fields.hpp"
#include "search/budget_tracker.hpp"

namespace settle::drop {

/// A number of cells for each column of a half, in two forms that are both added by adding words.
struct SumVector {
  /// As guarded fields, for comparing.
  bits::Word fields = 0;
  /// As a number in mixed radix, for looking up. Each column is a digit from 0 to its total.
  std::size_t index = 0;

  friend SumVector operator+(SumVector left, SumVector right) {
    return {left.fields + right.fields, left.index + right.index};
  }
};

/// How many blocks there are of each kind, as guarded fields. Adding words joins multisets.
using Multiset = bits::Word;

/// The blocks with one profile. Column sums cannot tell them apart.
struct BlockKind {
  Profile profile;
  /// The multiset of one such block.
  Multiset one = 0;
  /// The hash of a multiset is the sum of these over its blocks, so hashes add as multisets do.
  std::uint16_t hash = 0;
};

class HalfSums {
 public:
  static constexpr std::size_t kMostColumns = 8;
  /// SumVector::index fits in this many bits.
  static constexpr std::size_t kIndexBits = 24;

  /// Whether a half whose columns receive these totals fits the types here.
  static bool suits(std::span<const Cells> totals);

  /// Only parts of `all_blocks` are listed. It keeps a reference to `kinds`.
  HalfSums(std::span<const Cells> totals, const std::vector<BlockKind>& kinds, Multiset all_blocks,
           GuardedFields multiset_layout, search::BudgetTracker& tracker);

  /// Builds more of the table, while it has at most `most_entries`. Returns whether it is complete.
  bool grow(std::size_t most_entries);

  std::size_t columns() const { return units_.size(); }
  SumVector totals() const { return totals_; }
  /// `cells` in one column, and none in the others.
  SumVector in_column(std::size_t column, Cells cells) const {
    assert(column < columns() && cells >= 0);
    return {units_[column].fields * static_cast<bits::Word>(cells),
            units_[column].index * static_cast<std::size_t>(cells)};
  }
  /// Whether no column has more in `part` than in `whole`.
  bool fits(SumVector part, SumVector whole) const {
    return sum_layout_.fits(part.fields, whole.fields);
  }

  /// A multiset that makes some sums.
  struct Entry {
    std::uint16_t hash = 0;
    /// Where it can have a block of the kind that was asked about, from the left of the half.
    std::uint16_t placements = 0;
  };
  /// The multisets that make exactly the sums with this index.
  std::span<const Entry> entries(std::size_t index, std::size_t kind) const {
    assert(index + 1 < starts_.size());
    const Entry* const all = entries_[kind].data();
    return {all + starts_[index], all + starts_[index + 1]};
  }

 private:
  /// A block of some kind in some column, and the sums that it makes there.
  struct PlacedBlock {
    SumVector sums;
    std::size_t kind = 0;
    std::size_t column = 0;
  };

  void lay_out_columns(std::span<const Cells> totals);
  void list_placed_blocks();
  SumVector successor(SumVector sums) const;
  void add_last_block(const PlacedBlock& block);

  const std::vector<BlockKind>& kinds_;
  Multiset all_blocks_;
  GuardedFields multiset_layout_;
  GuardedFields sum_layout_;
  /// For each column, one cell in it.
  std::vector<SumVector> units_;
  std::vector<PlacedBlock> placed_blocks_;
  SumVector totals_;
  /// The last sums whose multisets are listed. The table grows in the order of the indexes.
  SumVector current_;
  /// The multisets of index i are those from `starts_[i]` to `starts_[i + 1]`.
  search::TrackedVector<std::uint32_t> starts_;
  search::TrackedVector<Multiset> multisets_;
  /// For each kind, an entry for each of `multisets_`. A step asks about one kind only, and so
  /// reads one compact array.
  std::vector<search::TrackedVector<Entry>> entries_;
};

}  // namespace settle::drop
