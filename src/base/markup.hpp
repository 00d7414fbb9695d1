// Putting users' text into HTML and SVG.
#pragma once

#include <string>
#include <string_view>

#include "base/ascii.hpp"

namespace settle {

/// The text with a numeric reference in place of each character that markup gives a meaning. The
/// result is safe both between tags and inside a quoted attribute.
inline std::string as_markup(std::string_view text) {
  std::string markup;
  for (const char symbol : text) {
    if (contains("<>&\"'", symbol)) {
      markup += "&#" + std::to_string(static_cast<int>(symbol)) + ';';
    } else {
      markup += symbol;
    }
  }
  return markup;
}

}  // namespace settle
