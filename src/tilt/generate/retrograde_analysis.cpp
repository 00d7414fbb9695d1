// The forward and the backward search of a retrograde analysis.
#include "tilt/generate/retrograde_analysis.hpp"

#include <algorithm>
#include <cassert>
#include <vector>

#include "tilt/model/sink.hpp"

namespace settle::tilt {

RetrogradeAnalysis::RetrogradeAnalysis(const Layout& layout, search::BudgetTracker& tracker)
    : tracker_(tracker),
      space_(make_space(layout, tracker)),
      memory_(tracker),
      states_(memory_, {.key_words = space_->key_words(), .value_words = 0}, /*expected=*/1024),
      info_(tracker),
      edges_(1, Edge{}, tracker),
      winnable_(tracker) {}

/// Returns the state's number. One that is known already keeps the information that it has. This
/// is the hottest path of a generation, so the table's code is inlined into it.
[[gnu::flatten]] std::size_t RetrogradeAnalysis::add_state(const Word* key, std::uint32_t depth,
                                                           bool has_all_boxes) {
  const search::StateTable::Entry entry = states_.insert(key);
  if (entry.is_new) info_.push_back({.depth = depth, .has_all_boxes = has_all_boxes});
  return entry.index;
}

void RetrogradeAnalysis::add_seed(const Kinds& kinds) {
  assert(layers_expanded_ == 0);
  add_state(space_->encode(kinds).data(), /*depth=*/0, /*has_all_boxes=*/true);
}

void RetrogradeAnalysis::explore(std::size_t most_states) {
  constexpr std::size_t kBatch = 4096;
  // States are numbered as they are reached, so each layer is a run of numbers. The seeds are
  // expanded however many they are.
  std::size_t expanded = 0;
  while (expanded < size() && (size() < most_states || layers_expanded_ == 0)) {
    const std::size_t layer_end = size();
    while (expanded < layer_end) {
      tracker_.check();
      const std::size_t batch_end = std::min(expanded + kBatch, layer_end);
      expand(expanded, batch_end);
      expanded = batch_end;
    }
    ++layers_expanded_;
  }
  complete_ = expanded == size();
  tracker_.add_states(size());

  walk_back();
}

/// Records a press that takes state `from` to `key`. Won and lost states are not stored.
inline void RetrogradeAnalysis::add_press(std::uint32_t from, const Word* key, Fate fate) {
  if (fate == Fate::kLost) return;

  static_assert(kSinkKind % 2 == 1 && kKeepKind % 2 == 0);
  const bool wins = fate == Fate::kSomeSank && !space_->has_odd_kind(key);
  if (wins) {
    if (info_[from].presses == kNoWinKnown) winnable_.push_back(from);
    info_[from].presses = 1;
    return;
  }

  const bool has_all_boxes = info_[from].has_all_boxes && fate == Fate::kNoneSank;
  const std::size_t to = add_state(key, layers_expanded_ + 1, has_all_boxes);
  if (to == from) return;

  edges_.push_back({.from = from, .next = info_[to].first_edge});
  info_[to].first_edge = static_cast<std::uint32_t>(edges_.size() - 1);
}

void RetrogradeAnalysis::expand(std::size_t begin, std::size_t end) {
  std::vector<const Word*> keys;
  for (std::size_t state = begin; state < end; ++state) keys.push_back(states_.record(state));

  const auto record = [&](std::size_t index, bool /*to_first*/, const Word* key, Fate fate) {
    add_press(static_cast<std::uint32_t>(begin + index), key, fate);
  };
  for (const Axis axis : kAxes) space_->press_both_ways(axis, keys, record);
}

void RetrogradeAnalysis::walk_back() {
  // NOLINTNEXTLINE(modernize-loop-convert): the queue grows during the loop.
  for (std::size_t next = 0; next < winnable_.size(); ++next) {
    const StateInfo reached = info_[winnable_[next]];
    for (std::uint32_t edge = reached.first_edge; edge != kNoEdge; edge = edges_[edge].next) {
      StateInfo& before = info_[edges_[edge].from];
      if (before.presses != kNoWinKnown) continue;
      before.presses = reached.presses + 1;
      winnable_.push_back(edges_[edge].from);
    }
  }
}

std::size_t RetrogradeAnalysis::presses_from(std::size_t state) const {
  static_assert(kNoWinKnown == kNoPuzzle);
  const StateInfo& info = info_[state];
  // A shorter way would press only states of depth below `depth + presses - 1`. If all of those
  // have been expanded, its edges would have been recorded and the backward search would have
  // found it.
  const bool is_sure = complete_ || info.depth + info.presses <= layers_expanded_ + 1;
  return info.has_all_boxes && is_sure ? info.presses : kNoPuzzle;
}

}  // namespace settle::tilt
