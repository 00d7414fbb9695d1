// The set of queues that a search has still to solve.
#pragma once

#include <algorithm>
#include <atomic>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/word.hpp"
#include "search/budget_tracker.hpp"

namespace settle::pc {

/// A set of queue numbers that starts full and only shrinks. It is thread-safe.
///
/// It is a bit set with levels of summaries, so that a long range is found empty without reading
/// all of it. A bit of a higher level is set while its word in the level below is not 0. With words
/// of four bits it would look like this:
///
///     level 1    1    0    0    1
///     level 0  0110 0000 0000 1000
///
/// Relaxed atomics are enough, because bits are only ever cleared, and a summary bit only after its
/// word. A thread that reads a stale word takes a solved queue for open, which costs work but
/// changes no answer.
// The padding is deliberate: the counter that all threads write has a cache line to itself.
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding)
class OpenQueues {
 public:
  /// Holds the numbers below `size`, which must not be 0.
  OpenQueues(std::uint64_t size, search::BudgetTracker& tracker)
      : charge_(tracker, bytes_for(size)), left_(size) {
    assert(size != 0);
    levels_.push_back(full_level(size));
    while (levels_.back().size() > 1) levels_.push_back(full_level(levels_.back().size()));
  }

  /// The number of queues that are open.
  std::uint64_t left() const { return left_.load(kRelaxed); }

  /// Whether any of the `count` queues from `first` on is open. The range must not be empty.
  bool any(std::uint64_t first, std::uint64_t count) const {
    assert(count != 0);
    for (const Level& level : levels_) {
      // The words at the two ends may lie partly outside the range, so those bits are shifted out.
      const std::uint64_t last = first + count - 1;
      const Word head = word_with(level, first) >> (first % kWordBits);
      if (first / kWordBits == last / kWordBits) return (head << (kWordBits - count)) != 0;
      if (head != 0) return true;

      const Word tail = word_with(level, last) << (kWordBits - 1 - last % kWordBits);
      if (tail != 0) return true;

      // The whole words between them are a range of bits in the next level.
      first = first / kWordBits + 1;
      count = last / kWordBits - first;
      if (count == 0) break;
    }
    return false;
  }

  /// Removes the `count` queues from `first` on. Some may be closed already.
  void close(std::uint64_t first, std::uint64_t count) {
    const std::uint64_t end = first + count;
    while (first < end) {
      const auto index = static_cast<std::size_t>(first / kWordBits);
      // The shift drops the bits that belong to the next word.
      close_in_word(index, ones_up_to(end - first) << (first % kWordBits));
      first = (std::uint64_t{index} + 1) * kWordBits;
    }
  }

 private:
  using Word = bits::Word;
  using Level = std::vector<std::atomic<Word>>;

  static constexpr std::uint64_t kWordBits = 64;
  static constexpr std::size_t kCacheLineBytes = 64;
  static constexpr auto kRelaxed = std::memory_order_relaxed;

  /// The summaries together take less than a thirty-second of what level 0 does.
  static std::uint64_t bytes_for(std::uint64_t size) {
    const std::uint64_t level_0 = size / 8;
    return level_0 + level_0 / 32;
  }

  /// A word with `count` low bits set, or all of them if it has fewer.
  static Word ones_up_to(std::uint64_t count) {
    return bits::low_bits(static_cast<std::size_t>(std::min(count, kWordBits)));
  }

  static Level full_level(std::uint64_t size) {
    Level level(static_cast<std::size_t>((size + kWordBits - 1) / kWordBits));
    for (std::atomic<Word>& word : level) word.store(~Word{0}, kRelaxed);

    const std::uint64_t bits_in_last_word = size - (level.size() - 1) * kWordBits;
    level.back().store(ones_up_to(bits_in_last_word), kRelaxed);
    return level;
  }

  static Word word_with(const Level& level, std::uint64_t bit) {
    assert(bit / kWordBits < level.size());
    return level[static_cast<std::size_t>(bit / kWordBits)].load(kRelaxed);
  }

  void close_in_word(std::size_t index, Word mask) {
    assert(index < levels_[0].size());
    // Most queues are solved many times over, and a read leaves the cache line shared.
    std::atomic<Word>& word = levels_[0][index];
    if ((word.load(kRelaxed) & mask) == 0) return;

    // Only one thread finds a bit still set here, so each queue is counted once.
    const Word before = word.fetch_and(~mask, kRelaxed);
    left_.fetch_sub(bits::count_ones(before & mask), kRelaxed);

    // A word that is now 0 loses its bit in the level above, and so on upwards.
    Word remaining = before & ~mask;
    for (std::size_t level = 1; remaining == 0 && level < levels_.size(); ++level) {
      const Word summary_bit = Word{1} << (index % kWordBits);
      index /= kWordBits;
      const Word summary = levels_[level][index].fetch_and(~summary_bit, kRelaxed);
      remaining = summary & ~summary_bit;
    }
  }

  search::Charge charge_;
  std::vector<Level> levels_;
  alignas(kCacheLineBytes) std::atomic<std::uint64_t> left_;
};

}  // namespace settle::pc
