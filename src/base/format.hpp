// fmt's formatting, compiled once. Header-only fmt would add seconds to the build of every file
// that words a message.
#pragma once

#include <string>
#include <utility>

// fmt's own assertions call a function in its compiled library, which settle does not link.
#define FMT_ASSERT(condition, message) static_cast<void>(sizeof(condition))
#include <fmt/core.h>

namespace settle {

/// The part of `formatted` that does not depend on the types of the values.
std::string formatted_from(fmt::string_view pattern, fmt::format_args values);

/// Works as fmt::format does.
template <class... Values>
std::string formatted(fmt::format_string<const Values&...> pattern, const Values&... values) {
#if FMT_VERSION >= 100000
  return formatted_from(pattern.get(), fmt::make_format_args(values...));
#else
  return formatted_from(pattern, fmt::make_format_args(values...));
#endif
}

}  // namespace settle
