#pragma once

#include "settle/fumen.hpp"
#include "settle/pc.hpp"

namespace settle::fumen {

/// By the number that stands for each.
inline constexpr std::string_view kCellSymbols = ".ILOZTJS#";

std::vector<pc::Offset> cells_of(const Piece& piece);
bool is_inside(const Piece& piece);

/// Where the format puts a piece, from the cell that it turns about.
pc::Offset stored_offset(const Piece& piece);

/// The parts of a text that each hold one fumen, a line or more apiece.
std::vector<std::string_view> split_fumens(std::string_view text);

/// The whole lines before the one on which a text's fumen starts.
std::string_view lines_above_fumen(std::string_view text);

/// The pages that a range after a fumen chooses, with those before them.
struct Excerpt {
  std::vector<Page> pages;
  std::size_t first_chosen = 0;

  std::span<const Page> chosen() const { return std::span(pages).subspan(first_chosen); }
};

/// Throws InputError.
Excerpt decode_excerpt(std::string_view text, const std::string& name);

/// The cells of a page in the format's order: row by row from the top, and then the garbage row.
struct Board {
  static constexpr std::size_t kCells = (kRows + 1) * kColumns;

  Board() = default;
  /// Throws InputError if the page's rows do not fit.
  explicit Board(const Page& page);

  std::vector<std::string> rows() const;
  /// Whatever their colours.
  bool has_cells_of(const Board& other) const;
  /// The piece must be inside. Its cells above the top row are lost, as they are in the editor.
  void put(const Piece& piece);
  /// Becomes what the page leaves for the next.
  void advance(const Page& page);

  std::string cells = std::string(kCells, '.');
};

}  // namespace settle::fumen
