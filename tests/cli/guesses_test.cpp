// Where input has two sensible readings, the program refuses and names the flag that settles it.
#include <algorithm>
#include <string>

#include "base/format.hpp"
#include "support/examples.hpp"

namespace settle {
namespace {

TEST(StandIns, ArePlayedOnlyWhenAskedFor) {
  for (const std::string command :
       {"echo 2 1 0 6 3 | settle drop run", "echo 2 1 0 6 3 | settle drop run --trace",
        "settle drop count --queue 1,2,5", "settle drop solve --lowest --queue 16",
        "settle pc percent '###./###./###.' --lines 3 --pieces skku --patterns 6",
        R"(echo 2 2 0 6 5 >a.in; settle drop run a.in --stand-ins >a.ans
           settle drop infer a.in --unknown 2)",
        "echo 1 2 0 >a.in; settle check skku-tris --cases . -- settle drop run --stand-ins"}) {
    const Ran refused = Shell().run(command);
    EXPECT_EQ(refused.status, 2) << command;
    EXPECT_EQ(refused.out, "") << command;
    for (const char* way : {"--piece", "drop infer", "--stand-ins"}) {
      EXPECT_THAT(refused.err, testing::HasSubstr(way));
    }

    // The flag goes before any "--", which starts another program's command.
    std::string with_flag = command;
    with_flag.insert(std::min(command.find(" -- "), command.size()), " --stand-ins");
    const Ran asked = Shell().run(with_flag);
    EXPECT_EQ(asked.status, 0) << command << asked.err;
  }
  expect_all({{"echo 1 6 9 | settle drop run --stand-ins --print height", 0, "3\n"},
              {"echo 1 2 0 | settle drop run --piece 2=# --print height", 0, "1\n"}});
}

TEST(Counts, OfGamesAreWholeAndOfStartsAreTheContests) {
  expect_all(
      {{"settle drop count --queue QQQQQQQQQQQQQQQQQQQQ", 0, "305540235000\n"},
       {"settle drop count --queue QQQQQ --json", 0, "{\"count\":\"120\",\"modulus\":null}\n"},
       {"settle drop count --queue QQQQQ --mod 7", 0, "1\n", "modulo 7"}});
}

TEST(Arguments, AreBoardsOnlyIfNoFileWouldBeCalledSo) {
  expect_all({{"settle tilt run lvls/easy --moves R", 2, "", "lvls/easy: error: cannot open"},
              {"settle tilt solve '#./..' --target ab/cd", 2, "", "cannot open"},
              {"settle pc percent list/tilt --patterns '*p4'", 2, "", "cannot open"},
              {"settle tilt count .#.", 0, "1\n"},
              {"settle tilt count ../..", 0, "1\n"},
              {"settle tilt run A_/__ --legend empty=_ --moves R", 0, "_A\n__\n"}});
}

std::string pressed_down(const std::string& board, const std::string& legend = "") {
  return formatted("settle tilt run '{}' --moves D {}", board,
                   legend.empty() ? "" : "--legend '" + legend + "'");
}

TEST(Symbols, WithTwoRolesNeedALegend) {
  expect_all({{pressed_down("ABCD/EFGH/IJKL/MNO."), 2, "", "--legend 'hole=O' or --legend 'box=O'"},
              {pressed_down("ABCD/EFGH/IJKL/MNO.", "box=O"), 0, "ABC.\nEFGD\nIJKH\nMNOL\n"},
              {pressed_down("AB/O.", "hole=O"), 0, "..\nOB\n"},
              {pressed_down("AB/O.", "hole=@"), 0, "A.\nOB\n"},
              {pressed_down("GB/O.", "hole=@"), 0, "G.\nOB\n"},
              {pressed_down("GB/O./O."), 2, "", "'O'"},
              {pressed_down("GB/O@/.."), 2, "", "'O'"},
              {pressed_down("*.*/.../..o"), 2, "", "--legend 'box=*,wall=o'"},
              {pressed_down("*.*/.../..o", "box=*"), 2, "", "--legend 'wall=o'"},
              {pressed_down("*.*/.../..o", "box=*,wall=o"), 0, "...\n..*\n*.o\n"},
              {pressed_down("*O/.."), 2, "", "'*'"},
              {pressed_down("#X/.."), 2, "", "--legend 'box=#,wall=X'"},
              {pressed_down("#G/X.", "wall=X"), 2, "", "'#'"}});
}

TEST(Symbols, OfTheKnownFormsNeedNoneAndEachAssumptionIsNoted) {
  expect_all(
      {{pressed_down("O#/.."), 0, ".#\nO.\n", "# as a wall"},
       {pressed_down("G*B/..O"), 0, ".*.\nG.O\n", "O as a hole and '*' as a wall"},
       {pressed_down("R#B/..O"), 0, ".#.\nR.O\n", "# as a wall and O as a hole"},
       {pressed_down("R#B/__O", "empty=_"), 0, "_#_\nR_O\n", "# as a wall and O as a hole"}});
}

TEST(Spaces, ThatCouldBeEmptyCellsAreRefused) {
  for (const std::string field :
       {R"(XXXXXX    \nXXXXXX    \n)", R"(    XXXXXX\n    XXXXXX\n)", R"(      \nXXXXXX\n)",
        R"(X,X,X,X,X,X,X,X,X,\nX,X,X,X,X,X,X,X,X,\n)", R"(X,X,X,X,X,X\nX,X,X,X,X,X\n)",
        R"(X,X,X,X,,\nX,X,X,X\n)", R"(X,X,,,X,X\nX,X,X,X,X,X\n)"}) {
    expect_all(
        {{"printf '" + field + "' | settle pc percent --patterns '*p7'", 2, "", "empty cell"}});
  }
  expect_all(
      {{R"(printf '#  \n # \n  #\n' | settle tilt count)", 2, "", "empty cell"},
       {R"(printf '#.  \n##  \n' | settle tilt count)", 0, "4\n"},
       {R"(printf '1 1\n1 1\n1 1\n' | settle tilt run --moves L)", 0, "11\n11\n11\n"},
       {R"(printf 'X,X,X,X,X,X,X,X,,\nX,X,X,X,X,X,X,X,,\n' | settle pc percent --lines 2 --patterns '*p2')",
        0, "12/42 28.57%\n", "empty cells"}});
}

TEST(Lines, ThatCouldBeTwoThingsAreRefused) {
  const std::string titled = R"(printf 'Level\nG...@\n' | settle tilt run --moves R)";
  const std::string above_boxes = R"(printf 'Level\n#....\n' | settle tilt run --moves R)";
  const std::string rocks = R"(printf 'O.#\n..O\n\n..#\n...\n' | settle tilt run --each --moves L)";
  expect_all(
      {{titled, 2, "", "--legend 'box=L'"},
       {titled + " --legend box=L", 0, "Level\n....@\n"},
       {above_boxes, 2, "", "--legend 'box=L'"},
       {above_boxes + " --legend box=L,wall=#", 0, "Level\n#....\n"},
       {rocks, 2, "O.#/O..\n", "--legend 'wall=#'"},
       {rocks + " --legend wall=#", 0, "O.#/O..\n..#/...\n"},
       {R"(printf '.##\n\n..#\n\n...\n' | settle tilt count --each)", 2, "", "boards of one row"},
       {R"(printf '#..\n\n#.\n##\n\n["#."]\n\n["#."]' | settle tilt count --each)", 0,
        "3\n4\n2\n2\n"},
       {R"(printf 'XXX      X\nXXXXXX___X\n' | settle fumen encode)", 2, "", "empty cell"},
       {R"(printf '3\n1 3 4\n' | settle drop count --queue -)", 2, "", "the number of blocks"},
       {R"(printf 'I,Q,I,I,I\nQ,Q,Q,Q,Q\n' | settle drop count --queue -)", 2, "", "second queue"},
       {R"(printf 'Q,Q,Q,\nQ,Q\n' | settle drop count --queue -)", 0, "120\n"},
       {R"(printf 'Q\nQ\nQ\nQ\nQ\n' | settle drop count --queue -)", 0, "120\n"}});
}

TEST(Presses, MayBeWordsButNotTheKeysOfAGame) {
  for (const std::string moves : {"up,right", "Up Right", "north east", "UPRIGHT", "(up, R)^3"}) {
    expect_all({{"settle tilt run ../#. --moves '" + moves + "'", 0, ".#\n..\n"}});
  }
  expect_all({{"settle tilt run ../#. --moves wd", 2, "", "keys"},
              {"settle tilt run ../#. --moves upp", 2, "", ":1:3"}});
}

TEST(Literals, MayBeTuples) {
  for (const std::string board :
       {R"((("#","."),\n (".",".")))", R"(("#.", ".."))", R"([("#","."),(".",".")])",
        R"(board = ("#.", ".."))", R"(Example (easy) {"#.", ".."})"}) {
    expect_all({{"printf '" + board + "' | settle tilt run --moves R 2>/dev/null", 0, ".#\n..\n"}});
  }
}

TEST(Sinking, WithoutAHoleSaysSo) {
  expect_all({{"settle tilt solve A.../.+.. --sink A", 1, "", "no hole"}});
}

}  // namespace
}  // namespace settle
