// Decoding, encoding and repairing UTF-8.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace settle {

/// The most bytes that one character takes.
inline constexpr std::size_t kLongestUtf8Character = 4;

/// Whether `byte` is the second, third or fourth byte of a character.
constexpr bool is_utf8_continuation(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0) == 0x80;
}

/// The code that stands for a byte which is not part of any character. It is a lone surrogate, as
/// in Python's "surrogateescape", so no real character can be mistaken for it.
constexpr char32_t stray_byte(unsigned char byte) { return 0xDC00U + byte; }
constexpr bool is_stray_byte(char32_t code) {
  return code >= stray_byte(0x80) && code <= stray_byte(0xFF);
}

struct Decoded {
  char32_t code = 0;
  /// The number of bytes in the character, or 0 if the bytes are not UTF-8.
  std::size_t length = 0;
};

/// The first character of `text`, which must not be empty.
Decoded decode_utf8(std::string_view text);

/// Appends one character. A stray byte is appended as the byte that it stands for.
void append_utf8(std::string& text, char32_t code);

/// The text with U+FFFD in place of each sequence of bytes that is not UTF-8.
std::string as_valid_utf8(std::string_view text);

/// The number of characters in `text`, which must be valid UTF-8.
std::size_t character_count(std::string_view text);

}  // namespace settle
