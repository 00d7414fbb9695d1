// Tests of what the grid reader takes for a title, a row or a blank field, through its callers.
#include <gmock/gmock.h>

#include <string>

#include "support/samples.hpp"
#include "support/savings.hpp"

namespace settle {
namespace {

/// The board on one line, or else the cause of the refusal.
std::string board_or_cause(const std::string& text) {
  try {
    return tilt::parse_board(text).to_string('/');
  } catch (const InputError& error) {
    return error.cause();
  }
}

/// All the boards of a text with a space after each, or else the cause of the refusal.
std::string boards_or_cause(const std::string& text) {
  std::string boards;
  try {
    tilt::read_boards(Source::from_text(text), [&](const tilt::Board& board) {
      boards += board.to_string('/') + ' ';
      return true;
    });
  } catch (const InputError& error) {
    return error.cause();
  }
  return boards;
}

TEST(WordsAboveBoards, AreTitlesIfTheyCannotBeRows) {
  for (const std::string title : {"Level", "problem", "GravityPuzzle", "Rhythm", "Board\nInput"}) {
    EXPECT_EQ(board_or_cause(title + "\n#.\n##"), "#./##") << title;
  }
  EXPECT_EQ(board_or_cause("level\n01010"), "01010");
  EXPECT_EQ(board_or_cause("Level\n10010\n01010"), "10010/01010");
}

TEST(WordsAboveBoards, AreTitlesIfTheyAreLabels) {
  for (const std::string label : {"Input", "BOARD", "start"}) {
    EXPECT_EQ(board_or_cause(label + "\n#...."), "#....") << label;
  }
}

TEST(WordsAboveBoards, AreRowsIfTheyFit) {
  for (const std::string board : {"RRGB/#...", "abcd/#...", "Xooo/#...", "Tile/....", "Tile/ab..",
                                  "Test/a...", "ABCD/EFGH/AB.."}) {
    EXPECT_EQ(board_or_cause(replaced(board, "/", "\n")), board);
  }
}

TEST(WordsAboveBoards, AreRefusedIfTheyCouldBeEither) {
  for (const std::string text : {"Level\n#....", "Level\nG...@", "Input\nG...@"}) {
    EXPECT_EQ(board_or_cause(text), "this line could be a title, or a row of colours") << text;
  }
}

TEST(WordsAboveBoards, AreRefusedIfTheyCouldBeMistypedRows) {
  for (const std::string text : {"abcd\n#....", "abcd\n#..", "abcd\n........", "Level\nG.@"}) {
    EXPECT_THAT(board_or_cause(text), testing::StartsWith("this row has")) << text;
  }
}

TEST(WordsAboveBoards, NeverJoinTwoBoards) {
  const std::string full_and_another = "ABCD\nEFGH\n\nAB..\n....\n";
  EXPECT_EQ(boards_or_cause(full_and_another), "ABCD/EFGH AB../.... ");
  EXPECT_THAT(board_or_cause(full_and_another), testing::HasSubstr("a second board"));
  EXPECT_THAT(board_or_cause("ABCD\nA...\n\n...."), testing::HasSubstr("a second board"));

  const std::string row_and_board = "ABCD\n\nAB..\n....\n";
  EXPECT_THAT(board_or_cause(row_and_board), testing::HasSubstr("a board of its own"));
  EXPECT_THAT(boards_or_cause(row_and_board), testing::HasSubstr("a board of its own"));

  EXPECT_EQ(board_or_cause("ABCD\n\nAB..\n\n....\n"), "ABCD/AB../....");
}

TEST(WordsAboveBoards, CountTowardsTheSizeLine) {
  EXPECT_EQ(boards_or_cause("2 4\nabcd\n....\n2 4\nbcdf\n...."), "abcd/.... bcdf/.... ");
}

TEST(WordsAboveFields, AreRowsIfTheyArePieceLetters) {
  const auto rows = [](const std::string& text) {
    return pc::read_field(Source::from_text(text)).rows;
  };
  EXPECT_THAT(rows("IOOL\nXX__"), testing::ElementsAre("IOOL", "##.."));
  EXPECT_THAT(rows("Well\nXX__"), testing::ElementsAre("##.."));
  EXPECT_THAT(rows("T spin setup\nXX__"), testing::ElementsAre("##.."));
  EXPECT_THROW(rows("Tilt\nXX__"), InputError);
  EXPECT_THROW(rows("ILAT\nXX__"), InputError);
}

TEST(BlankFields, AreEmptyCellsOnEverySmallBoard) {
  constexpr unsigned kCells = 6;
  for (const char separator : {',', ';', '\t'}) {
    // Each bit of `boxes` says whether one cell of a board of 2 rows and 3 columns has a box.
    for (unsigned boxes = 1; boxes < (1U << kCells); ++boxes) {
      std::string sheet;
      std::string board;
      for (unsigned cell = 0; cell < kCells; ++cell) {
        const bool is_box = ((boxes >> cell) & 1) != 0;
        if (is_box) sheet += '#';
        sheet += cell % 3 == 2 ? '\n' : separator;
        board += is_box ? '#' : '.';
      }
      board.insert(3, "/");

      // One separator after each full row could be a blank field or nothing.
      if (board == "##./##.") {
        EXPECT_THROW(tilt::parse_board(sheet), InputError);
        continue;
      }
      EXPECT_EQ(board_or_cause(sheet), board) << sheet;
      EXPECT_EQ(tilt::parse_board(replaced(sheet, "#", "1")), tilt::parse_board(board)) << sheet;
    }
  }
}

TEST(CleanLines, ReadAsTheyDoCellByCell) {
  Random random(1);
  for (int round = 0; round < 100; ++round) {
    const Size size{.rows = random.between(1, 6), .columns = random.between(1, 140)};
    naive::Grid grid = random_grid(random, size, "....###+");
    grid[0][0] = '.';

    // A space at the end of a row keeps it off the fast path.
    for (const char* line_end : {"\n", "\r\n", " \n"}) {
      std::string text;
      for (const std::string& row : grid) text += row + line_end;
      ASSERT_EQ(grid_of(tilt::parse_board(text)), grid) << text;
    }
  }
}

}  // namespace
}  // namespace settle
