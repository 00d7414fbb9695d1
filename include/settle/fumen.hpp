// Fumen, the text in which Tetris players share boards. A fumen is a list of pages, each with a
// field, and perhaps a piece and a comment.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "settle/error.hpp"
#include "settle/source.hpp"

namespace settle::fumen {

/// The size of a page's field, without the garbage row under it.
inline constexpr std::size_t kColumns = 10;
inline constexpr std::size_t kRows = 23;

struct Piece {
  /// One of TILJSZO.
  char name = 'T';
  /// Quarter turns clockwise from the orientation in which it spawns, from 0 to 3.
  int turns = 0;
  /// The cell that it turns about, counted from 0 at the left and at the floor.
  int x = 0;
  int y = 0;

  friend bool operator==(const Piece&, const Piece&) = default;
};

struct Page {
  /// Top row first, with no empty rows above: '.', a piece's letter, or '#' for grey. The page's
  /// piece is not in it.
  std::vector<std::string> board{};
  /// The row under the floor, which `rise` pushes up into the field.
  std::string garbage = "..........";
  std::optional<Piece> piece{};
  std::string comment{};
  /// These say what happens before the next page. The piece locks and full rows clear, then the
  /// garbage rises, and then the board is mirrored. Without `lock`, none of that happens.
  bool lock = true;
  bool rise = false;
  bool mirror = false;

  friend bool operator==(const Page&, const Page&) = default;
};

/// Whether the text holds the mark that starts a fumen, such as "v115@".
bool is_fumen(std::string_view text);

/// Reads version 115 or 110, alone or in a link, with any line breaks and URL escapes. "#2:4" after
/// it keeps only those pages. Throws InputError, which calls the text `name`.
std::vector<Page> decode(std::string_view text, const std::string& name = "<fumen>");
/// The same for the whole text of a source.
std::vector<Page> read(const Source& source);

/// Writes version 115. Throws InputError if there is no page, or one does not fit the format.
std::string encode(const std::vector<Page>& pages);

}  // namespace settle::fumen
