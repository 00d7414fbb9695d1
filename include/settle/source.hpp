// Where a reader gets its text: a string, a file, standard input or any function that gives bytes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "settle/diagnosis.hpp"

namespace settle {

/// Text to be read once, in pieces. It may be UTF-8, UTF-16 or UTF-32, with any line ends.
struct Source {
  /// The name that errors and notes give the text.
  std::string name{};
  /// Stores up to `capacity` bytes and returns how many, or 0 at the end.
  std::function<std::size_t(char* buffer, std::size_t capacity)> read{};
  /// The length in bytes where it is known, else 0. It only saves reallocations.
  std::uint64_t size_hint = 0;
  /// If set, it is told of what a reader skipped or assumed.
  NoteHandler on_note{};

  static Source from_text(std::string text, std::string name = "<text>");
  /// Throws InputError if the file cannot be opened.
  static Source from_file(const std::string& path);
  static Source from_standard_input();
};

/// Tells a board or a field that is written out, such as ".#." or "G.@/+..", from the name of a
/// file, such as "levels/easy" or "puzzle.txt". An argument that could well be either is a name.
bool is_written_board(std::string_view argument);

/// Reads the rest of the source, without decoding it.
std::string read_all(const Source& source);

}  // namespace settle
