// Set cover and each of its steps, against brute force. A set is one word here, so a table has at
// most 64 columns unless a test says otherwise.
#include "pc/set_cover/set_cover.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <atomic>

#include "base/random.hpp"
#include "pc/set_cover/greedy.hpp"
#include "pc/set_cover/instance.hpp"
#include "pc/set_cover/lagrangian.hpp"

namespace settle::pc::set_cover {
namespace {

using bits::Word;
using testing::ElementsAre;
using Sets = std::vector<Word>;

constexpr std::size_t kColumns = 64;

Word union_of(const Sets& sets) {
  Word all = 0;
  for (const Word set : sets) all |= set;
  return all;
}

Word union_of(const Sets& sets, const Indexes& rows) {
  Word all = 0;
  for (const std::uint32_t row : rows) all |= sets[row];
  return all;
}

/// Some set must hold the first element that is left, so this tries each that does.
bool can_cover(const Sets& sets, Word elements, std::size_t most_sets) {
  if (elements == 0) return true;
  if (most_sets == 0) return false;

  const Word first = Word{1} << bits::lowest_one(elements);
  return std::any_of(sets.begin(), sets.end(), [&](Word set) {
    return (set & first) != 0 && can_cover(sets, elements & ~set, most_sets - 1);
  });
}

/// The brute-force twin of minimum_cover.
std::size_t fewest_sets(const Sets& sets) {
  std::size_t count = 0;
  while (!can_cover(sets, union_of(sets), count)) ++count;
  return count;
}

/// Each element is put in a few sets. With two or three, the reductions do little and the bound is
/// weak, so the search has to branch.
Sets random_sets(Random& random) {
  Sets sets(random.between(1, 18));
  const std::size_t holders = random.between(2, 4);
  const std::size_t elements = random.one_in(4) ? random.between(0, kColumns) : kColumns;
  for (std::size_t element = 0; element < elements; ++element) {
    for (std::size_t draw = 0; draw < holders; ++draw) {
      sets[random.below(sets.size())] |= Word{1} << element;
    }
  }
  return sets;
}

BitTable table_of(const Sets& sets, search::BudgetTracker& tracker) {
  BitTable table(sets.size(), kColumns, tracker);
  for (std::size_t row = 0; row < sets.size(); ++row) *table.row(row) = sets[row];
  return table;
}

Sets open_sets_of(const Instance& instance) {
  Sets sets(instance.sets());
  for (std::size_t element = 0; element < instance.elements(); ++element) {
    for (const std::uint32_t set : instance.holders[element]) sets[set] |= Word{1} << element;
  }
  return sets;
}

TEST(MinimumCover, IsAsSmallAsBruteForceFinds) {
  Random random(1);
  std::size_t rounds_that_beat_greed = 0;
  for (int round = 0; round < 200; ++round) {
    SCOPED_TRACE(round);
    const Sets sets = random_sets(random);
    search::BudgetTracker tracker({});
    const BitTable table = table_of(sets, tracker);
    const SetCover cover = minimum_cover(table, tracker);

    ASSERT_EQ(union_of(sets, cover.rows), union_of(sets));
    ASSERT_EQ(cover.rows.size(), fewest_sets(sets));
    ASSERT_EQ(cover.lower_bound, cover.rows.size());
    ASSERT_TRUE(std::is_sorted(cover.rows.begin(), cover.rows.end()));
    ASSERT_FALSE(cover.stopped.has_value());

    if (cover.rows.empty()) continue;
    if (cover.rows.size() < greedy_cover(instance_of(table)).size()) ++rounds_that_beat_greed;
  }
  EXPECT_GT(rounds_that_beat_greed, 10);
}

TEST(MinimumCover, OfNothingIsEmpty) {
  search::BudgetTracker tracker({});
  for (const Sets& sets : {Sets{}, Sets{0, 0}}) {
    const SetCover cover = minimum_cover(table_of(sets, tracker), tracker);
    EXPECT_THAT(cover.rows, ElementsAre());
    EXPECT_EQ(cover.lower_bound, 0);
  }
}

TEST(MinimumCover, BranchesWhereTheBoundIsWeak) {
  // The sets are the 27 points of the affine space of dimension 3 over the field of 3 elements, and
  // the elements are its 117 lines. The linear program gives 9. But the points that a cover leaves
  // out hold no line, and the largest such cap has 9 points, so a cover needs 18.
  constexpr std::size_t kPoints = 27;
  const auto third_on_line = [](std::size_t one, std::size_t other) {
    std::size_t third = 0;
    for (const std::size_t place : {1, 3, 9}) {
      third += place * ((6 - one / place % 3 - other / place % 3) % 3);
    }
    return third;
  };

  search::BudgetTracker tracker({});
  BitTable table(kPoints, kPoints * kPoints, tracker);
  for (std::size_t one = 0; one < kPoints; ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      for (const std::size_t point : {one, other, third_on_line(one, other)}) {
        bits::set_bit(table.row(point), one * kPoints + other);
      }
    }
  }
  EXPECT_EQ(minimum_cover(table, tracker).rows.size(), 18);
}

TEST(MinimumCover, IsStillACoverWhenTheSearchIsStopped) {
  const std::atomic<bool> cancel = true;
  search::BudgetTracker tracker({.cancel = &cancel});
  const SetCover cover = minimum_cover(table_of({0b001, 0b010, 0b011, 0b111}, tracker), tracker);

  EXPECT_THAT(cover.rows, ElementsAre(0, 1, 3));
  EXPECT_EQ(cover.lower_bound, 1);
  ASSERT_TRUE(cover.stopped.has_value());
  EXPECT_EQ(cover.stopped->reason(), StopReason::kCancelled);
}

TEST(CoverReductions, KeepTheSizeOfASmallestCover) {
  Random random(2);
  for (int round = 0; round < 60; ++round) {
    const Sets sets = random_sets(random);
    search::BudgetTracker tracker({});
    Instance instance = instance_of(table_of(sets, tracker));
    reduce(instance, tracker);
    ASSERT_EQ(instance.taken_rows.size() + fewest_sets(open_sets_of(instance)), fewest_sets(sets));
  }
}

TEST(CoverReductions, SolveAPathWithoutSearch) {
  search::BudgetTracker tracker({});
  Instance instance =
      instance_of(table_of({0b000011, 0b000110, 0b001100, 0b011000, 0b110000}, tracker));
  reduce(instance, tracker);
  EXPECT_THAT(instance.taken_rows, testing::UnorderedElementsAre(0, 2, 4));
  EXPECT_EQ(instance.elements(), 0);
}

TEST(CoverBounds, NearThatOfTheLinearProgram) {
  search::BudgetTracker tracker({});
  Instance triangle = instance_of(table_of({0b011, 0b110, 0b101}, tracker));
  const Bound bound = raise_bound(triangle, 3, 200, tracker);
  EXPECT_LE(bound.value, kOneSet * 3 / 2);
  EXPECT_GT(bound.value, kOneSet * 7 / 5);
}

TEST(CoverBounds, HoldWithAnySetTakenOrDropped) {
  Random random(3);
  for (int round = 0; round < 25; ++round) {
    search::BudgetTracker tracker({});
    Instance instance = instance_of(table_of(random_sets(random), tracker));
    const Bound bound = raise_bound(instance, instance.sets() + 1, 100, tracker);
    ASSERT_LE(sets_at_least(bound.value), fewest_sets(open_sets_of(instance)));

    // A choice that goes against a reduced cost raises the bound by that much.
    for (std::size_t set = 0; set < instance.sets(); ++set) {
      const std::int64_t cost = bound.reduced_costs[set];
      std::vector<Choice> choices(instance.sets(), Choice::kOpen);
      choices[set] = cost > 0 ? Choice::kTaken : Choice::kDropped;
      const std::optional<Instance> rest = after_choices(instance, choices);
      if (!rest) continue;
      ASSERT_LE(sets_at_least(bound.value + std::abs(cost)),
                rest->taken_rows.size() + fewest_sets(open_sets_of(*rest)));
    }
  }
}

TEST(GreedyCovers, GiveBackWhatLaterSetsMadeRedundant) {
  // The first set is the largest, but the other two are needed anyway and cover it.
  const Instance instance{.taken_rows = {7},
                          .row_of_set = {10, 11, 12},
                          .holders = {{0, 1}, {0, 1}, {0, 2}, {0, 2}, {1}, {2}},
                          .prices = std::vector<std::int64_t>(6)};
  EXPECT_THAT(greedy_cover(instance), ElementsAre(7, 11, 12));
}

/// The twin of maximal_rows and minimal_rows, which compares every pair of sets.
template <class Beats>
Indexes unbeaten_rows(const Sets& sets, const Beats& beats) {
  Indexes rows;
  for (std::uint32_t row = 0; row < sets.size(); ++row) {
    bool is_beaten = sets[row] == 0;
    for (std::size_t other = 0; other < sets.size() && !is_beaten; ++other) {
      if (sets[other] == 0) continue;
      is_beaten = sets[other] == sets[row] ? other < row : beats(sets[other], sets[row]);
    }
    if (!is_beaten) rows.push_back(row);
  }
  return rows;
}

TEST(BitTables, FindMaximalAndMinimalRowsOnAnyThreads) {
  // The bits of each set are spread over several words of its row.
  constexpr std::size_t kElements = 14;
  constexpr std::size_t kSpread = 11;
  const auto includes = [](Word outer, Word inner) { return (inner & ~outer) == 0; };
  const auto is_inside = [](Word inner, Word outer) { return (inner & ~outer) == 0; };

  Random random(4);
  for (const std::size_t rows : {0, 1, 2, 10, 64, 65, 200, 1500}) {
    search::BudgetTracker tracker({.threads = 3});
    BitTable table(rows, kElements * kSpread, tracker);
    Sets sets(rows);
    for (std::size_t row = 0; row < rows; ++row) {
      sets[row] = random.one_in(10) ? random.pick(sets) : random.below(1 << kElements);
      bits::for_each_one(&sets[row], 1, [&](std::size_t element) {
        bits::set_bit(table.row(row), element * kSpread);
      });
    }
    EXPECT_EQ(table.maximal_rows(), unbeaten_rows(sets, includes)) << rows;
    EXPECT_EQ(table.minimal_rows(), unbeaten_rows(sets, is_inside)) << rows;
  }
}

TEST(BitTables, SelectAndTranspose) {
  search::BudgetTracker tracker({});
  const BitTable table = table_of({0b011, 0b100, 0b110}, tracker).select({2, 0}).transposed();
  EXPECT_EQ(table.rows(), kColumns);
  EXPECT_EQ(table.columns(), 2);
  EXPECT_THAT(table.members(0), ElementsAre(1));
  EXPECT_THAT(table.members(1), ElementsAre(0, 1));
  EXPECT_THAT(table.members(2), ElementsAre(0));
}

}  // namespace
}  // namespace settle::pc::set_cover
