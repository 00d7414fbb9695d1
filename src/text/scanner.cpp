// The scanner's buffer, its slow path for unusual characters, and the excerpts in its errors.
#include "text/scanner.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstring>
#include <optional>
#include <utility>

#include "base/ascii.hpp"
#include "base/quote.hpp"
#include "base/utf8.hpp"
#include "text/look_alikes.hpp"

namespace settle::text {
namespace {

/// The buffer is small enough to stay in the second-level cache between the read and the parse.
constexpr std::size_t kCapacity = 192 << 10;
/// This many passed bytes stay in the buffer, for excerpts and for `line_ahead` to step back over.
constexpr std::size_t kHistory = 1024;
/// A buffer with less room than this counts as full.
constexpr std::size_t kSmallestRead = 1024;

Scanner::Buffer new_buffer() {
  Scanner::Buffer buffer(new char[kCapacity + Scanner::kPadding]);
  std::memset(buffer.get(), 0, Scanner::kPadding);
  return buffer;
}

/// An excerpt shows about this many bytes on each side of its spot.
constexpr std::size_t kContext = 30;

bool is_line_break(char byte) { return byte == '\n' || byte == '\r'; }

/// How far from its spot an excerpt may reach, if it would be cut before `text[cut]`. It goes a
/// little further rather than split a character.
std::size_t excerpt_reach(std::string_view text, std::size_t cut) {
  const bool splits_character = cut < text.size() && is_utf8_continuation(text[cut]);
  return splits_character ? kContext + kLongestUtf8Character - 1 : kContext;
}

/// The part of the line just before `text[at]`, escaped.
std::string excerpt_before(std::string_view text, std::size_t at) {
  const auto starts_line = [&](std::size_t i) { return i == 0 || is_line_break(text[i - 1]); };
  std::size_t begin = at;
  while (!starts_line(begin) && at - begin < excerpt_reach(text, begin)) --begin;
  return (starts_line(begin) ? "" : "[...] ") + escape(text.substr(begin, at - begin));
}

/// The part of the line from `text[at]` on, escaped.
std::string excerpt_from(std::string_view text, std::size_t at) {
  const auto is_line_end = [&](std::size_t i) {
    return i >= text.size() || is_line_break(text[i]);
  };
  std::size_t end = at;
  while (!is_line_end(end) && end - at < excerpt_reach(text, end)) ++end;
  return escape(text.substr(at, end - at)) + (is_line_end(end) ? "" : " [...]");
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
  if (kCapacity - size_ < kSmallestRead) return false;

  const std::size_t count = read_(buffer_.get() + size_, kCapacity - size_);
  assert(count <= kCapacity - size_);
  size_ += count;
  std::memset(buffer_.get() + size_, 0, kPadding);
  exhausted_ = count == 0;
  return !exhausted_;
}

void Scanner::fill(std::size_t bytes) {
  while (size_ - next_ < bytes) {
    const bool has_grown = read_more();
    if (!has_grown) return;
  }
}

int Scanner::peek_unusual() {
  fill(1);
  if (next_ == size_) return kEnd;

  // The first byte of a character past ASCII starts with a 1 bit for each of the character's bytes.
  const auto lead = static_cast<unsigned char>(data_[next_]);
  fill(std::min(static_cast<std::size_t>(std::countl_one(lead)), kLongestUtf8Character));
  Decoded next = decode_utf8(buffered());
  if (next.length == 0) next = {.code = stray_byte(lead), .length = 1};
  width_ = next.length;

  if (lead == '\r') {
    fill(2);
    if (buffered().starts_with("\r\n")) width_ = 2;
  }

  const char32_t code = plain_form_of(next.code);
  if (code == kEllipsis) {
    // Only the third dot moves the scanner past the ellipsis.
    if (dots_taken_ < 2) width_ = 0;
    return '.';
  }
  if (is_stray_byte(code)) line_with_stray_byte_ = line_;
  at_line_end_ = code == '\n';
  return static_cast<int>(code);
}

void Scanner::advance() {
  assert(next_ + width_ <= size_);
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
  const Field digits = take_while(is_digit);
  const std::optional<std::uint64_t> number = parse_natural(digits.text);
  if (!number) fail_expecting(what, mend);

  skip_while(is_blank);
  return static_cast<std::size_t>(std::min<std::uint64_t>(*number, SIZE_MAX));
}

void Scanner::skip_rest_of_line() {
  skip_while([](int code) { return code != '\n'; });
  accept('\n');
}

std::string Scanner::line_ahead() {
  constexpr std::size_t kMostCharacters = 200;
  static_assert(kMostCharacters * kLongestUtf8Character <= kHistory,
                "the start of the line must stay in the buffer");
  const Spot start = spot();
  const int dots_taken = dots_taken_;

  std::string line;
  const std::uint64_t end_column = start.column + kMostCharacters;
  for (int code = peek(); !ends_line(code) && column_ < end_column; code = peek()) {
    append_utf8(line, static_cast<char32_t>(code));
    advance();
  }

  assert(start.offset >= base_);
  next_ = static_cast<std::size_t>(start.offset - base_);
  column_ = start.column;
  dots_taken_ = dots_taken;
  at_line_end_ = false;
  return line;
}

void Scanner::skip_within_line(std::size_t bytes) {
  assert(next_ + bytes <= size_);
  next_ += bytes;
  column_ += bytes;
}

void Scanner::skip_lines(std::size_t bytes, std::uint64_t lines) {
  if (lines == 0) return;
  assert(next_ + bytes <= size_);
  next_ += bytes;
  line_ += lines;
  column_ = 1;
  at_line_end_ = false;
}

std::string_view Scanner::take_lines(Buffer& spare) {
  assert(buffer_ && "borrowed lines cannot be handed on");
  // Read only if there is no line to hand over. Whoever writes the text may be waiting for the
  // answers to the buffered lines before writing more.
  if (!has_line()) read_more();

  // A '\r' at the very end is not yet a line end, since its '\n' may still come.
  std::string_view bytes = buffered();
  if (bytes.ends_with('\r')) bytes.remove_suffix(1);
  const std::size_t last_break = bytes.find_last_of("\r\n");
  if (last_break == std::string_view::npos) return {};
  const std::string_view lines = bytes.substr(0, last_break + 1);

  // The unfinished line after them moves to the spare buffer, which becomes the scanner's own.
  if (!spare) spare = new_buffer();
  const std::size_t cut = next_ + lines.size();
  std::memcpy(spare.get(), data_ + cut, size_ - cut + kPadding);
  buffer_[cut] = 0;
  std::swap(buffer_, spare);

  data_ = buffer_.get();
  base_ += cut;
  size_ -= cut;
  next_ = 0;
  at_line_end_ = false;
  return lines;
}

Place Scanner::place(Spot spot) const {
  Place place{.source = name_, .line = spot.line, .column = spot.column};
  if (spot.offset < base_) return place;

  const std::string_view text(data_, size_);
  const auto at = static_cast<std::size_t>(spot.offset - base_);
  assert(at <= size_);
  place.excerpt = excerpt_before(text, at);
  place.caret = character_count(place.excerpt);
  place.excerpt += excerpt_from(text, at);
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
  if (code == kEnd) return "the end of the text";
  if (code == '\n') return "the end of the line";

  std::string character;
  append_utf8(character, static_cast<char32_t>(code));
  return quote(character);
}

void Scanner::fail_expecting(std::string_view wanted, std::string mend) {
  const std::string found = describe_next();
  fail(spot(), "expected " + std::string(wanted) + ", but found " + found, std::move(mend));
}

void Scanner::note(const std::string& remark, const Diagnosis& diagnosis) const {
  // The cap keeps a long input from filling the memory with remarks.
  constexpr std::size_t kMostRemembered = 64;
  if (std::find(notes_made_.begin(), notes_made_.end(), remark) != notes_made_.end()) return;
  if (notes_made_.size() < kMostRemembered) notes_made_.push_back(remark);
  if (on_note_) on_note_({.text = remark, .diagnosis = diagnosis});
}

Scanner scan(std::string_view text, std::string name) {
  return Scanner(Source::from_text(std::string(text), std::move(name)));
}

}  // namespace settle::text
