// The syntax tree of a pattern, and its parser. pc/queues expands a tree into its queues.
//
//   pattern = branch, then any more after ';' or a line end
//   branch  = parts with commas between them | '[' pieces with commas between them ']'
//   part    = one element or more
//   element = piece | set | set 'p' digit | set '!'
//   set     = '*' | '[' pieces ']' | '[^' pieces ']'
//
// So "TI,*p2;[SZ]!,OO" is this tree, with an element at each leaf:
//
//   pattern -+- branch -+- part -+- T
//            |          |        +- I
//            |          +- part --- *p2
//            +- branch -+- part --- [SZ]!
//                       +- part -+- O
//                                +- O
//
// Letter case is free, blanks may stand between elements, and '#' starts a comment.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "base/word.hpp"
#include "pc/model/piece_set.hpp"

namespace settle::pc {

struct Pattern {
  /// Stands for every ordered choice of `count` different pieces from a set.
  struct Element {
    /// The set, with a bit for each piece of the PieceSet. It has at least `count` members.
    bits::Word pieces = 0;
    std::size_t count = 1;
    /// Whether it is written as the name of a piece, and not as a set.
    bool is_name = false;
    /// Whether it is written straight after the element before it, with no comma or blank.
    bool is_attached = false;
  };

  /// What stands between two commas. It is never empty.
  struct Part {
    std::vector<Element> elements{};
  };

  /// Stands for every queue that is made of one choice for each of its elements, in order.
  struct Branch {
    std::vector<Part> parts{};
    /// Whether it is written like "[J, L, T, O]", which is how solution-finder lists one queue.
    bool is_bracketed = false;
  };

  /// A queue is the pattern's if any branch gives it. There is at least one branch.
  std::vector<Branch> branches{};

  // The members below sum up the tree.

  /// The number of pieces in a queue, which is the same for every branch.
  std::size_t length = 0;
  /// A bit for each piece that some element can give.
  bits::Word pieces = 0;
  /// A branch like "TIOL,OIZS" is one queue, but if the question needs no more pieces than its
  /// shortest run of names has, a list of queues may be meant. This is the length of that shortest
  /// run, in the branch where it is greatest, or 0 if no branch is several runs of names.
  std::size_t listed_run_length = 0;
  /// Whether a branch is like "[S, Z]". That is one queue, but if the question needs only one
  /// piece, a set may be meant.
  bool has_bracketed_queue = false;
};

/// Throws InputError, with the place in the text, which it calls `name`.
Pattern parse_pattern(const std::string& text, const std::string& name, const PieceSet& set);

/// Reads names of pieces, with or without commas, as a bit for each piece. Throws InputError.
bits::Word parse_piece_list(const std::string& text, const std::string& name, const PieceSet& set);

}  // namespace settle::pc
