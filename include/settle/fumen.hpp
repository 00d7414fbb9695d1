// Fumen, the text in which Tetris players share boards.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "settle/error.hpp"
#include "settle/source.hpp"

namespace settle::fumen {

inline constexpr std::size_t kColumns = 10;
inline constexpr std::size_t kRows = 23;

struct Piece {
  /// One of TILJSZO.
  char name = 'T';
  /// Quarter turns clockwise from the way it spawns.
  int turns = 0;
  /// Of the cell that it turns about, from the left and from the floor.
  int x = 0;
  int y = 0;

  friend bool operator==(const Piece&, const Piece&) = default;
};

struct Page {
  /// Top row first, with no empty rows above: '.', a piece's letter, or '#' for grey. The page's
  /// piece is not in it.
  std::vector<std::string> board{};
  /// The row under the floor.
  std::string garbage = "..........";
  std::optional<Piece> piece{};
  std::string comment{};
  /// What happens before the next page: the piece locks and full rows go, and then the garbage
  /// rises, and then the board is mirrored. Without `lock`, none of it does.
  bool lock = true;
  bool rise = false;
  bool mirror = false;

  friend bool operator==(const Page&, const Page&) = default;
};

/// Whether the text holds the mark that starts a fumen.
bool is_fumen(std::string_view text);

/// Reads version 115 or 110, alone or in a link, with any line breaks and URL escapes. "#2:4" after
/// it keeps only those pages. Errors call it `name`. Throws InputError.
std::vector<Page> decode(std::string_view text, const std::string& name = "<fumen>");
std::vector<Page> read(const Source& source);

/// Version 115. Throws InputError if a page does not fit the format.
std::string encode(const std::vector<Page>& pages);

}  // namespace settle::fumen
