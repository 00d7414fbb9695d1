// The two heuristic covers.
#include "pc/set_cover/greedy.hpp"

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/word.hpp"
#include "pc/set_cover/lagrangian.hpp"

namespace settle::pc::set_cover {
namespace {

/// It is added to each price, so that an element with a price of 0 is still worth covering.
constexpr std::int64_t kLeastWorth = kOneSet / 1024;

class GreedyCover {
 public:
  explicit GreedyCover(const Instance& instance)
      : instance_(instance),
        members_(instance.sets()),
        gains_(instance.sets()),
        times_covered_(instance.elements()) {
    for (std::uint32_t element = 0; element < instance.elements(); ++element) {
      for (const std::uint32_t set : instance.holders[element]) {
        members_[set].push_back(element);
        gains_[set] += worth_of(element);
      }
    }
  }

  Indexes find() {
    std::vector<std::size_t> chosen;
    while (true) {
      const auto best = std::max_element(gains_.begin(), gains_.end());
      if (*best == 0) break;

      const auto set = static_cast<std::size_t>(best - gains_.begin());
      take(set);
      chosen.push_back(set);
    }

    Indexes rows = instance_.taken_rows;
    for (const std::size_t set : chosen) {
      if (is_needed(set)) {
        rows.push_back(instance_.row_of_set[set]);
      } else {
        give_back(set);
      }
    }
    return rows;
  }

 private:
  std::int64_t worth_of(std::size_t element) const {
    return instance_.prices[element] + kLeastWorth;
  }

  void take(std::size_t set) {
    for (const std::uint32_t element : members_[set]) {
      ++times_covered_[element];
      if (times_covered_[element] > 1) continue;
      for (const std::uint32_t holder : instance_.holders[element]) {
        gains_[holder] -= worth_of(element);
      }
    }
    assert(gains_[set] == 0);
  }

  /// Whether a chosen set is the only one that covers some element.
  bool is_needed(std::size_t set) const {
    return std::any_of(members_[set].begin(), members_[set].end(),
                       [&](std::uint32_t element) { return times_covered_[element] == 1; });
  }

  void give_back(std::size_t set) {
    for (const std::uint32_t element : members_[set]) --times_covered_[element];
  }

  const Instance& instance_;
  /// For each set, its elements.
  std::vector<Indexes> members_;
  /// For each set, the worth of its elements that are still uncovered.
  std::vector<std::int64_t> gains_;
  /// For each element, the number of chosen sets that hold it.
  std::vector<std::size_t> times_covered_;
};

}  // namespace

Indexes first_cover(const BitTable& table) {
  Indexes rows;
  std::vector<bits::Word> covered(table.words());
  for (std::uint32_t row = 0; row < table.rows(); ++row) {
    const bits::Word* members = table.row(row);
    bits::Word gained = 0;
    for (std::size_t word = 0; word < covered.size(); ++word) {
      gained |= members[word] & ~covered[word];
      covered[word] |= members[word];
    }
    if (gained != 0) rows.push_back(row);
  }
  return rows;
}

Indexes greedy_cover(const Instance& instance) {
  assert(instance.sets() != 0);
  return GreedyCover(instance).find();
}

}  // namespace settle::pc::set_cover
