// JavaScript's escape() and unescape(), through which a fumen's comments pass.
#pragma once

#include <string>
#include <string_view>

namespace settle::fumen {

/// Letters, digits and "@*_+-./" stay as they are. Any other UTF-16 code unit becomes "%XX", or
/// "%uXXXX" if it is past 255. A byte that is not UTF-8 is taken for U+FFFD.
std::string escaped(std::string_view utf8);

/// Returns UTF-8. A '%' that starts no escape stays, and half a surrogate pair becomes U+FFFD.
std::string unescaped(std::string_view text);

}  // namespace settle::fumen
