// A set cover problem part of the way through its search, and the ways to make it smaller.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "pc/set_cover/bit_table.hpp"
#include "search/budget_tracker.hpp"

namespace settle::pc::set_cover {

using Indexes = BitTable::Indexes;

/// The sets that are still open, and the elements that are still uncovered. Both are numbered from
/// 0, afresh in each instance.
struct Instance {
  /// The rows of the original table that are in the cover already.
  Indexes taken_rows{};
  /// For each open set, its row in the original table.
  Indexes row_of_set{};
  /// For each element, the open sets that hold it. There is always at least one.
  std::vector<Indexes> holders{};
  /// For each element, its Lagrange multiplier. A smaller instance inherits them, so that its bound
  /// starts from where this one's ended.
  std::vector<std::int64_t> prices{};

  std::size_t sets() const { return row_of_set.size(); }
  std::size_t elements() const { return holders.size(); }
};

/// What is decided about a set.
enum class Choice : std::uint8_t { kOpen, kTaken, kDropped };

/// The instance of a whole table, without its dominated sets and elements.
Instance instance_of(const BitTable& table);

/// What is left after a choice for each set, or nothing if an element can no longer be covered.
std::optional<Instance> after_choices(const Instance& instance, const std::vector<Choice>& choices);

/// Applies these rules until none applies. None of them changes the size of a smallest cover.
///
/// 1. An element is dropped if its holders include all those of another element, since whatever
///    covers the other covers it too.
/// 2. A set is dropped if another holds all its elements, since that one can replace it in any
///    cover.
/// 3. A set is taken if it is the only holder of an element, since every cover has it.
void reduce(Instance& instance, search::BudgetTracker& tracker);

}  // namespace settle::pc::set_cover
