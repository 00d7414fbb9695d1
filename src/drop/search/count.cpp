// Counting the games that end on a target, by meeting in the middle.
//
// A layer holds each of its stacks once, with the number of ways to reach it. Layers grow from the
// start and back from the target, always on the side that is smaller, until one block is left:
//
//     start -> ... -> early  --last block-->  late <- ... <- target
//
// Every game passes through one stack of `early` and one of `late`. So the answer is the sum, over
// the moves between the two, of the product of their counts. The successors across that last block,
// which would be the largest layer of all, are looked up but never stored.
#include "drop/search/count.hpp"

#include <array>
#include <cassert>
#include <optional>

#include "base/modular.hpp"
#include "drop/model/rules.hpp"
#include "drop/search/grouped_count.hpp"
#include "drop/search/progress.hpp"
#include "drop/step/step.hpp"
#include "search/path_counts.hpp"

namespace settle::drop {
namespace {

using bits::Word;
using search::StateSet;

/// The last layer that has been grown from one side.
struct Front {
  Side side;
  std::size_t steps;
  StateSet stacks;
};

Front first_front(const Plan& plan, Side side, const std::vector<Row>& rows,
                  search::BudgetTracker& tracker) {
  const std::vector<Word> key = plan.key_of(rows, plan.layer_after(side, 0));
  return {.side = side, .steps = 0, .stacks = search::first_layer(tracker, key.data(), key.size())};
}

void advance(Front& front, const Plan& plan, const Stepper& step, search::Expander& expander) {
  constexpr std::size_t kUsualGrowth = 2;
  ++front.steps;
  const std::size_t key_words = plan.key_words(plan.layer_after(front.side, front.steps));
  front.stacks = search::next_layer(expander, front.stacks, key_words,
                                    kUsualGrowth * front.stacks.size(), step);
}

/// The games that pass through both fronts, which `step` leads between.
BigInt join(const Front& front, const Front& other, const Stepper& step,
            search::Expander& expander) {
  // A shard is visited by one thread at a time, so each has its own sum.
  std::array<BigInt, StateSet::kMostShards> sums;
  const auto add_games = [&](std::size_t shard, const Word* met, const Word* link) {
    const Word* own = front.stacks.record(Link::unpacked(*link).neighbour);
    sums[shard] = sums[shard] + search::count_in(own, front.stacks.shape()) *
                                    search::count_in(met, other.stacks.shape());
  };
  expander.look_up_successors({front.stacks}, other.stacks, with_links(step), add_games);

  BigInt total;
  for (const BigInt& sum : sums) total = total + sum;
  return total;
}

}  // namespace

BigInt count_games(const Problem& problem, Pruning pruning, const Budget& budget) {
  assert(pruning.forward || pruning.backward);
  const std::vector<Row> target = fitted_rows(problem.target, problem.rules);
  const Plan plan(problem, Goal::exactly(target));
  if (plan.is_hopeless()) return 0;
  if (plan.blocks() == 0) return plan.start() == target ? 1 : 0;

  search::BudgetTracker tracker(budget);
  search::Expander expander(tracker, kTaskWords);
  ColumnSums sums(plan, tracker);
  Front early = first_front(plan, Side::kStart, plan.start(), tracker);
  Front late = first_front(plan, Side::kGoal, target, tracker);
  while (true) {
    const std::size_t placed = early.steps + late.steps;
    report_blocks_placed(tracker, plan, placed);
    const bool goes_forward =
        !pruning.backward || (pruning.forward && early.stacks.size() <= late.stacks.size());
    Front& front = goes_forward ? early : late;
    const Front& other = goes_forward ? late : early;
    if (front.stacks.size() == 0) return 0;

    // The column sums are built as the layers grow. Once they are ready, starting again in groups
    // costs less than going on with all the stacks that they would have ruled out.
    if (pruning.column_sums && !sums.is_ready()) {
      sums.grow(kSumsPerStack * front.stacks.size());
      std::optional<BigInt> games;
      if (sums.is_ready() && pruning.groups) games = count_in_groups(plan, sums, pruning, tracker);
      if (games) return *games;
    }

    const std::size_t block = plan.block_after(front.side, front.steps);
    const Stepper step = make_stepper(plan, sums, block, front.side, front.stacks, pruning);
    if (placed + 1 == plan.blocks()) return join(front, other, step, expander);
    advance(front, plan, step, expander);
  }
}

Count count_games(const Problem& problem, const CountOptions& options) {
  check_modulus(options);
  return reduce(count_games(problem, Pruning{}, options.budget), options);
}

}  // namespace settle::drop
