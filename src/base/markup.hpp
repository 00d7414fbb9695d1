#pragma once

#include <string>
#include <string_view>

namespace settle {

/// Text that stays text in HTML and SVG.
inline std::string as_markup(std::string_view text) {
  std::string markup;
  for (const char symbol : text) {
    const bool is_special = std::string_view("<>&\"'").find(symbol) != std::string_view::npos;
    markup +=
        is_special ? "&#" + std::to_string(static_cast<int>(symbol)) + ';' : std::string(1, symbol);
  }
  return markup;
}

}  // namespace settle
