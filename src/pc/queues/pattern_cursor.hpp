// What a pattern means, stated one piece at a time. This is the only code in the folder that reads
// the parts and elements of the syntax tree.
#pragma once

#include <cassert>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/word.hpp"
#include "pc/io/pattern.hpp"

namespace settle::pc {

/// How far one branch of a pattern has come in giving a queue. It holds all that decides what may
/// follow and nothing else, so that equal cursors can share their continuations: in "*p4,O", the
/// starts TI and IT lead to one cursor, and so do all starts of four pieces.
class PatternCursor {
 public:
  /// The cursor before the first piece of a branch.
  PatternCursor(const Pattern& pattern, std::size_t branch)
      : branch_(static_cast<std::uint32_t>(branch)) {
    enter_element(pattern);
  }

  /// Whether `piece` can come next. None can at the end of the branch.
  bool allows(std::size_t piece) const { return (undrawn_ & bit_of(piece)) != 0; }

  /// The cursor after a piece that this one allows.
  PatternCursor after(const Pattern& pattern, std::size_t piece) const {
    assert(allows(piece) && draws_left_ != 0);
    PatternCursor next = *this;
    next.undrawn_ &= ~bit_of(piece);
    --next.draws_left_;
    if (next.draws_left_ == 0) next.leave_element(pattern);
    return next;
  }

  // The linter takes the 0 that an ordering is compared with for a pointer.
  // NOLINTNEXTLINE(modernize-use-nullptr)
  friend auto operator<=>(const PatternCursor&, const PatternCursor&) = default;

 private:
  static bits::Word bit_of(std::size_t piece) { return bits::Word{1} << piece; }

  void enter_element(const Pattern& pattern) {
    const Pattern::Element& element = pattern.branches[branch_].parts[part_].elements[element_];
    assert(element.count >= 1 && element.count <= bits::count_ones(element.pieces));
    draws_left_ = static_cast<std::uint32_t>(element.count);
    undrawn_ = element.pieces;
  }

  void leave_element(const Pattern& pattern) {
    const std::vector<Pattern::Part>& parts = pattern.branches[branch_].parts;
    undrawn_ = 0;
    ++element_;
    if (element_ == parts[part_].elements.size()) {
      element_ = 0;
      ++part_;
    }
    if (part_ < parts.size()) enter_element(pattern);
  }

  // The path from the root of the tree to the current element.
  std::uint32_t branch_;
  std::uint32_t part_ = 0;
  std::uint32_t element_ = 0;

  /// How many more pieces the current element gives, and those that it has not given yet.
  std::uint32_t draws_left_ = 0;
  bits::Word undrawn_ = 0;
};

}  // namespace settle::pc
