#pragma once

#include "pc/model/piece_set.hpp"

namespace settle::pc {

/// Every ordered choice of `count` different pieces from a set, which has a bit for each piece.
struct Element {
  Word pieces = 0;
  std::size_t count = 1;
};

struct Pattern {
  /// They all have the same length.
  std::vector<std::vector<Element>> branches;
  std::size_t length = 0;
  Word pieces = 0;
};

/// These throw InputError.
Pattern parse_pattern(const std::string& text, const std::string& name, const PieceSet& set);
/// Names, with or without commas.
Word parse_piece_list(const std::string& text, const std::string& name, const PieceSet& set);

}  // namespace settle::pc
