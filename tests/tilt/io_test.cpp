#include <gmock/gmock.h>

#include <algorithm>

#include "base/quote.hpp"
#include "support/samples.hpp"
#include "support/savings.hpp"

namespace settle {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string read_board(const std::string& text, std::string* notes = nullptr) {
  Source source = Source::from_text(text, "f");
  if (notes != nullptr) source.on_note = [notes](const Note& note) { *notes += note.text; };
  return tilt::read_board(source).to_string('/');
}

TEST(BoardText, AnySavingGivesTheCleanBoard) {
  for (const std::string& text : savings("#...\n#+..\n##.#\n")) {
    EXPECT_EQ(read_board(text), "#.../#+../##.#") << escape(text);
  }
}

TEST(BoardText, EverySpellingGivesTheCleanBoard) {
  for (const std::string text : {"#.../##..",
                                 "2\n#...\n##..",
                                 "2 4\n#...\n##..",
                                 "2x4\n#...\n##..",
                                 "# . . .\n# # . .",
                                 "#\t.\t.\t.\n#\t#\t.\t.",
                                 "#;.;.;.\n#;#;.;.\n;;;",
                                 ",#, ., ., .\n,#, #, ., .",
                                 R"("#",".",".","." / "#","#",".",".")",
                                 R"({"#...", "##.."})",
                                 "{\u201C#...\u201D,\n \u2018##..\u2019,\n};",
                                 R"(["#...","##.."])",
                                 R"([["#",".",".","."], ["#","#",".","."]])",
                                 R"(board = {"#...", "##.."})",
                                 "#\u2026\n##..",
                                 "\uFF03...\n##..",
                                 "```text\n#...\n##..\n```\n",
                                 "Board\n2 4\n#...\n##..",
                                 "Test\n#...\n##..",
                                 "0)\n\t\n{\"#...\",\n \"##..\"}\nReturns: 12\nBecause.\n"}) {
    EXPECT_EQ(read_board(text), "#.../##..") << text;
  }
}

TEST(BoardText, AFirstLineThatCouldBeARowIsOne) {
  for (const auto& [text, board] : Pairs{{"10\n01", "10/01"},
                                         {"1\n1", "1/1"},
                                         {"1 1\n1 0", "11/10"},
                                         {"1 1\n1", "1"},
                                         {"1\n#", "#"},
                                         {"1\n10", "10"},
                                         {"GB\n..", "GB/.."},
                                         {"Test\n....", "Test/...."},
                                         {"Xooo\nX..#", "Xooo/X..#"},
                                         {"abcd\n#...", "abcd/#..."}}) {
    EXPECT_EQ(read_board(text), board) << text;
  }
}

TEST(BoardText, NotesSayWhatWasAssumed) {
  for (const auto& [text, note] :
       Pairs{{"3)\n{\"#\"}\nReturns: 1", "skipped '3)' on line 1, 'Returns: 1' on line 3"},
             {"O.#", "# as a wall"},
             {"G.O", "O as a hole"},
             {"Test\n#...", "skipped 'Test' on line 1"}}) {
    std::string notes;
    read_board(text, &notes);
    EXPECT_THAT(notes, HasSubstr(note));
  }
}

TEST(BoardText, AMistypedRowIsNeverSkipped) {
  for (const std::string text :
       {"#.x\n#...", "#.%.\n#...", "GBB\n....", "abc.\n#....", "#... oops\n#...", "1O0\n100",
        "102\n100", "My puzzle\nG..O", "# . x oops\n# . . .", "#. #\n#.#", "#0\n#.",
        R"({"#.", "##")", "{\"#\"}\n#", "{\"#\"}\nReturns: 1\n1)\n{\"#\"}"}) {
    EXPECT_THAT(error_of([&] { read_board(text); }), StartsWith("f:")) << text;
  }
}

TEST(BoardText, BareRowsObeyTheSameRulesAsOthers) {
  const auto outcome = [](const std::string& text) -> std::string {
    try {
      return read_board(text);
    } catch (const InputError& error) {
      return error.cause();
    }
  };
  EXPECT_THAT(outcome(",#,.\n#.\n"), HasSubstr("starts in another field"));
  std::vector<std::string> texts{""};
  for (std::size_t next = 0; std::count(texts[next].begin(), texts[next].end(), '\n') < 4; ++next) {
    for (const char* line : {"10\n", "1 0\n", ",1,0\n", ",10\n", "1\n", "1 1\n", "3\n"}) {
      texts.push_back(texts[next] + line);
    }
  }
  // A trailing space keeps a row off the fast path. On a board without an empty cell it could be
  // one, and is refused.
  for (const std::string& text : texts) {
    const std::string spaced = outcome(replaced(text, "\n", " \n"));
    if (spaced.starts_with("no cell is written as empty")) continue;
    ASSERT_EQ(outcome(text), spaced) << text;
  }
}

TEST(BoardText, ErrorsReadLikeACompilers) {
  EXPECT_THAT(
      error_of([] { read_board("#.\n#\x1b[2J\n"); }),
      StartsWith(
          "f:2:2: error: '\\x1b' is not a cell\n    #\\x1b[2J\n     ^\n  help: use . for empty"));
  for (const auto& [text, error] :
       Pairs{{"##.\r\n#.\r\n", "f:2:3: error: this row has 2 cells, but the first has 3"},
             {"3 2\n#.\n##", "f:1:1: error: the size line says 3 rows of 2 cells"},
             {"..\n.*", "f:2:2: error: '*' means nothing"},
             {"\n", "f:2:1: error: there is no board"},
             {"999999999999 2\n#.",
              "f:1:1: error: read as the board's size, this line is past the limit"},
             {std::string(32'001, '#'), "f:1:32001: error: this row is past the limit"}}) {
    EXPECT_THAT(error_of([&, &text = text] { read_board(text); }), StartsWith(error));
  }
}

TEST(BoardText, LegendsAndTargetsSetRoles) {
  const tilt::Board start = tilt::parse_board("#G.O");
  EXPECT_EQ(tilt::read_target(Source::from_text("#..O"), start).at(0, 3).role, tilt::Role::kHole);
  EXPECT_EQ(tilt::parse_board("#X", tilt::parse_legend("wall=X")).at(0, 0).role, tilt::Role::kBox);
  EXPECT_EQ(tilt::parse_board("#O", tilt::parse_legend("box=O")).at(0, 0).role, tilt::Role::kWall);
  for (const std::string legend : {"box", "rock=O", "box=#,wall=#", "wall=/", "wall=."}) {
    EXPECT_THROW(tilt::parse_legend(legend), InputError) << legend;
  }
  EXPECT_THROW(start.at(1, 0), std::out_of_range);
}

TEST(BoardText, MovesAreReadLooselyAndRefusedPrecisely) {
  EXPECT_EQ(tilt::parse_moves(" u,L\u00A0(dr) ^ 1,000 ()^2 (U)").to_string(), "UL(DR)^1000()^2U");
  for (const auto& [text, error] : Pairs{{"LK", "m:1:2: error: 'K'"},
                                         {"((L))", "m:1:2: error: groups do not nest"},
                                         {"(L", "m:1:3: error: expected"},
                                         {"(L)^-1", "m:1:5: error: expected a number"},
                                         {"L^2", "m:1:2: error: '^'"}}) {
    EXPECT_THAT(error_of([&, &text = text] { tilt::parse_moves(text, "m"); }), StartsWith(error));
  }
}

}  // namespace
}  // namespace settle
