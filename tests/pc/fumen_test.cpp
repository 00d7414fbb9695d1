// The fumen codec. A round trip cannot see a mistake that the reader and the writer share, so each
// part of the format also has a fixed text, worked out from the format's description.
#include <gmock/gmock.h>

#include <map>

#include "base/random.hpp"
#include "pc/fumen/board.hpp"
#include "pc/fumen/escape.hpp"
#include "pc/fumen/pasted_text.hpp"
#include "pc/players_text.hpp"

namespace settle::pc::players_text {
namespace {

using fumen::Page;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAreArray;

void expect_fumen(const std::string& text, const std::vector<Page>& pages) {
  EXPECT_EQ(fumen::encode(pages), text);
  EXPECT_EQ(fumen::decode(text), pages) << text;
}

std::string decoding_refusal(const std::string& text) {
  return refusal_of([&] { fumen::decode(text); });
}

std::string encoding_refusal(const Page& page) {
  return refusal_of([&] { fumen::encode({page}); });
}

Rows rows_after(const Page& page) {
  fumen::Board board(page);
  board.advance(page);
  return board.rows();
}

TEST(Fumens, HaveKnownTexts) {
  expect_fumen("v115@vhAAgH", {Page{}});
  expect_fumen("v115@bhD8PeAgH", {{.board = {"####......"}}});
  expect_fumen("v115@RhilEeR4glRpDeR4wwJeAgH", {{.board = {"LLL.....SS", "LOO....SST"}}});
  expect_fumen("v115@lhA8IeAgH", {{.garbage = "#........."}});
  expect_fumen("v115@vhATJJ", {{.piece = fumen::Piece{.name = 'O'}}});
  expect_fumen("v115@vhAAYJ", {{.rise = true}});
  expect_fumen("v115@vhAAQL", {{.mirror = true}});
  expect_fumen("v115@vhAAgl", {{.lock = false}});
  expect_fumen("v115@vhAAgWBABBAAA", {{.comment = "a"}});
}

TEST(Fumens, CountUnchangedFieldsInOneDigit) {
  expect_fumen("v115@vhCAgHAAAAAA", std::vector<Page>(3));

  const std::vector<Page> pages(66);
  std::string text = fumen::encode(pages);
  EXPECT_EQ(fumen::decode(text), pages);
  EXPECT_EQ(text.find('?'), 47);
  EXPECT_EQ(text.find('?', 48), 95);

  std::erase(text, '?');
  EXPECT_EQ(text, "v115@vh/AgH" + std::string(63 * 3, 'A') + "vhBAAAAAA");
}

TEST(Fumens, OfVersion110HaveAShorterField) {
  EXPECT_EQ(fumen::decode("v110@neD3vbA4G"), std::vector<Page>{{.board = {"####......"}}});
}

TEST(Fumens, StoreOrientationsThatLookAlikeByOneCell) {
  const auto around_stored_cell = [](const fumen::Piece& piece) {
    const Offset stored = fumen::stored_offset(piece);
    return fumen::cells_of(
        {.name = piece.name, .turns = piece.turns, .x = -stored.x, .y = -stored.y});
  };
  for (const char name : {'O', 'I', 'S', 'Z'}) {
    const int period = name == 'O' ? 1 : 2;
    for (int turns = period; turns < 4; ++turns) {
      EXPECT_THAT(
          around_stored_cell({.name = name, .turns = turns}),
          UnorderedElementsAreArray(around_stored_cell({.name = name, .turns = turns - period})))
          << name << turns;
    }
  }
}

TEST(Fumens, LockThenClearThenRiseThenMirror) {
  Page page{.board = {"L.........", "######...."},
            .garbage = "#.########",
            .piece = fumen::Piece{.name = 'I', .x = 7}};
  EXPECT_THAT(rows_after(page), ElementsAre("L........."));
  page.rise = true;
  EXPECT_THAT(rows_after(page), ElementsAre("L.........", "#.########"));
  page.mirror = true;
  EXPECT_THAT(rows_after(page), ElementsAre(".........L", "########.#"));
  page.lock = false;
  EXPECT_EQ(rows_after(page), page.board);
}

std::string random_fumen_row(Random& random) {
  std::string row = "#";
  while (row.size() < fumen::kColumns) row += random.pick(std::string_view("..#TILJSZO"));
  return row;
}

Page random_page(Random& random) {
  Page page{.comment = random.pick(std::vector<std::string>{"", "hold", "100% é", "パフェ 😀"}),
            .lock = !random.one_in(4),
            .rise = random.one_in(4),
            .mirror = random.one_in(4)};
  const std::size_t rows = random.one_in(2) ? 0 : random.between(1, fumen::kRows);
  while (page.board.size() < rows) page.board.push_back(random_fumen_row(random));
  if (random.one_in(4)) page.garbage = random_fumen_row(random);

  const fumen::Piece piece{.name = random.pick(kTetrominoes),
                           .turns = static_cast<int>(random.below(4)),
                           .x = static_cast<int>(random.below(fumen::kColumns)),
                           .y = static_cast<int>(random.below(2 * fumen::kRows))};
  if (fumen::is_inside(piece)) page.piece = piece;
  return page;
}

TEST(Fumens, ReadBackAsTheyWereWritten) {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    std::vector<Page> pages(random.between(1, 5));
    for (Page& page : pages) page = random_page(random);
    const std::string text = fumen::encode(pages);
    ASSERT_EQ(fumen::decode(text), pages) << text;
  }

