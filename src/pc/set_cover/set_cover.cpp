// Minimum set cover by branch and bound.
//
// The search keeps the best cover so far, and looks only for smaller ones. At each node it does
// this:
//
// 1. Reduce (instance.hpp). It drops dominated sets and elements, and takes the sets that every
//    cover needs. The size of a smallest cover stays the same.
// 2. Bound (lagrangian.hpp). Prices on the elements prove that a cover needs so many more sets. If
//    that leaves no room to beat the best cover, the node is done.
// 3. Guess (greedy.hpp). The same prices guide a greedy cover, which may become the best.
// 4. Fix. A set's reduced cost is 1 minus the prices of its elements. The bound counts it only if
//    it is negative. So a cover that takes a set of positive cost, or leaves out one of negative
//    cost, is above the bound by at least the size of that cost. If that is too much to beat the
//    best cover, the set is decided the other way.
// 5. Branch. If no set could be fixed, it chooses one, and searches first with it and then without.
//
// No step loses a smaller cover than the best without keeping one as small, and each round decides
// at least one set. So the search ends, and the best cover is then a smallest one. Only the table
// steers it, never the clock or the threads, so a search that ends always gives the same cover.
#include "pc/set_cover/set_cover.hpp"

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <cstdlib>
#include <new>
#include <utility>
#include <vector>

#include "pc/set_cover/greedy.hpp"
#include "pc/set_cover/instance.hpp"
#include "pc/set_cover/lagrangian.hpp"

namespace settle::pc {
namespace set_cover {
namespace {

// The steps that a bound may take. Prices start from 0 at the root, and later nodes inherit them.
constexpr std::int64_t kStepsAtRoot = 1500;
constexpr std::int64_t kStepsBelowRoot = 120;

/// The set to branch on: one that the linear program is unsure of, and whose elements have few
/// other holders, so that both answers decide much. Any set would be correct.
std::size_t branching_set(const Instance& instance, const Bound& bound) {
  // An element weighs this, divided by the square of the number of its holders.
  constexpr std::int64_t kScarcity = 4096;
  // It keeps the scores apart when the linear program is sure of every set.
  constexpr std::int64_t kLeastDoubt = 8;

  std::vector<std::int64_t> scores(instance.sets());
  for (const Indexes& holders : instance.holders) {
    const auto count = static_cast<std::int64_t>(holders.size());
    for (const std::uint32_t set : holders) scores[set] += kScarcity / (count * count) + 1;
  }
  for (std::size_t set = 0; set < scores.size(); ++set) {
    const std::int64_t doubt = std::min(bound.usages[set], kWhole - bound.usages[set]);
    scores[set] *= doubt + kLeastDoubt;
  }
  return static_cast<std::size_t>(std::max_element(scores.begin(), scores.end()) - scores.begin());
}

bool are_all_open(const std::vector<Choice>& choices) {
  return std::all_of(choices.begin(), choices.end(),
                     [](Choice choice) { return choice == Choice::kOpen; });
}

class BranchAndBound {
 public:
  /// `best` must hold a cover. It is valid at every moment, so it outlasts a stopped search.
  BranchAndBound(SetCover& best, search::BudgetTracker& tracker) : best_(best), tracker_(tracker) {}

  /// `is_root` says that no branch has been taken, so a bound on the instance holds for the table.
  void explore(Instance instance, bool is_root) {
    // Only the branch that takes a set recurses, so the depth is at most the size of a cover.
    while (true) {
      const std::optional<Bound> bound = examine(instance, is_root);
      if (!bound) return;

      std::vector<Choice> choices = fixed_choices(instance, *bound);
      if (are_all_open(choices)) {
        const std::size_t set = branching_set(instance, *bound);
        choices[set] = Choice::kTaken;
        std::optional<Instance> with_set = after_choices(instance, choices);
        assert(with_set.has_value());
        explore(std::move(*with_set), /*is_root=*/false);

        choices[set] = Choice::kDropped;
        is_root = false;
      }

      std::optional<Instance> rest = after_choices(instance, choices);
      if (!rest) return;
      instance = std::move(*rest);
    }
  }

 private:
  /// Steps 1 to 3. Returns the bound, or nothing if the instance has no better cover left to find.
  std::optional<Bound> examine(Instance& instance, bool is_root) {
    tracker_.check();
    tracker_.add_states(1);

    reduce(instance, tracker_);
    if (instance.elements() == 0) {
      offer(instance.taken_rows);
      return std::nullopt;
    }
    // An element is uncovered, so one more set is needed at least.
    if (is_hopeless(instance, kOneSet)) return std::nullopt;

    const std::size_t target = best_.rows.size() - instance.taken_rows.size();
    Bound bound = raise_bound(instance, target, is_root ? kStepsAtRoot : kStepsBelowRoot, tracker_);
    if (is_root) record_lower_bound(instance, bound);
    if (is_hopeless(instance, bound.value)) return std::nullopt;

    offer(greedy_cover(instance));
    if (is_hopeless(instance, bound.value)) return std::nullopt;
    return bound;
  }

  /// Step 4, which is known as reduced-cost fixing.
  std::vector<Choice> fixed_choices(const Instance& instance, const Bound& bound) const {
    std::vector<Choice> choices(instance.sets(), Choice::kOpen);
    for (std::size_t set = 0; set < choices.size(); ++set) {
      const std::int64_t cost = bound.reduced_costs[set];
      if (is_hopeless(instance, bound.value + std::abs(cost))) {
        choices[set] = cost > 0 ? Choice::kDropped : Choice::kTaken;
      }
    }
    return choices;
  }

  /// Whether a bound on the open sets shows that the instance cannot beat the best cover.
  bool is_hopeless(const Instance& instance, std::int64_t bound) const {
    return instance.taken_rows.size() + sets_at_least(bound) >= best_.rows.size();
  }

  void offer(const Indexes& cover) {
    if (cover.size() < best_.rows.size()) best_.rows = cover;
  }

  /// Fixing keeps only the covers that beat the best, so the bound proves nothing past that size.
  void record_lower_bound(const Instance& root, const Bound& bound) {
    const std::size_t needed = root.taken_rows.size() + sets_at_least(bound.value);
    best_.lower_bound = std::max(best_.lower_bound, std::min(needed, best_.rows.size()));
  }

  SetCover& best_;
  search::BudgetTracker& tracker_;
};

}  // namespace
}  // namespace set_cover

SetCover minimum_cover(const BitTable& table, search::BudgetTracker& tracker) {
  SetCover best{.rows = set_cover::first_cover(table)};
  best.lower_bound = best.rows.empty() ? 0 : 1;

  try {
    set_cover::BranchAndBound(best, tracker)
        .explore(set_cover::instance_of(table), /*is_root=*/true);
    best.lower_bound = best.rows.size();
  } catch (const SearchStopped& stopped) {
    best.stopped = stopped;
  } catch (const std::bad_alloc&) {
    best.stopped = SearchStopped(StopReason::kMemory, "the search ran out of memory");
  }

  assert(best.lower_bound <= best.rows.size());
  std::sort(best.rows.begin(), best.rows.end());
  return best;
}

}  // namespace settle::pc
