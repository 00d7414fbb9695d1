// The public Well and Rules beyond the rule itself, and the tree that holds a tall stack.
#include <gmock/gmock.h>

#include <unordered_set>

#include "drop/model/row_tree.hpp"
#include "problems.hpp"

namespace settle::drop {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Indexes into Rules::tetromino().
constexpr std::size_t kQ = 0;
constexpr std::size_t kI = 4;

TEST(DropWell, ShowsEachStepAndTheFinalStack) {
  const Rules rules = Rules::tetromino();
  std::vector<std::size_t> landing_rows;
  const Well well = play(rules, {{kQ, 0}, {kI, 1}}, {},
                         [&](const Step& step) { landing_rows.push_back(step.landing.row); });

  EXPECT_THAT(landing_rows, ElementsAre(0, 2));
  EXPECT_EQ(well.to_string(), "0111100000\n1100000000\n1100000000\n");
  EXPECT_EQ(well.column_height(0), 2);
  EXPECT_EQ(well.landing_row(rules.pieces[kQ].shape, 4), 3);
  EXPECT_THROW(well.landing_row(rules.pieces[kQ].shape, 9), std::out_of_range);
  EXPECT_THROW(well.column_height(10), std::out_of_range);
}

TEST(DropWell, SaysWhichRowsALandingCleared) {
  Well well({.columns = 3}, stack_from("##./#../##./#.#"));
  const Landing landing = well.drop(shape_of("#/#/#"), 2).value();
  EXPECT_EQ(landing.row, 1);
  EXPECT_EQ(landing.cleared, 0b101);
}

TEST(DropWell, NamesTheBadMove) {
  const auto error_for = [](const Rules& rules, const std::vector<Move>& moves) {
    return error_of([&] { play(rules, moves); });
  };
  Rules rules = Rules::tetromino();
  EXPECT_THAT(error_for(rules, {{kQ, 0}, {kQ, 9}}), HasSubstr("move 2 ('Q 9'): the block is over"));
  EXPECT_THAT(error_for(rules, {{7, 0}}), HasSubstr("move 1: the rules have no piece at index 7"));
  EXPECT_THAT(error_for(Rules::skku(), {{1, 0}}), HasSubstr(stand_in_error("2").cause()));

  rules.columns = 3;
  rules.ceiling = 3;
  EXPECT_THAT(error_for(rules, {{kI, 0}}), HasSubstr("the block is 4 wide, but the well only 3"));
  EXPECT_THAT(error_for(rules, {{kQ, 0}, {kQ, 0}}), HasSubstr("above the ceiling of 3 rows"));
}

TEST(DropWell, RefusesSizesAndStartsThatDoNotFit) {
  const auto error_for = [](const Rules& rules, const Stack& start) {
    return error_of([&] { return Well(rules, start); });
  };
  EXPECT_THAT(error_for({.columns = 0}, {}), HasSubstr("1 to 64 columns wide, not 0"));
  EXPECT_THAT(error_for({.columns = 65}, {}), HasSubstr("1 to 64 columns wide, not 65"));
  EXPECT_THAT(error_for({.ceiling = 0}, {}), HasSubstr("rows tall, not 0"));
  EXPECT_THAT(error_for({.ceiling = kMaxRows + 1}, {}), HasSubstr("rows tall, not 20000001"));
  EXPECT_THAT(error_for({}, stack_from("#.")), HasSubstr("2 columns wide, but the well is 10"));

  const Rules tiny{.columns = 2, .ceiling = 1};
  EXPECT_THAT(error_for(tiny, stack_from("#./#.")), HasSubstr("2 rows tall, but the ceiling"));
  EXPECT_THAT(error_for(tiny, {.columns = 2, .rows = {0b11}}), HasSubstr("a full row"));
  EXPECT_THAT(error_for(tiny, {.columns = 2, .rows = {0b100}}), HasSubstr("past its side"));
  EXPECT_EQ(error_for(tiny, {.columns = 2, .rows = {0b01, 0, 0}}), "no error");
}

TEST(DropWell, EqualsAWellWithTheSameCells) {
  const Rules rules = Rules::tetromino();
  const std::unordered_set<Well> wells{
      play(rules, {{kQ, 0}, {kQ, 2}}), play(rules, {{kQ, 2}, {kQ, 0}}),
      play(rules, {{kI, 0}, {kI, 0}}), play(rules, {{kQ, 0}, {kQ, 3}})};
  EXPECT_EQ(wells.size(), 2);
  EXPECT_NE(play(rules, {{kQ, 0}}), play(rules, {{kQ, 1}}));
  EXPECT_NE(Well({.ceiling = 5}), Well({.ceiling = 6}));
}

TEST(DropWell, CopiesAreIndependentEvenAfterAMove) {
  const Well original = play(Rules::tetromino(), {{kQ, 0}});
  Well copy = original;
  const Well taken = std::move(copy);
  copy = original;
  copy.drop(shape_of("#"), 0);
  EXPECT_EQ(copy.height(), 3);
  EXPECT_EQ(original.height(), 2);
  EXPECT_EQ(taken, original);
}

TEST(DropSetup, ANewPieceTakesOverAnAlias) {
  const Rules rules = drop::Setup{.pieces = {parse_piece("o=#"), parse_piece("t=##")}}.resolve("I");
  EXPECT_EQ(rules.find("O"), 7);
  EXPECT_EQ(rules.find("Q"), kQ);
  EXPECT_EQ(rules.pieces[rules.find("T").value()].shape, shape_of("##"));
  EXPECT_EQ(rules.pieces.size(), 8);
  EXPECT_EQ(rules.find(""), std::nullopt);
}

TEST(DropSetup, RealShapesReplaceOnlyStandIns) {
  const drop::Setup setup{
      .real_shapes = {parse_piece("1=#"), parse_piece("2=#"), parse_piece("9=#")}};
  const Rules rules = setup.resolve("1");
  EXPECT_EQ(rules.pieces.size(), 8);
  EXPECT_EQ(rules.pieces[0].shape, shape_of("#./#./##"));
  EXPECT_EQ(rules.pieces[1].shape, shape_of("#"));
  EXPECT_TRUE(rules.can_play(rules.pieces[1]));
  EXPECT_FALSE(rules.can_play(rules.pieces[5]));
}

std::size_t naive_column_height(const std::vector<Row>& rows, std::size_t column) {
  std::size_t height = rows.size();
  while (height > 0 && ((rows[height - 1] >> column) & 1) == 0) --height;
  return height;
}

TEST(DropRowTree, BehavesLikeAVector) {
  constexpr int kSteps = 8000;
  Random random(3);
  RowTree tree;
  std::vector<Row> rows;
  for (int step = 0; step < kSteps; ++step) {
    // The tree grows in the first half, and shrinks in the second. Most rows are empty, so that the
    // top of a column may be many leaves down.
    const bool appends = random.one_in(step < kSteps / 2 ? 30 : 90);
    if (appends || rows.empty()) {
      for (std::size_t i = 0; i < RowTree::kLeafRows; ++i) {
        rows.push_back(random.one_in(50) ? random.below(256) : 0);
      }
      tree.append(std::span(rows).last<RowTree::kLeafRows>());
    }

    const std::size_t changed = random.below(rows.size());
    ASSERT_EQ(tree.get(changed), rows[changed]);
    rows[changed] ^= 1;
    tree.set(changed, rows[changed]);

    const std::size_t erased = random.below(rows.size());
    tree.erase(erased);
    rows.erase(rows.begin() + static_cast<std::ptrdiff_t>(erased));

    const std::size_t column = random.below(9);
    ASSERT_EQ(tree.height_of(column), naive_column_height(rows, column));
    ASSERT_EQ(tree.size(), rows.size());
  }
}

}  // namespace
}  // namespace settle::drop
