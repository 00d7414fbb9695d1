// The parallel step of a breadth-first search, and the counting of paths that is built on it.
#include <gmock/gmock.h>

#include <array>
#include <map>
#include <queue>
#include <span>
#include <utility>
#include <vector>

#include "search/path_counts.hpp"
#include "support/samples.hpp"

namespace settle::search {
namespace {

constexpr RecordShape kNumberAndDepth{.key_words = 1, .value_words = 1};

/// A graph that needs no storage, and whose layers are large enough to share among threads.
std::array<Word, 2> successors_of(Word number) {
  constexpr Word kNumbers = 10'007;
  return {2 * number % kNumbers, (3 * number + 1) % kNumbers};
}

void expand_numbers(std::span<const State> states, Outbox& outbox, std::size_t /*worker*/) {
  for (const State& state : states) {
    for (const Word next : successors_of(state.record[0])) *outbox.add(&next) = state.record[1] + 1;
  }
}

/// The numbers below `count`, each at depth 0.
StateSet first_numbers(BudgetTracker& tracker, Word count) {
  StateSet set(tracker, kNumberAndDepth, StateSet::kFewestForShards);
  for (Word number = 0; number < count; ++number) set.insert(&number).record[1] = 0;
  return set;
}

/// The numbers that 0 reaches and their depths, in the order in which the set has them.
std::vector<std::pair<Word, Word>> depths_by_expander(std::size_t threads) {
  BudgetTracker tracker({.threads = threads});
  Expander expander(tracker, /*task_words=*/32);
  StateSet set = first_numbers(tracker, 1);
  Watermark begin{};
  while (begin != watermark_of(set)) {
    const Frontier frontier{.set = set, .begin = begin};
    expander.insert_successors(frontier, set, expand_numbers, keep_first);
    begin = frontier.end;
  }

  std::vector<std::pair<Word, Word>> depths;
  set.for_each([&](const Word* record) { depths.emplace_back(record[0], record[1]); });
  return depths;
}

std::map<Word, Word> depths_by_queue() {
  std::map<Word, Word> depths{{0, 0}};
  std::queue<Word> queue;
  queue.push(0);
  while (!queue.empty()) {
    const Word number = queue.front();
    queue.pop();
    for (const Word next : successors_of(number)) {
      const bool is_new = depths.emplace(next, depths.at(number) + 1).second;
      if (is_new) queue.push(next);
    }
  }
  return depths;
}

TEST(Expanding, FindsTheDepthsOfAPlainSearchInOneOrderOnAnyThreads) {
  const std::vector<std::pair<Word, Word>> depths = depths_by_expander(1);
  EXPECT_EQ((std::map<Word, Word>(depths.begin(), depths.end())), depths_by_queue());
  EXPECT_EQ(depths_by_expander(3), depths);
}

TEST(Expanding, EndsAfterTheRoundInWhichItIsFinished) {
  BudgetTracker tracker({.threads = 1});
  Expander expander(tracker, /*task_words=*/2);
  const StateSet from = first_numbers(tracker, 1000);
  StateSet into = first_numbers(tracker, 0);
  std::size_t expanded = 0;
  const auto count = [&](std::span<const State> states, Outbox& /*outbox*/,
                         std::size_t /*worker*/) { expanded += states.size(); };
  expander.insert_successors({.set = from}, into, count, keep_first, [] { return true; });

  // A round has 16 tasks, and each of these takes one record.
  EXPECT_EQ(expanded, 16);
}

TEST(Expanding, CanLookUpSuccessorsWithoutStoringThem) {
  BudgetTracker tracker({.threads = 1});
  Expander expander(tracker, /*task_words=*/32);
  const StateSet from = first_numbers(tracker, 10);
  const StateSet others = first_numbers(tracker, 5);
  std::vector<Word> hits;
  const auto hit = [&](std::size_t /*shard*/, const Word* record, const Word* value) {
    hits.push_back(record[0]);
    EXPECT_EQ(*value, 1);
  };
  expander.look_up_successors({.set = from}, others, expand_numbers, hit);

  // 4 is a successor of both 1 and 2.
  EXPECT_THAT(hits, testing::UnorderedElementsAre(0, 1, 2, 4, 4));
  EXPECT_EQ(others.size(), 5);
}

TEST(Expanding, CountsOfPathsWidenWhenTheyOverflow) {
  constexpr int kWays = 3;
  BudgetTracker tracker({});
  Expander expander(tracker, /*task_words=*/64);
  const Word key = 0;
  StateSet layer = first_layer(tracker, &key, /*key_words=*/1);
  const auto expand = [&](std::span<const State> states, Outbox& outbox, std::size_t count_words) {
    for (int way = 0; way < kWays; ++way) {
      pass_count(states[0].record, layer.shape(), outbox.add(&key), count_words);
    }
  };

  BigInt expected = 1;
  for (int step = 0; step < 300; ++step) {
    layer = next_layer(expander, layer, /*key_words=*/1, /*expected=*/1, expand);
    expected = expected * kWays;
    ASSERT_EQ(count_in(layer.find(&key), layer.shape()), expected);
  }
}

}  // namespace
}  // namespace settle::search
