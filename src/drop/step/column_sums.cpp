#include "drop/step/column_sums.hpp"

#include <algorithm>

namespace settle::drop {
namespace {

using bits::Word;
using search::StateSet;

constexpr std::size_t kSumTaskWords = 1024;

std::size_t index_of(Side side) { return static_cast<std::size_t>(side); }

Word* moves_of(StateSet& layer, Word state) {
  const search::StateTable::Entry entry = layer.insert(&state);
  if (entry.is_new) std::fill_n(entry.record + 1, 2, 0);
  return entry.record + 1;
}

}  // namespace

ColumnSums::ColumnSums(const Plan& plan, search::BudgetTracker& tracker)
    : tracker_(tracker), expander_(tracker, kSumTaskWords), columns_(plan.columns()) {
  if (!plan.goal().stack || plan.is_hopeless()) return;
  const Cells clears =
      (plan.start_cells() + plan.after(0).cells - plan.goal_cells().least) / static_cast<Cells>(columns_);
  std::vector<Cells> totals;
  for (std::size_t column = 0; column < columns_; ++column) {
    totals.push_back(clears + plan.goal_cells(column).least - cells_in_column(plan.start(), column));
  }
  const auto [least, most] = std::minmax_element(totals.begin(), totals.end());
  field_bits_ = bits::width_of(std::max(static_cast<Word>(std::max<Cells>(*most, 0)), Word{kMaxShapeSide})) + 1;
  if (*least < 0 || field_bits_ * columns_ > 64) return;
  for (std::size_t column = 0; column < columns_; ++column) {
    total_ += received(column, totals[column]);
    guards_ |= received(column, 1) << (field_bits_ - 1);
  }
  for (std::size_t block = 0; block < plan.blocks(); ++block) {
    const Shape& shape = plan.shape(block);
    Word& gift = gifts_.emplace_back();
    for (std::size_t column = 0; column < shape.width(); ++column)
      gift += received(column, cells_in_column(shape.rows(), column));
    choices_.push_back(columns_ + 1 - shape.width());
  }
  for (auto& layers : layers_) layers.emplace_back(tracker, search::RecordShape{}, 1).insert(&total_);
}

void ColumnSums::grow(std::size_t largest_layer) {
  auto& [early, late] = layers_;
  if (early.empty()) return;
  while (early.size() + late.size() - 2 < gifts_.size()) {
    if (std::min(early.back().size(), late.back().size()) > largest_layer) return;
    advance(early.back().size() <= late.back().size() ? Side::kStart : Side::kGoal);
  }
  keep_whole_games();
  early.clear();
  late.clear();
}

void ColumnSums::advance(Side side) {
  std::deque<StateSet>& layers = layers_[index_of(side)];
  const std::size_t block = side == Side::kStart ? layers.size() - 1 : gifts_.size() - layers.size();
  const auto expand = [&, gift = gifts_[block], choices = choices_[block]](auto states, search::Outbox& outbox,
                                                                           std::size_t /*worker*/) {
    for (const search::State& state : states) {
      for (std::size_t column = 0; column < choices; ++column) {
        // A field that goes below zero takes its guard.
        const Word guarded = (*state.record | guards_) - (gift << column * field_bits_);
        const Word left = guarded ^ guards_;
        if ((guarded & guards_) == guards_) outbox.add(&left);
      }
    }
  };
  StateSet next(tracker_, {}, 2 * layers.back().size());
  expander_.insert_successors({layers.back()}, next, expand, search::keep_first);
  layers.push_back(std::move(next));
}

/// The two sides meet in one layer. From the states that both reach, the games are followed outward.
void ColumnSums::keep_whole_games() {
  const auto& [early, late] = layers_;
  const std::size_t middle = early.size() - 1;
  for (std::size_t layer = 0; layer <= gifts_.size(); ++layer)
    moves_.emplace_back(tracker_, search::RecordShape{1, 2}, 1);
  late.back().for_each([&, &early = early](const Word* given) {
    tracker_.tick();
    const Word left = total_ - *given;
    if (early.back().find(&left) != nullptr) moves_of(moves_[middle], *given);
  });
  for (std::size_t layer = middle; layer > 0; --layer) follow(Side::kStart, layer, early[layer - 1]);
  for (std::size_t layer = middle; layer < gifts_.size(); ++layer)
    follow(Side::kGoal, layer, late[gifts_.size() - layer - 1]);
}

/// Steps from `layer` toward `side`, to those states that can be reached from there.
void ColumnSums::follow(Side side, std::size_t layer, const StateSet& reachable) {
  const bool back = side == Side::kStart;
  const std::size_t block = back ? layer - 1 : layer;
  moves_[layer].for_each([&](Word* record) {
    tracker_.tick(choices_[block]);
    for (std::size_t column = 0; column < choices_[block]; ++column) {
      const Word gift = gifts_[block] << column * field_bits_;
      const Word state = back ? record[0] - gift : record[0] + gift;
      const Word left = back ? total_ - state : state;
      if (reachable.find(&left) == nullptr) continue;
      record[back ? 2 : 1] |= Word{1} << column;
      moves_of(moves_[back ? layer - 1 : layer + 1], state)[back ? 0 : 1] |= Word{1} << column;
    }
  });
}

}  // namespace settle::drop
