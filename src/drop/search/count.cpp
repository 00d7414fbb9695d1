// Meets in the middle: layers of merged stacks grow from the start and from the target, the smaller
// first, until one block is left between them. The stacks across that block are looked up but never
// stored.

#include <array>

#include "base/format.hpp"
#include "base/modular.hpp"
#include "drop/model/rules.hpp"
#include "drop/search/grouped_count.hpp"
#include "drop/step/step.hpp"
#include "search/path_counts.hpp"

namespace settle::drop {
namespace {

using bits::Word;
using search::StateSet;

struct Front {
  Side side;
  std::size_t layer;
  StateSet stacks;

  std::size_t next_block() const { return side == Side::kStart ? layer : layer - 1; }
  std::size_t next_layer() const { return side == Side::kStart ? layer + 1 : layer - 1; }
};

Front front_at(const Plan& plan, Side side, const std::vector<Row>& rows,
               search::BudgetTracker& tracker) {
  const std::size_t layer = side == Side::kStart ? 0 : plan.blocks();
  const std::vector<Word> key = plan.key_of(rows, layer);
  return {side, layer, search::first_layer(tracker, key.data(), key.size())};
}

void advance(Front& front, const Plan& plan, const Stepper& step, search::Expander& expander) {
  constexpr std::size_t kUsualGrowth = 2;
  front.layer = front.next_layer();
  front.stacks = search::next_layer(expander, front.stacks, plan.key_words(front.layer),
                                    kUsualGrowth * front.stacks.size(), step);
}

BigInt join(const Front& front, const Front& other, const Stepper& step,
            search::Expander& expander) {
  const StateSet& stacks = front.stacks;
  std::array<BigInt, StateSet::kMostShards> sums;
  expander.look_up_successors(
      {stacks}, other.stacks,
      [&](auto states, search::Outbox& outbox, std::size_t /*worker*/) { step(states, outbox, 0); },
      [&](std::size_t shard, const Word* met, const Word* link) {
        const Word* own = stacks.record(Link::unpacked(*link).neighbour);
        sums[shard] = sums[shard] + search::count_in(own, stacks.shape()) *
                                        search::count_in(met, other.stacks.shape());
      });
  BigInt total;
  for (const BigInt& sum : sums) total = total + sum;
  return total;
}

}  // namespace

BigInt count_games(const Problem& problem, Pruning pruning, const Budget& budget) {
  const std::vector<Row> target = fitted_rows(problem.target, problem.rules);
  const Plan plan(problem, {target, target.size()});
  if (plan.is_hopeless()) return 0;
  if (plan.blocks() == 0) return plan.start() == target ? 1 : 0;
  search::BudgetTracker tracker(budget);
  search::Expander expander(tracker, kTaskWords);
  ColumnSums sums(plan, tracker);
  Front early = front_at(plan, Side::kStart, plan.start(), tracker);
  Front late = front_at(plan, Side::kGoal, target, tracker);
  for (std::size_t done = 0;; ++done) {
    tracker.set_depth(done);
    tracker.set_known(formatted("{} of the {} blocks had been placed", done, plan.blocks()), done);
    const bool forward =
        !pruning.backward || (pruning.forward && early.stacks.size() <= late.stacks.size());
    Front& front = forward ? early : late;
    if (front.stacks.size() == 0) return 0;
    if (pruning.column_sums && !sums.is_ready()) {
      sums.grow(kSumsPerStack * front.stacks.size());
      // Starting again costs less than going on with the stacks that the sums would have ruled out.
      if (auto games = sums.is_ready() && pruning.groups
                           ? count_in_groups(plan, sums, pruning, tracker)
                           : std::nullopt) {
        return *games;
      }
    }
    const Stepper step =
        make_stepper(plan, sums, front.next_block(), front.side, front.stacks, pruning);
    if (done + 1 == plan.blocks()) return join(front, forward ? late : early, step, expander);
    advance(front, plan, step, expander);
  }
}

Count count_games(const Problem& problem, const CountOptions& options) {
  check_modulus(options);
  return reduce(count_games(problem, Pruning{}, options.budget), options);
}

}  // namespace settle::drop
