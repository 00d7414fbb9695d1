// What a pattern means, stated one piece at a time. This is the only code in the folder that reads
// the parts and elements of the syntax tree.
#pragma once

#include <cassert>
#include <compare>
#include <cstddef>
#include <cstdint>

#include "base/word.hpp"
#include "pc/io/pattern.hpp"

namespace settle::pc {

/// How far one branch of a pattern has come in giving a queue. It holds all that decides what may
/// follow and nothing else, so that equal cursors can share their continuations: in "*p4,O", the
/// starts TI and IT lead to one cursor, and so do all starts of four pieces.
class PatternCursor {
 public:
  /// The cursor before the first piece of a branch.
  explicit PatternCursor(std::size_t branch) : branch_(static_cast<std::uint32_t>(branch)) {}

  /// Whether `piece` can come next. The branch must not have ended.
  bool allows(const Pattern& pattern, std::size_t piece) const {
    const bits::Word undrawn = element_in(pattern).pieces & ~drawn_;
    return bits::test_bit(&undrawn, piece);
  }

  /// The cursor after a piece that this one allows.
  PatternCursor after(const Pattern& pattern, std::size_t piece) const {
    assert(allows(pattern, piece));
    PatternCursor next = *this;
    next.drawn_ |= bits::Word{1} << piece;
    if (bits::count_ones(next.drawn_) == element_in(pattern).count) next.leave_element(pattern);
    return next;
  }

  // The linter takes the 0 that an ordering is compared with for a pointer.
  // NOLINTNEXTLINE(modernize-use-nullptr)
  friend auto operator<=>(const PatternCursor&, const PatternCursor&) = default;

 private:
  const Pattern::Part& part_in(const Pattern& pattern) const {
    assert(part_ < pattern.branches[branch_].parts.size());
    return pattern.branches[branch_].parts[part_];
  }

  const Pattern::Element& element_in(const Pattern& pattern) const {
    return part_in(pattern).elements[element_];
  }

  void leave_element(const Pattern& pattern) {
    drawn_ = 0;
    ++element_;
    if (element_ == part_in(pattern).elements.size()) {
      element_ = 0;
      ++part_;
    }
  }

  std::uint32_t branch_;
  std::uint32_t part_ = 0;
  std::uint32_t element_ = 0;
  /// The pieces that the current element has given so far.
  bits::Word drawn_ = 0;
};

}  // namespace settle::pc
