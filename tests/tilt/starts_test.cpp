// Listing and sampling the starts that can reach a target.
#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <string>
#include <vector>

#include "support/samples.hpp"

namespace settle::tilt {
namespace {

std::vector<std::string> samples_of(const Board& target, const SampleOptions& options) {
  std::vector<std::string> samples;
  const auto keep = [&](const Board& start) {
    samples.push_back(start.to_string('/'));
    return true;
  };
  sample_starts(target, keep, options);
  return samples;
}

TEST(TiltStarts, ListsEachWinnableStartOnce) {
  Random random(1);
  for (int round = 0; round < 150; ++round) {
    const Size size{random.between(1, 3), random.between(1, 4)};
    const naive::Grid start = random_grid(random, size, round % 2 == 0 ? "#." : "##....+");
    const naive::Grid target = naive::play(start, random_presses(random, random.below(4)));
    std::vector<naive::Grid> expected;
    for (const auto& [grid, presses] : naive::starts_of(target)) expected.push_back(grid);

    std::vector<naive::Grid> listed;
    list_starts(board_of(target), [&](const Board& board) {
      listed.push_back(grid_of(board));
      return true;
    });
    std::sort(listed.begin(), listed.end());
    ASSERT_EQ(listed, expected) << naive::text_of(target);
  }
}

TEST(TiltStarts, AListingOrASampleCanEndEarly) {
  const Board huge = board_of(naive::Grid(30, "###############..............."));
  for (const Board& target : {huge, parse_board("#++#/#.../..../...+")}) {
    int seen = 0;
    const auto take_five = [&](const Board& /*start*/) {
      ++seen;
      return seen < 5;
    };
    list_starts(target, take_five);
    EXPECT_EQ(seen, 5);

    seen = 0;
    sample_starts(target, take_five, {.samples = 100});
    EXPECT_EQ(seen, 5);
  }
}

TEST(TiltStarts, SamplesPassAChiSquaredTest) {
  constexpr std::size_t kDrawsForEach = 40;
  constexpr auto kExpected = static_cast<double>(kDrawsForEach);
  for (const std::string target :
       {".##/..#/...", "##../#.../###.", "#++#/#.../..../...+", "+#+#/#.#./..../..+."}) {
    const Board board = parse_board(target);
    const auto starts = naive::starts_of(grid_of(board));
    std::map<std::string, double> hits;
    for (const std::string& start : samples_of(board, {.samples = starts.size() * kDrawsForEach})) {
      ++hits[start];
    }
    ASSERT_EQ(hits.size(), starts.size()) << target;

    double chi_squared = 0;
    for (const auto& [start, presses] : starts) {
      const double excess = hits[naive::text_of(start)] - kExpected;
      chi_squared += excess * excess / kExpected;
    }
    // With n degrees of freedom, the statistic has the mean n and the variance 2n.
    const auto freedom = static_cast<double>(starts.size() - 1);
    EXPECT_NEAR(chi_squared, freedom, 4 * std::sqrt(2 * freedom)) << target;
  }
}

TEST(TiltStarts, ASeedKeepsItsSamples) {
  EXPECT_THAT(samples_of(parse_board(".##/..#/..."), {.samples = 3, .seed = 7}),
              testing::ElementsAre("..#/.../##.", ".../#../##.", ".../.##/.#."));
  EXPECT_THAT(
      samples_of(parse_board("#++#/#.../..../...+"), {.samples = 3, .seed = 7}),
      testing::ElementsAre("#++./.#../..../..#+", "#++./.#../..../#..+", ".++./..#./...#/#..+"));
}

TEST(TiltStarts, ATargetThatNoPressMakesIsItsOnlySample) {
  for (const std::string target : {".../.#./...", "+../.#./..."}) {
    EXPECT_THAT(samples_of(parse_board(target), {.samples = 2}),
                testing::ElementsAre(target, target));
  }
}

TEST(TiltStarts, SamplesOfLargeOpenBoardsWin) {
  Random random(2);
  const Board target = run(board_of(random_grid(random, {150, 200}, "#.")), parse_moves("LD"));
  const std::vector<std::string> samples = samples_of(target, {.samples = 3});
  ASSERT_EQ(samples.size(), 3);
  for (const std::string& start : samples) EXPECT_TRUE(solve_target(parse_board(start), target));
}

}  // namespace
}  // namespace settle::tilt
