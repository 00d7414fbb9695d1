// Wildcards, all shortest solutions and the graph of a puzzle, each beside the naive twin.
#include <gmock/gmock.h>

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "support/samples.hpp"

namespace settle::tilt {
namespace {

using NaiveGoal = std::function<bool(const naive::Grid&)>;

/// Appends, in alphabetical order, every way to go on from `way` that wins in exactly `left` more
/// presses, each of which changes the board.
void add_naive_ways(const naive::Grid& grid, const std::string& way, std::size_t left,
                    const NaiveGoal& wins, std::vector<std::string>& ways) {
  if (left == 0) {
    if (wins(grid)) ways.push_back(way);
    return;
  }

  for (const char move : {'D', 'L', 'R', 'U'}) {
    const naive::Grid after = naive::press(grid, move);
    if (after != grid) add_naive_ways(after, way + move, left - 1, wins, ways);
  }
}

/// Small crowded boards, and now and then a large one with two boxes, whose states are stored in
/// another way.
naive::Grid start_for_wildcards(Random& random, int round) {
  naive::Grid start;
  if (round % 8 == 0) {
    start = random_grid(random, {20, 20}, ".......+");
    start[9][9] = 'B';
  } else {
    start = random_grid(random, random_size(random, 4), round % 3 == 0 ? "..GB" : "......GBR+@");
  }
  start[0][0] = 'G';
  return start;
}

void hide_most_cells(Random& random, naive::Grid& grid) {
  for (std::string& row : grid) {
    for (char& cell : row) {
      if (cell == '+' || cell == '@') continue;
      const bool is_shown = random.one_in(4);
      if (!is_shown) cell = '?';
    }
  }
}

/// A board that the start reaches, mostly with wildcards, and sometimes changed so that it may not.
naive::Grid target_with_wildcards(Random& random, const naive::Grid& start, int round) {
  naive::Grid target = naive::play(start, random_presses(random, random.below(7)));
  if (round % 5 != 0) hide_most_cells(random, target);
  if (round % 7 == 0 && target.back().back() == '?') std::swap(target[0][0], target.back().back());
  return target;
}

NaiveGoal goal_of_matching(const naive::Grid& target) {
  return [wanted = naive::text_of(target)](const naive::Grid& grid) {
    const std::string text = naive::text_of(grid);
    const auto matches = [](char want, char cell) { return want == cell || want == '?'; };
    return std::equal(wanted.begin(), wanted.end(), text.begin(), matches);
  };
}

TEST(Wildcards, AllShortestWaysAreThoseOfTheTwin) {
  constexpr std::size_t kMostPressesListed = 7;
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    const naive::Grid start = start_for_wildcards(random, round);
    const naive::Grid target = target_with_wildcards(random, start, round);
    SCOPED_TRACE(naive::text_of(start) + " to " + naive::text_of(target));

    const NaiveGoal wins = goal_of_matching(target);
    const std::optional<naive::Shortest> shortest = naive::shortest(start, wins);
    if (shortest && shortest->presses > kMostPressesListed) continue;
    std::vector<std::string> expected;
    if (shortest) add_naive_ways(start, "", shortest->presses, wins, expected);

    const Board from = board_of(start);
    const Board to = read_target(Source::from_text(naive::text_of(target)), from);
    std::vector<std::string> found;
    list_shortest_to_target(from, to, [&](const Moves& moves) {
      found.push_back(moves.to_string());
      return true;
    });
    ASSERT_EQ(found, expected);

    const std::optional<Solution> solution = solve_target(from, to, {.count_shortest = true});
    const BigInt counted_ways = solution ? solution->shortest_count.value() : 0;
    ASSERT_EQ(counted_ways, expected.size());
  }
}

TEST(Graph, HasEveryPressThatChangesABoardNearestFirst) {
  Random random(2);
  for (int round = 0; round < 200; ++round) {
    std::vector<naive::Grid> boards{random_grid(random, random_size(random, 4), "......GB+@")};
    std::string expected;
    for (std::size_t next = 0; next < boards.size(); ++next) {
      for (const char move : {'L', 'R', 'U', 'D'}) {
        const naive::Grid after = naive::press(boards[next], move);
        if (after == boards[next]) continue;
        expected += naive::text_of(boards[next]) + move + naive::text_of(after) + '\n';
        if (std::find(boards.begin(), boards.end(), after) == boards.end()) boards.push_back(after);
      }
    }

    std::string found;
    list_edges(board_of(boards[0]), [&](const Edge& edge) {
      EXPECT_EQ(naive::text_of(boards.at(edge.from)), edge.from_board);
      EXPECT_EQ(naive::text_of(boards.at(edge.to)), edge.to_board);
      found += std::string(edge.from_board) + static_cast<char>(edge.press);
      found += std::string(edge.to_board) + '\n';
      return true;
    });
    ASSERT_EQ(found, expected);
  }
}

}  // namespace
}  // namespace settle::tilt
