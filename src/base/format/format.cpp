// The one place where fmt's implementation is compiled. It has a folder to itself because
// FMT_HEADER_ONLY must be defined before any other file of its unit includes fmt.
#define FMT_HEADER_ONLY
#include "base/format.hpp"

#include <fmt/format.h>

namespace settle {

std::string formatted_from(fmt::string_view pattern, fmt::format_args values) {
  return fmt::vformat(pattern, values);
}

}  // namespace settle
