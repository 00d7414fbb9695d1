#include "text/scanner.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <utility>

#include "base/ascii.hpp"
#include "base/quote.hpp"

namespace settle::text {
namespace {

/// Small enough to stay in the second-level cache between the read and the parse.
constexpr std::size_t kCapacity = 192 << 10;
/// Bytes kept behind the position, for excerpts and for `line_ahead` to step back over.
constexpr std::size_t kHistory = 1024;
constexpr char32_t kEllipsis = 0x2026;

Scanner::Buffer new_buffer() {
  Scanner::Buffer buffer(new char[kCapacity + Scanner::kPadding]);
  std::memset(buffer.get(), 0, Scanner::kPadding);
  return buffer;
}

struct LookAlike {
  char32_t first;
  char32_t last;
  char32_t plain;
};

/// What editors and word processors put in place of plain characters. The stray bytes are those of
/// Windows-1252.
constexpr std::array<LookAlike, 24> kLookAlikes{{{'\v', '\r', '\n'},
                                                 {0x85, 0x85, '\n'},
                                                 {0x2028, 0x2029, '\n'},
                                                 {0x1A, 0x1A, ' '},
                                                 {0xA0, 0xA0, ' '},
                                                 {0x2000, 0x200F, ' '},
                                                 {0x202F, 0x202F, ' '},
                                                 {0x205F, 0x2060, ' '},
                                                 {0x3000, 0x3000, ' '},
                                                 {0xFEFF, 0xFEFF, ' '},
                                                 {'\'', '\'', '"'},
                                                 {0xAB, 0xAB, '"'},
                                                 {0xBB, 0xBB, '"'},
                                                 {0x2018, 0x201F, '"'},
                                                 {0xFF07, 0xFF07, '"'},
                                                 {0x2010, 0x2015, '-'},
                                                 {0x2212, 0x2212, '-'},
                                                 {stray_byte(0xA0), stray_byte(0xA0), ' '},
                                                 {stray_byte(0x91), stray_byte(0x94), '"'},
                                                 {stray_byte(0xAB), stray_byte(0xAB), '"'},
                                                 {stray_byte(0xBB), stray_byte(0xBB), '"'},
                                                 {stray_byte(0x96), stray_byte(0x97), '-'},
                                                 {stray_byte(0x85), stray_byte(0x85), kEllipsis},
                                                 {stray_byte(0xD7), stray_byte(0xD7), 0xD7}}};

char32_t simplify(char32_t code) {
  if (code == '\n' || code == '\t') return code;
  for (const LookAlike& row : kLookAlikes) {
    if (code >= row.first && code <= row.last) return row.plain;
  }
  constexpr char32_t kFullWidthExclamation = 0xFF01;
  return code >= kFullWidthExclamation && code <= 0xFF5E ? code - kFullWidthExclamation + '!'
                                                         : code;
}

}  // namespace

Scanner::Scanner(Source source)
    : name_(std::move(source.name)),
      on_note_(std::move(source.on_note)),
      size_hint_(source.size_hint),
      read_(as_utf8(std::move(source.read))),
      buffer_(new_buffer()),
      data_(buffer_.get()) {}

Scanner::Scanner(std::string name, std::string_view lines)
    : name_(std::move(name)), exhausted_(true), data_(lines.data()), size_(lines.size()) {}

bool Scanner::read_more() {
  if (exhausted_) return false;
  if (next_ > kHistory) {
    const std::size_t dropped = next_ - kHistory;
    std::memmove(buffer_.get(), data_ + dropped, size_ - dropped + kPadding);
    base_ += dropped;
    next_ -= dropped;
    size_ -= dropped;
  }
  if (kCapacity - size_ < kHistory) return false;
  const std::size_t count = read_(buffer_.get() + size_, kCapacity - size_);
  size_ += count;
  std::memset(buffer_.get() + size_, 0, kPadding);
  exhausted_ = count == 0;
  return !exhausted_;
}

bool Scanner::has(std::size_t bytes) {
  while (size_ - next_ < bytes) {
    if (!read_more()) return false;
  }
  return true;
}

int Scanner::peek_unusual() {
  if (!has(1)) return kEnd;
  const auto lead = static_cast<unsigned char>(data_[next_]);
  has(static_cast<std::size_t>(std::min(std::countl_one(lead), 4)));
  Decoded next = decode_utf8(buffered());
  if (next.length == 0) next = {stray_byte(lead), 1};
  width_ = lead == '\r' && has(2) && data_[next_ + 1] == '\n' ? 2 : next.length;
  const char32_t code = simplify(next.code);
  if (code == kEllipsis) {
    if (dots_taken_ < 2) width_ = 0;
    return '.';
  }
  if (is_stray_byte(code)) line_with_stray_byte_ = line_;
  at_line_end_ = code == '\n';
  return static_cast<int>(code);
}

void Scanner::advance() {
  dots_taken_ = width_ == 0 ? dots_taken_ + 1 : 0;
  if (at_line_end_) {
    skip_lines(width_, 1);
  } else if (width_ != 0) {
    next_ += width_;
    ++column_;
  }
}

bool Scanner::accept(int code) {
  if (peek() != code) return false;
  advance();
  return true;
}

void Scanner::append_next(Field& field, int code, std::size_t longest) {
  append_utf8(field.text, static_cast<char32_t>(code));
  if (field.text.size() > longest) {
    fail(field.spot,
         quote(field.text) + " is too long: the limit here is " + counted(longest, "character"));
  }
  advance();
}

Field Scanner::next_field() {
  skip_while(is_separator);
  return take_while([](int code) { return !is_separator(code) && code != '\n'; });
}

std::size_t Scanner::take_number(std::string_view what, const std::string& mend) {
  skip_while(is_blank);
  const auto number = parse_natural(take_while(is_digit).text);
  if (!number) fail_expecting(what, mend);
  skip_while(is_blank);
  return static_cast<std::size_t>(std::min<std::uint64_t>(*number, SIZE_MAX));
}

void Scanner::skip_rest_of_line() {
  skip_while([](int code) { return code != '\n'; });
  accept('\n');
}

std::string Scanner::line_ahead() {
  constexpr std::size_t kLongest = 200;
  const Spot start = spot();
  const int dots_taken = dots_taken_;
  std::string line;
  for (int code = peek(); !ends_line(code) && column_ < start.column + kLongest; code = peek()) {
    append_utf8(line, static_cast<char32_t>(code));
    advance();
  }
  next_ = static_cast<std::size_t>(start.offset - base_);
  column_ = start.column;
  dots_taken_ = dots_taken;
  at_line_end_ = false;
  return line;
}

void Scanner::skip_within_line(std::size_t bytes) {
  next_ += bytes;
  column_ += bytes;
}

void Scanner::skip_lines(std::size_t bytes, std::uint64_t lines) {
  if (lines == 0) return;
  next_ += bytes;
  line_ += lines;
  column_ = 1;
  at_line_end_ = false;
}

std::string_view Scanner::take_lines(Buffer& spare) {
  // Reading may wait for someone who is waiting for the answers to the lines at hand.
  if (!has_line()) read_more();
  const std::string_view bytes = buffered();
  // A '\r' at the very end may yet be followed by its '\n'.
  const std::size_t last =
      bytes.substr(0, bytes.size() - (bytes.ends_with('\r') ? 1 : 0)).find_last_of("\r\n");
  if (last == std::string_view::npos) return {};
  if (!spare) spare = new_buffer();
  const std::size_t cut = next_ + last + 1;
  std::memcpy(spare.get(), data_ + cut, size_ - cut + kPadding);
  buffer_[cut] = 0;
  std::swap(buffer_, spare);
  data_ = buffer_.get();
  base_ += cut;
  size_ -= cut;
  next_ = 0;
  at_line_end_ = false;
  return bytes.substr(0, last + 1);
}

Place Scanner::place(Spot spot) const {
  Place place{name_, spot.line, spot.column};
  if (spot.offset < base_) return place;
  constexpr std::size_t kContext = 30;
  const std::string_view text(data_, size_);
  const auto at = static_cast<std::size_t>(spot.offset - base_);
  const auto breaks = [&](std::size_t i) { return text[i] == '\n' || text[i] == '\r'; };
  const auto splits = [&](std::size_t i) { return i < size_ && (text[i] & 0xC0) == 0x80; };
  std::size_t begin = at;
  std::size_t end = at;
  while (begin > 0 && !breaks(begin - 1) && at - begin < kContext + (splits(begin) ? 3 : 0)) {
    --begin;
  }
  while (end < size_ && !breaks(end) && end - at < kContext + (splits(end) ? 3 : 0)) ++end;
  place.excerpt =
      (begin > 0 && !breaks(begin - 1) ? "[...] " : "") + escape(text.substr(begin, at - begin));
  place.caret = character_count(place.excerpt);
  place.excerpt +=
      escape(text.substr(at, end - at)) + (end < size_ && !breaks(end) ? " [...]" : "");
  return place;
}

void Scanner::fail(Spot spot, std::string cause, std::string mend, Diagnosis diagnosis) const {
  if (spot.line == line_with_stray_byte_) {
    throw InputError(std::move(cause), "this line is not UTF-8 text; save the file as UTF-8",
                     place(spot));
  }
  throw InputError(std::move(cause), std::move(mend), place(spot), std::move(diagnosis));
}

std::string Scanner::describe_next() {
  const int code = peek();
  if (ends_line(code)) return code == kEnd ? "the end of the text" : "the end of the line";
  std::string character;
  append_utf8(character, static_cast<char32_t>(code));
  return quote(character);
}

void Scanner::fail_expecting(std::string_view wanted, std::string mend) {
  fail(spot(), "expected " + std::string(wanted) + ", but found " + describe_next(),
       std::move(mend));
}

void Scanner::note(const std::string& remark, const Diagnosis& diagnosis) const {
  constexpr std::size_t kMostRemembered = 64;
  if (std::find(notes_.begin(), notes_.end(), remark) != notes_.end()) return;
  if (notes_.size() < kMostRemembered) notes_.push_back(remark);
  if (on_note_) on_note_({remark, diagnosis});
}

Scanner scan(std::string_view text, std::string name) {
  return Scanner(Source::from_text(std::string(text), std::move(name)));
}

}  // namespace settle::text
