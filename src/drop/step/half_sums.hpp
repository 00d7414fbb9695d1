#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "drop/step/plan.hpp"
#include "search/budget_tracker.hpp"

namespace settle::drop {

/// Small numbers side by side in a word, each under a guard bit that a subtraction takes if it goes
/// below zero.
struct GuardedFields {
  bits::Word guards = 0;

  bool fits(bits::Word part, bits::Word whole) const {
    return (((whole | guards) - part) & guards) == guards;
  }
};

/// How many cells some columns receive: as guarded fields, and as a number in mixed radix.
struct Gift {
  bits::Word fields = 0;
  std::size_t index = 0;

  friend Gift operator+(Gift left, Gift right) {
    return {left.fields + right.fields, left.index + right.index};
  }
};

/// Blocks whose columns have the same numbers of cells.
struct BlockKind {
  std::vector<Cells> cells;
  /// One block of it, in a bag: guarded fields that count the blocks of each kind.
  bits::Word one = 0;
  /// A bag's code is the sum of these over its blocks. Bags that differ seldom share one.
  std::uint16_t code = 0;
};

/// For half of the well: every way in which blocks that lie wholly inside it can give its columns
/// each number of cells.
class HalfSums {
 public:
  static constexpr std::size_t kMostColumns = 8;
  static constexpr std::size_t kIndexBits = 24;

  /// Whether the columns' totals fit the types here.
  static bool suits(std::span<const Cells> totals);
  /// `bag` has all the blocks. It keeps a reference to `kinds`.
  HalfSums(std::span<const Cells> totals, const std::vector<BlockKind>& kinds, bits::Word bag,
           GuardedFields bags, search::BudgetTracker& tracker);

  /// Works on for as long as the table has at most `most_entries`. Returns whether it is whole.
  bool grow(std::size_t most_entries);

  std::size_t columns() const { return units_.size(); }
  Gift gift(std::size_t column, Cells cells) const {
    return {units_[column].fields * static_cast<bits::Word>(cells),
            units_[column].index * static_cast<std::size_t>(cells)};
  }
  Gift total() const { return total_; }
  bool fits(Gift part, Gift whole) const { return sums_.fits(part.fields, whole.fields); }

  struct Way {
    std::uint16_t code = 0;
    /// Where a block of the kind that was asked about can be.
    std::uint16_t columns = 0;
  };
  /// One for each bag that can make exactly the gift with this index.
  std::span<const Way> ways(std::size_t index, std::size_t kind) const {
    return {ways_[kind].data() + ends_[index], ways_[kind].data() + ends_[index + 1]};
  }

 private:
  struct Place {
    Gift gift;
    std::size_t kind = 0;
    std::size_t column = 0;
  };

  void add_last_block(const Place& place);

  const std::vector<BlockKind>& kinds_;
  bits::Word bag_;
  GuardedFields bag_fields_;
  GuardedFields sums_;
  std::vector<Gift> units_;
  std::vector<Place> places_;
  Gift total_;
  /// The last gift whose bags are listed.
  Gift done_;
  search::TrackedVector<std::uint32_t> ends_;
  search::TrackedVector<bits::Word> bags_;
  /// By kind, in step with the bags.
  std::vector<search::TrackedVector<Way>> ways_;
};

}  // namespace settle::drop
