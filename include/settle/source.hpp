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
  /// What errors and notes call it.
  std::string name{};
  /// Stores up to `capacity` bytes and returns how many, or 0 at the end.
  std::function<std::size_t(char* buffer, std::size_t capacity)> read{};
  /// The length in bytes where it is known, else 0. It only saves reallocations.
  std::uint64_t size_hint = 0;
  NoteHandler on_note{};

  static Source from_text(std::string text, std::string name = "<text>");
  /// Throws InputError if the file cannot be opened.
  static Source from_file(const std::string& path);
  static Source from_standard_input();
};

/// For an argument that may be either: whether it is a board or a field written out, such as ".#."
/// or "G.@/+..", and cannot well be the name of a file, as "levels/easy" and "puzzle.txt" can.
bool is_written_board(std::string_view argument);

/// The bytes that are left, as they are.
std::string read_all(const Source& source);

}  // namespace settle
