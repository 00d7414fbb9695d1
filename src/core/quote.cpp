#include "core/quote.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "core/format.hpp"

namespace settle {
namespace {

bool is_continuation(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) == 0x80; }

bool is_invisible(char32_t code) {
  return (code >= 0x80 && code < 0xA0) || (code >= 0x200B && code <= 0x200F) || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2060 && code <= 0x2069) || code == 0xFEFF || code == 0xFFFE || code == 0xFFFF;
}

}  // namespace

Decoded decode_utf8(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return {lead, 1};
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length < 2 || length > 4 || length > text.size()) return {};
  char32_t code = lead & (0x7FU >> length);
  for (const char byte : text.substr(1, length - 1)) {
    if (!is_continuation(byte)) return {};
    code = code << 6 | (static_cast<unsigned char>(byte) & 0x3FU);
  }
  constexpr std::array<char32_t, 5> kSmallest{0, 0, 0x80, 0x800, 0x10000};
  if (code < kSmallest[length] || code > 0x10FFFF || (code >= 0xD800 && code < 0xE000)) return {};
  return {code, length};
}

void append_utf8(std::string& text, char32_t code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  const int tail = 1 + static_cast<int>(code >= 0x800) + static_cast<int>(code >= 0x10000);
  text += static_cast<char>((0xFF80U >> tail) | code >> (6 * tail));
  for (int i = tail - 1; i >= 0; --i) text += static_cast<char>(0x80 | (code >> (6 * i) & 0x3F));
}

std::size_t character_count(std::string_view text) {
  return text.size() - static_cast<std::size_t>(std::count_if(text.begin(), text.end(), is_continuation));
}

std::string escape(std::string_view text) {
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
