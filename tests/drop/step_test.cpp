// The parts of a search step, each against a plain version: packed stacks, both directions of step,
// and the bounds.
#include <gmock/gmock.h>

#include <map>
#include <set>

#include "drop/model/plain_well.hpp"
#include "drop/step/backward_step.hpp"
#include "drop/step/forward_step.hpp"
#include "problems.hpp"

namespace settle::drop {
namespace {

using bits::Word;
using PlainStack = std::vector<Row>;
/// By column.
using Results = std::multimap<std::size_t, PlainStack>;

PlainStack unpacked(Word stack, std::size_t columns) {
  PlainStack rows;
  for (; stack != 0; stack >>= columns) rows.push_back(stack & full_row(columns));
  return rows;
}

/// The fewest rows lost, by trying both fates of each row.
Cells naive_rows_lost(std::span<const Row> earlier, std::span<const Row> later) {
  if (earlier.empty()) return 0;
  const Cells if_lost = 1 + naive_rows_lost(earlier.subspan(1), later);
  if (later.empty() || (earlier[0] | later[0]) != later[0]) return if_lost;
  return std::min(if_lost, naive_rows_lost(earlier.subspan(1), later.subspan(1)));
}

TEST(DropPackedWell, ActsLikeAListOfRows) {
  Random random(1);
  for (int round = 0; round < 1000; ++round) {
    const std::size_t columns = random.between(1, 9);
    const PackedWell<Word> well(columns, 7);
    const Word stack = random.between(1, bits::low_bits(columns * random.between(1, 3)));
    const PlainStack rows = unpacked(stack, columns);
    ASSERT_EQ(well.pack(rows), stack);
    ASSERT_EQ(well.height(stack), rows.size());
    ASSERT_EQ(well.cells_in_column(stack, columns - 1), cells_in_column(rows, columns - 1));

    const std::size_t index = random.below(rows.size());
    PlainStack taller = rows;
    taller.insert(taller.begin() + static_cast<std::ptrdiff_t>(index), full_row(columns));
    ASSERT_EQ(well.with_full_row(stack, index), well.pack(taller));
    ASSERT_EQ(well.without_row(well.pack(taller), index), stack);

    const Word later = random.below(Word{1} << (3 * columns));
    ASSERT_EQ(well.rows_lost(stack, later), naive_rows_lost(rows, unpacked(later, columns)));
  }
}

/// Every legal move of the problem's first block, by the plain statement of the rule.
Results plain_results(const Problem& problem, const PlainStack& start) {
  const Shape& shape = problem.rules.pieces[problem.queue[0]].shape;
  Results results;
  for (std::size_t column = 0; fits_between_walls(shape, column, problem.rules.columns); ++column) {
    PlainWell well(problem.rules, start);
    const bool is_legal = well.drop(shape, column);
    if (is_legal) results.emplace(column, PlainStack(well.rows().begin(), well.rows().end()));
  }
  return results;
}

template <class Direction>
Results step_results(const Plan& plan, std::size_t layer, const PlainStack& from) {
  const Direction direction(plan, std::nullopt, 0, Pruning{.row_order = false});
  const Word stack = plan.key_of(from, layer)[0];
  const Placements placements = direction.placements_for(stack);
  Results results;
  if (placements == 0) return results;
  direction.step(stack, placements, [&](Word next, std::size_t column) {
    results.emplace(column, unpacked(next, plan.columns()));
  });
  return results;
}

Problem random_move(Random& random) {
  Problem problem = random_problem(random);
  problem.queue = {random.below(problem.rules.pieces.size())};
  problem.rules.ceiling = problem.rules.ceiling.value_or(6);
  return problem;
}

TEST(DropStep, ForwardPlaysByThePlainRule) {
  Random random(2);
  for (int round = 0; round < 500; ++round) {
    const Problem problem = random_move(random);
    const Plan plan(problem, Goal::no_taller_than(height_limit(problem.rules)));
    const Results found =
        plan.is_hopeless() ? Results{} : step_results<ForwardStep<Word>>(plan, 0, plan.start());
    ASSERT_EQ(found, plain_results(problem, problem.start.rows)) << round;
  }
}

TEST(DropStep, BackwardUndoesThePlainRule) {
  Random random(3);
  for (int round = 0; round < 500; ++round) {
    const Problem problem = random_move(random);
    for (const auto& [column, later] : plain_results(problem, problem.start.rows)) {
      const Plan plan(problem, Goal::exactly(later));
      ASSERT_FALSE(plan.is_hopeless()) << round;
      const Results undone = step_results<BackwardStep<Word>>(plan, 1, later);

      // The real move is found exactly once, and every other one is real too.
      ASSERT_THAT(undone, testing::Contains(testing::Pair(column, problem.start.rows)).Times(1));
      for (const auto& [other_column, earlier] : undone) {
        ASSERT_THAT(plain_results(problem, earlier),
                    testing::Contains(testing::Pair(other_column, later)));
      }
    }
  }
}

TEST(DropPlan, BoundsEachLayerByWhatIsPiledUpAndWhatCanClear) {
  const Problem problem = problem_of("IQIII");
  const Plan plan(problem, Goal::exactly({}));
  std::vector<std::size_t> rows;
  for (std::size_t layer = 0; layer <= plan.blocks(); ++layer) rows.push_back(plan.rows_at(layer));
  EXPECT_THAT(rows, testing::ElementsAre(0, 1, 2, 2, 1, 0));
  EXPECT_EQ(plan.most_clears(), 2);
  EXPECT_FALSE(plan.is_capped());
  EXPECT_TRUE(Plan(problem, Goal::exactly({}), 1).is_capped());
}

TEST(DropPlan, IsHopelessIfTheCellsCannotAllClear) {
  EXPECT_TRUE(Plan(problem_of("QQQQ"), Goal::exactly({})).is_hopeless());
  EXPECT_FALSE(Plan(problem_of("QQQQ"), Goal::no_taller_than(1)).is_hopeless());
  EXPECT_TRUE(Plan(problem_of("I", {.size = Size{9, 2}}), Goal::exactly({})).is_hopeless());
}

TEST(DropRunBound, RulesOutGapsThatTheBlocksCannotFill) {
  // After the first block, an I and a Q are left, whose runs are all even.
  Problem problem = problem_of("Q,I,Q");
  problem.start = stack_from("####....../####......");
  const Plan plan(problem, Goal::exactly({}));
  const RunBound bound(plan, 1, Side::kStart);
  const PackedWell<Word> well(10, 2);
  const auto allows = [&](const std::string& picture) {
    return bound.allows(well.pack(stack_from(picture).rows), well);
  };
  EXPECT_TRUE(allows("####....../########.."));
  EXPECT_FALSE(allows("###...#.../########.."));
  EXPECT_FALSE(allows("####....../#.######.#"));
}

/// Whether the blocks from `block` on can give the columns exactly `lacking`, by trying every
/// column.
bool can_give(const Plan& plan, std::size_t block, const std::vector<Cells>& lacking);

bool can_give_from(const Plan& plan, std::size_t block, std::size_t column,
                   std::vector<Cells> lacking) {
  const Profile profile = profile_of(plan.shape(block));
  if (column + profile.size() > lacking.size()) return false;
  for (std::size_t i = 0; i < profile.size(); ++i) {
    lacking[column + i] -= profile[i];
    if (lacking[column + i] < 0) return false;
  }
  return can_give(plan, block + 1, lacking);
}

bool can_give(const Plan& plan, std::size_t block, const std::vector<Cells>& lacking) {
  if (block == plan.blocks()) return lacking == std::vector<Cells>(lacking.size());
  for (std::size_t column = 0; column < lacking.size(); ++column) {
    if (can_give_from(plan, block, column, lacking)) return true;
  }
  return false;
}

TEST(DropColumnSums, AllowJustThePlacementsThatHaveASolution) {
  Random random(4);
  search::BudgetTracker tracker({});
  std::set<Placements> answers;
  for (int round = 0; round < 100; ++round) {
    // Six tetrominoes fill three rows of eight columns.
    std::string queue(6, 'Q');
    for (char& name : queue) name = random.pick(std::string_view("QZTIILJ"));
    const Problem problem = problem_of(queue, {.size = Size{9, 8}});
    const Plan plan(problem, Goal::exactly({}));
    ColumnSums sums(plan, tracker);
    sums.grow(SIZE_MAX);
    ASSERT_TRUE(sums.is_ready());

    Placements expected = 0;
    for (std::size_t column = 0; column < plan.columns(); ++column) {
      if (can_give_from(plan, 0, column, std::vector<Cells>(8, 3))) expected |= Row{1} << column;
    }
    const ColumnSums::Filter filter(sums, 0, Side::kStart, 1);
    const auto nothing_yet = [](std::size_t /*column*/) { return Cells{0}; };
    EXPECT_EQ(filter.placements(nothing_yet), expected) << queue;
    EXPECT_EQ(filter.placements(nothing_yet), expected) << "memoised " << queue;
    answers.insert(expected);
  }
  EXPECT_GT(answers.size(), 4) << "the queues are too alike to show anything";
}

TEST(DropColumnSums, GrowOnlyAsFarAsAllowedAndNeverForAHeight) {
  search::BudgetTracker tracker({});
  const Problem problem = problem_of("IQIII");
  ColumnSums sums(Plan(problem, Goal::exactly({})), tracker);
  sums.grow(10);
  EXPECT_FALSE(sums.is_ready());
  sums.grow(1000);
  ASSERT_TRUE(sums.is_ready());
  EXPECT_EQ(sums.key_of(0, 0) + sums.key_of(1, 4) + sums.key_of(2, 0) + sums.key_of(3, 6) +
                sums.key_of(4, 6),
            sums.final_key());

  ColumnSums for_height(Plan(problem, Goal::no_taller_than(2)), tracker);
  for_height.grow(SIZE_MAX);
  EXPECT_FALSE(for_height.is_ready());
}

}  // namespace
}  // namespace settle::drop
