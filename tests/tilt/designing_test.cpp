// The census, packs, wildcards, all shortest solutions and the graph, each beside the naive twin.
#include <gmock/gmock.h>

#include "settle/census.hpp"
#include "support/samples.hpp"

namespace settle::tilt {
namespace {

std::optional<naive::Shortest> naive_sinking(const naive::Grid& start, std::string_view sink) {
  const auto count = [&](const naive::Grid& grid, bool sinks) {
    const std::string text = naive::text_of(grid);
    return std::count_if(text.begin(), text.end(), [&](char cell) {
      return cell >= 'A' && (sink.find(cell) != std::string_view::npos) == sinks;
    });
  };
  return naive::shortest(start, [&, kept = count(start, false)](const naive::Grid& grid) {
    return count(grid, true) == 0 && count(grid, false) == kept;
  });
}

std::optional<std::size_t> naive_presses(const naive::Grid& start, std::string_view sink) {
  const auto shortest = naive_sinking(start, sink);
  return shortest ? std::optional(shortest->presses) : std::nullopt;
}

/// Tries every symbol in every cell that is '.'.
void naive_census(const CensusOptions& options, naive::Grid& grid, std::size_t cell,
                  std::map<std::optional<std::size_t>, BigInt>& counts) {
  const auto count = [&](char symbol) {
    return static_cast<std::size_t>(naive::count_of(grid, symbol));
  };
  std::vector<BoxRange> ranges = options.boxes;
  if (const auto* all = std::get_if<AllLayouts>(&options.layout)) {
    ranges.insert(ranges.end(), {{'+', all->walls}, {'@', {1, 1}}});
  }
  const std::size_t columns = grid[0].size();
  if (cell == grid.size() * columns) {
    if (!std::all_of(ranges.begin(), ranges.end(), [&](const BoxRange& range) {
          return count(range.colour) >= range.count.least;
        })) {
      return;
    }
    BigInt& total = counts[naive_presses(grid, options.sink)];
    total = total + 1;
    return;
  }
  naive_census(options, grid, cell + 1, counts);
  char& own = grid[cell / columns][cell % columns];
  for (const BoxRange& range : ranges) {
    if (own != '.' || count(range.colour) == range.count.most) continue;
    own = range.colour;
    naive_census(options, grid, cell + 1, counts);
    own = '.';
  }
}

TEST(Census, CountsWhatSolvingEachPositionCountsOnAnyThreads) {
  const auto family = [](Size size, Range walls, std::optional<Position> hole, const char* boxes,
                         const char* sink, const char* layout = nullptr) {
    CensusOptions options{AllLayouts{size, walls, hole}, parse_box_ranges(boxes), sink};
    if (layout != nullptr) options.layout = parse_board(layout);
    return options;
  };
  std::size_t threads = 0;
  for (CensusOptions options :
       {family({3, 3}, {0, 1}, {}, "G=1,B=0-1", "G"),
        family({2, 4}, {1, 2}, Position{0, 1}, "G=0-2,B=1", "G"),
        family({3, 3}, {1, 1}, Position{1, 1}, "G=1,H=0-1,B=0-1,R=0-1", "GH"),
        family({1, 5}, {0, 9}, {}, "G=1-3", "G"),
        family({}, {}, {}, "G=1-2,B=0-2", "G", "@..+/..../+.@."),
        family({}, {}, {}, "G=1,B=8", "G", "..../..../..@+")}) {
    options.budget.threads = ++threads;
    const auto* all = std::get_if<AllLayouts>(&options.layout);
    naive::Grid grid = all == nullptr
                           ? grid_of(std::get<Board>(options.layout))
                           : naive::Grid(all->size.rows, std::string(all->size.columns, '.'));
    if (all != nullptr && all->hole) grid[all->hole->row][all->hole->column] = '@';
    std::map<std::optional<std::size_t>, BigInt> expected{{std::nullopt, 0}};
    naive_census(options, grid, 0, expected);
    std::map<std::optional<std::size_t>, BigInt> found;
    for (const CensusRow& row : census(options)) {
      found[row.presses] = row.count;
      EXPECT_EQ(row.board ? naive_presses(grid_of(*row.board), options.sink) : std::nullopt,
                row.presses);
    }
    EXPECT_EQ(found, expected) << threads;
  }
}

void add_ways(const naive::Grid& grid, const std::string& way, std::size_t left,
              const std::function<bool(const naive::Grid&)>& wins, std::vector<std::string>& ways) {
  if (left == 0 && wins(grid)) ways.push_back(way);
  for (const char move : std::string(left == 0 ? "" : "DLRU")) {
    if (const naive::Grid after = naive::press(grid, move); after != grid) {
      add_ways(after, way + move, left - 1, wins, ways);
    }
  }
}

void hide_most_cells(Random& random, naive::Grid& grid) {
  for (std::string& row : grid) {
    for (char& cell : row) cell = cell != '+' && cell != '@' && !random.one_in(4) ? '?' : cell;
  }
}

TEST(Wildcards, AllShortestWaysAreThoseOfTheTwin) {
  Random random(1);
  for (int round = 0; round < 400; ++round) {
    const bool is_sparse = round % 8 == 0;
    naive::Grid start = is_sparse ? random_grid(random, {20, 20}, ".......+")
                                  : random_grid(random, random_size(random, 4),
                                                round % 3 == 0 ? "..GB" : "......GBR+@");
    start[0][0] = 'G';
    if (is_sparse) start[9][9] = 'B';
    naive::Grid target = naive::play(start, random_presses(random, random.below(7)));
    if (round % 5 != 0) hide_most_cells(random, target);
    if (round % 7 == 0) {
      std::swap(target[0][0], target.back().back() == '?' ? target.back().back() : target[0][0]);
    }
    const auto wins = [&, wanted = naive::text_of(target)](const naive::Grid& grid) {
      return std::equal(wanted.begin(), wanted.end(), naive::text_of(grid).begin(),
                        [](char want, char cell) { return want == cell || want == '?'; });
    };
    const std::optional<naive::Shortest> shortest = naive::shortest(start, wins);
    if (shortest && shortest->presses > 7) continue;
    std::vector<std::string> expected;
    if (shortest) add_ways(start, "", shortest->presses, wins, expected);
    const Board from = board_of(start);
    const Board to = read_target(Source::from_text(naive::text_of(target)), from);
    std::vector<std::string> found;
    list_shortest_to_target(
        from, to, [&](const Moves& moves) { return found.push_back(moves.to_string()), true; });
    ASSERT_EQ(found, expected) << naive::text_of(start) << ' ' << naive::text_of(target);
    ASSERT_EQ(solve_target(from, to, {true}).value_or(Solution{{}, 0}).shortest_count,
              BigInt(expected.size()));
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
        if (after != boards[next]) {
          expected += naive::text_of(boards[next]) + move + naive::text_of(after) + '\n';
        }
        if (std::find(boards.begin(), boards.end(), after) == boards.end()) boards.push_back(after);
      }
    }
    std::string found;
    list_edges(board_of(boards[0]), [&](const Edge& edge) {
      found.append(edge.from_board)
          .append(1, static_cast<char>(edge.press))
          .append(edge.to_board) += '\n';
      return naive::text_of(boards.at(edge.to)) == edge.to_board;
    });
    ASSERT_EQ(found, expected);
  }
}

