#pragma once

#include <cstddef>
#include <functional>
#include <string>

namespace settle::text {

/// As Source::read.
using Read = std::function<std::size_t(char* buffer, std::size_t capacity)>;

/// The same text as UTF-8 without a byte-order mark. UTF-16 and UTF-32 are converted; other bytes pass unchanged.
Read as_utf8(Read bytes);

/// A whole file through `as_utf8`. Throws InputError, also if it is over `most_bytes`.
std::string read_as_utf8(const std::string& path, std::size_t most_bytes);

}  // namespace settle::text
