// The text layer under every reader.
//
// A reader has two ways to take text from a Scanner. Character by character, through `peek` and
// `advance`, it never sees how the text was saved: encodings, line ends and look-alike characters
// are all made plain. On a fast path it may instead look at the raw bytes in the buffer, skip those
// that it understands, and fall back on `peek` at the first that it does not.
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

/// What `Scanner::peek` returns at the end of the text.
inline constexpr int kEnd = -1;

constexpr bool is_blank(int code) { return code == ' ' || code == '\t'; }
constexpr bool ends_line(int code) { return code == '\n' || code == kEnd; }
/// Whether the character may stand between fields, as typed or as a spreadsheet saves them.
constexpr bool is_separator(int code) {
  return is_blank(code) || code == ',' || code == ';' || code == '"';
}

/// A position in the text. It is cheap to take, unlike a Place, which copies an excerpt. So a
/// reader keeps Spots, and turns one into a Place only if something is wrong there.
struct Spot {
  /// The number of bytes of UTF-8 before it.
  std::uint64_t offset = 0;
  std::uint64_t line = 1;
  std::uint64_t column = 1;
};

/// A run of characters, and where it starts.
struct Field {
  std::string text;
  Spot spot;
};

class Scanner {
 public:
  /// The buffered bytes are followed by this many readable bytes, the first of them 0. A fast path
  /// can therefore load whole words without checking for the end.
  static constexpr std::size_t kPadding = 16;
  // NOLINTNEXTLINE(modernize-avoid-c-arrays): a vector would write zeros to every page.
  using Buffer = std::unique_ptr<char[]>;

  explicit Scanner(Source source);
  /// Scans, without copying them, the lines that another scanner's `take_lines` gave.
  Scanner(std::string name, std::string_view lines);

  // Reading character by character.

  /// The next character, or kEnd. Every line end is '\n', every quote '"', every dash '-' and every
  /// kind of space but the tab ' '. Full-width forms are ASCII and an ellipsis is three dots. A
  /// byte that is not UTF-8 comes as `stray_byte(byte)`.
  int peek() {
    const auto byte = static_cast<unsigned char>(data_[next_]);
    width_ = 1;
    return next_ != size_ && stands_for_itself(byte) ? byte : peek_unusual();
  }
  /// Moves past the character that `peek` has just returned, which must not be kEnd.
  void advance();
  /// Moves past the next character if it is `code`, and returns whether it was.
  bool accept(int code);
  template <class Predicate>
  void skip_while(Predicate predicate) {
    for (int code = peek(); code != kEnd && predicate(code); code = peek()) advance();
  }
  /// Takes characters while they suit `predicate`. Fails if they pass `longest` bytes.
  template <class Predicate>
  Field take_while(Predicate predicate, std::size_t longest = 64);
  /// Takes the next field of this line, after any separators. Its text is empty if the line ends.
  Field next_field();
  /// Takes a whole number and any blanks around it. One that is too large comes back as SIZE_MAX.
  /// If there is none, fails and says that `what` was expected.
  std::size_t take_number(std::string_view what, const std::string& mend);
  /// Moves to the start of the next line.
  void skip_rest_of_line();
  /// The rest of the line, cut at 200 characters. The scanner does not move.
  std::string line_ahead();

  // Reading raw bytes, for fast paths.

  /// The bytes that have been read but not yet passed.
  std::string_view buffered() const { return {data_ + next_, size_ - next_}; }
  bool has_line() const { return buffered().find('\n') != std::string_view::npos; }
  /// Adds to the buffered bytes, and may move them. Returns false at the end of the text, or if
  /// they fill the buffer.
  bool read_more();
  /// Moves past buffered ASCII that holds no line end.
  void skip_within_line(std::size_t bytes);
  /// Moves past buffered bytes that are whole lines.
  void skip_lines(std::size_t bytes, std::uint64_t lines);
  /// Hands over all the whole lines that are buffered, or nothing if there is none. They are not
  /// copied: the scanner trades buffers with `spare`, which then owns them. The caller must count
  /// the lines, and report them through `skip_lines(0, lines)`.
  std::string_view take_lines(Buffer& spare);

  // Errors and notes.

  Spot spot() const { return {.offset = base_ + next_, .line = line_, .column = column_}; }
  /// The Place has an excerpt only if the spot is still in the buffer.
  Place place(Spot spot) const;
  const std::string& name() const { return name_; }
  std::uint64_t size_hint() const { return size_hint_; }
  /// Throws InputError. On a line with bytes that are not UTF-8, the mend is to save it as UTF-8.
  [[noreturn]] void fail(Spot spot, std::string cause, std::string mend = {},
                         Diagnosis diagnosis = {}) const;
  /// Fails at the next character, naming both it and what should be there.
  [[noreturn]] void fail_expecting(std::string_view wanted, std::string mend = {});
  /// Passes a remark to the source's note handler, unless the same one has been made before.
  void note(const std::string& remark, const Diagnosis& diagnosis = {}) const;
  /// The next character, quoted for a message.
  std::string describe_next();

 private:
  /// All of printable ASCII does, except the apostrophe, which is a kind of quote.
  static constexpr bool stands_for_itself(unsigned char byte) {
    return byte >= ' ' && byte <= '~' && byte != '\'';
  }

  int peek_unusual();
  void append_next(Field& field, int code, std::size_t longest);
  /// Reads until so many bytes are buffered, or the text ends.
  void fill(std::size_t bytes);

  std::string name_;
  NoteHandler on_note_;
  mutable std::vector<std::string> notes_made_;
  std::uint64_t size_hint_ = 0;
  Read read_;
  bool exhausted_ = false;

  // data_ points at buffer_, or at borrowed lines if there is no buffer.
  //
  //   data_            next_                size_
  //   | already passed | buffered           | padding |
  Buffer buffer_;
  const char* data_;
  std::size_t size_ = 0;
  std::size_t next_ = 0;
  /// The offset in the text of data_[0].
  std::uint64_t base_ = 0;
  std::uint64_t line_ = 1;
  std::uint64_t column_ = 1;

  /// How many bytes `advance` must pass for the character last peeked. This is 0 for the first two
  /// dots of an ellipsis.
  std::size_t width_ = 0;
  /// Whether the character last peeked ends a line.
  bool at_line_end_ = false;
  /// How many dots of the ellipsis at `next_` have been passed.
  int dots_taken_ = 0;
  /// The last line seen to hold a byte that is not UTF-8, or 0.
  std::uint64_t line_with_stray_byte_ = 0;
};

template <class Predicate>
Field Scanner::take_while(Predicate predicate, std::size_t longest) {
  Field field{.text = {}, .spot = spot()};
  for (int code = peek(); code != kEnd && predicate(code); code = peek()) {
    append_next(field, code, longest);
  }
  return field;
}

/// A scanner over an argument or other short text.
Scanner scan(std::string_view text, std::string name);

}  // namespace settle::text
