// UTF-8 through utfcpp. No other file includes that library.
#include "base/utf8.hpp"

#include <utf8cpp/utf8.h>

#include <cassert>
#include <iterator>

namespace settle {
namespace {

constexpr char32_t kFirstPastAscii = 0x80;

}  // namespace

Decoded decode_utf8(std::string_view text) {
  assert(!text.empty());
  // Most text is ASCII, which needs no checking.
  const auto first = static_cast<unsigned char>(text[0]);
  if (first < kFirstPastAscii) return {.code = first, .length = 1};

  const std::string_view front = text.substr(0, kLongestUtf8Character);
  if (utf8::find_invalid(front.begin(), front.end()) == front.begin()) return {};

  const char* end = front.data();
  const char32_t code = utf8::unchecked::next(end);
  return {.code = code, .length = static_cast<std::size_t>(end - front.data())};
}

void append_utf8(std::string& text, char32_t code) {
  if (code < kFirstPastAscii) {
    text += static_cast<char>(code);
  } else if (is_stray_byte(code)) {
    text += static_cast<char>(code - stray_byte(0));
  } else {
    utf8::unchecked::append(code, std::back_inserter(text));
  }
}

std::string as_valid_utf8(std::string_view text) {
  std::string valid;
  utf8::replace_invalid(text.begin(), text.end(), std::back_inserter(valid));
  return valid;
}

std::size_t character_count(std::string_view text) {
  assert(utf8::is_valid(text.begin(), text.end()));
  return static_cast<std::size_t>(utf8::unchecked::distance(text.begin(), text.end()));
}

}  // namespace settle
