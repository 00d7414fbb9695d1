// Generated puzzles and packs, whose promises are checked by the naive twin.
#include <gmock/gmock.h>

#include <algorithm>
#include <limits>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "naive/sinking.hpp"
#include "settle/census.hpp"
#include "support/samples.hpp"

namespace settle::tilt {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// A request without a timeout, so that its answer does not depend on the machine.
GenerateOptions puzzle_request(const decltype(GenerateOptions::layout)& layout,
                               std::string_view boxes, std::size_t min_presses) {
  return {.layout = layout,
          .boxes = parse_boxes(boxes),
          .sink = "G",
          .min_presses = min_presses,
          .budget = {.timeout_seconds = std::numeric_limits<double>::infinity()}};
}

template <class Action>
SearchStopped stop_of(const Action& action) {
  try {
    action();
  } catch (const SearchStopped& stopped) {
    return stopped;
  }
  throw std::logic_error("the search was not stopped");
}

std::vector<std::size_t> lengths_of(const std::vector<Puzzle>& pack) {
  std::vector<std::size_t> lengths;
  for (const Puzzle& puzzle : pack) {
    EXPECT_EQ(naive::presses_to_sink(grid_of(puzzle.board), "G"), puzzle.presses);
    lengths.push_back(puzzle.presses);
  }
  return lengths;
}

/// Whether some wall or blue box can be taken away without changing the fewest presses.
bool has_naive_idle_part(naive::Grid grid) {
  const std::optional<std::size_t> presses = naive::presses_to_sink(grid, "G");
  for (std::string& row : grid) {
    for (char& cell : row) {
      const char part = cell;
      if (part != '+' && part != 'B') continue;
      cell = '.';
      if (naive::presses_to_sink(grid, "G") == presses) return true;
      cell = part;
    }
  }
  return false;
}

naive::Grid mirrored_in_diagonal(const naive::Grid& square) {
  naive::Grid image = square;
  for (std::size_t row = 0; row < square.size(); ++row) {
    for (std::size_t column = 0; column < square.size(); ++column) {
      image[column][row] = square[row][column];
    }
  }
  return image;
}

TEST(Generate, PuzzlesAreAsLongAsPromised) {
  GenerateOptions options = puzzle_request(RandomLayout{}, "G=2,B=3", 20);
  for (options.seed = 1; options.seed <= 3; ++options.seed) {
    const Puzzle puzzle = generate(options);
    EXPECT_GE(puzzle.presses, 20);
    EXPECT_EQ(naive::presses_to_sink(grid_of(puzzle.board), "G"), puzzle.presses);

    const std::string text = puzzle.board.to_string('/');
    EXPECT_TRUE(std::ranges::is_permutation(text, "GGBBB++++@////" + std::string(15, '.'))) << text;
  }
}

TEST(Generate, ASeedKeepsItsPuzzle) {
  const Puzzle puzzle = generate(puzzle_request(RandomLayout{}, "G=2,B=3", 25));
  EXPECT_EQ(puzzle.board.to_string('/'), "...BB/....G/@.++G/...+./.+..B");
}

TEST(Generate, PuzzlesFromAPartialAnalysisAreExactToo) {
  const RandomLayout large{.size = {12, 12}, .walls = 24};
  const Puzzle puzzle = generate(puzzle_request(large, "G=8,B=8", 12));
  EXPECT_GE(puzzle.presses, 12);
  EXPECT_EQ(solve_sink(puzzle.board, "G").value().moves.length(), puzzle.presses);
}

TEST(Generate, AGivenLayoutKeepsItsWallsAndLosesItsBoxes) {
  const Board layout = parse_board("#R../..#./.O#./.#..");
  const Puzzle puzzle = generate(puzzle_request(layout, "G=1,B=2", 4));
  EXPECT_EQ(puzzle.presses, 4);

  std::string text = puzzle.board.to_string('/');
  std::replace(text.begin(), text.end(), 'G', '.');
  std::replace(text.begin(), text.end(), 'B', '.');
  EXPECT_EQ(text, "+.../..+./.@+./.+..");
}

TEST(Generate, AskingTooMuchOfASmallLayoutGivesItsHardestPuzzle) {
  const Board layout = parse_board(".+../.@../...+");
  const SearchStopped stopped = stop_of([&] { generate(puzzle_request(layout, "G=1,B=2", 500)); });
  EXPECT_EQ(stopped.reason(), StopReason::kExhausted);
  EXPECT_THAT(stopped.what(), HasSubstr("the best puzzle found takes"));

  const std::vector<CensusRow> rows =
      census({.layout = layout, .boxes = parse_box_ranges("G=1,B=2"), .sink = "G"});
  ASSERT_NE(stopped.best<Puzzle>(), nullptr);
  EXPECT_EQ(stopped.best<Puzzle>()->presses, rows.back().presses);
}

TEST(Generate, SaysSoIfALayoutHasNoPuzzle) {
  const SearchStopped stopped =
      stop_of([] { generate(puzzle_request(parse_board("..+@"), "G=1", 1)); });
  EXPECT_STREQ(stopped.what(),
               "the search tried everything: no puzzle that can be solved was found");
  EXPECT_EQ(stopped.best<Puzzle>(), nullptr);
}

TEST(Generate, RefusesRequestsThatMakeNoSense) {
  const auto error_for = [](const decltype(GenerateOptions::layout)& layout) {
    return error_of([&] { generate(puzzle_request(layout, "G=2,B=1", 1)); });
  };
  EXPECT_THAT(error_for(parse_board("+..@")), HasSubstr("room for 2"));
  EXPECT_THAT(error_for(parse_board("+...")), HasSubstr("no hole"));
  EXPECT_THAT(error_for(RandomLayout{.size = {0, 5}}), HasSubstr("1 to 1000 rows"));
  EXPECT_THAT(error_for(RandomLayout{.size = {5, 1001}}), HasSubstr("1 to 1000 rows"));
  EXPECT_THAT(error_for(RandomLayout{.walls = 25}), HasSubstr("no room for the hole"));
  EXPECT_THAT(error_for(RandomLayout{.hole = Position{5, 0}}), HasSubstr("not on the board"));
}

TEST(Packs, AreGradedUniqueWithoutIdlePartsOrTwins) {
  const RandomLayout layout{.size = {4, 4}, .walls = 2, .hole = Position{1, 1}};
  const std::vector<Puzzle> pack = generate_pack({.puzzles = puzzle_request(layout, "G=1,B=2", 3),
                                                  .count = 9,
                                                  .max_presses = 8,
                                                  .unique = true,
                                                  .no_idle = true});
  EXPECT_THAT(lengths_of(pack), ElementsAre(3, 4, 4, 5, 6, 6, 7, 7, 8));

  // With the hole there, the only symmetry is the main diagonal.
  std::set<naive::Grid> seen;
  for (const Puzzle& puzzle : pack) {
    const naive::Grid grid = grid_of(puzzle.board);
    SCOPED_TRACE(naive::text_of(grid));
    EXPECT_EQ(grid[1][1], '@');
    EXPECT_EQ(naive::shortest_sinking(grid, "G").value().ways, 1);
    EXPECT_FALSE(has_naive_idle_part(grid));
    EXPECT_FALSE(seen.contains(grid));
    seen.insert({grid, mirrored_in_diagonal(grid)});
  }
}

TEST(Packs, RiseByOnePressWithoutAnUpperBoundAndASeedKeepsThem) {
  const RandomLayout layout{.size = {4, 4}, .walls = 2};
  const std::vector<Puzzle> pack =
      generate_pack({.puzzles = puzzle_request(layout, "G=1,B=2", 5), .count = 4});
  EXPECT_THAT(lengths_of(pack), ElementsAre(5, 6, 7, 8));
  EXPECT_EQ(pack.front().board.to_string('/'), ".@B./+.+G/..../..B.");
  EXPECT_EQ(pack.back().board.to_string('/'), ".@B./..+./.B../.G.+");
}

TEST(Packs, TakeOtherLengthsIfALayoutLacksTheIdealOnes) {
  const std::vector<Puzzle> pack =
      generate_pack({.puzzles = puzzle_request(parse_board("@../..."), "G=1", 1), .count = 5});
  EXPECT_THAT(lengths_of(pack), ElementsAre(1, 1, 1, 2, 2));
}

TEST(Packs, ThatCannotBeFilledComeWithWhatWasFound) {
  const SearchStopped stopped = stop_of([] {
    generate_pack({.puzzles = puzzle_request(parse_board(".@./+++"), "G=1", 1), .count = 3});
  });
  EXPECT_STREQ(stopped.what(), "the search tried everything: it found 1 of 3 puzzles");
  ASSERT_NE(stopped.best<std::vector<Puzzle>>(), nullptr);
  EXPECT_THAT(lengths_of(*stopped.best<std::vector<Puzzle>>()), ElementsAre(1));
}

TEST(Packs, RefuseBoundsThatMakeNoSense) {
  const GenerateOptions puzzles = puzzle_request(RandomLayout{}, "G=1", 5);
  const auto error_for = [](const PackOptions& options) {
    return error_of([&] { generate_pack(options); });
  };
  EXPECT_THAT(error_for({.puzzles = puzzles, .count = 0}), HasSubstr("1 to 10000 puzzles"));
  EXPECT_THAT(error_for({.puzzles = puzzles, .count = kMaxPack + 1}), HasSubstr("1 to 10000"));
  EXPECT_THAT(error_for({.puzzles = puzzles, .max_presses = 4}), HasSubstr("fewer than the least"));
}

}  // namespace
}  // namespace settle::tilt
