// The census, beside a twin that solves each position on its own.
#include "settle/census.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "naive/sinking.hpp"
#include "support/samples.hpp"
#include "tilt/census/lanes.hpp"

namespace settle::tilt {
namespace {

using testing::HasSubstr;
using PositionsByPresses = std::map<std::optional<std::size_t>, BigInt>;

/// Tries every symbol in every empty cell, and solves each position that has the right numbers.
class NaiveCensus {
 public:
  explicit NaiveCensus(const CensusOptions& options) : sink_(options.sink), ranges_(options.boxes) {
    if (const auto* all = std::get_if<AllLayouts>(&options.layout)) {
      grid_.assign(all->size.rows, std::string(all->size.columns, '.'));
      if (all->hole) grid_[all->hole->row][all->hole->column] = '@';
      ranges_.push_back({.colour = '+', .count = all->walls});
      ranges_.push_back({.colour = '@', .count = {1, 1}});
    } else {
      grid_ = grid_of(std::get<Board>(options.layout));
    }
    fill_from(0);
  }

  const PositionsByPresses& counts() const { return counts_; }

 private:
  std::size_t count_of(char symbol) const {
    return static_cast<std::size_t>(naive::count_of(grid_, symbol));
  }

  void count_position() {
    for (const BoxRange& range : ranges_) {
      if (count_of(range.colour) < range.count.least) return;
    }
    BigInt& total = counts_[naive::presses_to_sink(grid_, sink_)];
    total = total + 1;
  }

  void fill_from(std::size_t cell) {
    const std::size_t columns = grid_[0].size();
    if (cell == grid_.size() * columns) {
      count_position();
      return;
    }

    fill_from(cell + 1);
    char& own = grid_[cell / columns][cell % columns];
    for (const BoxRange& range : ranges_) {
      if (own != '.' || count_of(range.colour) == range.count.most) continue;
      own = range.colour;
      fill_from(cell + 1);
      own = '.';
    }
  }

