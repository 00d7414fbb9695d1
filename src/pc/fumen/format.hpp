// What the reader and the writer of fumens share.
#pragma once

#include <string>
#include <string_view>

namespace settle::fumen {

/// Numbers are little-endian in these digits.
inline constexpr std::string_view kDigits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

enum Flag : std::size_t { kRise = 1, kMirror = 2, kColours = 4, kHasComment = 8, kNoLock = 16 };

/// Between quarter turns and the format's number for them, either way.
constexpr int swap_turns(int turns) { return turns % 2 == 0 ? 2 - turns : turns; }

/// Comments are stored as JavaScript's escape() writes them, four characters to a number in
/// base 96.
inline constexpr std::size_t kCommentBase = 96;
std::string escaped(std::string_view utf8);
std::string unescaped(std::string_view text);

}  // namespace settle::fumen
