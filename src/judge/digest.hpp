// A short name for a list of texts, by which the judge recognises cases, sources and its own files.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace settle::judge {

/// The 128-bit XXH3 hash of the texts, as 32 hexadecimal digits. It is the same on every machine,
/// so it can be stored. It detects changes, but is no defence against forgery.
std::string digest_of(const std::vector<std::string_view>& texts);

}  // namespace settle::judge
