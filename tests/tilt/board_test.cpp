// The model: making and comparing boards, the plain rule, and the meaning of symbols.
#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <unordered_set>

#include "base/ascii.hpp"
#include "support/samples.hpp"
#include "tilt/model/board_data.hpp"
#include "tilt/model/sink.hpp"
#include "tilt/model/symmetry.hpp"

namespace settle::tilt {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Board, FromCellsUsesTheUsualSymbols) {
  const Board board = Board::from_cells({2, 2}, {{Role::kBox}, {}, {Role::kWall}, {Role::kHole}});
  EXPECT_EQ(board.to_string('/'), "#./+@");
  EXPECT_EQ(all_symbols(board.legend()), "");
}

TEST(Board, FromCellsFindsTheLegendThatItNeeds) {
  const Board board =
      Board::from_cells({1, 3}, {{Role::kBox, '#'}, {Role::kBox, 'G'}, {Role::kWall, '%'}});
  EXPECT_EQ(board.legend().box, "#G");
  EXPECT_EQ(board.legend().wall, "%");
  EXPECT_EQ(parse_board(board.to_string(), board.legend()), board);

  // Each of these has its usual role, but the reader would refuse them together.
  const Board mixed = Board::from_cells({1, 2}, {{Role::kBox, '#'}, {Role::kEmpty, '0'}});
  EXPECT_EQ(mixed.legend().empty, "0");
}

TEST(Board, FromCellsRefusesWhatIsNoBoard) {
  const auto error = [](Size size, const std::vector<Cell>& cells) {
    return error_of([&] { Board::from_cells(size, cells); });
  };
  EXPECT_THAT(error({1, 2}, {Cell{}}), HasSubstr("a 1x2 board cannot be made of 1 cell"));
  EXPECT_THAT(error({1, 2}, {{Role::kBox, 'a'}, {Role::kWall, 'a'}}), HasSubstr("two roles"));
  EXPECT_THAT(error({1, 1}, {{Role::kBox, '/'}}), HasSubstr("cannot use '/'"));
  EXPECT_THAT(error({0, 0}, {}), HasSubstr("1 to 32000 rows and columns"));
  EXPECT_THAT(error({1, kMaxSide + 1}, {}), HasSubstr("1 to 32000 rows and columns"));
}

TEST(Board, GivesItsCellsAndRows) {
  const Board board = parse_board("G.+/..B");
  EXPECT_EQ(board.size(), (Size{2, 3}));
  EXPECT_EQ(board.at(1, 2).symbol, 'B');
  EXPECT_EQ(board.at(0, 2).role, Role::kWall);
  EXPECT_EQ(board.row(1), "..B");
  EXPECT_EQ(board.to_string(), "G.+\n..B");
  EXPECT_TRUE(board.has(Role::kWall));
  EXPECT_FALSE(board.has(Role::kHole));

  EXPECT_THROW(board.at(2, 0), std::out_of_range);
  EXPECT_THROW(board.at(0, 3), std::out_of_range);
  EXPECT_THROW(board.row(2), std::out_of_range);
}

TEST(Board, LoadCountsRowsFromTheBottom) {
  EXPECT_EQ(parse_board("O#O/.../.O.").load(), 3 + 3 + 1);
  EXPECT_EQ(parse_board("+.@").load(), 0);
}

TEST(Board, ComparesAndHashesByMeaning) {
  EXPECT_EQ(parse_board("#./.."), parse_board("10/00"));
  EXPECT_EQ(parse_board("G#O"), parse_board("G+@"));
  EXPECT_NE(parse_board("#./.."), parse_board("#..."));
  EXPECT_NE(parse_board("G+@"), parse_board("g+@"));

  std::unordered_set<Board> boards;
  for (const char* text : {"#./..", "10/00", "#...", "G#O", "G+@", "g+@", "G@+"}) {
    boards.insert(parse_board(text));
  }
  EXPECT_EQ(boards.size(), 5);
}

TEST(Board, NamesTheFirstCellInWhichLayoutsDiffer) {
  const auto error = [](const char* start, const char* target) {
    return error_of([&] { check_same_layout(parse_board(start), parse_board(target), "t"); });
  };
  EXPECT_EQ(error("#.+/.@.", ".#+/#@."), "no error");
  EXPECT_THAT(error("#../..+", "#../.++"),
              HasSubstr("walls differ from the start's at row 2, column 2"));
  EXPECT_THAT(error("#.@", "#.."), HasSubstr("holes differ from the start's at row 1, column 3"));
  EXPECT_THAT(error("#.", "#./.."), HasSubstr("the target is 2x2, but the start is 1x2"));
}

