// Branch and bound with a Lagrangian bound. Give each element a price of 0 or more, and call 1 less
// the prices of a set's elements its reduced cost. Any cover has at least as many sets as the sum
// of all prices and all negative reduced costs. Subgradient steps raise that bound towards the
// linear program's, and reduced costs rule sets in and out.
#include "pc/set_cover/set_cover.hpp"

#include <cmath>
#include <numeric>

namespace settle::pc {
namespace {

using Indexes = BitTable::Indexes;

/// Prices are whole numbers of this fraction of a set, so that a bound is a proof, and the same on
/// every machine.
constexpr std::int64_t kOneSet = 1 << 20;

std::size_t sets_at_least(std::int64_t bound) {
  return static_cast<std::size_t>((std::max<std::int64_t>(bound, 0) + kOneSet - 1) / kOneSet);
}

/// What is left to decide.
struct Instance {
  Indexes taken;
  Indexes names;
  /// For each element, the sets that hold it, as indexes into `names`.
  std::vector<Indexes> holders;
  std::vector<std::int64_t> prices;
};

enum class Choice : std::uint8_t { kOpen, kTaken, kDropped };

/// Nothing if an element can no longer be covered.
std::optional<Instance> decided(const Instance& instance, const std::vector<Choice>& choices) {
  Instance rest{instance.taken, {}, {}, {}};
  Indexes new_index(choices.size());
  for (std::size_t set = 0; set < choices.size(); ++set) {
    new_index[set] = static_cast<std::uint32_t>(rest.names.size());
    if (choices[set] != Choice::kDropped) {
      (choices[set] == Choice::kTaken ? rest.taken : rest.names).push_back(instance.names[set]);
    }
  }
  for (std::size_t element = 0; element < instance.holders.size(); ++element) {
    const Indexes& sets = instance.holders[element];
    if (std::any_of(sets.begin(), sets.end(),
                    [&](std::uint32_t set) { return choices[set] == Choice::kTaken; })) {
      continue;
    }
    Indexes& open = rest.holders.emplace_back();
    for (const std::uint32_t set : sets) {
      if (choices[set] == Choice::kOpen) open.push_back(new_index[set]);
    }
    if (open.empty()) return std::nullopt;
    rest.prices.push_back(instance.prices[element]);
  }
  return rest;
}

/// Takes the sets that alone hold an element, and drops the elements and sets that others make
/// needless. Returns whether anything changed.
bool reduce_once(Instance& instance, search::BudgetTracker& tracker) {
  const std::size_t size = instance.names.size() + instance.holders.size();
  BitTable by_element(instance.holders.size(), instance.names.size(), tracker);
  for (std::size_t element = 0; element < instance.holders.size(); ++element) {
    for (const std::uint32_t set : instance.holders[element]) {
      bits::set_bit(by_element.row(element), set);
    }
  }
  const Indexes needed = by_element.minimal_rows();
  std::vector<Choice> choices(instance.names.size(), Choice::kDropped);
  for (const std::uint32_t set : by_element.select(needed).transposed().maximal_rows()) {
    choices[set] = Choice::kOpen;
  }
  Instance kept{instance.taken, instance.names, {}, {}};
  for (const std::uint32_t element : needed) {
    if (instance.holders[element].size() == 1) {
      choices[instance.holders[element][0]] = Choice::kTaken;
    }
    kept.holders.push_back(std::move(instance.holders[element]));
    kept.prices.push_back(instance.prices[element]);
  }
  instance = decided(kept, choices).value_or(Instance{});
  return instance.names.size() + instance.holders.size() != size;
}

class CoverSearch {
 public:
  CoverSearch(SetCover& best, search::BudgetTracker& tracker) : best_(best), tracker_(tracker) {}

