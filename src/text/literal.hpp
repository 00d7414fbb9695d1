// Boards that are written as source code or as JSON:
//
//   {"#.", "##"}    ("#.", "##")    [["#", "."], ["#", "#"]]    {"board": ["#.", "##"]}
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "text/grid.hpp"
#include "text/row_reader.hpp"
#include "text/scanner.hpp"

namespace settle::text {

constexpr bool opens_literal(int code) { return code == '{' || code == '[' || code == '('; }

/// The index of the bracket that opens a literal in `line`, if one does. The bracket is either
/// first or follows a label, as in: board = {"#.", "##"}
std::optional<std::size_t> find_literal(std::string_view line, const GridFormat& format);

/// Reads into `rows` the literal whose opening bracket is the next character.
void read_literal(Scanner& scanner, RowReader& rows);

}  // namespace settle::text
