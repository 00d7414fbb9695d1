// Building one group of a layer: collecting the successors that lead to it, and merging equal ones.
#pragma once

#include <bit>
#include <cassert>
#include <cstdint>
#include <exception>
#include <span>
#include <variant>

#include "drop/step/backward_step.hpp"
#include "drop/step/forward_step.hpp"
#include "search/state_table.hpp"

namespace settle::drop {

/// The layout of a stack with the number of ways to reach it, in an array of words.
///
///     | stack, low word | stack, high word | count |
struct GroupRecord {
  static constexpr std::size_t kStackWords = 2;
  /// The index of the count.
  static constexpr std::size_t kCount = kStackWords;
  static constexpr std::size_t kWords = kStackWords + 1;

  SETTLE_KERNEL static bits::DoubleWord stack_of(const bits::Word* record) {
    return bits::from_words<bits::DoubleWord>(record, kStackWords);
  }
};

/// Whole records, one after another.
using Records = std::span<const bits::Word>;

using EitherStep = std::variant<ForwardStep<bits::DoubleWord>, BackwardStep<bits::DoubleWord>>;

/// Thrown when a count does not fit its word.
struct CountOverflow : std::exception {};

/// Each thread has its own, and the alignment keeps them in separate cache lines.
class alignas(64) GroupMerger {
 public:
  explicit GroupMerger(search::BudgetTracker& tracker) : words_(tracker), slots_(tracker) {}

  Records records() const { return {words_.data(), size_}; }
  void clear() { size_ = 0; }

  /// Appends what the stacks of `from` become with the block in `column`.
  void add_successors(const EitherStep& step, Records from, std::size_t column) {
    assert(from.size() % GroupRecord::kWords == 0);
    std::visit([&](const auto& direction) { this->add_by(direction, from, column); }, step);
  }

  /// Keeps the first record of each stack, with the sum of the counts. Throws CountOverflow.
  void merge_equal_stacks() {
    constexpr std::size_t kPrefetchAhead = 12 * GroupRecord::kWords;
    // A slot for each word keeps the table at most a third full.
    slots_.assign(std::bit_ceil(size_ + 1), kFree);
    std::size_t kept = 0;
    for (std::size_t at = 0; at < size_; at += GroupRecord::kWords) {
      if (at + kPrefetchAhead < size_) {
        __builtin_prefetch(&slots_[home_of(&words_[at + kPrefetchAhead])]);
      }

      Slot& slot = slot_for(&words_[at]);
      if (slot == kFree) {
        bits::copy_words(&words_[kept], &words_[at], GroupRecord::kWords);
        kept += GroupRecord::kWords;
        slot = static_cast<Slot>(kept);
      } else {
        bits::Word& count = count_at(slot);
        const bool overflows =
            __builtin_add_overflow(count, words_[at + GroupRecord::kCount], &count);
        if (overflows) throw CountOverflow();
      }
    }
    size_ = kept;
  }

  /// The number of games through the stacks that are both here and in `others`. The stacks here
  /// must have just been merged.
  BigInt games_through(Records others) {
    BigInt games;
    for (std::size_t at = 0; at < others.size(); at += GroupRecord::kWords) {
      const Slot slot = slot_for(&others[at]);
      if (slot != kFree) games = games + BigInt(count_at(slot)) * others[at + GroupRecord::kCount];
    }
    return games;
  }

 private:
  /// The index in `words_` just past a record, which leaves 0 to mean that a slot is free.
  using Slot = std::uint32_t;
  static constexpr Slot kFree = 0;

  const bits::Word* stack_at(Slot slot) const { return &words_[slot - GroupRecord::kWords]; }
  bits::Word& count_at(Slot slot) {
    assert(slot != kFree);
    return words_[slot - GroupRecord::kWords + GroupRecord::kCount];
  }

  template <class Direction>
  void add_by(const Direction& direction, Records from, std::size_t column) {
    bits::with_bit_instructions([&](auto /*cpu*/) SETTLE_KERNEL_LAMBDA {
      for (std::size_t at = 0; at < from.size(); at += GroupRecord::kWords) {
        const auto emit = [&](bits::DoubleWord next, std::size_t /*column*/) SETTLE_KERNEL_LAMBDA {
          if (size_ == words_.size()) [[unlikely]] {
            grow();
          }
          bits::Word* const record = &words_[size_];
          size_ += GroupRecord::kWords;
          record[0] = static_cast<bits::Word>(next);
          record[1] = static_cast<bits::Word>(next >> 64);
          record[GroupRecord::kCount] = from[at + GroupRecord::kCount];
        };
        direction.step(GroupRecord::stack_of(&from[at]), Placements{1} << column, emit);
      }
    });
  }

  [[gnu::noinline]] void grow() {
    constexpr std::size_t kLeastRecords = 256;
    // After doubling, every index must still fit a Slot.
    if (size_ > UINT32_MAX / 4) words_.get_allocator().tracker().stop(StopReason::kMemory);
    words_.resize(2 * size_ + kLeastRecords * GroupRecord::kWords);
  }

  std::size_t home_of(const bits::Word* stack) const {
    const auto hash = static_cast<std::size_t>(search::hash_words(stack, GroupRecord::kStackWords));
    return hash & (slots_.size() - 1);
  }

  /// The slot that has this stack, or the free one where it belongs. It probes linearly.
  Slot& slot_for(const bits::Word* stack) {
    std::size_t at = home_of(stack);
    while (slots_[at] != kFree &&
           !bits::same_words(stack_at(slots_[at]), stack, GroupRecord::kStackWords)) {
      at = (at + 1) & (slots_.size() - 1);
    }
    return slots_[at];
  }

  search::TrackedVector<bits::Word> words_;
  /// How many of the words are in use.
  std::size_t size_ = 0;
  search::TrackedVector<Slot> slots_;
};

}  // namespace settle::drop
