#pragma once

#include <string>

#include "base/word.hpp"
#include "settle/drop.hpp"

namespace settle::drop {

inline Row full_row(std::size_t columns) { return bits::low_bits(columns); }

/// Throws InputError if the well's size is past a limit.
void check_size(const Rules& rules);

/// The rows of `stack` without empty ones on top. Throws InputError if it does not fit or holds a full row.
std::vector<Row> fitted_rows(const Stack& stack, const Rules& rules);

/// The mend for a piece name that the rules lack.
std::string unknown_piece_mend(const Rules& rules);

}  // namespace settle::drop
