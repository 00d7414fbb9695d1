#include <gmock/gmock.h>

#include "drop/step/pruning.hpp"
#include "support/samples.hpp"

namespace settle::drop {
namespace {

Problem problem_of(const std::string& queue, const Setup& setup = {}) {
  return read_queue(Source::from_text(queue), setup);
}

naive::Well twin_of(const Problem& problem) {
  return {problem.rules.columns, problem.rules.ceiling.value_or(SIZE_MAX),
          rows_of(Well(problem.rules, problem.start))};
}

std::map<naive::Rows, std::uint64_t> endings_of(const Problem& problem) {
  std::vector<naive::Rows> queue;
  for (const std::size_t piece : problem.queue) {
    queue.push_back(rows_of(problem.rules.pieces[piece].shape));
  }
  return naive::endings(twin_of(problem), queue);
}

naive::Rows replayed(const Problem& problem, const std::vector<Move>& moves) {
  naive::Well twin = twin_of(problem);
  std::vector<std::size_t> queue;
  for (const Move& move : moves) {
    twin = twin.after(rows_of(problem.rules.pieces[move.piece].shape), move.column).value();
    queue.push_back(move.piece);
  }
  EXPECT_EQ(queue, problem.queue);
  return twin.rows;
}

/// Disconnected shapes, floating cells, gaps and tight ceilings are all common here.
Problem random_problem(Random& random) {
  const std::size_t columns = random.between(2, 5);
  const std::optional<std::size_t> ceiling =
      random.one_in(3) ? std::nullopt : std::optional(random.between(3, 6));
  Problem problem{random_rules(random, columns, ceiling, {3, std::min<std::size_t>(columns, 3)})};
  for (std::size_t blocks = random.below(7); blocks > 0; --blocks) {
    problem.queue.push_back(random.below(4));
  }
  if (random.one_in(2)) problem.start = stack_of(random_rows(random, {3, columns}));
  return problem;
}

/// All on, all off, and each rule alone, from each side.
std::vector<Pruning> prunings() {
  std::vector<Pruning> all{{}, {.groups = false}, {.backward = false}, {.forward = false}};
  for (const Pruning none : {Pruning{false, false, false, false, false, false, false, true},
                             Pruning{false, false, false, false, false, false, true, false}}) {
    all.push_back(none);
    for (bool Pruning::*rule : {&Pruning::clears, &Pruning::height, &Pruning::columns,
                                &Pruning::column_sums, &Pruning::row_order, &Pruning::runs}) {
      all.emplace_back(none).*rule = true;
    }
  }
  return all;
}

void expect_answers(Problem problem, const naive::Rows& target, std::uint64_t ways) {
  SCOPED_TRACE(piece_file(problem.rules) + "target " + naive::text_of(target));
  problem.target = stack_of(target);
  for (const Pruning pruning : prunings()) ASSERT_EQ(count_games(problem, pruning, {}), ways);
  const std::optional<std::vector<Move>> moves = solve(problem);
  ASSERT_EQ(moves.has_value(), ways != 0);
  if (moves) {
    EXPECT_EQ(replayed(problem, *moves), target);
  }
}

TEST(DropSearch, NoPruningRuleChangesACount) {
  Random random(1);
  for (int round = 0; round < 400 && !HasFailure(); ++round) {
    const Problem problem = random_problem(random);
    auto endings = endings_of(problem);
    endings.try_emplace({}, 0);
    endings.try_emplace(random_rows(random, {3, problem.rules.columns}), 0);
    for (const auto& [target, ways] : endings) {
      if (target.size() <= 1 || random.one_in(endings.size() / 4 + 1)) {
        expect_answers(problem, target, ways);
      }
    }
  }
}

TEST(DropSearch, CountsEveryEndingOfASmallGameWithGaps) {
  Problem problem = problem_of(
      "T,A,T,V", {.pieces = {parse_piece("A=#"), parse_piece("V=#/#/#")}, .size = Size{6, 3}});
  problem.start = stack_of(naive::rows_of("#.#/.../.../#.."));
  for (const auto& [target, ways] : endings_of(problem)) expect_answers(problem, target, ways);
}

TEST(DropSearch, WorksOnEveryWidthOfKey) {
  Random random(2);
  for (const Size size :
       {Size{6, 10}, Size{9, 10}, Size{5, 33}, Size{3, 64}, Size{40, 12}, Size{900, 10}}) {
    Problem problem{random_rules(random, size.columns, std::nullopt, {2, 4}),
                    {1, 0},
                    stack_of(random_rows(random, size))};
    const auto endings = endings_of(problem);
    for (const auto& [target, ways] : endings) {
      if (target == endings.begin()->first || random.one_in(endings.size() / 2 + 1)) {
        expect_answers(problem, target, ways);
      }
    }
  }
}

TEST(DropSearch, GroupsCountLikeWholeLayersOnAnyThreads) {
  for (const char* queue : {"QQIIJQSIQILIZII", "IIQIIIIQQQILJQI", "LJZQSQZZTTIIQII"}) {
    const BigInt games = count_games(problem_of(queue), {.column_sums = false, .runs = false}, {});
    for (const std::size_t threads : {1, 3}) {
      EXPECT_EQ(count_games(problem_of(queue), {}, {.threads = threads}), games) << queue;
    }
  }
}

TEST(DropSearch, GroupsGiveWayWhenACountOutgrowsAWord) {
  // Single cells fill two columns of 45 in any order.
  const Problem problem =
      problem_of(std::string(90, 'A'), {.pieces = {parse_piece("A=#")}, .size = Size{50, 2}});
  EXPECT_EQ(count_games(problem, {.backward = false}, {}).to_string(),
            "103827421287553411369671120");
}

TEST(DropSearch, FindsTheLowestEnding) {
  Random random(3);
  for (int round = 0; round < 500; ++round) {
    const Problem problem = random_problem(random);
    std::size_t least = SIZE_MAX;
    for (const auto& [rows, ways] : endings_of(problem)) least = std::min(least, rows.size());
    const std::optional<LowestGame> lowest = solve_lowest(problem);
    ASSERT_EQ(lowest ? lowest->height : SIZE_MAX, least) << round;
    if (!lowest) continue;
    EXPECT_EQ(replayed(problem, lowest->moves).size(), least);
    EXPECT_FALSE(lowest->stopped);
  }
}

TEST(DropSearch, CountsKnownPerfectClears) {
  EXPECT_EQ(count_games(problem_of("QQQQQ")).value, 120);
  EXPECT_EQ(count_games(problem_of("IIQIIQQQII")).value, 1852);
  EXPECT_EQ(count_games(problem_of("SZJTLTITTIIQIII")).value, 70);
  EXPECT_EQ(count_games(problem_of("QQQ")).value, 0);
}

TEST(DropSearch, CountsPastSixtyFourBits) {
  // Each of three columns takes 60 single cells, in any order.
  BigInt orders = 1;
  for (std::uint64_t cell = 0; cell < 180; ++cell) orders = orders * (cell + 1) / (cell % 60 + 1);
  const Problem problem =
      problem_of(std::string(180, 'A'), {.pieces = {parse_piece("A=#")}, .size = Size{60, 3}});
  EXPECT_EQ(count_games(problem).value, orders);
  EXPECT_EQ(count_games(problem, CountOptions{1000}).value, orders % 1000);
}

TEST(DropSearch, SolvesQueuesFarTooLongToCount) {
  std::string queue;
  while (queue.size() < 200) queue += "IQIQQIILJQ";
  const Problem problem = problem_of(queue);
  EXPECT_EQ(replayed(problem, solve(problem, {.max_memory = 256 << 20}).value()), naive::Rows{});
}

TEST(DropSearch, ASpentBudgetStillGivesTheBestGame) {
  const Problem problem = problem_of("SZTLJSZTLJSZSZTSZSZLSZTJSZSZTS");
  const LowestGame lowest = solve_lowest(problem, {.max_memory = 4 << 20}).value();
  EXPECT_THAT(lowest.stopped.value().what(), testing::HasSubstr("not proved lowest"));
  EXPECT_EQ(replayed(problem, lowest.moves).size(), lowest.height);
}

}  // namespace
}  // namespace settle::drop
