#include <gmock/gmock.h>

#include <unordered_set>

#include "support/samples.hpp"

namespace settle {
namespace {

TEST(PlayedMoves, GiveTheWellOrNameTheBadMove) {
  const drop::Rules rules = drop::Rules::tetromino();
  std::vector<std::size_t> rows;
  const drop::Well well = drop::play(rules, {{0, 0}, {4, 1}}, {}, [&](const drop::Step& step) {
    rows.push_back(step.landing.row);
  });
  EXPECT_EQ(well.to_string(), "0111100000\n1100000000\n1100000000\n");
  EXPECT_THAT(rows, testing::ElementsAre(0, 2));
  EXPECT_EQ(well.column_height(0), 2);
  EXPECT_EQ(well.landing_row(rules.pieces[0].shape, 4), 3);
  EXPECT_THROW(well.landing_row(rules.pieces[0].shape, 9), std::out_of_range);
  EXPECT_THAT(error_of([&] {
                drop::play(rules, {{0, 0}, {0, 9}});
              }),
              testing::HasSubstr("move 2 ('Q 9'): the block is over"));
  EXPECT_THROW(drop::play(rules, {{7, 0}}), InputError);
}

TEST(PlayedMoves, GiveEqualWellsInAnotherOrder) {
  const drop::Rules rules = drop::Rules::tetromino();
  const std::unordered_set<drop::Well> wells{
      drop::play(rules, {{0, 0}, {0, 2}}), drop::play(rules, {{0, 2}, {0, 0}}),
      drop::play(rules, {{4, 0}, {4, 0}}), drop::play(rules, {{0, 0}, {0, 3}})};
  EXPECT_EQ(wells.size(), 2);
  EXPECT_NE(drop::play(rules, {{0, 0}}), drop::play(rules, {{0, 1}}));
}

}  // namespace
}  // namespace settle
