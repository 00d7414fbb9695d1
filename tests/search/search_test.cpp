// The machinery that long searches share.
#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "os/machine.hpp"
#include "search/path_counts.hpp"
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
                     {false, budget});
}

TEST(Search, ATableIsAMap) {
  Random random(1);
  BudgetTracker tracker({});
  BumpAllocator memory(tracker);
  StateTable table(memory, {2, 0});
  std::map<std::array<Word, 2>, std::size_t> numbers;
  for (int i = 0; i < 50'000; ++i) {
    const std::array<Word, 2> key{random.below(200), Word{random.below(200)} << 56};
    ASSERT_EQ(table.find(key.data(), hash_words(key.data(), 2)).has_value(), numbers.contains(key));
    const auto [known, is_new] = numbers.emplace(key, numbers.size());
    const StateTable::Entry entry = table.insert(key.data());
    ASSERT_EQ(std::pair(entry.index, entry.is_new), std::pair(known->second, is_new));
  }
}

TEST(Search, CountsWidenWhenTheyOverflow) {
  BudgetTracker tracker({});
  Expander expander(tracker, 64);
  const Word key = 0;
  auto layer = std::make_unique<StateSet>(first_layer(tracker, &key, 1));
  BigInt expected = 1;
  for (int step = 0; step < 300; ++step, expected = expected * 3) {
    layer = std::make_unique<StateSet>(
        next_layer(expander, *layer, 1, 1, [&](auto states, Outbox& outbox, std::size_t words) {
          for (int way = 0; way < 3; ++way) {
            pass_count(states[0].record, layer->shape(), outbox.add(&key), words);
          }
        }));
  }
  EXPECT_EQ(count_in(layer->find(&key), layer->shape()), expected);
}

TEST(Search, AThreadPoolDoesEachTaskOnceAndPassesOnFailures) {
  ThreadPool pool(4);
  std::vector<std::atomic<int>> done(1000);
  EXPECT_THROW(pool.run(50,
                        [](std::size_t task, std::size_t /*worker*/) {
                          static_cast<void>(std::vector<int>(30).at(task));
                        }),
               std::out_of_range);
  for (int job = 0; job < 20; ++job) {
    pool.run(done.size(), [&](std::size_t task, std::size_t /*worker*/) { ++done[task]; });
  }
  EXPECT_EQ(std::count(done.begin(), done.end(), 20), 1000);
}

TEST(Search, AnswersDoNotDependOnThreads) {
  const auto answers = [](std::size_t threads) {
    const Budget budget{.threads = threads};
    const auto solution =
        tilt::solve_sink(tilt::parse_board(kLargePuzzle), "G", {true, budget}).value();
    std::string text = solution.moves.to_string() + solution.shortest_count.value().to_string();
    const drop::Problem problem = drop::read_queue(Source::from_text("SZJTLTITTIIQIII"));
    text += drop::counted_game(problem.rules, drop::solve(problem, budget).value());
    const tilt::Board target =
        tilt::run(tilt::parse_board("##.#.+/.+.##./#..#../.#+..#/#...+./..##.."),
                  tilt::parse_moves("ULDRUL"));
    tilt::sample_starts(
        target, [&](const tilt::Board& start) { return !(text += start.to_string()).empty(); },
        {3, 1, budget});
    return text;
  };
  EXPECT_EQ(answers(1), answers(3));
}

TEST(Budget, RunningOutSaysWhatIsKnown) {
  EXPECT_THAT(error_of<SearchStopped>([] { endless_solve({.max_memory = 4 << 20}); }),
              AllOf(HasSubstr("memory"), HasSubstr("no solution within")));
  EXPECT_THAT(error_of<SearchStopped>([] { endless_solve({.timeout_seconds = 0.05}); }),
              AllOf(HasSubstr("time"), HasSubstr("no solution within")));
}

TEST(Budget, ProgressIsReportedAndCanCancel) {
  std::atomic<bool> cancel = false;
  Progress last;
  const auto on_progress = [&](const Progress& progress) {
    last = progress;
    cancel = true;
  };
  EXPECT_THAT(error_of<SearchStopped>(
                  [&] { endless_solve({.on_progress = on_progress, .cancel = &cancel}); }),
              HasSubstr("cancelled"));
  EXPECT_TRUE(last.depth > 0 && last.states > 0 && last.bytes > 0 && last.seconds > 0);
}

TEST(Budget, EverySearchCanBeCancelled) {
  const std::atomic<bool> cancel = true;
  const Budget budget{.cancel = &cancel};
  const drop::Problem problem = drop::read_queue(Source::from_text("IIQIIQQQII"));
  Random random(1);
  const tilt::Board rocks = board_of(random_grid(random, {300, 300}, "##.....+"));
  EXPECT_THROW(tilt::run(rocks, tilt::parse_moves("(ULDR)^1000000"), budget), SearchStopped);
  EXPECT_THROW(tilt::count_starts(tilt::parse_board("#.+/..."), {.budget = budget}), SearchStopped);
  EXPECT_THROW(tilt::generate({.boxes = {{}}, .sink = "G", .budget = budget}), SearchStopped);
  EXPECT_THROW(drop::count_games(problem, {.budget = budget}), SearchStopped);
  EXPECT_THROW(drop::solve(problem, budget), SearchStopped);
  EXPECT_EQ(drop::solve_lowest(problem, budget).value().stopped.value().reason(),
            StopReason::kCancelled);
}

TEST(Budget, TheDefaultStopsShortOfAllFreeMemory) {
  BudgetTracker tracker({});
  EXPECT_THROW(tracker.charge(os::free_memory()), SearchStopped);
  EXPECT_NO_THROW(tracker.charge(os::free_memory() / 4));
}

}  // namespace
}  // namespace settle::search
