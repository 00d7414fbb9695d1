// Memoises whether a piece can get to a lock. Tilings that begin with the same tiles ask about the
// same stacks again and again, and each answer costs a flood fill.
#pragma once

#include <cstdint>
#include <vector>

#include "pc/model/play_rules.hpp"
#include "pc/model/stack.hpp"

namespace settle::pc {

/// A direct-mapped cache: a new answer replaces the one in its slot. Each thread needs its own.
class ReachCache {
 public:
  ReachCache(const PlayRules& rules, std::size_t columns) : rules_(rules), columns_(columns) {}

  /// `lock` must lie under the ceiling.
  bool can_reach(const Stack& stack, const Lock& lock);

 private:
  /// The ceiling is no part of the key, because it does not hinder a piece that moves.
  struct Entry {
    /// The filled cells, row after row.
    bits::DoubleWord stack = 0;
    /// A packed lock. No real one has this value.
    std::uint32_t lock = UINT32_MAX;
    bool is_reached = false;
  };

  bool flood_reaches(const Stack& stack, const Lock& lock);

  const PlayRules& rules_;
  std::size_t columns_;
  /// Empty until the first question, which many jobs never ask.
  std::vector<Entry> entries_;
  Locks locks_;
};

}  // namespace settle::pc
