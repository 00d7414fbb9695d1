// What the rules allow: the size of a well, the stacks that fit it, and why a move is illegal.
#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "base/word.hpp"
#include "settle/drop.hpp"

namespace settle::drop {

inline Row full_row(std::size_t columns) { return bits::low_bits(columns); }

inline bool has_cell(Row row, std::size_t column) {
  assert(column < kMaxColumns);
  return (row >> column & 1) != 0;
}

/// The most rows that a stack may have after a move.
inline std::size_t height_limit(const Rules& rules) { return rules.ceiling.value_or(kMaxRows); }

/// Throws InputError if the well's size is past a limit.
void check_size(const Rules& rules);

/// The rows of `stack` without empty ones on top. Throws InputError if it does not fit the well or
/// holds a full row.
std::vector<Row> fitted_rows(const Stack& stack, const Rules& rules);

/// The parts of an error message about a move.
struct IllegalMove {
  std::string cause;
  /// Empty unless the column is at fault.
  std::string mend{};
  Fault fault = Fault::kOther;
};

/// Says why Well::drop has refused a move.
IllegalMove explain_illegal_move(const Rules& rules, const Shape& shape, std::uint64_t column);

}  // namespace settle::drop
