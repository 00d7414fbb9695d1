#include <gmock/gmock.h>

#include <unordered_set>

#include "support/samples.hpp"

namespace settle {
namespace {

using tilt::Role;

TEST(Board, IsMadeFromCells) {
  EXPECT_EQ(tilt::Board::from_cells({2, 2}, {{Role::kBox}, {}, {Role::kWall}, {Role::kHole}})
                .to_string('/'),
            "#./+@");
  const tilt::Board odd =
      tilt::Board::from_cells({1, 3}, {{Role::kBox, '#'}, {Role::kBox, 'G'}, {Role::kWall, '%'}});
  EXPECT_EQ(odd.at(0, 0).role, Role::kBox);
  EXPECT_EQ(tilt::parse_board(odd.to_string(), odd.legend()), odd);
  EXPECT_THAT(error_of([] {
                tilt::Board::from_cells({1, 2}, {{}});
              }),
              testing::HasSubstr("of 1 cell"));
  EXPECT_THAT(error_of([] {
                tilt::Board::from_cells({1, 2}, {{Role::kBox, 'a'}, {Role::kWall, 'a'}});
              }),
              testing::HasSubstr("two roles"));
  EXPECT_THROW(tilt::Board::from_cells({1, 1}, {{Role::kBox, '/'}}), InputError);
  EXPECT_THROW(tilt::Board::from_cells({0, 0}, {}), InputError);
}

TEST(Board, ComparesAndHashesByMeaning) {
  std::unordered_set<tilt::Board> boards;
  for (const char* text : {"#./..", "10/00", "#...", "G#O", "G+@", "g+@", "G@+"}) {
    boards.insert(tilt::parse_board(text));
  }
  EXPECT_EQ(boards.size(), 5);
  EXPECT_NE(tilt::parse_board("#./.."), tilt::parse_board("#..."));
}

TEST(Board, SlidesAgreeWithTheNaiveTwin) {
  Random random(11);
  for (int round = 0; round < 500; ++round) {
    const naive::Grid grid = random_grid(random, random_size(random, 6), "....GBR+@");
    const char press = random_presses(random, 1)[0];
    const naive::Grid after = naive::press(grid, press);
    const tilt::Pressed found =
        tilt::press_with_slides(board_of(grid), static_cast<tilt::Press>(press));
    ASSERT_EQ(grid_of(found.board), after);
    ASSERT_EQ(std::ssize(found.slides),
              naive::count_of(grid, 'G') + naive::count_of(grid, 'B') + naive::count_of(grid, 'R'));
    for (const tilt::Slide& slide : found.slides) {
      ASSERT_EQ(after[slide.to.row][slide.to.column],
                slide.sinks ? '@' : grid[slide.from.row][slide.from.column]);
    }
  }
  EXPECT_THAT(tilt::press_with_slides(tilt::parse_board("@.@.G"), tilt::Press::kLeft).slides,
              testing::ElementsAre(tilt::Slide{{0, 4}, {0, 2}, true}));
}

TEST(Board, KnowsHowASinkingGameStands) {
  const auto standing = [](const char* board) {
    return tilt::standing_of(tilt::parse_board("GGB@"), tilt::parse_board(board), "G");
  };
  EXPECT_EQ(standing("G.B@"), tilt::Standing::kPlaying);
  EXPECT_EQ(standing("..B@"), tilt::Standing::kWon);
  EXPECT_EQ(standing("...@"), tilt::Standing::kLost);
}

TEST(Board, GivesTheTermsOfItsCount) {
  const tilt::CountTerms terms = tilt::count_terms(tilt::parse_board("###./#.../....")).value();
  EXPECT_THAT((std::array{terms.row_fillings.value, terms.column_fillings.value,
                          terms.row_orders.value, terms.column_orders.value}),
              testing::ElementsAre(16, 27, 6, 12));
  const tilt::CountTerms rows_only =
      tilt::count_terms(tilt::parse_board("#../.../##."), {5}).value();
  EXPECT_TRUE(rows_only.rests_horizontally && !rows_only.rests_vertically &&
              rows_only.row_fillings.reduced);
  EXPECT_EQ(rows_only.row_fillings.value, 4);
  EXPECT_FALSE(tilt::count_terms(tilt::parse_board("#+")));
}

}  // namespace
}  // namespace settle
