#include "text/decoder.hpp"

#include <string_view>

#include "base/quote.hpp"

namespace settle::text {
namespace {

using namespace std::string_view_literals;

constexpr char32_t kReplacement = 0xFFFD;

bool is_high_surrogate(char32_t unit) { return unit >= 0xD800 && unit < 0xDC00; }
bool is_low_surrogate(char32_t unit) { return unit >= 0xDC00 && unit < 0xE000; }

}  // namespace

std::size_t Decoder::read(char* buffer, std::size_t capacity) {
  if (!read_) return 0;
  if (unit_bytes_ == 0) return read_first(buffer, capacity);
  return unit_bytes_ == 1 ? read_(buffer, capacity) : transcode(buffer, capacity);
}

std::size_t Decoder::read_first(char* buffer, std::size_t capacity) {
  std::size_t size = 0;
  // Two ASCII bytes settle the matter, and a person who has typed "0" and Enter should not be kept waiting.
  const auto is_ascii = [&](std::size_t i) { return static_cast<signed char>(buffer[i]) > 0; };
  while (size < 4 && !(size >= 2 && is_ascii(0) && is_ascii(1))) {
    const std::size_t count = read_(buffer + size, capacity - size);
    if (count == 0) break;
    size += count;
  }
  const std::string_view head(buffer, size);
  // Without a byte-order mark, UTF-16 shows as a zero beside each ASCII character.
  const auto has_zeros_at = [&](std::size_t first) {
    return size >= 4 && head[first] == 0 && head[first + 2] == 0 && head[1 - first] != 0 && head[3 - first] != 0;
  };
  unit_bytes_ = 1;
  if (head.starts_with("\xFF\xFE") || head.starts_with("\xFE\xFF") || has_zeros_at(0) || has_zeros_at(1))
    unit_bytes_ = 2;
  if (head.starts_with("\xFF\xFE\0\0"sv) || head.starts_with("\0\0\xFE\xFF"sv)) unit_bytes_ = 4;
  if (unit_bytes_ == 1) return size;
  big_endian_ = head[0] == 0 || head[0] == '\xFE';
  undecoded_ = head;
  return transcode(buffer, capacity);
}

char32_t Decoder::unit_at(std::size_t offset) const {
  char32_t unit = 0;
  for (std::size_t i = 0; i < unit_bytes_; ++i) {
    unit = unit << 8 | static_cast<unsigned char>(undecoded_[offset + (big_endian_ ? i : unit_bytes_ - 1 - i)]);
  }
  return unit;
}

std::size_t Decoder::transcode(char* buffer, std::size_t capacity) {
  const auto has_character = [&](std::size_t offset) {
    const std::size_t left = undecoded_.size() - offset;
    return left >= 4 || (left >= unit_bytes_ && !is_high_surrogate(unit_at(offset)));
  };
  std::string text;
  while (!has_character(0)) {
    const std::size_t count = read_(buffer, capacity);
    undecoded_.append(buffer, count);
    if (count != 0) continue;
    if (!undecoded_.empty()) append_utf8(text, kReplacement);
    undecoded_.clear();
    break;
  }
  std::size_t offset = 0;
  for (; has_character(offset) && text.size() + 4 <= capacity; offset += unit_bytes_) {
    char32_t code = unit_at(offset);
    if (unit_bytes_ == 2 && is_high_surrogate(code) && is_low_surrogate(unit_at(offset + 2))) {
      offset += 2;
      code = 0x10000 + ((code - 0xD800) << 10) + (unit_at(offset) - 0xDC00);
    }
    append_utf8(text, code > 0x10FFFF || is_high_surrogate(code) || is_low_surrogate(code) ? kReplacement : code);
  }
  undecoded_.erase(0, offset);
  return text.copy(buffer, capacity);
}

}  // namespace settle::text
