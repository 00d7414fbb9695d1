// A matrix of bits, read as a list of sets, and the search for sets that lie inside others.
#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/word.hpp"
#include "search/budget_tracker.hpp"

namespace settle::pc {

/// A list of sets. Each is a row, whose members are the columns where it has a 1.
class BitTable {
 public:
  using Indexes = std::vector<std::uint32_t>;

  /// Every row starts empty. The memory is charged to the tracker, which must outlive the table.
  BitTable(std::size_t rows, std::size_t columns, search::BudgetTracker& tracker)
      : rows_(rows),
        columns_(columns),
        words_(bits::words_for(columns)),
        bits_(rows * words_, 0, tracker) {}

  std::size_t rows() const { return rows_; }
  std::size_t columns() const { return columns_; }
  /// The number of words in a row. The bits past the last column must stay 0.
  std::size_t words() const { return words_; }

  bits::Word* row(std::size_t index) {
    assert(index < rows_);
    return bits_.data() + index * words_;
  }
  const bits::Word* row(std::size_t index) const {
    assert(index < rows_);
    return bits_.data() + index * words_;
  }

  /// The members of a row, ascending.
  Indexes members(std::size_t index) const;

  /// A table of the given rows, in the given order.
  BitTable select(const Indexes& rows) const;
  BitTable transposed() const;

  // These two ignore empty rows, take only the first of equal rows, and list the rest ascending.

  /// The rows that are a subset of no other.
  Indexes maximal_rows() const;
  /// The rows that are a superset of no other.
  Indexes minimal_rows() const;

 private:
  search::BudgetTracker& tracker() const { return bits_.get_allocator().tracker(); }

  /// The first of each group of equal rows, unless they are empty.
  Indexes distinct_rows() const;

  std::size_t rows_;
  std::size_t columns_;
  std::size_t words_;
  search::TrackedVector<bits::Word> bits_;
};

}  // namespace settle::pc
