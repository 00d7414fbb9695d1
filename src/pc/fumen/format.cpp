#include "pc/fumen/format.hpp"

#include <charconv>

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"

namespace settle::fumen {
namespace {

constexpr char32_t kFirstHighSurrogate = 0xD800;
constexpr char32_t kFirstLowSurrogate = 0xDC00;
constexpr char32_t kFirstPair = 0x10000;

char32_t take_unit(std::string_view& text) {
  const std::size_t start = text.starts_with("%u") ? 2 : 1;
  const std::size_t end = 3 * start;
  unsigned unit = 0;
  const bool is_escape =
      text[0] == '%' && text.size() >= end &&
      std::from_chars(text.data() + start, text.data() + end, unit, 16).ptr == text.data() + end;
  if (!is_escape) unit = static_cast<unsigned char>(text[0]);
  text.remove_prefix(is_escape ? end : 1);
  return unit;
}

}  // namespace

std::string escaped(std::string_view utf8) {
  const std::string valid = as_valid_utf8(utf8);
  std::string text;
  for (std::string_view rest = valid; !rest.empty(); rest.remove_prefix(decode_utf8(rest).length)) {
    const auto code = static_cast<unsigned>(decode_utf8(rest).code);
    if (is_letter_or_digit(rest[0]) || contains("@*_+-./", rest[0])) {
      text += rest[0];
    } else if (code < 0x100) {
      text += formatted("%{:02X}", code);
    } else if (code < kFirstPair) {
      text += formatted("%u{:04X}", code);
    } else {
      text +=
          formatted("%u{:04X}%u{:04X}", 0xD800U + ((code - 0x10000U) >> 10), 0xDC00U + code % 1024);
    }
  }
  return text;
}

std::string unescaped(std::string_view text) {
  std::string utf8;
  while (!text.empty()) {
    char32_t code = take_unit(text);
    if (code >> 11 == kFirstHighSurrogate >> 11) {
      std::string_view after = text;
      const char32_t low = after.empty() ? 0 : take_unit(after);
      const bool is_pair = code < kFirstLowSurrogate && low >> 10 == kFirstLowSurrogate >> 10;
      code = is_pair ? kFirstPair + (code % 1024 << 10) + low % 1024 : 0xFFFD;
      if (is_pair) text = after;
    }
    append_utf8(utf8, code);
  }
  return utf8;
}

}  // namespace settle::fumen
