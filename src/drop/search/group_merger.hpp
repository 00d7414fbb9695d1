#pragma once

#include <bit>
#include <exception>
#include <span>
#include <utility>
#include <variant>

#include "drop/step/backward_step.hpp"
#include "drop/step/forward_step.hpp"
#include "search/state_table.hpp"

namespace settle::drop {

/// A record is two words of a stack, and one that counts the ways to reach it.
inline constexpr std::size_t kRecordWords = 3;
using Records = std::span<const bits::Word>;
using EitherStep = std::variant<ForwardStep<bits::DoubleWord>, BackwardStep<bits::DoubleWord>>;

struct CountOverflow : std::exception {};

/// Builds one group at a time. Each thread has its own.
class alignas(64) GroupMerger {
 public:
  explicit GroupMerger(search::BudgetTracker& tracker) : words_(tracker), slots_(tracker) {}

  Records records() const { return {words_.data(), size_}; }
  void clear() { size_ = 0; }

  void add_successors(const EitherStep& rule, Records from, std::size_t column) {
    std::visit([&](const auto& own) { this->add_by(own, from, column); }, rule);
  }

  void merge_equal_stacks() {
    slots_.assign(std::bit_ceil(size_ + 1), 0);
    std::size_t kept = 0;
    for (std::size_t at = 0; at < size_; at += kRecordWords) {
      constexpr std::size_t kLead = 12 * kRecordWords;
      if (at + kLead < size_) __builtin_prefetch(&slots_[home_of(&words_[at + kLead])]);
      std::uint32_t& slot = slot_for(&words_[at]);
      if (slot == 0) {
        bits::copy_words(&words_[kept], &words_[at], kRecordWords);
        slot = static_cast<std::uint32_t>(kept += kRecordWords);
      } else if (__builtin_add_overflow(words_[slot - 1], words_[at + 2], &words_[slot - 1])) {
        throw CountOverflow();
      }
    }
    size_ = kept;
  }

  /// The games that pass through a stack of both. The stacks here must have been merged.
  BigInt games_through(Records others) {
    BigInt games;
    for (std::size_t at = 0; at < others.size(); at += kRecordWords) {
      if (const std::uint32_t slot = slot_for(&others[at]); slot != 0) {
        games = games + BigInt(words_[slot - 1]) * others[at + 2];
      }
    }
    return games;
  }

 private:
  template <class Step>
  void add_by(const Step& step, Records from, std::size_t column) {
    bits::with_bit_instructions([&](auto /*cpu*/) SETTLE_KERNEL_LAMBDA {
      for (std::size_t at = 0; at < from.size(); at += kRecordWords) {
        step.step(bits::from_words<bits::DoubleWord>(&from[at], 2), Row{1} << column,
                  [&](bits::DoubleWord next, std::size_t /*column*/) SETTLE_KERNEL_LAMBDA {
                    if (size_ == words_.size()) [[unlikely]]
                      grow();
                    bits::Word* const record = &words_[std::exchange(size_, size_ + kRecordWords)];
                    record[0] = static_cast<bits::Word>(next);
                    record[1] = static_cast<bits::Word>(next >> 64);
                    record[2] = from[at + 2];
                  });
      }
    });
  }

  [[gnu::noinline]] void grow() {
    if (size_ > UINT32_MAX / 4) words_.get_allocator().tracker().stop(StopReason::kMemory);
    words_.resize(2 * size_ + 256 * kRecordWords);
  }

  std::size_t home_of(const bits::Word* stack) const {
    return static_cast<std::size_t>(search::hash_words(stack, 2)) & (slots_.size() - 1);
  }

  /// A slot is 0, or has the end of a record.
  std::uint32_t& slot_for(const bits::Word* stack) {
    std::size_t at = home_of(stack);
    while (slots_[at] != 0 && !bits::same_words(&words_[slots_[at] - kRecordWords], stack, 2)) {
      at = (at + 1) & (slots_.size() - 1);
    }
    return slots_[at];
  }

  search::TrackedVector<bits::Word> words_;
  std::size_t size_ = 0;
  search::TrackedVector<std::uint32_t> slots_;
};

}  // namespace settle::drop