TEST(Board, GivesTheTermsOfItsCount) {
  const CountTerms terms = count_terms(parse_board("###./#.../....")).value();
  EXPECT_EQ(terms.row_fillings.value, 16);
  EXPECT_EQ(terms.column_fillings.value, 27);
  EXPECT_EQ(terms.row_orders.value, 6);
  EXPECT_EQ(terms.column_orders.value, 12);

  const CountTerms rows_only = count_terms(parse_board("#../.../##."), {.modulus = 5}).value();
  EXPECT_TRUE(rows_only.rests_horizontally);
  EXPECT_FALSE(rows_only.rests_vertically);
  EXPECT_TRUE(rows_only.row_fillings.reduced);
  EXPECT_EQ(rows_only.row_fillings.value, 9 % 5);

  EXPECT_FALSE(count_terms(parse_board("#+")));
}

TEST(TiltRule, ListsTheForemostBoxFirst) {
  const Pressed result = press_with_slides(parse_board("A.B+.C@.D"), Press::kRight);
  EXPECT_EQ(result.board.to_string(), ".AB+..@.D");
  EXPECT_THAT(result.slides, ElementsAre(Slide{.from = {0, 8}, .to = {0, 8}},
                                         Slide{.from = {0, 5}, .to = {0, 6}, .sinks = true},
                                         Slide{.from = {0, 2}, .to = {0, 2}},
                                         Slide{.from = {0, 0}, .to = {0, 1}}));
}

TEST(TiltRule, ABoxSinksInTheNearestHole) {
  EXPECT_THAT(press_with_slides(parse_board("@.@.G"), Press::kLeft).slides,
              ElementsAre(Slide{.from = {0, 4}, .to = {0, 2}, .sinks = true}));
}

TEST(TiltRule, MatchesTheTwin) {
  Random random(11);
  for (int round = 0; round < 500; ++round) {
    const naive::Grid grid = random_grid(random, random_size(random, 6), "....GBR+@");
    const char press = random_presses(random, 1)[0];
    SCOPED_TRACE(naive::text_of(grid) + ' ' + press);

    const naive::Grid after = naive::press(grid, press);
    const Pressed found = press_with_slides(board_of(grid), static_cast<Press>(press));
    ASSERT_EQ(grid_of(found.board), after);

    const std::string text = naive::text_of(grid);
    ASSERT_EQ(std::ssize(found.slides), std::count_if(text.begin(), text.end(), is_letter));
    for (const Slide& slide : found.slides) {
      const char box = grid[slide.from.row][slide.from.column];
      ASSERT_EQ(after[slide.to.row][slide.to.column], slide.sinks ? '@' : box);
    }
  }
}

TEST(TiltRule, SinkingAnotherBoxLosesEvenWithTheLastWantedOne) {
  const auto standing = [](const char* board) {
    return standing_of(parse_board("GGB@"), parse_board(board), "G");
  };
  EXPECT_EQ(standing("G.B@"), Standing::kPlaying);
  EXPECT_EQ(standing("..B@"), Standing::kWon);
  EXPECT_EQ(standing("GG.@"), Standing::kLost);
  EXPECT_EQ(standing("...@"), Standing::kLost);
}

TEST(TiltRule, ChecksTheColoursThatAreNamed) {
  EXPECT_EQ(sink_colours("G, R;", "GBR"), "GR");
  EXPECT_THAT(error_of([] { sink_colours("g", "GB"); }), HasSubstr("no box of colour 'g'"));
  EXPECT_THAT(error_of([] { sink_colours("G", ""); }), HasSubstr("there are no boxes"));
  EXPECT_THAT(error_of([] { sink_colours(",", "GB"); }), HasSubstr("no colour is named"));

  EXPECT_NO_THROW(check_new_colour('g', "GB"));
  EXPECT_THAT(error_of([] { check_new_colour('G', "GB"); }), HasSubstr("given twice"));
  EXPECT_THAT(error_of([] { check_new_colour('O', ""); }), HasSubstr("cannot be a colour"));
  EXPECT_THAT(error_of([] { check_new_colour('#', ""); }), HasSubstr("cannot be a colour"));
}