  void search(Instance instance, bool is_root) {
    while (true) {
      tracker_.check();
      tracker_.add_states(1);
      while (reduce_once(instance, tracker_)) continue;
      if (instance.holders.empty()) return offer(instance.taken);
      if (instance.taken.size() + 1 >= best_.rows.size()) return;
      const Bound bound = raise_bound(instance, is_root ? 1500 : 120);
      if (is_root) {
        best_.lower_bound = std::max(
            best_.lower_bound,
            std::min(instance.taken.size() + sets_at_least(bound.value), best_.rows.size()));
      }
      if (!is_hopeless(instance, bound.value)) cover_greedily(instance);
      if (is_hopeless(instance, bound.value)) return;

      std::vector<Choice> choices = forced_choices(instance, bound);
      if (std::all_of(choices.begin(), choices.end(),
                      [](Choice choice) { return choice == Choice::kOpen; })) {
        const std::size_t set = branching_set(instance, bound);
        choices[set] = Choice::kTaken;
        if (std::optional<Instance> with = decided(instance, choices)) {
          search(std::move(*with), false);
        }
        choices[set] = Choice::kDropped;
        is_root = false;
      }
      std::optional<Instance> rest = decided(instance, choices);
      if (!rest) return;
      instance = std::move(*rest);
    }
  }

 private:
  struct Bound {
    std::int64_t value = INT64_MIN;
    std::vector<std::int64_t> costs;
    /// How often each set's cost was negative, which nears its value in the linear program.
    std::vector<std::int64_t> uses;
    std::int64_t steps = 0;
  };

  /// Reduced-cost fixing.
  std::vector<Choice> forced_choices(const Instance& instance, const Bound& bound) const {
    std::vector<Choice> choices(instance.names.size(), Choice::kOpen);
    for (std::size_t set = 0; set < choices.size(); ++set) {
      if (is_hopeless(instance, bound.value + std::abs(bound.costs[set]))) {
        choices[set] = bound.costs[set] > 0 ? Choice::kDropped : Choice::kTaken;
      }
    }
    return choices;
  }

  void offer(const Indexes& cover) {
    if (cover.size() < best_.rows.size()) best_.rows = cover;
  }

  bool is_hopeless(const Instance& instance, std::int64_t bound) const {
    return instance.taken.size() + sets_at_least(bound) >= best_.rows.size();
  }

  static std::int64_t bound_of(const Instance& instance, const std::vector<std::int64_t>& prices,
                               std::vector<std::int64_t>& costs) {
    costs.assign(instance.names.size(), kOneSet);
    std::int64_t value = 0;
    for (std::size_t element = 0; element < prices.size(); ++element) {
      if (prices[element] == 0) continue;
      value += prices[element];
      for (const std::uint32_t set : instance.holders[element]) costs[set] -= prices[element];
    }
    for (const std::int64_t cost : costs) value += std::min<std::int64_t>(cost, 0);
    return value;
  }

  /// The volume algorithm: steps go from the best prices, along a running mean of the subgradients.
  Bound raise_bound(Instance& instance, std::int64_t steps) {
    constexpr std::int64_t kWhole = 1024;
    Bound best{INT64_MIN, {}, std::vector<std::int64_t>(instance.names.size()), kWhole};
    std::vector<std::int64_t> prices = instance.prices;
    std::vector<std::int64_t> costs;
    std::vector<std::int64_t> direction(prices.size());
    std::int64_t boldness = kWhole / 8;
    for (std::int64_t step = 0; step < steps && !is_hopeless(instance, best.value); ++step) {
      tracker_.tick(prices.size());
      const std::int64_t value = bound_of(instance, prices, costs);
      const bool is_better = value > best.value;
      if (is_better) best.value = value, best.costs = costs, instance.prices = prices;
      boldness = std::clamp<std::int64_t>(is_better ? boldness * 9 / 8 + 1 : boldness * 15 / 16, 4,
                                          2 * kWhole);
      const std::int64_t memory = std::min<std::int64_t>(step + 1, 12);
      for (std::size_t set = 0; set < costs.size(); ++set) {
        best.uses[set] += ((costs[set] < 0 ? kWhole : 0) - best.uses[set]) / memory;
      }
      std::int64_t norm = 1;
      for (std::size_t element = 0; element < prices.size(); ++element) {
        direction[element] = kWhole;
        for (const std::uint32_t set : instance.holders[element]) {
          direction[element] -= best.uses[set];
        }
        if (direction[element] < 0 && instance.prices[element] == 0) direction[element] = 0;
        norm += direction[element] * direction[element];
      }
      const std::int64_t gap =
          static_cast<std::int64_t>(best_.rows.size() - instance.taken.size()) * kOneSet -
          best.value;
      for (std::size_t element = 0; element < prices.size(); ++element) {
        prices[element] = std::clamp<std::int64_t>(
            instance.prices[element] +
                std::min(gap, 64 * kOneSet) * boldness * direction[element] / norm,
            0, kOneSet);
      }
    }
    return best;
  }

