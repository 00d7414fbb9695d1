// The field of the perfect-clear tab. The page keeps exactly one row for each row to clear, so a
// field that is read is padded or trimmed to that height.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "bridge.hpp"

namespace settle::web {

/// The rows that the library clears unless it is told otherwise.
std::size_t usual_lines();

/// Adds or removes empty rows at the top until there are `lines`. Throws InputError rather than
/// lose a cell.
std::vector<std::string> rows_to_clear(const pc::Field& field, std::size_t lines);

/// The field in a request's `rows`.
pc::Field field_in(const Json& request);

/// Handlers.
Json read_pasted_field(const Json& request);
Json read_linked_field(const Json& request);
Json resize_field(const Json& request);

}  // namespace settle::web
