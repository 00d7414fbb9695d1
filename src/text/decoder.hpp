// Turning the bytes of a file into UTF-8 text.
#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "settle/source.hpp"

namespace settle::text {

/// Stores up to `capacity` bytes and returns how many, or 0 at the end, as Source::read does.
using Read = std::function<std::size_t(char* buffer, std::size_t capacity)>;

/// The same text as UTF-8 without a byte order mark. UTF-16 and UTF-32 are converted, with U+FFFD
/// for a broken character. Any other bytes pass unchanged and unchecked.
Read as_utf8(Read bytes);

/// Reads a whole text through `as_utf8`. Throws InputError if it is longer than `most_bytes`.
std::string read_as_utf8(const Source& source, std::size_t most_bytes);

}  // namespace settle::text
