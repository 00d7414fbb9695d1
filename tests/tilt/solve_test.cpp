#include <gmock/gmock.h>

#include <algorithm>

#include "support/samples.hpp"
#include "tilt/press/state_space.hpp"
#include "tilt/solve/group_form.hpp"

namespace settle::tilt {
namespace {

using testing::HasSubstr;
using Wins = std::function<bool(const naive::Grid&)>;

/// Returns whether there is a solution.
bool expect_shortest(const naive::Grid& start, const Wins& wins,
                     const std::function<std::optional<Solution>(SolveOptions)>& solve) {
  SCOPED_TRACE(naive::text_of(start));
  const std::optional<naive::Shortest> expected = naive::shortest(start, wins);
  for (const bool count : {false, true}) {
    const std::optional<Solution> found = solve({count});
    EXPECT_EQ(found.has_value(), expected.has_value());
    if (!found || !expected) continue;
    EXPECT_EQ(found->moves.length(), expected->presses);
    EXPECT_TRUE(wins(naive::play(start, found->moves.to_string())));
    EXPECT_EQ(found->shortest_count, count ? std::optional<BigInt>(expected->ways) : std::nullopt);
  }
  return expected.has_value();
}

bool expect_target(const naive::Grid& start, const naive::Grid& target) {
  return expect_shortest(
      start, [&](const naive::Grid& grid) { return grid == target; },
      [&](const SolveOptions& options) {
        return solve_target(board_of(start), board_of(target), options);
      });
}

bool expect_sink(const naive::Grid& start) {
  const auto wins = [&](const naive::Grid& grid) {
    return naive::count_of(grid, 'G') + naive::count_of(grid, 'R') == 0 &&
           naive::count_of(grid, 'B') == naive::count_of(start, 'B');
  };
  const std::string colours = naive::count_of(start, 'R') == 0 ? "G" : "G,R";
  return expect_shortest(start, wins, [&](const SolveOptions& options) {
    return solve_sink(board_of(start), colours, options);
  });
}

TEST(TiltSolve, SinksLikeNaiveSearch) {
  Random random(1);
  int solved = 0;
  for (int round = 0; round < 400; ++round) {
    naive::Grid start =
        random_grid(random, {random.between(1, 5), random.between(2, 5)}, "GRB..........++");
    start[0][0] = 'G';
    start[random.below(start.size())][random.between(1, start[0].size() - 1)] = '@';
    solved += expect_sink(start) ? 1 : 0;
  }
  EXPECT_GT(solved, 100);
}

TEST(TiltSolve, SinksOnLargeBoardsWithFewBoxes) {
  Random random(2);
  int solved = 0;
  for (int round = 0; round < 12; ++round) {
    naive::Grid start = random_grid(random, {15, 15}, "......+");
    start[3][4] = 'G';
    start[9][2] = 'B';
    start[7][7] = '@';
    solved += expect_sink(start) ? 1 : 0;
  }
  EXPECT_GT(solved, 3);
}

TEST(TiltSolve, ReachesTargetsLikeNaiveSearch) {
  Random random(3);
  for (int round = 0; round < 500; ++round) {
    const char* const symbols =
        random.pick(std::array{"##....+", "abc......++", "abcde....", "#.", "ab.......+@"});
    const naive::Grid start = random_grid(random, random_size(random, 4), symbols);
    naive::Grid target = naive::play(start, random_presses(random, random.below(30)));
    EXPECT_TRUE(expect_target(start, target));
    char& one = target[0][0];
    char& other = target[random.below(target.size())][random.below(target[0].size())];
    if (one != '+' && one != '@' && other != '+' && other != '@') std::swap(one, other);
    expect_target(start, target);
  }
}

TEST(TiltSolve, OpenBoardsMatchSearchOnEveryPair) {
  std::vector<naive::Grid> boards;
  std::string cells = "..aabc";
  do boards.push_back({cells.substr(0, 3), cells.substr(3)});
  while (std::next_permutation(cells.begin(), cells.end()));
  for (const naive::Grid& start : boards) {
    for (const naive::Grid& target : boards) expect_target(start, target);
  }
}

TEST(TiltSolve, HandlesTheEdgesOfTheRules) {
  EXPECT_FALSE(expect_sink({"BG.@"}));
  EXPECT_TRUE(expect_sink({"GG.@B+"}));
  EXPECT_FALSE(expect_sink({"G.", ".B"}));
  EXPECT_TRUE(expect_target({"a.+b"}, {"a.+b"}));
  EXPECT_THAT(error_of([] { solve_sink(parse_board("G@"), "g"); }), HasSubstr("'g'"));
  EXPECT_THAT(error_of([] { solve_target(parse_board("#.+"), parse_board("+.#")); }),
              HasSubstr("walls differ"));
  EXPECT_THAT(error_of([] { solve_target(parse_board("#."), parse_board("#./..")); }),
              HasSubstr("2x2"));
  EXPECT_EQ(solve_target(parse_board("10"), parse_board(".#")).value().moves.to_string(), "R");
}

TEST(TiltSolve, CyclesWhoseCommonMultiplePassesSixtyFourBits) {
  Random random(4);
  naive::Grid grid = random_grid(random, {200, 200}, "abcdefghijklmnopqrstuvwxy");
  for (std::string& row : grid) std::fill_n(row.begin(), random.below(row.size()), '.');
  const Board start = board_of(grid);
  const Moves far = parse_moves("(LURD)^1000000000000000000000000000000");
  const Board target = run(start, far);
  const Solution solution = solve_target(start, target).value();
  EXPECT_GT(solution.moves.length().bit_width(), 66);
  EXPECT_LE(solution.moves.length(), far.length());
  EXPECT_EQ(run(start, parse_moves(solution.moves.to_string())).to_string(), target.to_string());
}

TEST(TiltSolve, LongAnswersUseTheGroupForm) {
  const auto regrouped = [](const std::string& presses) {
    return as_moves(parse_moves(presses).groups[0].presses).to_string();
  };
  std::string loops;
  while (loops.size() < 1000) loops += "ULDR";
  EXPECT_EQ(regrouped(loops), loops);
  EXPECT_EQ(regrouped("DL" + loops + "UR"), "DL(ULDR)^250UR");
}

Kinds kinds_of(const naive::Grid& grid) {
  Kinds kinds;
  for (const std::string& row : grid) {
    for (const char cell : row) {
      kinds.push_back(naive::is_box(cell) ? static_cast<std::uint8_t>(cell - 'a' + 1) : 0);
    }
  }
  return kinds;
}

TEST(TiltSolve, BothKindsOfKeyPressLikeTheTwin) {
  Random random(5);
  search::BudgetTracker tracker({});
  for (int round = 0; round < 12; ++round) {
    const Size size{random.between(2, 12), random.between(2, 12)};
    const naive::Grid walls = random_grid(random, size, "............++@");
    const Layout layout{segments_of(tiles_of(board_of(walls)), tracker), size.rows * size.columns,
                        3, 4};
    for (const auto make : {make_dense_space, make_sparse_space}) {
      const std::unique_ptr<StateSpace> space = make(layout, tracker);
      std::vector<naive::Grid> grids(530, walls);
      std::vector<std::vector<Word>> keys;
      std::vector<const Word*> pointers;
      for (naive::Grid& grid : grids) {
        for (std::string& row : grid) {
          std::transform(row.begin(), row.end(), row.begin(), [&](char cell) {
            return cell == '.' ? random.pick(std::string_view("abcd......")) : cell;
          });
        }
        pointers.push_back(keys.emplace_back(space->encode(kinds_of(grid))).data());
      }
      const Axis axis = kAxes[round % 2];
      space->press_both_ways(
          axis, pointers, [&](std::size_t i, bool to_first, const Word* key, Fate fate) {
            const naive::Grid after =
                naive::press(grids[i], static_cast<char>(press_along(axis, to_first)));
            ASSERT_EQ(space->decode(key), kinds_of(after));
            ASSERT_EQ(fate != Fate::kNoneSank,
                      naive::count_of(after, '.') != naive::count_of(grids[i], '.'));
            ASSERT_EQ(fate == Fate::kLost,
                      naive::count_of(after, 'd') != naive::count_of(grids[i], 'd'));
          });
    }
  }
}

}  // namespace
}  // namespace settle::tilt
