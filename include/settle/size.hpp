// The size of a board or a well.
#pragma once

#include <cstddef>
#include <string_view>

namespace settle {

struct Size {
  std::size_t rows = 0;
  std::size_t columns = 0;

  friend bool operator==(const Size&, const Size&) = default;
};

/// Reads a size such as "20x10", rows first. Throws InputError unless both numbers are positive.
Size parse_size(std::string_view text);

}  // namespace settle
