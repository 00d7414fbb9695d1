// The one text layer under every reader. Character by character, it hides how the text was saved; a
// reader's fast path may instead take clean bytes straight from the buffer.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "settle/error.hpp"
#include "settle/source.hpp"
#include "text/decoder.hpp"

namespace settle::text {

inline constexpr int kEnd = -1;

constexpr bool is_blank(int code) { return code == ' ' || code == '\t'; }
constexpr bool ends_line(int code) { return code == '\n' || code == kEnd; }
/// What may stand between fields, as typed or as a spreadsheet saves them.
constexpr bool is_separator(int code) {
  return is_blank(code) || code == ',' || code == ';' || code == '"';
}

/// A position, cheap to take. It becomes a Place only if something is wrong there.
struct Spot {
  std::uint64_t offset = 0;
  std::uint64_t line = 1;
  std::uint64_t column = 1;
};

struct Field {
  std::string text;
  Spot spot;
};

class Scanner {
 public:
  /// Whatever the buffer holds is followed by this many readable bytes, the first of them 0.
  static constexpr std::size_t kPadding = 16;
  using Buffer = std::unique_ptr<char[]>;  // NOLINT(modernize-avoid-c-arrays): a vector would write
                                           // to every page.

  explicit Scanner(Source source);
  /// Scans lines that `take_lines` gave, in place.
  Scanner(std::string name, std::string_view lines);

  /// The next character, or kEnd. Every line end is '\n', every quote '"', every dash '-' and every
  /// kind of space but the tab ' '. Full-width forms are ASCII and an ellipsis is three dots. A
  /// byte that is not UTF-8 comes as `stray_byte(byte)`.
  int peek() {
    const auto byte = static_cast<unsigned char>(data_[next_]);
    width_ = 1;
    return next_ != size_ && byte >= ' ' && byte < 0x7F && byte != '\'' ? byte : peek_unusual();
  }
  /// Moves past the character that `peek` has just returned, which was not kEnd.
  void advance();
  bool accept(int code);
  template <class Predicate>
  void skip_while(Predicate predicate) {
    for (int code = peek(); code != kEnd && predicate(code); code = peek()) advance();
  }
  /// Takes characters while they suit `predicate`. Fails past `longest` bytes.
  template <class Predicate>
  Field take_while(Predicate predicate, std::size_t longest = 64);
  /// The next field of this line, after any separators. Its text is empty at the end of the line.
  Field next_field();
  /// A whole number with any blanks around it; SIZE_MAX if it is larger. Fails, expecting `what`,
  /// if there is none.
  std::size_t take_number(std::string_view what, const std::string& mend);
  void skip_rest_of_line();
  /// The rest of the line, or its first 200 characters or so, without moving.
  std::string line_ahead();

  /// The bytes at hand, as they were read.
  std::string_view buffered() const { return {data_ + next_, size_ - next_}; }
  bool has_line() const { return buffered().find('\n') != std::string_view::npos; }
  /// Reads more after them. Returns false at the end of the text, or if they fill the buffer.
  bool read_more();
  /// Moves past buffered ASCII that holds no line end.
  void skip_within_line(std::size_t bytes);
  /// Moves past buffered bytes that are whole lines.
  void skip_lines(std::size_t bytes, std::uint64_t lines);
  /// Hands over a buffer's worth of whole lines by trading buffers with `spare`, or nothing if not
  /// even one line is at hand. The caller counts them through `skip_lines(0, lines)`.
  std::string_view take_lines(Buffer& spare);

  Spot spot() const { return {base_ + next_, line_, column_}; }
  Place place(Spot spot) const;
  const std::string& name() const { return name_; }
  std::uint64_t size_hint() const { return size_hint_; }
  [[noreturn]] void fail(Spot spot, std::string cause, std::string mend = {},
                         Diagnosis diagnosis = {}) const;
  /// Fails at the next character, naming it and what should be there.
  [[noreturn]] void fail_expecting(std::string_view wanted, std::string mend = {});
  /// A remark that was made before is not made again.
  void note(const std::string& remark, const Diagnosis& diagnosis = {}) const;
  /// The next character, quoted for a message.
  std::string describe_next();

 private:
  int peek_unusual();
  void append_next(Field& field, int code, std::size_t longest);
  bool has(std::size_t bytes);

  std::string name_;
  NoteHandler on_note_;
  mutable std::vector<std::string> notes_;
  std::uint64_t size_hint_ = 0;
  Read read_;
  bool exhausted_ = false;
  Buffer buffer_;
  const char* data_;
  std::size_t size_ = 0;
  std::size_t next_ = 0;
  /// The offset in the text of data_[0].
  std::uint64_t base_ = 0;
  std::uint64_t line_ = 1;
  std::uint64_t column_ = 1;
  /// Of the character last peeked.
  std::size_t width_ = 0;
  bool at_line_end_ = false;
  int dots_taken_ = 0;
  /// The last line seen to hold a byte that is not UTF-8.
  std::uint64_t line_with_stray_byte_ = 0;
};

template <class Predicate>
Field Scanner::take_while(Predicate predicate, std::size_t longest) {
  Field field{{}, spot()};
  for (int code = peek(); code != kEnd && predicate(code); code = peek()) {
    append_next(field, code, longest);
  }
  return field;
}

/// A scanner over an argument or other short text.
Scanner scan(std::string_view text, std::string name);

}  // namespace settle::text
