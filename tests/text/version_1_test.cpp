// Files as the manual of version 1 described them. People have such files, so they must always
// open. Add to these texts, but never change them.
#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "support/samples.hpp"

namespace settle {
namespace {

/// For each game of a file, its height, a '+' and the number of rows that it cleared.
std::vector<std::string> scores_of(const std::string& file, const drop::Setup& setup = {}) {
  std::vector<std::string> scores;
  const auto on_game = [&](const drop::GameResult& game) {
    scores.push_back(std::to_string(game.height) + '+' + std::to_string(game.lines));
  };
  drop::run(Source::from_text(file), on_game, {.setup = setup});
  return scores;
}

TEST(Version1Files, BoardsOpenInEverySpelling) {
  for (const char* file : {
           "#.\n##\n",
           "#./##",
           "# .\n# #\n",
           "#,.\r\n#,#\r\n",
           "2\n#.\n##\n",
           "2 2\n#.\n##\n",
           "{\"#.\",\n \"##\"}\n",
           "[\"#.\", \"##\"]\n",
           "Example\n#.\n##\n",
           "2)\n{\"#.\",\n \"##\"}\nReturns: 4\n",
           // Windows-1252, with an accent in the title and curly quotes.
           "\xC9nigme 1\r\n{\x93#.\x94, \x93##\x94}\r\n",
       }) {
    EXPECT_EQ(tilt::parse_board(file).to_string('/'), "#./##") << file;
  }
}

TEST(Version1Files, BoardsKeepTheRolesOfTheirSymbols) {
  EXPECT_EQ(pressed("10\n00\n", "R"), "01/00");
  EXPECT_EQ(pressed("O.#O.\n", "R"), ".O#.O");
  EXPECT_EQ(pressed("G.#\nB.O\n", "R"), ".G#/..O");
  EXPECT_EQ(pressed("G.+B/..@./...+/.+.B", "RDR"), "..+./..@B/..G+/.+.B");
}

TEST(Version1Files, GamesOpenCountedOrListed) {
  EXPECT_THAT(scores_of("2\n1 0\n5 8\n"), testing::ElementsAre("3+0"));
  EXPECT_THAT(scores_of("2  1 0  5 8"), testing::ElementsAre("3+0"));
  EXPECT_THAT(scores_of("Q0,I2,I6\nI0,T4,I0,L7,I4,Q8\n"), testing::ElementsAre("1+1", "3+1"));
}

TEST(Version1Files, StacksOpenInBitsOrSymbols) {
  for (const char* file : {"000\n010\n110\n", ".#.\n##.\n"}) {
    EXPECT_THAT(drop::read_stack(Source::from_text(file)).rows, testing::ElementsAre(0b011, 0b010));
  }
}

TEST(Version1Files, PieceFilesOpen) {
  const drop::Rules rules = drop::read_pieces(Source::from_text(
      R"(# A piece file: one NAME = SHAPE a line, top row first.
P = ##/##/#.
U = #.#/###
V = #../#../###
X = .#./###/.#.
I = #####
)"));
  ASSERT_EQ(rules.pieces.size(), 5U);
  EXPECT_EQ(rules.pieces[0].name, "P");
  EXPECT_EQ(rules.pieces[0].shape.to_string(), "##/##/#.");
  EXPECT_THAT(scores_of("3\nI 0\nI 5\nU 0\n", {.base = rules}), testing::ElementsAre("2+1"));
}

}  // namespace
}  // namespace settle
