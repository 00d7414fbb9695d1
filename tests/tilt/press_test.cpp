#include <gmock/gmock.h>

#include <algorithm>

#include "support/samples.hpp"
#include "tilt/press/cycle_finder.hpp"

namespace settle::tilt {
namespace {

TEST(TiltRun, MatchesTheTwinOnEveryTinyBoard) {
  for (const Size size : {Size{1, 5}, Size{5, 1}, Size{2, 2}}) {
    for (std::size_t number = 0; number < (size.rows == 2 ? 625 : 3125); ++number) {
      naive::Grid grid(size.rows, std::string(size.columns, '.'));
      for (std::size_t cell = 0, rest = number; cell < size.rows * size.columns;
           ++cell, rest /= 5) {
        grid[cell / size.columns][cell % size.columns] = ".GB+@"[rest % 5];
      }
      for (const std::string move : {"L", "R", "U", "D"}) {
        ASSERT_EQ(pressed(naive::text_of(grid), move), naive::text_of(naive::play(grid, move)))
            << naive::text_of(grid) << move;
      }
    }
  }
}

TEST(TiltRun, MatchesTheTwinAroundWordAndVectorWidths) {
  Random random(1);
  for (const std::size_t side :
       {15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129, 255, 256, 257, 513}) {
    for (const std::string_view symbols :
         {"#.", "#...+", "####............+", "##......+@", "abc....+", "ab........+@",
          "abcdefghijklmnopq.+", "ab", ".", "#"}) {
      const std::size_t other = random.between(1, side < 100 ? 70 : 6);
      const naive::Grid grid =
          random_grid(random, random.one_in(2) ? Size{side, other} : Size{other, side}, symbols);
      const std::string moves = random_presses(random, 5);
      ASSERT_EQ(pressed(naive::text_of(grid), moves), naive::text_of(naive::play(grid, moves)))
          << side << symbols << moves;
    }
  }
}

TEST(TiltRun, MatchesTheTwinOnThinBoards) {
  Random random(5);
  for (int round = 0; round < 60; ++round) {
    const Size flat{random.one_in(8) ? 63 : random.between(1, 5),
                    random.pick(std::array<std::size_t, 5>{256, 257, 319, 640, 2100})};
    const std::string symbols = std::string(random.below(90), '.') +
                                std::string(random.between(1, 40), '#') +
                                random.pick(std::array{"", "+", "@", "++++++++++@@@"});
    const naive::Grid grid =
        random_grid(random, round % 2 == 0 ? flat : Size{flat.columns, flat.rows}, symbols);
    const std::string moves = random_presses(random, random.between(1, 4));
    ASSERT_EQ(pressed(naive::text_of(grid), moves), naive::text_of(naive::play(grid, moves)))
        << round;
  }
}

// Every count up to 60 is tried, so some land exactly on the start and the end of each cycle.
TEST(TiltRun, GroupsEqualTheirPressesWrittenOut) {
  Random random(2);
  for (int round = 0; round < 60; ++round) {
    const char* const symbols =
        random.pick(std::array{"##....+", "abc...", "abcd.....+", "ab..........++@"});
    naive::Grid grid = random_grid(random, {random.between(3, 8), random.between(3, 8)}, symbols);
    const std::string start = naive::text_of(grid);
    const std::string group =
        round % 2 == 0 ? "ULDR" : random_presses(random, random.between(1, 7));
    grid = naive::press(grid, 'D');
    for (int loops = 0; loops <= 60; ++loops, grid = naive::play(grid, group)) {
      const std::string moves = "D(" + group + ")^" + std::to_string(loops) + "R";
      ASSERT_EQ(pressed(start, moves), naive::text_of(naive::press(grid, 'R'))) << start << moves;
    }
  }
}

TEST(TiltRun, HugeRepeatsFollowTheWholeCycle) {
  Random random(3);
  const BigInt repeat = BigInt::from_decimal("1" + std::string(60, '0') + "7");
  for (int round = 0; round < 30; ++round) {
    std::vector<naive::Grid> history{
        random_grid(random, {6, 6}, round % 2 == 0 ? "##....+" : "ab.....+")};
    auto first = history.end();
    while (first == history.end()) {
      const naive::Grid next = naive::play(history.back(), "ULDR");
      history.push_back(next);
      first = std::find(history.begin(), history.end() - 1, next);
      if (first == history.end() - 1) first = history.end();
    }
    const auto lead = static_cast<std::size_t>(first - history.begin());
    EXPECT_EQ(pressed(naive::text_of(history[0]), "(ULDR)^" + repeat.to_string()),
              naive::text_of(history[lead + (repeat - lead) % (history.size() - 1 - lead)]));
  }
}

TEST(TiltRun, CyclesAreFoundWithHintsAndAfterThem) {
  for (const auto& [lead, period] :
       {std::pair{0U, 1U}, {3U, 7U}, {120U, 7U}, {126U, 3U}, {5U, 200U}, {17000U, 3U}}) {
    search::BudgetTracker tracker({});
    bits::StripedMatrix state(1, 64);
    CycleFinder cycles(state, tracker);
    std::optional<std::uint64_t> found;
    for (unsigned step = 0; !found && step < 50000; ++step) {
      state.strip(0)[0] = step < lead ? step : lead + (step - lead) % period;
      found = cycles.add(state);
    }
    EXPECT_EQ(found, period) << lead;
  }
}

TEST(TiltRun, BoxesFollowEachOtherDownAHole) {
  EXPECT_EQ(pressed("GB.@R", "R"), "...@R");
  EXPECT_EQ(pressed("##.@#", "R"), "...@#");
}

TEST(TiltRun, LoadCountsRowsFromTheBottom) {
  EXPECT_EQ(parse_board("O#O/.../.O.").load(), 7);
  EXPECT_EQ(parse_board("+.@").load(), 0);
}

TEST(TiltRun, KeepsSymbolsUnlessTheyWouldMislead) {
  EXPECT_EQ(pressed("01+01", "L"), "10+10");
  EXPECT_EQ(pressed("#.O#.O+", "L"), "#O.#O.+");
  EXPECT_EQ(pressed("#G.OB", "R"), "#..OB");
  EXPECT_EQ(pressed("#G.O", "R"), "+..@");
  EXPECT_EQ(pressed("#O.@", "R"), "+..@");
  EXPECT_EQ(pressed("X.#G@", "R"), ".X+.@") << "a lone X beside # could be the wall";
  EXPECT_EQ(pressed("11@", "R"), "00@");
  EXPECT_EQ(pressed("./1", "U"), "#/.") << "a 1 above one row of dots would be a size";
  EXPECT_EQ(pressed("X#_o#", "R", "box=#,wall=X,hole=o,empty=_"), "X__o#");
  EXPECT_EQ(pressed("...../Board/#....", "U"), "Board/...../+....");
}

TEST(TiltRun, RunPipedIntoRunIsOneRun) {
  Random random(4);
  for (int round = 0; round < 2000; ++round) {
    const std::string start = naive::text_of(random_grid(
        random, random_size(random, 3), random.pick(std::array{"GBO#*....", "O#@..", "10@+"})));
    const std::string first = random_presses(random, 2);
    const std::string second = random_presses(random, 2);
    if (start.find('*') != std::string::npos && start.find_first_of("GBO") == std::string::npos) {
      continue;
    }
    // These could mean two things, and are refused.
    const auto holes = std::count(start.begin(), start.end(), 'O');
    if (start.find_first_of("GB") == std::string::npos ? start.find('*') != std::string::npos
                                                       : holes > 1) {
      continue;
    }
    ASSERT_EQ(pressed(pressed(start, first), second), pressed(start, first + second))
        << start << first << second;
  }
}

}  // namespace
}  // namespace settle::tilt
