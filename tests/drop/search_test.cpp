// Counting and solving, against the naive twin and against known answers.
#include <gmock/gmock.h>

#include "drop/search/count.hpp"
#include "drop/search/greedy.hpp"
#include "problems.hpp"

namespace settle::drop {
namespace {

naive::Well twin_of(const Problem& problem) {
  return {problem.rules.columns, problem.rules.ceiling.value_or(SIZE_MAX),
          spelled(problem.start.rows, problem.rules.columns)};
}

std::map<naive::Rows, std::uint64_t> endings_of(const Problem& problem) {
  std::vector<naive::Rows> queue;
  for (const std::size_t piece : problem.queue) {
    queue.push_back(rows_of(problem.rules.pieces[piece].shape));
  }
  return naive::endings(twin_of(problem), queue);
}

/// The twin's final stack. The moves must be legal, and must play the queue.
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

/// All rules on, and then from each side none of them and each one alone.
std::vector<Pruning> prunings() {
  std::vector<Pruning> all{{}, {.groups = false}, {.backward = false}, {.forward = false}};
  for (const bool forward : {true, false}) {
    const Pruning none{.clears = false,
                       .height = false,
                       .columns = false,
                       .column_sums = false,
                       .row_order = false,
                       .runs = false,
                       .backward = !forward,
                       .forward = forward};
    all.push_back(none);
    for (bool Pruning::*rule : {&Pruning::clears, &Pruning::height, &Pruning::columns,
                                &Pruning::column_sums, &Pruning::row_order, &Pruning::runs}) {
      Pruning alone = none;
      alone.*rule = true;
      all.push_back(alone);
    }
  }
  return all;
}

void expect_answers(Problem problem, const naive::Rows& target, std::uint64_t ways,
                    const std::vector<Pruning>& tried = prunings()) {
  SCOPED_TRACE(piece_file(problem.rules) + "target " + naive::text_of(target));
  problem.target = stack_of(target);
  for (const Pruning pruning : tried) ASSERT_EQ(count_games(problem, pruning, {}), ways);

  const std::optional<std::vector<Move>> moves = solve(problem);
  ASSERT_EQ(moves.has_value(), ways != 0);
  if (moves) {
    EXPECT_EQ(replayed(problem, *moves), target);
  }
}

TEST(DropSearch, NoPruningRuleChangesACount) {
  Random random(1);
  for (int round = 0; round < 250 && !HasFailure(); ++round) {
    const Problem problem = random_problem(random);
    // Two targets are added that may well be out of reach.
    auto endings = endings_of(problem);
    endings.try_emplace({}, 0);
    endings.try_emplace(random_rows(random, {3, problem.rules.columns}), 0);

    // The lowest targets are pruned hardest, so all of them are tried, and a few of the others.
    for (const auto& [target, ways] : endings) {
      const bool is_tried = target.size() <= 1 || random.one_in(endings.size() / 3 + 1);
      if (is_tried) expect_answers(problem, target, ways);
    }
  }
}

TEST(DropSearch, CountsEveryEndingOfAStartWithEmptyRows) {
  Problem problem = problem_of(
      "T,A,T,V", {.pieces = {parse_piece("A=#"), parse_piece("V=#/#/#")}, .size = Size{6, 3}});
  problem.start = stack_from("#.#/.../.../#..");
  for (const auto& [target, ways] : endings_of(problem)) expect_answers(problem, target, ways);
}

TEST(DropSearch, WorksOnEveryWidthOfKey) {
  Random random(2);
  for (const Size size : {Size{6, 10}, Size{9, 10}, Size{5, 33}, Size{3, 64}, Size{40, 12},
                          Size{120, 10}, Size{900, 10}}) {
    const Problem problem{.rules = random_rules(random, size.columns, std::nullopt, {2, 4}),
                          .queue = {1, 0},
                          .start = stack_of(random_rows(random, size))};
    const auto endings = endings_of(problem);
    const auto& [target, ways] = *endings.begin();

    // Without pruning, the widest keys are slow.
    const std::vector<Pruning> each_side{{.backward = false}, {.forward = false}};
    expect_answers(problem, target, ways, size.rows > 500 ? each_side : prunings());
  }
}

TEST(DropSearch, GroupsCountLikeWholeLayersOnAnyThreads) {
  for (const char* queue : {"QQIIJQSIQILIZII", "LJZQSQZZTTIIQII"}) {
    const Problem problem = problem_of(queue);
    const BigInt games = count_games(problem, {.column_sums = false, .runs = false}, {});
    for (const std::size_t threads : {1, 3}) {
      EXPECT_EQ(count_games(problem, {}, {.threads = threads}), games) << queue;
    }
  }
}

TEST(DropSearch, GroupsGiveWayWhenACountOutgrowsAWord) {
  // Single cells fill two columns of 45 in any order, which makes C(90, 45) games.
  const Problem problem =
      problem_of(std::string(90, 'A'), {.pieces = {parse_piece("A=#")}, .size = Size{50, 2}});
  EXPECT_EQ(count_games(problem, {.backward = false}, {}).to_string(),
            "103827421287553411369671120");
}

TEST(DropSearch, CountsKnownPerfectClears) {
  EXPECT_EQ(count_games(problem_of("QQQQQ")).value, 120);
  EXPECT_EQ(count_games(problem_of("IIQIIQQQII")).value, 1852);
  EXPECT_EQ(count_games(problem_of("SZJTLTITTIIQIII")).value, 70);
  EXPECT_EQ(count_games(problem_of("QQQ")).value, 0);
}

TEST(DropSearch, CountsPastSixtyFourBits) {
  // Each of three columns takes 45 single cells, in any order. The stacks are too tall for groups.
  constexpr std::uint64_t kRows = 45;
  BigInt orders = 1;
  for (std::uint64_t cell = 0; cell < 3 * kRows; ++cell) {
    orders = orders * (cell + 1) / (cell % kRows + 1);
  }
  const Problem problem = problem_of(std::string(3 * kRows, 'A'),
                                     {.pieces = {parse_piece("A=#")}, .size = Size{kRows, 3}});
  EXPECT_EQ(count_games(problem).value, orders);
}

TEST(DropSearch, ReducesACountByItsModulus) {
  EXPECT_EQ(count_games(problem_of("IIQIIQQQII"), CountOptions{1000}).value, 852);
}

TEST(DropSearch, FindsTheLowestEnding) {
  Random random(3);
  for (int round = 0; round < 200; ++round) {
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

TEST(DropSearch, SolvesQueuesFarTooLongToCount) {
  std::string queue;
  while (queue.size() < 100) queue += "IQIQQIILJQ";
  const Problem problem = problem_of(queue);
  EXPECT_EQ(replayed(problem, solve(problem, {.max_memory = 256 << 20}).value()), naive::Rows{});
}

TEST(DropSearch, ASpentBudgetStillGivesTheBestGame) {
  const Problem problem = problem_of("SZTLJSZTLJSZSZTSZSZLSZTJSZSZTS");
  const LowestGame lowest = solve_lowest(problem, {.max_memory = 1 << 20}).value();
  EXPECT_EQ(lowest.stopped.value().reason(), StopReason::kMemory);
  EXPECT_THAT(lowest.stopped.value().what(), testing::HasSubstr("not proved lowest"));
  EXPECT_EQ(replayed(problem, lowest.moves).size(), lowest.height);
}

TEST(DropSearch, ASpentBudgetSaysHowFarACountGot) {
  const auto count = [] {
    count_games(problem_of("LJZIQZIIQIQIIIIILIIZZJITT"), {}, {.max_memory = 1 << 20});
  };
  EXPECT_THAT(error_of<SearchStopped>(count),
              testing::HasSubstr("of the 25 blocks had been placed"));
}

TEST(DropSearch, AStartTooTallToPackIsRefusedOrPlayedGreedily) {
  Problem problem = problem_of("Q");
  problem.start = {.columns = 10, .rows = std::vector<Row>(7000, 0b1)};
  problem.target = problem.start;
  problem.target.rows[0] = 0b111;
  problem.target.rows[1] = 0b111;
  EXPECT_THAT(error_of([&] { count_games(problem); }),
              testing::HasSubstr("the limit at this width is 6536"));

  const LowestGame lowest = solve_lowest(problem).value();
  EXPECT_EQ(lowest.height, 7000);
  EXPECT_EQ(lowest.stopped.value().reason(), StopReason::kExhausted);
}

TEST(DropSearch, RefusesAQueueThatTheRulesCannotPlay) {
  const auto error_for = [](std::size_t piece) {
    return error_of([&] { count_games({.rules = Rules::skku(), .queue = {piece}}); });
  };
  EXPECT_THAT(error_for(8), testing::HasSubstr("a piece that the rules lack"));
  EXPECT_THAT(error_for(1), testing::HasSubstr(stand_in_error("2").cause()));
}

TEST(DropGreedy, TakesTheLowestPlaceThatCoversLeast) {
  Problem problem = problem_of("Q,Q,Q", {.size = Size{4, 5}});
  problem.start = stack_from(".#...");
  std::vector<std::size_t> columns;
  const std::vector<Move> moves = greedy_game(problem).value();
  columns.reserve(moves.size());
  for (const Move& move : moves) columns.push_back(move.column);
  EXPECT_THAT(columns, testing::ElementsAre(2, 2, 0));

  EXPECT_EQ(greedy_game(problem_of("Q,Q", {.size = Size{3, 3}})), std::nullopt);
}

}  // namespace
}  // namespace settle::drop
