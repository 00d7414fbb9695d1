// Decoding for a reader that also needs the pages before those that a range chooses.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "settle/fumen.hpp"

namespace settle::fumen {

/// The pages of a fumen from its first to the last that is chosen.
struct Excerpt {
  std::vector<Page> pages{};
  std::size_t first_chosen = 0;

  /// There is at least one.
  std::span<const Page> chosen() const { return std::span(pages).subspan(first_chosen); }
};

/// As `decode`. Throws InputError.
Excerpt decode_excerpt(std::string_view text, const std::string& name);

}  // namespace settle::fumen
