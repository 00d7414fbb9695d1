// The space between the fields of games, queues and lists of heights, which may span lines.
#pragma once

#include "text/scanner.hpp"

namespace settle::drop {

constexpr bool is_gap(int code) { return text::is_separator(code) || code == '\n'; }

/// Moves to the next field, on any line. Returns false if the text ends first.
inline bool skip_to_next_field(text::Scanner& scanner) {
  scanner.skip_while(is_gap);
  return scanner.peek() != text::kEnd;
}

}  // namespace settle::drop
