#include "tilt/generate/retrograde_analysis.hpp"

#include <algorithm>
#include <vector>

namespace settle::tilt {

RetrogradeAnalysis::RetrogradeAnalysis(const Layout& layout, search::BudgetTracker& tracker)
    : tracker_(tracker),
      space_(make_space(layout, tracker)),
      memory_(tracker),
      states_(memory_, {space_->key_words(), 0}, 1024),
      notes_(tracker),
      edges_(1, Edge{}, tracker),
      winnable_(tracker) {}

void RetrogradeAnalysis::add_seed(const Kinds& kinds) {
  add_state(space_->encode(kinds).data(), 0, true);
}

std::size_t RetrogradeAnalysis::add_state(const Word* key, std::uint32_t depth,
                                          bool has_all_boxes) {
  const search::StateTable::Entry entry = states_.insert(key);
  if (entry.is_new) notes_.push_back({depth, 0, 0, has_all_boxes});
  return entry.index;
}

void RetrogradeAnalysis::explore(std::size_t most_states) {
  constexpr std::size_t kBatch = 4096;
  std::size_t begin = 0;
  for (; begin < size() && (size() < most_states || layers_expanded_ == 0); ++layers_expanded_) {
    for (const std::size_t end = size(); begin < end; begin = std::min(begin + kBatch, end)) {
      tracker_.check();
      expand(begin, std::min(begin + kBatch, end));
    }
  }
  complete_ = begin == size();
  tracker_.add_states(size());
  walk_back();
}

void RetrogradeAnalysis::expand(std::size_t begin, std::size_t end) {
  std::vector<const Word*> keys;
  for (std::size_t state = begin; state < end; ++state) keys.push_back(states_.record(state));
  for (const Axis axis : kAxes) {
    space_->press_both_ways(
        axis, keys, [&](std::size_t i, bool /*to_first*/, const Word* key, Fate fate) {
          const auto from = static_cast<std::uint32_t>(begin + i);
          if (fate == Fate::kLost) return;
          if (fate == Fate::kSomeSank && !space_->has_odd_kind(key)) {
            if (notes_[from].presses == 0) winnable_.push_back(from);
            notes_[from].presses = 1;
            return;
          }
          const std::size_t to = add_state(key, layers_expanded_ + 1,
                                           notes_[from].has_all_boxes && fate == Fate::kNoneSank);
          if (to == from) return;
          edges_.push_back({from, notes_[to].first_edge});
          notes_[to].first_edge = static_cast<std::uint32_t>(edges_.size() - 1);
        });
  }
}

void RetrogradeAnalysis::walk_back() {
  for (std::size_t next = 0; next < winnable_.size(); ++next) {
    const Notes reached = notes_[winnable_[next]];
    for (std::uint32_t edge = reached.first_edge; edge != 0; edge = edges_[edge].next) {
      Notes& before = notes_[edges_[edge].from];
      if (before.presses != 0) continue;
      before.presses = reached.presses + 1;
      winnable_.push_back(edges_[edge].from);
    }
  }
}

std::size_t RetrogradeAnalysis::presses_from(std::size_t state) const {
  const Notes& notes = notes_[state];
  // A shorter way would press only states of depth below `depth + presses - 1`, and these have all
  // been expanded.
  const bool is_sure = complete_ || notes.depth + notes.presses <= layers_expanded_ + 1;
  return notes.has_all_boxes && is_sure ? notes.presses : 0;
}

}  // namespace settle::tilt