TEST(TiltRule, ASquareHasEightSymmetriesAndAnOblongFour) {
  using Cells = std::vector<std::size_t>;
  EXPECT_THAT(symmetries_of({2, 3}), ElementsAre(Cells{0, 1, 2, 3, 4, 5}, Cells{3, 4, 5, 0, 1, 2},
                                                 Cells{2, 1, 0, 5, 4, 3}, Cells{5, 4, 3, 2, 1, 0}));
  EXPECT_THAT(
      symmetries_of({2, 2}),
      ElementsAre(Cells{0, 1, 2, 3}, Cells{2, 3, 0, 1}, Cells{1, 0, 3, 2}, Cells{3, 2, 1, 0},
                  Cells{0, 2, 1, 3}, Cells{1, 3, 0, 2}, Cells{2, 0, 3, 1}, Cells{3, 1, 2, 0}));
}

/// A letter for the role of each symbol: e, b, w or h, or '-' if it has none.
std::string initials_of_roles(std::string_view symbols, Notation notation, const Legend& legend) {
  std::string initials;
  for (const char symbol : symbols) {
    const std::optional<Role> role = role_of(symbol, notation, legend);
    initials += role ? "ebwh"[static_cast<std::size_t>(*role)] : '-';
  }
  return initials;
}

TEST(TiltRoles, DependOnTheNotation) {
  constexpr std::string_view kSymbols = ".+@#*01OG";
  EXPECT_EQ(initials_of_roles(kSymbols, Notation::kNoLetters, {}), "ewhb-eb--");
  EXPECT_EQ(initials_of_roles(kSymbols, Notation::kOnlyLetterO, {}), "ewhww--b-");
  EXPECT_EQ(initials_of_roles(kSymbols, Notation::kColours, {}), "ewhww--hb");
  EXPECT_EQ(initials_of_roles(kSymbols, Notation::kColours, {.box = "+", .hole = "*"}),
            "ebhwh--bb");
}

TEST(TiltRoles, OnlyLettersThatAreBoxesDecideTheNotation) {
  EXPECT_EQ(notation_of("#.1", {}), Notation::kNoLetters);
  EXPECT_EQ(notation_of("#.O", {}), Notation::kOnlyLetterO);
  EXPECT_EQ(notation_of("O.X", {}), Notation::kColours);
  EXPECT_EQ(notation_of("O.X", {.wall = "X"}), Notation::kOnlyLetterO);
}

TEST(TiltSpelling, IsKeptWhereItIsClear) {
  EXPECT_EQ(pressed("01+01", "L"), "10+10");
  EXPECT_EQ(pressed("#.O#.O+", "L"), "#O.#O.+");
  EXPECT_EQ(pressed("#G.OB", "R"), "#..OB");
  EXPECT_EQ(pressed("X#_o#", "R", "box=#,wall=X,hole=o,empty=_"), "X__o#");
}

TEST(TiltSpelling, AFullBoardGainsASymbolForEmptyCells) {
  EXPECT_EQ(pressed("##@", "R"), "..@");
  EXPECT_EQ(pressed("11@", "R"), "00@");
  EXPECT_EQ(pressed("##@", "R", "empty=_"), "__@");
}

TEST(TiltSpelling, ChangesWhereItWouldMislead) {
  EXPECT_EQ(pressed("#G.O", "R"), "+..@") << "without the G, the O would be a box";
  EXPECT_EQ(pressed("#O.@", "R"), "+..@") << "without the O, the # would be a box";
  EXPECT_EQ(pressed("X.#G@", "R"), ".X+.@") << "a lone X beside # could be the wall";
  EXPECT_EQ(pressed("./1", "U"), "#/.") << "a 1 above one row of dots would be a size";
  EXPECT_EQ(pressed("...../Board/#....", "U"), "Board/...../+....") << "Board would be a title";
}

/// Whether the reader refuses a board of the symbols that the next test draws.
bool is_refused_spelling(const std::string& text) {
  const bool has_colours = contains(text, 'G') || contains(text, 'B');
  if (!has_colours) return contains(text, '*');
  return std::count(text.begin(), text.end(), 'O') > 1;
}

TEST(TiltSpelling, ARunPipedIntoARunIsOneRun) {
  Random random(4);
  for (int round = 0; round < 1000; ++round) {
    const char* const symbols = random.pick(std::array{"GBO#*....", "O#@..", "10@+"});
    const std::string start = naive::text_of(random_grid(random, random_size(random, 3), symbols));
    if (is_refused_spelling(start)) continue;

    const std::string first = random_presses(random, 2);
    const std::string second = random_presses(random, 2);
    ASSERT_EQ(pressed(pressed(start, first), second), pressed(start, first + second))
        << start << ' ' << first << ' ' << second;
  }
}

}  // namespace
}  // namespace settle::tilt
