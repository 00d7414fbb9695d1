// Character classes that do not depend on the locale.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace settle {

constexpr bool is_digit(int code) { return code >= '0' && code <= '9'; }
constexpr bool is_bit(int code) { return code == '0' || code == '1'; }
constexpr bool is_upper(int code) { return code >= 'A' && code <= 'Z'; }
constexpr bool is_lower(int code) { return code >= 'a' && code <= 'z'; }
constexpr bool is_letter(int code) { return is_upper(code) || is_lower(code); }
constexpr bool is_letter_or_digit(int code) { return is_letter(code) || is_digit(code); }
constexpr char to_upper(char symbol) {
  return is_lower(symbol) ? static_cast<char>(symbol - 'a' + 'A') : symbol;
}

constexpr bool contains(std::string_view symbols, char symbol) {
  return symbols.find(symbol) != std::string_view::npos;
}

template <class Predicate>
bool all_are(std::string_view text, Predicate predicate) {
  return std::all_of(text.begin(), text.end(), predicate);
}

template <class Predicate>
bool any_is(std::string_view text, Predicate predicate) {
  return std::any_of(text.begin(), text.end(), predicate);
}

inline std::string upper_case(std::string_view text) {
  std::string upper(text);
  std::transform(upper.begin(), upper.end(), upper.begin(), to_upper);
  return upper;
}

inline bool same_ignoring_case(std::string_view left, std::string_view right) {
  return std::equal(left.begin(), left.end(), right.begin(), right.end(),
                    [](char one, char other) { return to_upper(one) == to_upper(other); });
}

/// Empty unless `text` is all digits. A value past 64 bits comes back as the largest one.
inline std::optional<std::uint64_t> parse_natural(std::string_view text) {
  if (text.empty() || !all_are(text, is_digit)) return std::nullopt;
  std::uint64_t value = 0;
  for (const char digit : text) {
    if (__builtin_mul_overflow(value, 10, &value) ||
        __builtin_add_overflow(value, digit - '0', &value)) {
      return UINT64_MAX;
    }
  }
  return value;
}

}  // namespace settle
