// The rule of the game: its plain statement, the public Well and the naive twin, move by move.
#include <gmock/gmock.h>

#include <array>

#include "drop/model/plain_well.hpp"
#include "problems.hpp"

namespace settle::drop {
namespace {

/// Plays each move on all three, and expects them to agree.
class ThreeWells {
 public:
  ThreeWells(const Rules& rules, const naive::Rows& start)
      : twin_{rules.columns, rules.ceiling.value_or(SIZE_MAX), start},
        plain_(rules, stack_of(start).rows),
        well_(rules, stack_of(start)) {}

  /// Returns whether the move was legal. An illegal one changes nothing.
  bool play(const Shape& shape, std::size_t column) {
    std::optional<naive::Well> next = twin_.after(rows_of(shape), column);
    const bool is_legal = next.has_value();
    if (next) twin_ = std::move(*next);

    EXPECT_EQ(play_plainly(shape, column), is_legal);
    EXPECT_EQ(spelled(plain_.rows(), twin_.columns), twin_.rows);

    EXPECT_EQ(well_.drop(shape, column).has_value(), is_legal);
    std::vector<Row> rows(well_.height());
    for (std::size_t row = 0; row < rows.size(); ++row) rows[row] = well_.row(row);
    EXPECT_TRUE(std::equal(rows.begin(), rows.end(), plain_.rows().begin(), plain_.rows().end()));
    EXPECT_EQ(well_.lines(), twin_.lines);
    return is_legal;
  }

  const naive::Well& twin() const { return twin_; }

 private:
  bool play_plainly(const Shape& shape, std::size_t column) {
    if (!fits_between_walls(shape, column, twin_.columns)) return false;
    PlainWell next = plain_;
    const bool is_legal = next.drop(shape, column);
    if (is_legal) plain_ = std::move(next);
    return is_legal;
  }

