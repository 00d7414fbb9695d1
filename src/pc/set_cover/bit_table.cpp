// Subsets are found without comparing every pair of rows. A row contains another if it has a 1 in
// each of that one's columns, so the supersets of a row are the intersection of its columns:
//
//            a b c d
//     row 0  1 . 1 .      Column a is {0, 1, 2} and column c is {0, 1, 3}. They share {0, 1},
//     row 1  1 1 1 .      so row 1 is the only other row that contains row 0.
//     row 2  1 . . 1
//     row 3  . . 1 1
//
// In the transposed table a column is a bit set, so one AND tests 64 rows, and for most rows the
// intersection is empty after a few columns.
#include "pc/set_cover/bit_table.hpp"

#include <algorithm>
#include <numeric>
#include <string>
#include <string_view>
#include <unordered_set>

namespace settle::pc {
namespace {

constexpr std::size_t kRowsPerWord = 64;
constexpr std::size_t kRowsBetweenBudgetChecks = 64;
/// A table with no more rows than this is not worth waking other threads for.
constexpr std::size_t kMostRowsForOneThread = 1000;
/// Marks an entry of a list of rows that is to be erased.
constexpr std::uint32_t kStruckOut = UINT32_MAX;

/// One word of a sparse set of rows, which lists only its words that are not 0.
struct RowWord {
  std::size_t index;
  bits::Word rows;
};

/// A step that visits each of `count` places of a circle once, since it is coprime with `count`. It
/// is near the golden section, which spreads the first visits evenly.
std::size_t scattering_stride(std::size_t count) {
  std::size_t stride = count * 5 / 8 + 1;
  while (std::gcd(stride, count) != 1) ++stride;
  return stride;
}

void intersect(std::vector<RowWord>& sparse, const bits::Word* dense) {
  // Every word is written back, and a 0 is then overwritten by the next. That saves a branch which
  // the processor could not predict.
  std::size_t kept = 0;
  for (const RowWord word : sparse) {
    const bits::Word shared = word.rows & dense[word.index];
    sparse[kept] = {.index = word.index, .rows = shared};
    kept += shared != 0 ? 1 : 0;
  }
  sparse.resize(kept);
}

/// The other rows that contain a row, which must not be empty. `by_column` is the table transposed.
std::vector<RowWord> supersets_of(std::size_t row, const BitTable& table,
                                  const BitTable& by_column) {
  const BitTable::Indexes members = table.members(row);
  assert(!members.empty());

  // Start from the two columns that are furthest apart, and leave out the row itself.
  const bits::Word* first_column = by_column.row(members.front());
  const bits::Word* last_column = by_column.row(members.back());
  std::vector<RowWord> supersets;
  for (std::size_t index = 0; index < by_column.words(); ++index) {
    bits::Word rows = first_column[index] & last_column[index];
    if (index == row / kRowsPerWord) rows &= ~(bits::Word{1} << (row % kRowsPerWord));
    if (rows != 0) supersets.push_back({.index = index, .rows = rows});
  }

  // Neighbouring columns are much alike, so scattered ones empty the intersection soonest.
  const std::size_t stride = scattering_stride(members.size());
  std::size_t next = 0;
  for (std::size_t done = 0; done < members.size() && !supersets.empty(); ++done) {
    intersect(supersets, by_column.row(members[next]));
    next = (next + stride) % members.size();
  }
  return supersets;
}

/// Calls `visit(row, supersets)` for each row of a table whose rows are distinct and not empty.
template <class Visit>
void visit_supersets(const BitTable& table, search::BudgetTracker& tracker, bool in_parallel,
                     const Visit& visit) {
  const BitTable by_column = table.transposed();
  const auto visit_row = [&](std::size_t row, std::size_t /*worker*/) {
    if (row % kRowsBetweenBudgetChecks == 0) tracker.check();
    visit(row, supersets_of(row, table, by_column));
  };
  tracker.pool().run(table.rows(), visit_row, in_parallel);
}

}  // namespace

BitTable::Indexes BitTable::members(std::size_t index) const {
  Indexes members;
  bits::for_each_one(row(index), words_, [&](std::size_t column) {
    members.push_back(static_cast<std::uint32_t>(column));
  });
  return members;
}

BitTable BitTable::select(const Indexes& rows) const {
  BitTable selected(rows.size(), columns_, tracker());
  for (std::size_t index = 0; index < rows.size(); ++index) {
    std::copy_n(row(rows[index]), words_, selected.row(index));
  }
  return selected;
}

BitTable BitTable::transposed() const {
  BitTable by_column(columns_, rows_, tracker());
  for (std::size_t index = 0; index < rows_; ++index) {
    tracker().tick(words_);
    bits::for_each_one(row(index), words_,
                       [&](std::size_t column) { bits::set_bit(by_column.row(column), index); });
  }
  return by_column;
}

BitTable::Indexes BitTable::distinct_rows() const {
  // Rows are hashed and compared as bytes. The empty row counts as seen from the start.
  const std::size_t row_bytes = words_ * sizeof(bits::Word);
  const std::string empty_row(row_bytes, '\0');
  std::unordered_set<std::string_view> seen{empty_row};

  Indexes distinct;
  for (std::uint32_t index = 0; index < rows_; ++index) {
    tracker().tick(words_);
    const bool is_new = seen.emplace(reinterpret_cast<const char*>(row(index)), row_bytes).second;
    if (is_new) distinct.push_back(index);
  }
  return distinct;
}

BitTable::Indexes BitTable::maximal_rows() const {
  Indexes survivors = distinct_rows();

  // Each call writes only the entry of its own row, so threads can share the work.
  const auto strike_row = [&](std::size_t index, const std::vector<RowWord>& supersets) {
    if (!supersets.empty()) survivors[index] = kStruckOut;
  };
  const bool in_parallel = survivors.size() > kMostRowsForOneThread;
  visit_supersets(select(survivors), tracker(), in_parallel, strike_row);

  std::erase(survivors, kStruckOut);
  return survivors;
}

BitTable::Indexes BitTable::minimal_rows() const {
  Indexes survivors = distinct_rows();

  // Two calls may write the same entry, so this stays on one thread.
  const auto strike_supersets = [&](std::size_t /*index*/, const std::vector<RowWord>& supersets) {
    for (const RowWord& word : supersets) {
      bits::for_each_one(&word.rows, 1, [&](std::size_t bit) {
        survivors[word.index * kRowsPerWord + bit] = kStruckOut;
      });
    }
  };
  visit_supersets(select(survivors), tracker(), /*in_parallel=*/false, strike_supersets);

  std::erase(survivors, kStruckOut);
  return survivors;
}

}  // namespace settle::pc
