#pragma once

#include <cstddef>
#include <functional>

namespace settle::text {

/// As Source::read.
using Read = std::function<std::size_t(char* buffer, std::size_t capacity)>;

/// The same text as UTF-8 without a byte-order mark. UTF-16 and UTF-32 are converted; other bytes pass unchanged.
Read as_utf8(Read bytes);

}  // namespace settle::text
