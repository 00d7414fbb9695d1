#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include "settle/source.hpp"

namespace settle::text {

/// As Source::read.
using Read = std::function<std::size_t(char* buffer, std::size_t capacity)>;

/// The same text as UTF-8 without a byte-order mark. UTF-16 and UTF-32 are converted; other bytes
/// pass unchanged.
Read as_utf8(Read bytes);

/// A whole text through `as_utf8`. Throws InputError, also if it is over `most_bytes`.
std::string read_as_utf8(const Source& source, std::size_t most_bytes);

}  // namespace settle::text
