#pragma once

#include <string>

#include "base/word.hpp"
#include "settle/drop.hpp"

namespace settle::drop {

inline Row full_row(std::size_t columns) { return bits::low_bits(columns); }

/// Throws InputError if the well's size is past a limit.
void check_size(const Rules& rules);

/// The rows of `stack` without empty ones on top. Throws InputError if it does not fit or holds a
/// full row.
std::vector<Row> fitted_rows(const Stack& stack, const Rules& rules);

struct IllegalMove {
  std::string cause;
  /// Empty unless the column is at fault.
  std::string mend{};
  Fault fault = Fault::kOther;
};

/// Says why Well::drop has refused a move.
IllegalMove explain_illegal_move(const Rules& rules, const Shape& shape, std::uint64_t column);

}  // namespace settle::drop