  /// The set that the linear program is least sure of, weighted by how much its elements are worth.
  static std::size_t branching_set(const Instance& instance, const Bound& bound) {
    std::vector<std::int64_t> weights(instance.names.size());
    for (const Indexes& sets : instance.holders) {
      for (const std::uint32_t set : sets) {
        weights[set] += 4096 / static_cast<std::int64_t>(sets.size() * sets.size()) + 1;
      }
    }
    for (std::size_t set = 0; set < weights.size(); ++set) {
      weights[set] *= std::min(bound.uses[set], bound.steps - bound.uses[set]) + 8;
    }
    return static_cast<std::size_t>(std::max_element(weights.begin(), weights.end()) -
                                    weights.begin());
  }

  /// Takes the set with the best-priced new elements until all are covered, and then gives back
  /// those that are not needed.
  void cover_greedily(const Instance& instance) {
    std::vector<Indexes> members(instance.names.size());
    std::vector<std::int64_t> gains(members.size());
    const auto worth = [&](std::size_t element) {
      return instance.prices[element] + kOneSet / 1024;
    };
    for (std::uint32_t element = 0; element < instance.holders.size(); ++element) {
      for (const std::uint32_t set : instance.holders[element]) {
        members[set].push_back(element), gains[set] += worth(element);
      }
    }
    std::vector<std::size_t> covers(instance.holders.size());
    std::vector<std::size_t> chosen;
    for (auto best = gains.begin(); *(best = std::max_element(gains.begin(), gains.end())) > 0;) {
      for (const std::uint32_t element : members[chosen.emplace_back(best - gains.begin())]) {
        if (covers[element]++ != 0) continue;
        for (const std::uint32_t set : instance.holders[element]) gains[set] -= worth(element);
      }
    }
    Indexes cover = instance.taken;
    for (const std::size_t set : chosen) {
      if (std::any_of(members[set].begin(), members[set].end(),
                      [&](std::uint32_t element) { return covers[element] == 1; })) {
        cover.push_back(instance.names[set]);
      } else {
        for (const std::uint32_t element : members[set]) --covers[element];
      }
    }
    offer(cover);
  }

  SetCover& best_;
  search::BudgetTracker& tracker_;
};

/// The rows in order, without those that add nothing.
Indexes first_cover(const BitTable& table) {
  Indexes rows;
  std::vector<bits::Word> covered(table.words());
  for (std::uint32_t row = 0; row < table.rows(); ++row) {
    bits::Word gained = 0;
    for (std::size_t word = 0; word < covered.size(); ++word) {
      gained |= table.row(row)[word] &
                ~std::exchange(covered[word], covered[word] | table.row(row)[word]);
    }
    if (gained != 0) rows.push_back(row);
  }
  return rows;
}

}  // namespace

SetCover minimum_cover(const BitTable& table, search::BudgetTracker& tracker) {
  SetCover best{first_cover(table)};
  best.lower_bound = std::min<std::size_t>(best.rows.size(), 1);
  try {
    Instance whole{{}, table.maximal_rows(), {}, {}};
    const BitTable by_element = table.select(whole.names).transposed();
    for (const std::uint32_t element : by_element.minimal_rows()) {
      whole.holders.push_back(by_element.members(element));
    }
    whole.prices.resize(whole.holders.size());
    CoverSearch(best, tracker).search(std::move(whole), true);
    best.lower_bound = best.rows.size();
  } catch (const SearchStopped& stopped) {
    best.stopped = stopped;
  } catch (const std::bad_alloc&) {
    best.stopped = SearchStopped(StopReason::kMemory, "the search ran out of memory");
  }
  std::sort(best.rows.begin(), best.rows.end());
  return best;
}

}  // namespace settle::pc
