#include <gmock/gmock.h>

#include "support/samples.hpp"
#include "tilt/count/transfer_matrix.hpp"

namespace settle::tilt {
namespace {

using testing::HasSubstr;
using Histogram = std::map<std::size_t, BigInt>;

Histogram histogram_of(const std::map<naive::Grid, std::size_t>& starts) {
  Histogram histogram;
  for (const auto& [start, presses] : starts) histogram[presses] = histogram[presses] + 1;
  return histogram;
}

Histogram by_presses(const Board& board, const CountOptions& options = {}) {
  Histogram histogram;
  for (const auto& [presses, count] : count_starts_by_presses(board, options)) {
    histogram[presses] = count.value;
  }
  return histogram;
}

void expect_every_target(const naive::Grid& layout) {
  for (std::ptrdiff_t boxes = 0; boxes <= naive::count_of(layout, '.'); ++boxes) {
    const naive::AllBoards all(layout, boxes);
    for (const naive::Grid& target : all.boards()) {
      const auto starts = all.starts_of(target);
      const Board board = board_of(target);
      ASSERT_EQ(count_starts(board).value, starts.size()) << naive::text_of(target);
      ASSERT_EQ(by_presses(board), histogram_of(starts)) << naive::text_of(target);
    }
  }
}

TEST(TiltCount, GivesThePublishedAnswers) {
  const auto count = [](const std::string& board) {
    return count_starts(parse_board(board), {kContestModulus}).value;
  };
  EXPECT_EQ(count("#.../..../...."), 12);
  EXPECT_EQ(count(".#."), 1);
  EXPECT_EQ(count("#./##"), 4);
  EXPECT_EQ(count(".##/..#/..."), 72);
  EXPECT_EQ(count(".##########./" + naive::text_of(naive::Grid(9, std::string(12, '.')))),
            999999937);
}

TEST(TiltCount, MatchesSearchOnEveryOpenTargetUpTo4x4) {
  for (std::size_t rows = 1; rows <= 4; ++rows) {
    for (std::size_t columns = 1; columns <= 4; ++columns) {
      expect_every_target(naive::Grid(rows, std::string(columns, '.')));
    }
  }
}

TEST(TiltCount, MatchesSearchOnEveryTargetOfSmallWalledLayouts) {
  expect_every_target({"..+.", "....", "+..."});
  expect_every_target({"...", ".+.", "..."});
  expect_every_target({"..+..."});
  expect_every_target({".+", "+."});
  expect_every_target({"+"});
}

TEST(TiltCount, MatchesSearchOnRandomWalledTargets) {
  Random random(1);
  for (int round = 0; round < 40; ++round) {
    const naive::Grid start = random_grid(random, {random.between(3, 5), 4}, "##......++");
    const naive::Grid target = naive::play(start, random_presses(random, 4));
    const auto starts = naive::starts_of(target);
    EXPECT_EQ(count_starts(board_of(target)).value, starts.size()) << naive::text_of(target);
    EXPECT_EQ(by_presses(board_of(target)), histogram_of(starts)) << naive::text_of(target);
    search::BudgetTracker tracker({});
    EXPECT_EQ(count_walled(board_of(target), true, tracker, CountingSearch::kForward),
              histogram_of(starts))
        << naive::text_of(target);
  }
}

TEST(TiltCount, BothSearchesAgreeOnAnyThreads) {
  Random random(3);
  for (int round = 0; round < 150; ++round) {
    const Size size =
        round % 30 == 0 ? Size{6, 6} : Size{random.between(1, 6), random.between(2, 5)};
    const naive::Grid target = naive::play(random_grid(random, size, "###....+"),
                                           random_presses(random, random.below(12)));
    search::BudgetTracker tracker({.threads = random.between(1, 3)});
    EXPECT_EQ(count_walled(board_of(target), true, tracker, CountingSearch::kForward),
              count_walled(board_of(target), true, tracker, CountingSearch::kBackward))
        << naive::text_of(target);
    BigInt difference = count_starts(board_of(target)).value;
    for (const auto& [presses, count] :
         count_walled(board_of(target), false, tracker, CountingSearch::kForward)) {
      difference = difference - count;
    }
    EXPECT_EQ(difference, 0) << naive::text_of(target);
  }
}

TEST(TiltCount, TheSearchAndTheFormulaAgreeBeyondSixtyFourBits) {
  const Board board = board_of(naive::Grid(40, "###..."));
  search::BudgetTracker tracker({});
  const Histogram searched = count_walled(board, true, tracker);
  EXPECT_EQ(searched, by_presses(board));
  EXPECT_GT(searched.at(1).bit_width(), 128);
}

TEST(TiltCount, AnyModulusGivesTheRemainderOfTheExactCount) {
  Random random(2);
  for (const std::size_t side : {3, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129}) {
    for (const std::string moves : {"L", "R", "U", "D", "UL", "UR", "DL", "RD"}) {
      const Board board = run(board_of(random_grid(random, {random.between(2, 130), side}, "#.")),
                              parse_moves(moves));
      const BigInt exact = count_starts(board).value;
      for (const std::uint64_t modulus : {1L, 6L, 1'000'000'007L, INT64_MAX}) {
        const Count count = count_starts(board, {modulus});
        ASSERT_EQ(count.value, exact % modulus);
        ASSERT_EQ(count.reduced, exact >= modulus);
        Histogram expected = by_presses(board);
        for (auto& [presses, starts] : expected) starts = starts % modulus;
        ASSERT_EQ(by_presses(board, {modulus}), expected);
      }
    }
  }
}

TEST(TiltCount, WideBoardsCountLikeTheirTransposes) {
  Random random(3);
  for (const std::size_t side : {63, 64, 65, 127, 128, 129, 200}) {
    for (const std::string moves : {"", "L", "R", "U", "D", "UL", "DR"}) {
      const naive::Grid wide = naive::play(random_grid(random, {3, side}, "##."), moves);
      naive::Grid tall(side);
      for (std::size_t column = 0; column < side; ++column) {
        tall[column] = {wide[0][column], wide[1][column], wide[2][column]};
      }
      EXPECT_EQ(count_starts(board_of(wide)).value, count_starts(board_of(tall)).value)
          << side << moves;
    }
  }
}

TEST(TiltCount, RefusesWhatItCannotCountByName) {
  EXPECT_THAT(error_of([] { count_starts(parse_board("#.@")); }), HasSubstr("holes"));
  EXPECT_THAT(error_of([] { count_starts(parse_board("GB.")); }), HasSubstr("colours"));
  EXPECT_THAT(error_of([] { count_starts(parse_board("#"), {0}); }), HasSubstr("modulus"));
}

}  // namespace
}  // namespace settle::tilt
