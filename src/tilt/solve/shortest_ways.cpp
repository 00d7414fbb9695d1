#include "tilt/solve/shortest_ways.hpp"

namespace settle::tilt {
namespace {

constexpr std::string_view kAlphabetical = "DLRU";

}  // namespace

ShortestWays::ShortestWays(StateSpace& space, const std::vector<Word>& goal, Filing filing,
                           search::BudgetTracker& tracker)
    : space_(space),
      filing_(std::move(filing)),
      tracker_(tracker),
      memory_(tracker),
      states_(memory_, {space.key_words(), 0}),
      exits_(1, Exits{}, tracker) {
  states_.insert(goal.data());
}

void ShortestWays::add_states(std::span<const Word* const> keys, std::size_t later_begin,
                              std::size_t later_end) {
  tracker_.check();
  std::vector<Exits> exits(keys.size());
  for (const Axis axis : kAxes) {
    space_.press_both_ways(
        axis, keys, [&](std::size_t i, bool to_first, const Word* key, Fate fate) {
          const Word* filed = filing_(key, fate);
          const std::size_t next =
              filed == nullptr ? SIZE_MAX
                               : states_.find(filed, search::hash_words(filed, space_.key_words()))
                                     .value_or(SIZE_MAX);
          if (next >= later_begin && next < later_end) {
            exits[i][kAlphabetical.find(static_cast<char>(press_along(axis, to_first)))] =
                static_cast<std::uint32_t>(next + 1);
          }
        });
  }
  for (std::size_t i = 0; i < keys.size(); ++i) {
    if (exits[i] == Exits{}) continue;
    states_.insert(keys[i]);
    exits_.push_back(exits[i]);
  }
}

void ShortestWays::add_earlier_layer(const search::Frontier& layer) {
  constexpr std::size_t kBatch = 4096;
  const std::size_t later_end = states_.size();
  std::vector<const Word*> keys;
  for (std::size_t shard = 0; shard < layer.set.shard_count(); ++shard) {
    for (std::size_t index = layer.begin[shard]; index < layer.end[shard]; ++index) {
      keys.push_back(layer.set.record({shard, index}));
      if (keys.size() == kBatch) add_states(std::exchange(keys, {}), last_layer_, later_end);
    }
  }
  add_states(keys, last_layer_, later_end);
  last_layer_ = later_end;
}

void ShortestWays::list(const std::function<bool(const std::vector<Press>&)>& visit) {
  // A state, and the next exit to try.
  std::vector<std::pair<std::size_t, std::size_t>> way{{states_.size() - 1, 0}};
  std::vector<Press> presses;
  while (!way.empty()) {
    tracker_.tick();
    const std::size_t state = way.back().first;
    const std::size_t exit = way.back().second++;
    if (state == 0 && !visit(presses)) return;
    if (state == 0 || exit == kAlphabetical.size()) {
      way.pop_back();
      if (!presses.empty()) presses.pop_back();
    } else if (exits_[state][exit] != 0) {
      presses.push_back(static_cast<Press>(kAlphabetical[exit]));
      way.emplace_back(exits_[state][exit] - 1, 0);
    }
  }
}

}  // namespace settle::tilt
