// Listing and sampling starts, and generating puzzles.
#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

#include "support/samples.hpp"

namespace settle::tilt {
namespace {

using testing::HasSubstr;

TEST(TiltStarts, ListsEachWinnableStartOnce) {
  Random random(1);
  for (int round = 0; round < 150; ++round) {
    const naive::Grid start = random_grid(random, {random.between(1, 3), random.between(1, 4)},
                                          round % 2 == 0 ? "#." : "##....+");
    const naive::Grid target = naive::play(start, random_presses(random, random.below(4)));
    std::vector<naive::Grid> expected;
    for (const auto& [grid, presses] : naive::starts_of(target)) expected.push_back(grid);
    std::vector<naive::Grid> listed;
    list_starts(board_of(target),
                [&](const Board& board) { return listed.push_back(grid_of(board)), true; });
    std::sort(listed.begin(), listed.end());
    ASSERT_EQ(listed, expected) << naive::text_of(target);
  }
}

TEST(TiltStarts, AListingCanEndEarly) {
  int seen = 0;
  list_starts(board_of(naive::Grid(30, "###############...............")),
              [&](const Board& /*start*/) { return ++seen < 5; });
  EXPECT_EQ(seen, 5);
}

TEST(TiltStarts, SamplesPassAChiSquaredTest) {
  constexpr double kEach = 100;
  for (const std::string target :
       {".##/..#/...", "##../#.../###.", "#++#/#.../..../...+", "+#+#/#.#./..../..+."}) {
    const Board board = parse_board(target);
    const auto starts = naive::starts_of(grid_of(board));
    std::map<naive::Grid, double> hits;
    sample_starts(board, [&](const Board& start) { return ++hits[grid_of(start)] > 0; },
                  {starts.size() * static_cast<std::size_t>(kEach)});
    ASSERT_EQ(hits.size(), starts.size()) << target;
    double chi_squared = 0;
    for (const auto& [start, presses] : starts) {
      chi_squared += (hits[start] - kEach) * (hits[start] - kEach) / kEach;
    }
    const auto freedom = static_cast<double>(starts.size() - 1);
    EXPECT_NEAR(chi_squared, freedom, 4 * std::sqrt(2 * freedom)) << target;
  }
}

TEST(TiltStarts, SamplesOfLargeOpenBoardsWin) {
  Random random(2);
  const Board target = run(board_of(random_grid(random, {150, 200}, "#.")), parse_moves("LD"));
  int wins = 0;
  sample_starts(
      target,
      [&](const Board& start) { return (wins += solve_target(start, target) ? 1 : 0) >= 0; }, {3});
  EXPECT_EQ(wins, 3);
}

GenerateOptions request(std::size_t presses, std::uint64_t seed) {
  return {.boxes = parse_boxes("G=2,B=3"),
          .sink = "G",
          .min_presses = presses,
          .seed = seed,
          .budget = {}};
}

TEST(TiltStarts, GeneratedPuzzlesAreAsLongAsPromised) {
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    const Puzzle puzzle = generate(request(25, seed));
    const naive::Grid grid = grid_of(puzzle.board);
    const auto wins = [](const naive::Grid& end) {
      return naive::count_of(end, 'G') == 0 && naive::count_of(end, 'B') == 3;
    };
    EXPECT_EQ(naive::shortest(grid, wins).value().presses, puzzle.presses);
    EXPECT_GE(puzzle.presses, 25);
    const std::string text = naive::text_of(grid);
    EXPECT_TRUE(std::ranges::is_permutation(text, "GGBBB++++@////" + std::string(15, '.'))) << text;
    EXPECT_EQ(generate(request(25, seed)).board.to_string('/'), text);
  }
}

TEST(TiltStarts, PuzzlesFromAPartialAnalysisAreExactToo) {
  GenerateOptions options{.layout = RandomLayout{.size = {12, 12}, .walls = 24},
                          .boxes = parse_boxes("G=8,B=8"),
                          .sink = "G",
                          .min_presses = 12,
                          .budget = {}};
  const Puzzle puzzle = generate(options);
  EXPECT_EQ(solve_sink(puzzle.board, "G").value().moves.length(), puzzle.presses);
  EXPECT_GE(puzzle.presses, 12);
}

TEST(TiltStarts, ALayoutIsKeptAndItsLimitReported) {
  GenerateOptions options = request(8, 1);
  options.layout = parse_board("#R.../..#../..O#./..#../.#...");
  std::string text = generate(options).board.to_string('/');
  std::replace_if(
      text.begin(), text.end(), [](char cell) { return cell == 'G' || cell == 'B'; }, '.');
  EXPECT_EQ(text, "+..../..+../..@+./..+../.+...");
  options.min_presses = 500;
  EXPECT_THAT(error_of<SearchStopped>([&] { generate(options); }),
              HasSubstr("the best puzzle found takes"));
  options.layout = parse_board("+..@");
  EXPECT_THAT(error_of([&] { generate(options); }), HasSubstr("room for 2"));
}

}  // namespace
}  // namespace settle::tilt
