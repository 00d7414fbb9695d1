// What the shared machinery promises of the games' searches: that they keep to their budgets, and
// that their answers do not depend on threads.
#include <gmock/gmock.h>

#include <atomic>
#include <string>
#include <string_view>

#include "settle/census.hpp"
#include "support/samples.hpp"

namespace settle::search {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr std::string_view kLargePuzzle =
    "G..B.+.G./.+..G...B/B...+..G./..G.@.+../.+.B....G/G...G.+../..+..B.../B.G+...+./...G..B..";

/// The colours of a corner full of boxes can be shuffled for a very long time, and never into this.
void endless_solve(const Budget& budget) {
  const std::string rest = "defg.+.h/ijkl..m./.+nop..q/rs..t+u./v.+wx..y/..z...+.";
  tilt::solve_target(tilt::parse_board("abc...+./" + rest), tilt::parse_board("bac...+./" + rest),
                     {.budget = budget});
}

/// Answers to questions that have many equally good ones, so that any change of order would show.
std::string answers_with(std::size_t threads) {
  const Budget budget{.threads = threads};
  const tilt::Solution solution = tilt::solve_sink(tilt::parse_board(kLargePuzzle), "G",
                                                   {.count_shortest = true, .budget = budget})
                                      .value();
  std::string text = solution.moves.to_string() + solution.shortest_count.value().to_string();

  const drop::Problem problem = drop::read_queue(Source::from_text("SZJTLTITTIIQIII"));
  text += drop::counted_game(problem.rules, drop::solve(problem, budget).value());

  const tilt::Board target = tilt::run(
      tilt::parse_board("##.#.+/.+.##./#..#../.#+..#/#...+./..##.."), tilt::parse_moves("ULDRUL"));
  const auto append = [&](const tilt::Board& start) {
    text += start.to_string();
    return true;
  };
  tilt::sample_starts(target, append, {.samples = 3, .budget = budget});
  return text;
}

TEST(Search, AnswersDoNotDependOnThreads) { EXPECT_EQ(answers_with(1), answers_with(3)); }

TEST(Budget, RunningOutSaysWhatIsKnown) {
  EXPECT_THAT(error_of<SearchStopped>([] { endless_solve({.max_memory = 4 << 20}); }),
              AllOf(HasSubstr("memory"), HasSubstr("no solution within")));
  EXPECT_THAT(
      error_of<SearchStopped>([] { endless_solve({.timeout_seconds = 1, .seconds_spent = 2}); }),
      HasSubstr("ran out of time"));
}

TEST(Budget, EverySearchCanBeCancelled) {
  const std::atomic<bool> cancel = true;
  const Budget budget{.cancel = &cancel};

  Random random(1);
  const tilt::Board rocks = board_of(random_grid(random, {300, 300}, "##.....+"));
  EXPECT_THROW(tilt::run(rocks, tilt::parse_moves("(ULDR)^1000000"), budget), SearchStopped);
  EXPECT_THROW(tilt::count_starts(tilt::parse_board("#.+/..."), {.budget = budget}), SearchStopped);
  EXPECT_THROW(tilt::generate({.boxes = {{}}, .sink = "G", .budget = budget}), SearchStopped);
  EXPECT_THROW(tilt::census({.boxes = {{}}, .sink = "G", .budget = budget}), SearchStopped);

  const drop::Problem problem = drop::read_queue(Source::from_text("IIQIIQQQII"));
  EXPECT_THROW(drop::count_games(problem, {.budget = budget}), SearchStopped);
  EXPECT_THROW(drop::solve(problem, budget), SearchStopped);
  EXPECT_EQ(drop::solve_lowest(problem, budget).value().stopped.value().reason(),
            StopReason::kCancelled);
}

}  // namespace
}  // namespace settle::search
