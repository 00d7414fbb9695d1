#pragma once

#include "pc/io/pattern.hpp"
#include "search/budget_tracker.hpp"

namespace settle::pc {

using Queue = std::vector<std::uint8_t>;

/// The different queues of a pattern, as a trie whose equal subtrees are shared (a deterministic
/// automaton). They are numbered in order, so the queues that start alike are a range, and a set of
/// queues is a bit set.
class Queues {
 public:
  struct Branch {
    std::uint32_t piece;
    std::uint32_t node;
    /// Where its queues start among those of its parent, and how many they are.
    std::uint64_t offset;
    std::uint64_t count;
  };

  /// Each queue is cut to `length`. Throws InputError past kMaxQueues.
  Queues(const Pattern& pattern, std::size_t length, search::BudgetTracker& tracker);

  std::size_t length() const { return length_; }
  std::uint64_t size() const { return size_; }
  std::uint32_t root() const { return static_cast<std::uint32_t>(ends_.size() - 2); }
  std::span<const Branch> branches(std::uint32_t node) const {
    return {branches_.data() + ends_[node], branches_.data() + ends_[node + 1]};
  }
  Queue at(std::uint64_t number) const;

 private:
  class Builder;

  std::size_t length_;
  std::uint64_t size_ = 0;
  std::vector<Branch> branches_;
  std::vector<std::size_t> ends_{0};
};

/// Which collections of pieces some queue can supply, in any order, as an automaton that takes a
/// piece at a time.
class Supplies {
 public:
  static constexpr std::uint32_t kNone = UINT32_MAX;

  /// Only the first `length` pieces of a queue count. `pieces` is the size of the set.
  Supplies(const Queues& queues, std::size_t length, std::size_t pieces,
           search::BudgetTracker& tracker);

  /// State 0 is the empty collection.
  std::uint32_t with(std::uint32_t state, std::size_t piece) const {
    return next_[state * pieces_ + piece];
  }

 private:
  std::size_t pieces_;
  std::vector<std::uint32_t> next_;
};

}  // namespace settle::pc
