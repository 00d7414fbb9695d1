#pragma once

#include <atomic>

#include "base/word.hpp"
#include "search/budget_tracker.hpp"

namespace settle::pc {

/// The numbers of the queues that are not yet solved. Threads take them out side by side. Each
/// level above the first has a bit for each word below that is not 0, so that an empty range is
/// seen at once.
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the counter that threads write has its
// own cache line.
class OpenQueues {
 public:
  OpenQueues(std::uint64_t size, search::BudgetTracker& tracker)
      : charge_(tracker, size / 8 + size / 256), left_(size) {
    for (std::uint64_t count = size;; count = (count + 63) / 64) {
      Level& level = levels_.emplace_back(static_cast<std::size_t>((count + 63) / 64));
      for (std::size_t i = 0; i < level.size(); ++i) {
        level[i].store(i + 1 < level.size() ? ~Word{0} : ~Word{0} >> (63 - (count - 1) % 64),
                       kRelaxed);
      }
      if (level.size() == 1) break;
    }
  }

  std::uint64_t left() const { return left_.load(kRelaxed); }

  /// Whether one of the `count` queues from `first` is open.
  bool any(std::uint64_t first, std::uint64_t count) const {
    for (const Level& level : levels_) {
      const std::uint64_t last = first + count - 1;
      const Word head = word_with(level, first) >> first % 64;
      if (first / 64 == last / 64) return head << (64 - count) != 0;
      if (head != 0 || word_with(level, last) << (63 - last % 64) != 0) return true;
      count = last / 64 - first / 64 - 1;
      first = first / 64 + 1;
      if (count == 0) break;
    }
    return false;
  }

  void close(std::uint64_t first, std::uint64_t count) {
    for (const std::uint64_t end = first + count; first < end; first = (first / 64 + 1) * 64) {
      const Word range =
          bits::low_bits(static_cast<std::size_t>(std::min<std::uint64_t>(end - first, 64)))
          << first % 64;
      auto index = static_cast<std::size_t>(first / 64);
      if ((levels_[0][index].load(kRelaxed) & range) == 0) continue;
      const Word before = levels_[0][index].fetch_and(~range, kRelaxed);
      left_.fetch_sub(bits::count_ones(before & range), kRelaxed);
      Word rest = before & ~range;
      for (std::size_t level = 1; rest == 0 && level < levels_.size(); ++level, index /= 64) {
        const Word own = Word{1} << index % 64;
        rest = levels_[level][index / 64].fetch_and(~own, kRelaxed) & ~own;
      }
    }
  }

 private:
  using Word = bits::Word;
  using Level = std::vector<std::atomic<Word>>;
  static constexpr auto kRelaxed = std::memory_order_relaxed;

  static Word word_with(const Level& level, std::uint64_t bit) {
    return level[static_cast<std::size_t>(bit / 64)].load(kRelaxed);
  }

  search::Charge charge_;
  std::vector<Level> levels_;
  alignas(64) std::atomic<std::uint64_t> left_;
};

}  // namespace settle::pc
