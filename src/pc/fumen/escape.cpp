// JavaScript's strings are UTF-16, so a character past U+FFFF is escaped as a surrogate pair: two
// code units that each carry ten bits of its distance from U+10000.
#include "pc/fumen/escape.hpp"

#include <cassert>
#include <charconv>
#include <cstddef>
#include <optional>

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/utf8.hpp"

namespace settle::fumen {
namespace {

constexpr unsigned kLastShortEscape = 0xFF;
constexpr unsigned kFirstHighSurrogate = 0xD800;
constexpr unsigned kFirstLowSurrogate = 0xDC00;
constexpr unsigned kSurrogatesOfEachKind = 0x400;
constexpr unsigned kFirstPairedCharacter = 0x10000;
constexpr unsigned kReplacement = 0xFFFD;

bool is_high_surrogate(unsigned unit) {
  return unit >= kFirstHighSurrogate && unit < kFirstHighSurrogate + kSurrogatesOfEachKind;
}

bool is_low_surrogate(unsigned unit) {
  return unit >= kFirstLowSurrogate && unit < kFirstLowSurrogate + kSurrogatesOfEachKind;
}

std::string escape_of(unsigned code) {
  if (code <= kLastShortEscape) return formatted("%{:02X}", code);
  if (code < kFirstPairedCharacter) return formatted("%u{:04X}", code);

  const unsigned distance = code - kFirstPairedCharacter;
  return escape_of(kFirstHighSurrogate + distance / kSurrogatesOfEachKind) +
         escape_of(kFirstLowSurrogate + distance % kSurrogatesOfEachKind);
}

/// The value of the first `digits` characters, if they are all there and all hexadecimal.
std::optional<unsigned> leading_hex(std::string_view text, std::size_t digits) {
  if (text.size() < digits) return std::nullopt;
  const char* end = text.data() + digits;
  unsigned value = 0;
  const std::from_chars_result result = std::from_chars(text.data(), end, value, 16);
  if (result.ptr != end) return std::nullopt;
  return value;
}

/// Removes an escape or a plain character from the front of `text`, and returns its code unit.
unsigned take_code_unit(std::string_view& text) {
  assert(!text.empty());
  if (text[0] == '%') {
    const bool is_long = text.starts_with("%u");
    const std::size_t prefix = is_long ? 2 : 1;
    const std::size_t digits = is_long ? 4 : 2;
    if (const std::optional<unsigned> unit = leading_hex(text.substr(prefix), digits)) {
      text.remove_prefix(prefix + digits);
      return *unit;
    }
  }

  const auto plain = static_cast<unsigned char>(text[0]);
  text.remove_prefix(1);
  return plain;
}

/// The same for a whole character, which may be two code units.
unsigned take_character(std::string_view& text) {
  const unsigned first = take_code_unit(text);
  if (is_low_surrogate(first)) return kReplacement;
  if (!is_high_surrogate(first)) return first;
  if (text.empty()) return kReplacement;

  std::string_view rest = text;
  const unsigned second = take_code_unit(rest);
  if (!is_low_surrogate(second)) return kReplacement;

  text = rest;
  return kFirstPairedCharacter + (first - kFirstHighSurrogate) * kSurrogatesOfEachKind +
         (second - kFirstLowSurrogate);
}

}  // namespace

std::string escaped(std::string_view utf8) {
  const std::string valid = as_valid_utf8(utf8);
  std::string text;
  std::string_view rest = valid;
  while (!rest.empty()) {
    const Decoded character = decode_utf8(rest);
    if (is_letter_or_digit(rest[0]) || contains("@*_+-./", rest[0])) {
      text += rest[0];
    } else {
      text += escape_of(character.code);
    }
    rest.remove_prefix(character.length);
  }
  return text;
}

std::string unescaped(std::string_view text) {
  std::string utf8;
  while (!text.empty()) {
    const unsigned code = take_character(text);
    append_utf8(utf8, code);
  }
  return utf8;
}

}  // namespace settle::fumen