  std::string sink_;
  std::vector<BoxRange> ranges_;
  naive::Grid grid_;
  PositionsByPresses counts_{{std::nullopt, 0}};
};

CensusOptions census_of(const decltype(CensusOptions::layout)& layout, std::string_view boxes,
                        const std::string& sink = "G") {
  return {.layout = layout, .boxes = parse_box_ranges(boxes), .sink = sink};
}

void expect_the_naive_census(const CensusOptions& options) {
  PositionsByPresses found;
  for (const CensusRow& row : census(options)) {
    found[row.presses] = row.count;
    ASSERT_EQ(row.board.has_value(), row.count != 0);
    if (!row.board) continue;
    EXPECT_EQ(naive::presses_to_sink(grid_of(*row.board), options.sink), row.presses);
  }
  EXPECT_EQ(found, NaiveCensus(options).counts());
}

TEST(Census, MatchesTheTwinWithTheHoleAnywhere) {
  expect_the_naive_census(census_of(AllLayouts{.size = {3, 3}, .walls = {0, 1}}, "G=1,B=0-1"));
  expect_the_naive_census(census_of(AllLayouts{.size = {1, 5}, .walls = {0, 9}}, "G=1-3"));
}

TEST(Census, MatchesTheTwinWhenThereMayBeNothingToSink) {
  const AllLayouts layouts{.size = {2, 4}, .walls = {1, 2}, .hole = Position{0, 1}};
  expect_the_naive_census(census_of(layouts, "G=0-2,B=1"));
}

TEST(Census, MatchesTheTwinWithSeveralColoursOfEachKind) {
  const AllLayouts layouts{.size = {2, 3}, .walls = {0, 1}, .hole = Position{1, 1}};
  expect_the_naive_census(census_of(layouts, "G=1,H=0-2,B=0-1,R=0-1", "GH"));
}

TEST(Census, MatchesTheTwinOnALayoutWithTwoHoles) {
  expect_the_naive_census(census_of(parse_board("@..+/..../+.@."), "G=1-2,B=0-2"));
}

TEST(Census, MatchesTheTwinWithMoreBoxesThanItTabulates) {
  expect_the_naive_census(census_of(parse_board("..../..../..@+"), "G=1,B=8"));
}

TEST(Census, MatchesTheTwinOnAllSixtyFourCells) {
  naive::Grid layout(8, "++++++++");
  layout[0] = ".......@";
  layout[7] = "+++.@...";
  expect_the_naive_census(census_of(board_of(layout), "G=1,B=0-1"));
}

TEST(Census, HasARowForNoWinEvenIfEveryPositionWins) {
  const std::vector<CensusRow> rows = census(census_of(parse_board("..@"), "G=1"));
  ASSERT_EQ(rows.size(), 2);
  EXPECT_EQ(rows[0].presses, std::nullopt);
  EXPECT_EQ(rows[0].count, 0);
  EXPECT_EQ(rows[1].presses, 1);
  EXPECT_EQ(rows[1].count, 2);
}

TEST(Census, GivesTheSameRowsOnAnyThreads) {
  const auto rows_with = [](std::size_t threads) {
    CensusOptions options = census_of(AllLayouts{.size = {3, 4}, .walls = {0, 3}}, "G=1,B=0-2");
    options.budget.threads = threads;
    std::string text;
    for (const CensusRow& row : census(options)) {
      text += row.count.to_string() + ' ' + row.board.value().to_string('/') + '\n';
    }
    return text;
  };
  EXPECT_EQ(rows_with(1), rows_with(3));
}

TEST(Census, SolvesOneOfEachSetOfLayoutsThatAreAlike) {
  const CensusFamily family(census_of(AllLayouts{.size = {3, 3}, .walls = {1, 1}}, "G=1"));
  std::size_t solved = 0;
  std::size_t stood_for = 0;
  for (std::uint64_t number = 0; number < family.layouts(); ++number) {
    const std::size_t weight = family.layout(number).weight;
    if (weight != 0) ++solved;
    stood_for += weight;
  }
  // The wall has 5 distinct places with the hole in a corner, 5 at an edge and 2 in the centre.
  EXPECT_EQ(solved, 12);
  EXPECT_EQ(stood_for, 9 * 8);
}

TEST(Census, LanesFollowTheirBoxesFromRowOrderToColumnOrder) {
  // In ".AB/C..", the digits of the order are 0, 1 and 0, and the column order is C, A, B.
  constexpr std::uint64_t kOrder = (0 * 2 + 1) * 3 + 0;
  const Lanes lanes(/*sinking=*/{1, 1}, /*kept=*/{2, 2});
  ASSERT_THAT(lanes.of(3), testing::ElementsAre(0b001, 0b010, 0b100));

  std::vector<Lanes::Lane> scratch;
  const Lanes::Lane* across = lanes.across(3, kOrder, scratch);
  EXPECT_THAT(std::vector(across, across + 3), testing::ElementsAre(1, 2, 0));
}

TEST(Census, RefusesFamiliesThatMakeNoSense) {
  const auto error_for = [](const CensusOptions& options) {
    return error_of([&] { census(options); });
  };
  const AllLayouts small{.size = {2, 2}};
  EXPECT_THAT(error_for(census_of(AllLayouts{.size = {5, 13}}, "G=1")), HasSubstr("1 to 64 cells"));
  EXPECT_THAT(error_for(census_of(AllLayouts{.size = {0, 3}}, "G=1")), HasSubstr("1 to 64 cells"));
  EXPECT_THAT(error_for(census_of(AllLayouts{.hole = Position{0, 5}}, "G=1")),
              HasSubstr("the hole is not on the board"));
  EXPECT_THAT(error_for(census_of(parse_board("..+"), "G=1")), HasSubstr("no hole"));
  EXPECT_THAT(error_for(census_of(AllLayouts{}, "G=9,B=0-8")), HasSubstr("at most 16 boxes"));
  EXPECT_THAT(error_for(census_of(small, "G=4")), HasSubstr("do not fit"));

  CensusOptions options = census_of(small, "G=1");
  options.shard = Shard{.index = 3, .count = 2};
  EXPECT_THAT(error_for(options), HasSubstr("there is no shard 3 of 2"));
  options.shard = Shard{.index = 1, .count = 2};
  EXPECT_THAT(error_for(options), HasSubstr("needs a work folder"));
  options.boxes[0].count = {.least = 2, .most = 1};
  EXPECT_THAT(error_for(options), HasSubstr("ends before it starts"));
}

TEST(Census, RefusesAtOnceWhatWouldNotFitItsBudget) {
  CensusOptions options = census_of(AllLayouts{.size = {6, 6}, .walls = {0, 6}}, "G=1-2,B=0-4");
  const auto reason = [&]() -> std::optional<StopReason> {
    try {
      census(options);
    } catch (const SearchStopped& stopped) {
      EXPECT_THAT(stopped.what(), HasSubstr("too large for the budget"));
      return stopped.reason();
    }
    return std::nullopt;
  };

  options.budget = {.threads = 1};
  EXPECT_EQ(reason(), StopReason::kTime);
  options.budget = {.timeout_seconds = 60, .threads = 1};
  EXPECT_EQ(reason(), StopReason::kTime);
  options.budget = {.max_memory = 1000, .timeout_seconds = 1e9, .threads = 1};
  EXPECT_EQ(reason(), StopReason::kMemory);
}

}  // namespace
}  // namespace settle::tilt