  const std::vector<Page> above_the_top = fumen::decode("v115@vhAViH");
  EXPECT_EQ(fumen::decode(fumen::encode(above_the_top)), above_the_top);
}

TEST(Fumens, EscapeCommentsAsJavaScriptDoes) {
  const std::string text = "a@*_+-./ %é段😀";
  const std::string escaped = "a@*_+-./%20%25%E9%u6BB5%uD83D%uDE00";
  EXPECT_EQ(fumen::escaped(text), escaped);
  EXPECT_EQ(fumen::unescaped(escaped), text);

  EXPECT_EQ(fumen::escaped("\xff"), "%uFFFD");
  EXPECT_EQ(fumen::unescaped("%zz%u12 %4"), "%zz%u12 %4");
  EXPECT_EQ(fumen::unescaped("%uDE00%uD83Dx%uD83D"), "\uFFFD\uFFFDx\uFFFD");
}

TEST(Fumens, ComeInLinksAndSentences) {
  const std::string data = "9gD8DeF8CeG8BeH8CeC8JeAgH";
  const std::vector<std::string> texts{
      "https://fumen.zui.jp/?D115@" + data, "v115@" + data + ',',
      "v115@" + data + "#english.js",       "see (m115%40" + data + ") here",
      "?v115@" + data + "&mode=1",          "v115@9gD8DeF8?CeG8\r\n BeH8CeC8JeAgH."};
  for (const std::string& text : texts) {
    EXPECT_EQ(field_in(text).rows, kOpenerRows) << text;
  }
  for (const char* text : {"", "v115", "115@vhAAgH", "x115@vhAAgH", "v215@vhAAgH", "v11a@vhAAgH"}) {
    EXPECT_FALSE(fumen::is_fumen(text)) << text;
  }
}

TEST(Fumens, ComeInLists) {
  EXPECT_THAT(fumen::split_fumens("a v115@A#1:1,v115@B\nhttp://b/?d115@Cv115@D\n"),
              ElementsAre("v115@A#1:1", "v115@B", "d115@C", "v115@D\n"));
}

TEST(Fumens, AreCutToARangeOfPages) {
  const std::map<std::string, std::size_t> pages_in_range{{"#1:3", 3}, {"#:2", 2}, {"#4:", 2},
                                                          {"#2", 4},   {"#", 5},   {"#2:3).", 2}};
  for (const auto& [range, pages] : pages_in_range) {
    EXPECT_EQ(fumen::decode(kGlued + range).size(), pages) << range;
  }
  EXPECT_EQ(fumen::decode(kGlued + "#4:").front(), fumen::decode(kGlued)[3]);

  for (const std::string range : {"#0:2", "#3:2", "#1:6", "#1:2:3"}) {
    EXPECT_EQ(decoding_refusal(kGlued + range),
              "'" + range + "' is no range of this fumen's 5 pages");
  }
}

TEST(Fumens, ThatAreDamagedAreRefused) {
  EXPECT_EQ(decoding_refusal("vhAAgH"), "this is no fumen");
  EXPECT_EQ(decoding_refusal("v115@vhAAgH v115@vhAAgH"), "there is more than one fumen here");
  EXPECT_THAT(decoding_refusal("v105@7eAAAAAA"), HasSubstr("version 105"));
  EXPECT_EQ(decoding_refusal("v115@vh*AgH"), "'*' cannot be in a fumen");
  EXPECT_EQ(decoding_refusal("v115@vhBAgHA"),
            "page 2 of the fumen is cut short, at character 6 of its data");
  EXPECT_THAT(decoding_refusal("v115@bhbhAgH"), HasSubstr("has too many cells"));
  EXPECT_THAT(decoding_refusal("v115@AA"), HasSubstr("has a cell of no colour"));
  EXPECT_THAT(decoding_refusal("v115@//"), HasSubstr("has a cell of no colour"));
  EXPECT_THAT(decoding_refusal("v115@vhARgH"), HasSubstr("has a piece outside the field"));
}

TEST(Fumens, AreNotWrittenOfPagesThatDoNotFit) {
  EXPECT_EQ(refusal_of([] { fumen::encode({}); }), "a fumen needs a page");
  for (const Page& page :
       {Page{.board = {"###"}}, Page{.board = {"A........."}},
        Page{.board = Rows(24, "#........."), .lock = false}, Page{.garbage = ""}}) {
    EXPECT_THAT(encoding_refusal(page), HasSubstr("up to 23 rows of 10 cells"));
  }
  for (const fumen::Piece piece :
       {fumen::Piece{.name = 'X', .x = 4}, fumen::Piece{.turns = 4, .x = 4}, fumen::Piece{.x = 0},
        fumen::Piece{.x = 9}, fumen::Piece{.turns = 2, .x = 4}, fumen::Piece{.x = 4, .y = 23}}) {
    EXPECT_THAT(encoding_refusal({.piece = piece}), HasSubstr("inside the field"));
  }
  EXPECT_EQ(encoding_refusal({.comment = std::string(4095, 'a')}), "no refusal");
  EXPECT_THAT(encoding_refusal({.comment = std::string(4096, 'a')}), HasSubstr("at most 4,095"));
}

}  // namespace
}  // namespace settle::pc::players_text
