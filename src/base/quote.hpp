// Users' text inside messages, and the UTF-8 that this needs.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace settle {

struct Decoded {
  char32_t code = 0;
  /// 0 if the bytes are not UTF-8.
  std::size_t length = 0;
};

/// A byte that is not part of a UTF-8 character, as a lone surrogate (the scheme of Python's
/// "surrogateescape").
constexpr char32_t stray_byte(unsigned char byte) { return 0xDC00U + byte; }
constexpr bool is_stray_byte(char32_t code) {
  return code >= stray_byte(0x80) && code <= stray_byte(0xFF);
}

/// The first character of `text`, which must not be empty.
Decoded decode_utf8(std::string_view text);
/// A stray byte is appended as the byte that it was.
void append_utf8(std::string& text, char32_t code);
/// With U+FFFD for each byte that is not part of a UTF-8 character.
std::string as_valid_utf8(std::string_view text);
/// The number of characters in valid UTF-8.
std::size_t character_count(std::string_view text);

/// Valid UTF-8 that cannot steer a terminal: control and invisible characters and stray bytes
/// become escapes.
std::string escape(std::string_view text);
/// Escaped, cut short if long, and in single quotes.
std::string quote(std::string_view text);
std::string quote(char symbol);

/// "1 row", "2 rows", "2 presses".
std::string counted(std::uint64_t count, std::string_view noun);

}  // namespace settle
