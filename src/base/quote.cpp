#include "base/quote.hpp"

#include <rapidjson/encodings.h>
#include <rapidjson/memorystream.h>

#include <algorithm>

#include "base/format.hpp"

namespace settle {
namespace {

/// A RapidJSON output stream.
struct Appender {
  std::string& text;

  void Put(char byte) { text += byte; }  // NOLINT(readability-identifier-naming): RapidJSON's name.
};

bool is_continuation(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) == 0x80; }

bool is_invisible(char32_t code) {
  return (code >= 0x80 && code < 0xA0) || (code >= 0x200B && code <= 0x200F) ||
         (code >= 0x2028 && code <= 0x202E) || (code >= 0x2060 && code <= 0x2069) ||
         code == 0xFEFF || code == 0xFFFE || code == 0xFFFF;
}

}  // namespace

Decoded decode_utf8(std::string_view text) {
  if (static_cast<unsigned char>(text[0]) < 0x80) return {static_cast<char32_t>(text[0]), 1};
  rapidjson::MemoryStream bytes(text.data(), text.size());
  unsigned code = 0;
  return rapidjson::UTF8<>::Decode(bytes, &code) ? Decoded{code, bytes.Tell()} : Decoded{};
}

void append_utf8(std::string& text, char32_t code) {
  Appender appender{text};
  if (is_stray_byte(code)) return appender.Put(static_cast<char>(code));
  rapidjson::UTF8<>::Encode(appender, code);
}

std::string as_valid_utf8(std::string_view text) {
  std::string valid;
  while (!text.empty()) {
    const std::size_t length = decode_utf8(text).length;
    valid += length == 0 ? "\uFFFD" : text.substr(0, length);
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return valid;
}

std::size_t character_count(std::string_view text) {
  return text.size() -
         static_cast<std::size_t>(std::count_if(text.begin(), text.end(), is_continuation));
}

std::string escape(std::string_view text) {
  if (std::all_of(text.begin(), text.end(), [](char byte) { return byte >= ' ' && byte < 0x7F; })) {
    return std::string(text);
  }
  std::string escaped;
  while (!text.empty()) {
    const Decoded next = decode_utf8(text);
    if (next.code == '\t') {
      escaped += "\\t";
    } else if (next.length == 0 || next.code < 0x20 || next.code == 0x7F) {
      escaped += formatted("\\x{:02x}", static_cast<unsigned char>(text[0]));
    } else if (is_invisible(next.code)) {
      escaped += formatted("\\u{:04x}", static_cast<std::uint32_t>(next.code));
    } else {
      escaped += text.substr(0, next.length);
    }
    text.remove_prefix(std::max<std::size_t>(next.length, 1));
  }
  return escaped;
}

std::string quote(std::string_view text) {
  constexpr std::size_t kLongest = 60;
  if (text.size() <= kLongest) return '\'' + escape(text) + '\'';
  std::size_t cut = kLongest;
  while (cut > kLongest - 3 && is_continuation(text[cut])) --cut;
  return '\'' + escape(text.substr(0, cut)) + "...'";
}

std::string quote(char symbol) { return quote(std::string_view(&symbol, 1)); }

std::string counted(std::uint64_t count, std::string_view noun) {
  const std::string_view plural = noun.ends_with('s') || noun.ends_with('x') ? "es" : "s";
  return formatted("{} {}{}", count, noun, count == 1 ? "" : plural);
}

}  // namespace settle
