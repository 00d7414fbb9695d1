// Several small numbers side by side in one word, compared all at once.
//
// Each field has a spare guard bit above it. To compare two words, set the guards of one and
// subtract the other. A field that would go below zero borrows its own guard, and so never disturbs
// the field above. With two fields of three bits:
//
//     whole | guards    1 101  1 010      5 and 2
//     part              0 011  0 100      3 and 4
//     difference        1 010  0 110      The second guard is gone, since 4 > 2.
#pragma once

#include "base/word.hpp"

namespace settle::drop {

/// The layout of such words.
struct GuardedFields {
  bits::Word guards = 0;

  /// Whether every field of `part` is at most that of `whole`.
  bool fits(bits::Word part, bits::Word whole) const {
    return (((whole | guards) - part) & guards) == guards;
  }
};

}  // namespace settle::drop