  naive::Well twin_;
  PlainWell plain_;
  Well well_;
};

/// `moves` are shapes and columns. Returns the final stack top first, or "illegal".
std::string played(Size size, const std::string& start,
                   const std::vector<std::pair<std::string, std::size_t>>& moves) {
  ThreeWells wells({.columns = size.columns, .ceiling = size.rows}, naive::rows_of(start));
  for (const auto& [shape, column] : moves) {
    const bool is_legal = wells.play(shape_of(shape), column);
    if (!is_legal) return "illegal";
  }
  return naive::text_of({wells.twin().rows.rbegin(), wells.twin().rows.rend()});
}

TEST(DropRule, GetsRightWhatOthersGetWrong) {
  EXPECT_EQ(played({4, 3}, "##./#../##.", {{"#/#/#", 2}}), "#.#") << "rows apart clear together";
  EXPECT_EQ(played({9, 3}, "##./#../#..", {{"#/#", 2}, {"#", 2}, {"#", 1}}), "#.#")
      << "a clear uncovers a hole";
  EXPECT_EQ(played({9, 4}, ".#..", {{"#.#/.#./#.#", 0}}), "#.#./.#../###.")
      << "block 7 straddles a bump";
  EXPECT_EQ(played({2, 2}, ".#", {{"#/#/#", 0}}), "#./#.")
      << "a clear brings a block back under the ceiling";
  EXPECT_EQ(played({2, 2}, "", {{"#/#/#", 0}}), "illegal");
  EXPECT_EQ(played({9, 3}, "#.#/.../...", {{"###/.#.", 0}}), "")
      << "the rows under a floating one are empty";
  EXPECT_EQ(played({1, 1}, "", {{"#/#/#/#", 0}}), "");
  EXPECT_EQ(played({5, 3}, "", {{"##", 2}}), "illegal");
}

TEST(DropRule, HoldsOnEveryTinyBoard) {
  // The digits of `number` in base 7 are the rows, none of which is then full.
  constexpr Row kKindsOfRow = 7;
  const Rules rules{.pieces = Rules::skku().pieces, .columns = 3, .ceiling = 4};
  for (Row number = 0; number < kKindsOfRow * kKindsOfRow * kKindsOfRow; ++number) {
    std::vector<Row> rows;
    for (Row rest = number; rest != 0; rest /= kKindsOfRow) rows.push_back(rest % kKindsOfRow);
    const ThreeWells start(rules, spelled(rows, rules.columns));

    for (const Piece& piece : rules.pieces) {
      for (std::size_t column = 0; column < rules.columns; ++column) {
        ThreeWells wells = start;
        wells.play(piece.shape, column);
      }
    }
    ASSERT_FALSE(HasFailure()) << number;
  }
}

TEST(DropRule, HoldsOnRandomShapesAndWidths) {
  Random random(1);
  std::uint64_t lines = 0;
  for (const std::size_t columns : {1, 2, 3, 4, 5, 10, 15, 16, 17, 31, 32, 33, 63, 64}) {
    for (const Size largest_shape : {Size{16, 16}, Size{3, 3}, Size{3, 3}, Size{5, 2}}) {
      const Rules rules = random_rules(random, columns, random.between(4, 30), largest_shape);
      ThreeWells wells(rules, random_rows(random, {4, columns}));
      for (int move = 0; move < 100; ++move) {
        // Piece 0 is a single cell, which makes clears common.
        const Piece& piece = random.one_in(2) ? rules.pieces[0] : random.pick(rules.pieces);
        wells.play(piece.shape, random.below(columns));
      }
      ASSERT_FALSE(HasFailure()) << columns;
      lines += wells.twin().lines;
    }
  }
  EXPECT_GT(lines, 500);
}

TEST(DropRule, HoldsDeepInTallStacks) {
  Random random(2);
  ThreeWells wells({.columns = 4, .ceiling = std::nullopt}, {});
  const std::array tower_blocks{shape_of("###"), shape_of("###/###"), shape_of("#.#/###")};
  const std::array shaft_blocks{shape_of("#"), shape_of("#/#/#")};

  // A tower goes up beside a shaft until its foot is in the row tree. Filling the shaft then clears
  // it from below, until a block over the shaft closes it.
  for (int tower = 0; tower < 2; ++tower) {
    for (int block = 0; block < 170; ++block) wells.play(random.pick(tower_blocks), 0);
    ASSERT_GT(wells.twin().rows.size(), 250);
    for (int block = 0; block < 80; ++block) wells.play(random.pick(shaft_blocks), 3);
    wells.play(shape_of("##"), 2);
    wells.play(shape_of("##"), 0);
    for (int block = 0; block < 60; ++block) wells.play(random.pick(shaft_blocks), 3);
    ASSERT_FALSE(HasFailure());
  }
  EXPECT_GT(wells.twin().lines, 300);
}

TEST(DropRule, APlainWellCanBeEmptiedForTheNextGame) {
  PlainWell well({.columns = 3, .ceiling = 2});
  EXPECT_FALSE(well.drop(shape_of("#/#/#"), 1));
  well.make_empty();
  EXPECT_TRUE(well.drop(shape_of("#./##"), 0));
  EXPECT_EQ(spelled(well.rows(), 3), naive::rows_of("#../##."));
}

TEST(DropShape, KnowsItsOutlines) {
  const Shape shape = shape_of("##./.##/..#");
  EXPECT_THAT(shape.rows(), testing::ElementsAre(0b100, 0b110, 0b011));
  EXPECT_THAT((std::array{shape.bottom(0), shape.bottom(1), shape.bottom(2), shape.bottom(3)}),
              testing::ElementsAre(2, 1, 0, 0));
  EXPECT_THAT((std::array{shape.top(0), shape.top(1), shape.top(2), shape.top(3)}),
              testing::ElementsAre(3, 3, 2, 0));
  EXPECT_EQ(shape.row(3), 0);
}

TEST(DropShape, CompletesOnlyRowsThatCoverThoseBelow) {
  EXPECT_EQ(shape_of("#./#./##").completable_rows(), 0b001);
  EXPECT_EQ(shape_of("###/.#.").completable_rows(), 0b11);
  EXPECT_EQ(shape_of("##/#./##").completable_rows(), 0b101);
}

TEST(DropShape, RefusesEmptyLinesAndLongSides) {
  const auto error_for = [](const std::vector<Row>& rows) {
    return error_of([&] { return Shape(rows); });
  };
  for (const std::vector<Row>& rows : {std::vector<Row>{}, {1, 0, 1}, {0b101}, {0b10}}) {
    EXPECT_THAT(error_for(rows), testing::HasSubstr("an empty row or column"));
  }
  EXPECT_THAT(error_for({0x1FFFF}), testing::HasSubstr("at most 16x16"));
  EXPECT_THAT(error_for(std::vector<Row>(17, 1)), testing::HasSubstr("at most 16x16"));
  EXPECT_EQ(error_for(std::vector<Row>(16, 0xFFFF)), "no error");
}

}  // namespace
}  // namespace settle::drop
