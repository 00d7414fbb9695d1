#include "drop/search/beam.hpp"

#include <algorithm>
#include <deque>
#include <utility>

#include "drop/model/rules.hpp"

namespace settle::drop {
namespace {

using bits::Word;
using search::StateSet;

/// Lower is better: a low, level stack without covered holes is the likeliest to be cleared, or to
/// have been built.
std::size_t untidiness(const Plan& plan, const Word* key, std::size_t layer) {
  std::size_t score = 0;
  Row covered = 0;
  for (std::size_t row = plan.rows_at(layer); row-- > 0;) {
    const Row cells = plan.row_in(key, row);
    covered |= cells;
    if (covered == 0) continue;
    const Row steps = (covered ^ covered >> 1) & full_row(plan.columns()) >> 1;
    score += 4 + 2 * bits::count_ones(covered) + 6 * bits::count_ones(covered & ~cells) +
             bits::count_ones(steps);
  }
  return score;
}

std::size_t height_of(const Plan& plan, const Word* key, std::size_t layer) {
  std::size_t height = plan.rows_at(layer);
  while (height != 0 && plan.row_in(key, height - 1) == 0) --height;
  return height;
}

/// The layers grown from one side, all kept so that a game can be read back through their links.
class Chain {
 public:
  Chain(const Plan& plan, const ColumnSums& sums, Side side, search::BudgetTracker& tracker)
      : plan_(plan), sums_(sums), side_(side), tracker_(tracker) {
    layers_.emplace_back(tracker, search::RecordShape{plan.key_words(layer()), 1}, 1);
  }

  const StateSet& front() const { return layers_.back(); }
  std::size_t steps() const { return layers_.size() - 1; }
  std::size_t layer() const { return layer_after(layers_.empty() ? 0 : steps()); }
  void seed(const Word* key) { layers_.front().insert(key); }

  search::Expander::Expand stepper() const {
    const Stepper step = make_stepper(plan_, sums_, block_of(steps()), side_, front(), {});
    return [step](auto states, search::Outbox& outbox, std::size_t /*worker*/) {
      step(states, outbox, 0);
    };
  }

  void advance(search::Expander& expander) {
    StateSet next(tracker_, {plan_.key_words(layer_after(steps() + 1)), 1}, 3 * front().size());
    expander.insert_successors({front()}, next, stepper(), search::keep_first);
    layers_.push_back(std::move(next));
  }

  void keep_tidiest(std::size_t width) {
    struct Ranked {
      std::size_t score;
      const Word* record;
    };
    search::TrackedVector<Ranked> ranked(tracker_);
    ranked.reserve(front().size());
    std::vector<std::size_t> with_score;
    front().for_each([&](const Word* record) {
      tracker_.tick();
      ranked.push_back({untidiness(plan_, record, layer()), record});
      with_score.resize(std::max(with_score.size(), ranked.back().score + 1));
      ++with_score[ranked.back().score];
    });
    std::size_t worst = 0;
    std::size_t room_for_worst = width;
    for (; with_score[worst] < room_for_worst; ++worst) room_for_worst -= with_score[worst];
    StateSet kept(tracker_, front().shape(), width);
    const std::size_t key_words = front().shape().key_words;
    for (const Ranked& stack : ranked) {
      if (stack.score > worst || (stack.score == worst && room_for_worst == 0)) continue;
      room_for_worst -= stack.score == worst ? 1 : 0;
      kept.insert(stack.record).record[key_words] = stack.record[key_words];
    }
    layers_.pop_back();
    layers_.push_back(std::move(kept));
  }

  /// Fills in the columns between this side's end of the game and a record of the front.
  void read_back(const Word* record, std::vector<std::size_t>& columns) const {
    for (std::size_t step = steps(); step-- > 0;) {
      const Link link = Link::unpacked(record[layers_[step + 1].shape().key_words]);
      columns[block_of(step)] = link.column;
      record = layers_[step].record(link.neighbour);
    }
  }

  std::size_t block_of(std::size_t step) const {
    return side_ == Side::kStart ? step : plan_.blocks() - 1 - step;
  }

