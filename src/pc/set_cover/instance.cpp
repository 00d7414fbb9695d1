// Making an instance smaller, by the search's choices and by the reduction rules.
#include "pc/set_cover/instance.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "base/word.hpp"

namespace settle::pc::set_cover {
namespace {

/// A row for each element, and a column for each set.
BitTable table_of_holders(const Instance& instance, search::BudgetTracker& tracker) {
  BitTable table(instance.elements(), instance.sets(), tracker);
  for (std::size_t element = 0; element < instance.elements(); ++element) {
    for (const std::uint32_t set : instance.holders[element]) {
      bits::set_bit(table.row(element), set);
    }
  }
  return table;
}

/// Applies each rule of `reduce` once.
void reduce_once(Instance& instance, search::BudgetTracker& tracker) {
  // Rule 1 keeps the elements whose holders are minimal.
  const BitTable by_element = table_of_holders(instance, tracker);
  const Indexes needed = by_element.minimal_rows();
  Instance kept{.taken_rows = instance.taken_rows, .row_of_set = instance.row_of_set};
  for (const std::uint32_t element : needed) {
    kept.holders.push_back(std::move(instance.holders[element]));
    kept.prices.push_back(instance.prices[element]);
  }

  // Rule 2 keeps the sets that are maximal on those elements.
  std::vector<Choice> choices(kept.sets(), Choice::kDropped);
  const Indexes maximal = by_element.select(needed).transposed().maximal_rows();
  for (const std::uint32_t set : maximal) choices[set] = Choice::kOpen;

  // Rule 3 takes the only holder of an element.
  for (const Indexes& holders : kept.holders) {
    if (holders.size() == 1) choices[holders[0]] = Choice::kTaken;
  }

  // Each dropped set lies inside one that stays, so every element keeps a holder.
  std::optional<Instance> rest = after_choices(kept, choices);
  assert(rest.has_value());
  instance = std::move(*rest);
}

}  // namespace

Instance instance_of(const BitTable& table) {
  // Rules 2 and 1 run on the bits first, since lists of holders for a whole table would be huge.
  Instance instance{.row_of_set = table.maximal_rows()};
  const BitTable by_element = table.select(instance.row_of_set).transposed();
  for (const std::uint32_t element : by_element.minimal_rows()) {
    instance.holders.push_back(by_element.members(element));
  }
  instance.prices.resize(instance.elements());
  return instance;
}

std::optional<Instance> after_choices(const Instance& instance,
                                      const std::vector<Choice>& choices) {
  assert(choices.size() == instance.sets());
  assert(instance.prices.size() == instance.elements());

  Instance rest{.taken_rows = instance.taken_rows};
  Indexes new_number(choices.size());
  for (std::size_t set = 0; set < choices.size(); ++set) {
    if (choices[set] == Choice::kTaken) {
      rest.taken_rows.push_back(instance.row_of_set[set]);
    } else if (choices[set] == Choice::kOpen) {
      new_number[set] = static_cast<std::uint32_t>(rest.sets());
      rest.row_of_set.push_back(instance.row_of_set[set]);
    }
  }

  const auto is_taken = [&](std::uint32_t set) { return choices[set] == Choice::kTaken; };
  for (std::size_t element = 0; element < instance.elements(); ++element) {
    const Indexes& holders = instance.holders[element];
    if (std::any_of(holders.begin(), holders.end(), is_taken)) continue;

    Indexes& open_holders = rest.holders.emplace_back();
    for (const std::uint32_t set : holders) {
      if (choices[set] == Choice::kOpen) open_holders.push_back(new_number[set]);
    }
    if (open_holders.empty()) return std::nullopt;
    rest.prices.push_back(instance.prices[element]);
  }
  return rest;
}

void reduce(Instance& instance, search::BudgetTracker& tracker) {
  // Each rule can open the way for another, and a round that removes nothing has changed nothing.
  while (true) {
    const std::size_t size_before = instance.sets() + instance.elements();
    reduce_once(instance, tracker);
    if (instance.sets() + instance.elements() == size_before) return;
  }
}

}  // namespace settle::pc::set_cover
