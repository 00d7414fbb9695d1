#pragma once

#include <span>

#include "base/word.hpp"
#include "search/budget_tracker.hpp"

namespace settle::pc {

/// A list of sets, each a row of bits.
class BitTable {
 public:
  using Indexes = std::vector<std::uint32_t>;

  BitTable(std::size_t rows, std::size_t columns, search::BudgetTracker& tracker)
      : rows_(rows),
        columns_(columns),
        words_(bits::words_for(columns)),
        bits_(rows * words_, 0, tracker) {}

  std::size_t rows() const { return rows_; }
  std::size_t columns() const { return columns_; }
  std::size_t words() const { return words_; }
  bits::Word* row(std::size_t index) { return bits_.data() + index * words_; }
  const bits::Word* row(std::size_t index) const { return bits_.data() + index * words_; }
  Indexes members(std::size_t index) const;

  BitTable select(const Indexes& rows) const;
  BitTable transposed() const;

  /// The first of each group of equal rows that lies inside no other row, or that has no other row
  /// inside it. Empty rows are left out.
  Indexes maximal_rows() const;
  Indexes minimal_rows() const;

 private:
  /// The other rows that hold all of a row, as words of a mask with their numbers. `holders` is
  /// this table transposed.
  std::vector<std::pair<std::size_t, bits::Word>> rows_around(std::size_t index,
                                                              const BitTable& holders) const;

  search::BudgetTracker& tracker() const { return bits_.get_allocator().tracker(); }
  Indexes distinct_rows() const;
  /// Calls `visit(row, other)` for rows strictly inside others, until that returns false for the
  /// row. Rows must differ.
  void for_each_inclusion(const std::function<bool(std::size_t, std::size_t)>& visit,
                          bool in_parallel) const;

  std::size_t rows_;
  std::size_t columns_;
  std::size_t words_;
  search::TrackedVector<bits::Word> bits_;
};

}  // namespace settle::pc