 private:
  std::size_t layer_after(std::size_t steps) const {
    return side_ == Side::kStart ? steps : plan_.blocks() - steps;
  }

  const Plan& plan_;
  const ColumnSums& sums_;
  Side side_;
  search::BudgetTracker& tracker_;
  std::deque<StateSet> layers_;
};

/// Returns false if the goal is a height that allows too many stacks to list.
bool seed_with_goals(Chain& chain, const Plan& plan, std::size_t width) {
  if (plan.goal().stack) {
    chain.seed(plan.key_of(*plan.goal().stack, plan.blocks()).data());
    return true;
  }
  const std::size_t rows = plan.rows_at(plan.blocks());
  const std::size_t cells = rows * plan.columns();
  if (cells >= bits::width_of(width * plan.columns())) return false;
  const auto all_cells = static_cast<std::size_t>(plan.start_cells() + plan.after(0).cells);
  for (Word key = 0; key >> cells == 0; ++key) {
    bool possible = bits::count_ones(key) <= all_cells &&
                    (all_cells - bits::count_ones(key)) % plan.columns() == 0;
    for (std::size_t row = 0; row < rows; ++row) {
      possible = possible && plan.row_in(&key, row) != full_row(plan.columns());
    }
    if (possible) chain.seed(&key);
  }
  return true;
}

std::optional<std::vector<std::size_t>> join(const Chain& chain, const Chain& other,
                                             search::Expander& expander) {
  struct Meeting {
    const Word* record = nullptr;
    Word link = 0;
  };
  std::array<Meeting, StateSet::kMostShards> meetings{};
  expander.look_up_successors({chain.front()}, other.front(), chain.stepper(),
                              [&](std::size_t shard, const Word* met, const Word* link) {
                                if (meetings[shard].record == nullptr) {
                                  meetings[shard] = {met, *link};
                                }
                              });
  for (const Meeting& meeting : meetings) {
    if (meeting.record == nullptr) continue;
    std::vector<std::size_t> columns(chain.steps() + 1 + other.steps());
    const Link link = Link::unpacked(meeting.link);
    columns[chain.block_of(chain.steps())] = link.column;
    chain.read_back(chain.front().record(link.neighbour), columns);
    other.read_back(meeting.record, columns);
    return columns;
  }
  return std::nullopt;
}

std::optional<std::vector<std::size_t>> lowest_of(const Chain& chain, const Plan& plan) {
  const Word* lowest = nullptr;
  chain.front().for_each([&](const Word* record) {
    if (lowest == nullptr ||
        height_of(plan, record, plan.blocks()) < height_of(plan, lowest, plan.blocks())) {
      lowest = record;
    }
  });
  if (lowest == nullptr) return std::nullopt;
  std::vector<std::size_t> columns(plan.blocks());
  chain.read_back(lowest, columns);
  return columns;
}

}  // namespace

Attempt attempt(const Plan& plan, const ColumnSums& sums, std::size_t width, Side leading,
                search::BudgetTracker& tracker) {
  Attempt result{std::nullopt, !plan.is_capped()};
  if (plan.is_hopeless()) return result;
  search::Expander expander(tracker, kTaskWords);
  Chain early(plan, sums, Side::kStart, tracker);
  Chain late(plan, sums, Side::kGoal, tracker);
  early.seed(plan.key_of(plan.start(), 0).data());
  const bool two_sided = seed_with_goals(late, plan, width);
  Chain& leader = leading == Side::kStart || !two_sided ? early : late;
  for (std::size_t done = 0; done < plan.blocks(); ++done) {
    tracker.set_depth(done);
    Chain& smaller = !two_sided || early.front().size() <= late.front().size() ? early : late;
    if (smaller.front().size() == 0) return result;
    if (two_sided && done + 1 == plan.blocks()) {
      result.columns = join(smaller, &smaller == &early ? late : early, expander);
      return result;
    }
    Chain& chain = smaller.front().size() <= width ? smaller : leader;
    if (chain.front().size() > width) {
      chain.keep_tidiest(width);
      result.exhaustive = false;
    }
    chain.advance(expander);
  }
  result.columns = lowest_of(early, plan);
  return result;
}

}  // namespace settle::drop
