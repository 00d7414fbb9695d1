// Reading fields and setups, from rows and from fumens.
#include <gmock/gmock.h>

#include "pc/players_text.hpp"

namespace settle::pc::players_text {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

std::vector<Field> setups_in(const std::vector<fumen::Page>& pages) {
  return read_setups(Source::from_text(fumen::encode(pages)));
}

TEST(Fields, ReadTheSameInEveryAlphabet) {
  for (const char* text : {"##../#...", "XX__\nx___\n", "1100\n1000\n", "GG../g..."}) {
    const Field field = field_in(text);
    EXPECT_THAT(field.rows, ElementsAre("##..", "#...")) << text;
    EXPECT_EQ(field.columns, 4) << text;
  }
  EXPECT_THAT(field_in("qq.t/QO.T").rows, ElementsAre("OO.T", "OO.T"));
  EXPECT_THAT(field_in("").rows, ElementsAre());
}

TEST(Fields, TakeXForAPieceOnlyWhereItIsNoPlainCell) {
  const Rules rules{.pieces = {drop::parse_piece("X=.#./###/.#."), drop::parse_piece("DOT=#")}};
  EXPECT_THAT(read_field(Source::from_text("X.D./#..."), rules).rows, ElementsAre("X.D.", "#..."));
  EXPECT_THAT(read_field(Source::from_text("X_D_/X___"), rules).rows, ElementsAre("#.D.", "#..."));
}

TEST(Fields, AreNeitherMergedNorCutDownToTheirFirstPage) {
  EXPECT_THROW(field_in("4\nXXXXXX____\nXXXXXX____\n\nXXXX____XX\nXXXX____XX\n"), InputError);
  EXPECT_EQ(field_in("XXXXXX____\nXXXXXX____\n\n# the end\n").rows, kTwoRows);
  EXPECT_THAT(refusal_of([] { field_in(kGlued); }), HasSubstr("this fumen has 5 pages"));
  EXPECT_EQ(field_in(fumen::encode({{.board = kTwoRows}, {.board = kTwoRows}})).rows, kTwoRows);
}

TEST(Fields, AreChosenByPageWithinARange) {
  const auto page_of = [](const std::string& text, std::size_t page) {
    return read_field(Source::from_text(text), {}, page).rows;
  };
  EXPECT_THAT(page_of(kGlued, 1), ElementsAre("...IIII..."));
  EXPECT_EQ(field_in(kGlued + "#5:5").rows, page_of(kGlued, 5));
  EXPECT_EQ(page_of(kGlued + "#3:", 2), page_of(kGlued, 4));
  EXPECT_EQ(refusal_of([&] { page_of(kGlued, 6); }), "there is no page 6: this fumen has 5 pages");
  EXPECT_EQ(refusal_of([&] { page_of(kGlued, 0); }), "there is no page 0: this fumen has 5 pages");
  EXPECT_EQ(refusal_of([&] { page_of("##..", 2); }), "only a fumen has pages");
}

TEST(Fields, HoldThePagesPieceOnlyIfItLocks) {
  fumen::Page page{.piece = fumen::Piece{.name = 'T', .x = 1}};
  EXPECT_THAT(field_in(fumen::encode({page})).rows, ElementsAre(".T........", "TTT......."));
  page.lock = false;
  EXPECT_THAT(field_in(fumen::encode({page})).rows, ElementsAre());
}

TEST(Fields, FromASpreadsheetMustNotHaveLostColumns) {
  EXPECT_THAT(refusal_of([] { field_in("X,X,,X\nX,,,X\n"); }),
              HasSubstr("could be 4 columns wide"));
  EXPECT_THAT(field_in("X,X,,,,,,,,X\nX,,,,,,,,,X\n").rows,
              ElementsAre("##.......#", "#........#"));
}

TEST(SetupReader, KeepsTheRowsThatClearOnTheWay) {
  const std::vector<Field> setups = setups_in(
      {{.board = {"....SSZZLL", "..#......."}, .piece = fumen::Piece{.name = 'I', .x = 1, .y = 1}},
       {.board = {"..#......."}, .piece = fumen::Piece{.name = 'O'}}});

  ASSERT_EQ(setups.size(), 1);
  EXPECT_THAT(setups[0].rows, ElementsAre("OO........", "IIII######", "OO#......."));
  ASSERT_EQ(setups[0].cut.size(), 2);
  EXPECT_EQ(setups[0].cut[1].piece, "O");
  EXPECT_THAT(setups[0].cut[1].cells,
              UnorderedElementsAre(Offset{0, 0}, Offset{1, 0}, Offset{0, 2}, Offset{1, 2}));
}

TEST(SetupReader, TakesEachPageThatPlacesNothingForASetup) {
  const std::vector<Field> setups =
      setups_in({{.board = {"IIII......"}}, {.board = {"#IIII....."}}});

  ASSERT_EQ(setups.size(), 2);
  EXPECT_THAT(setups[1].rows, ElementsAre("#IIII....."));
  EXPECT_TRUE(setups[1].cut.empty());
}

TEST(SetupReader, RefusesPagesThatAreNotOneSetup) {
  const fumen::Piece square{.name = 'O'};
  const auto refusal_for = [](const std::vector<fumen::Page>& pages) {
    return refusal_of([&] { setups_in(pages); });
  };
  EXPECT_THAT(refusal_for({{.piece = square}, {}}), HasSubstr("page 2 redraws the field"));
  EXPECT_THAT(refusal_for({{.piece = square, .mirror = true}}), HasSubstr("page 1 does not just"));
  EXPECT_THAT(refusal_for({{.piece = square, .rise = true}}), HasSubstr("page 1 does not just"));
  EXPECT_THAT(refusal_for({{.board = {"#........."}, .piece = square}}), HasSubstr("overlaps"));
}

TEST(SetupReader, GivesSetupsThatAreCoveredByWholeQueues) {
  EXPECT_EQ(cover_of("v115@vhATJJ", "O,I,*;T,S,Z"), "7/8");
  EXPECT_EQ(cover_of(kGlued + "#1:3", "*p7"), "384/5040");
  EXPECT_EQ(cover_of(kGlued, "*p3"), "0/210");
  EXPECT_EQ(cover_of("v115@vhATJJ,v115@vhATJJ", "*p2"), "12/42");
  EXPECT_EQ(cover_of("v115@vhCTJJRwfVwB", "[OT]!"), "2/2") << "one page's piece does not lock";
  EXPECT_EQ(cover_of("v115@bhJ8JeTEJ", "O"), "1/1") << "the first page has a full row";
}

}  // namespace
}  // namespace settle::pc::players_text