TEST(Packs, AreGradedUniqueWithoutIdlePartsOrTwins) {
  const PackOptions options{{.layout = RandomLayout{{4, 4}, 2, Position{1, 1}},
                             .boxes = {{'G', 1}, {'B', 2}},
                             .sink = "G",
                             .min_presses = 3,
                             .budget = {.timeout_seconds = 600}},
                            16,
                            10,
                            true,
                            true};
  const std::vector<Puzzle> pack = generate_pack(options);
  ASSERT_EQ(pack.size(), 16);
  std::set<naive::Grid> images;
  for (std::size_t index = 0; index < pack.size(); ++index) {
    naive::Grid grid = grid_of(pack[index].board);
    EXPECT_EQ(pack[index].presses, 3 + (index * 7 + 7) / 15);
    EXPECT_EQ(grid[1][1], '@');
    EXPECT_EQ(naive_presses(grid, "G"), pack[index].presses);
    EXPECT_EQ(naive_sinking(grid, "G").value_or(naive::Shortest{}).ways, 1);
    EXPECT_TRUE(images.insert(grid).second);
    naive::Grid transposed = grid;
    for (std::size_t cell = 0; cell < 16; ++cell) {
      naive::Grid fewer = grid;
      const char part = transposed[cell % 4][cell / 4] =
          std::exchange(fewer[cell / 4][cell % 4], '.');
      EXPECT_TRUE((part != '+' && part != 'B') || naive_presses(fewer, "G") != pack[index].presses);
    }
    images.insert(transposed);
  }
  EXPECT_EQ(generate_pack(options).back().board, pack.back().board);
}

}  // namespace
}  // namespace settle::tilt
