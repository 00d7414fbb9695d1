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
  /// Of the branches that are nothing but several runs of pieces, such as "TIOL,OIZS": the greatest
  /// length that all the runs of one of them reach. If that many pieces are enough, each run may be
  /// meant as a queue.
  std::size_t listed_run_length = 0;
  /// Whether a branch is like "[S, Z]". That is a queue, but if one piece is enough it may be meant
  /// as a set.
  bool has_bracketed_queue = false;
};

/// These throw InputError.
Pattern parse_pattern(const std::string& text, const std::string& name, const PieceSet& set);
/// Names, with or without commas.
Word parse_piece_list(const std::string& text, const std::string& name, const PieceSet& set);

}  // namespace settle::pc
