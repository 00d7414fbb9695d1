// The right solutions pass `check`, and each of them with one plausible slip is caught and shrunk.
#include <gmock/gmock.h>

#include <algorithm>

#include "support/samples.hpp"
#include "support/shell.hpp"

namespace settle::judge {
namespace {

using enum Problem;

std::string right_solution(Problem problem) {
  if (problem == kSkkuTris) return read_text(SETTLE_SOURCE_FOLDER "/contest/skku_tris.cpp");
  if (problem == kStackHeight) {
    return read_text(SETTLE_SOURCE_FOLDER "/tests/solutions/stack_height.cpp");
  }
  return read_text(SETTLE_SOURCE_FOLDER "/contest/GravityPuzzle.cpp") +
         std::string(gravity_puzzle_driver());
}

CheckOptions options_for(const std::string& program) {
  return {.solution = Command{program}, .time_limit_seconds = 60};
}

TEST(Contest, TheRightSolutionsPass) {
  const Shell shell;
  const drop::Setup with_stand_ins{
      .pieces = {drop::parse_piece("2=.#/.#/##"), drop::parse_piece("6=#/#/#")}};
  for (const Assignment& assignment : {Assignment{kSkkuTris, with_stand_ins},
                                       Assignment{kStackHeight}, Assignment{kGravityPuzzle}}) {
    CheckOptions options = options_for(
        shell.compile("right", right_solution(assignment.problem), "-Wall -Wextra -Werror"));
    options.comparison = Comparison::kExact;
    for (const std::uint64_t seed : {1, 2}) {
      const Report report = check(assignment, make_cases(assignment, seed), options);
      EXPECT_FALSE(report.failure) << report.failure.value_or(Failure{}).shrunk.input;
      EXPECT_GE(report.verdicts.size(), 100);
    }
  }
}

struct Slip {
  const char* name;
  Problem problem;
  std::string_view right;
  std::string_view wrong;
  /// In blocks, or for a picture in cells.
  std::size_t largest = 12;
};

std::ostream& operator<<(std::ostream& stream, const Slip& slip) { return stream << slip.name; }

constexpr std::array<Slip, 29> kSlips{{
    {"Block3Mirrored", kSkkuTris, R"({"##.", ".##"})", R"({".##", "##."})"},
    {"Block7Solid", kSkkuTris, R"({"#.#", ".#.", "#.#"})", R"({"###", ".#.", "###"})"},
    {"RisesFromTheFloor", kSkkuTris, "while (base > 0 && fits(well, cells, base - 1)) --base;",
     "for (base = 0; !fits(well, cells, base);) ++base;"},
    {"StartsInsideTheWell", kSkkuTris, "int base = kRows;", "int base = kRows - 3;", 30},
    {"NoSpareRows", kSkkuTris, "kAllRows = kRows + 4", "kAllRows = kRows + 1", 30},
    {"CutsOffWhatSticksOut", kSkkuTris, "clear_full_rows(well);\n  }",
     "well[kRows] = well[kRows + 1] = well.back();\nclear_full_rows(well);\n}", 30},
    {"ClearsOneRowAMove", kSkkuTris, "if (row != std::string(kColumns, '1'))",
     "if (row != std::string(kColumns, '1') || &row != &well[kept.size()])"},
    {"ClearsOnlyAtTheFloor", kSkkuTris, "if (row != std::string(kColumns, '1'))",
     "if (row != std::string(kColumns, '1') || !kept.empty())"},
    {"IgnoresTheLastColumn", kSkkuTris, "if (row != std::string(kColumns, '1'))",
     "if (row.substr(0, 9) != std::string(9, '1'))"},
    {"ClearsOnlyAtTheEnd", kSkkuTris, "    clear_full_rows(well);\n  }",
     "}\nclear_full_rows(well);"},
    {"StopsAt49Blocks", kSkkuTris, "i < blocks;", "i < blocks && i < 49;", 50},
    {"HeightsFallByOne", kStackHeight,
     "while (height > 0 && (rows[height - 1] >> column & 1) == 0) --height;", ""},
    {"HeightsFallByTwoAtMost", kStackHeight, "while (height > 0 &&", "if (height > 0 &&"},
    {"LooksForTheTopOnlyNearTheClear", kStackHeight, "while (height > 0 &&",
     "while (height > 0 && height >= row - 1 &&"},
    {"SkipsARowAfterAClear", kStackHeight, "for (int row = base + tall - 1; row >= base; --row)",
     "for (int row = base; row < base + tall; ++row)"},
    {"ChecksOnlyTheBottomRow", kStackHeight, "int row = base + tall - 1;", "int row = base;"},
    {"KeepsTheWellBetweenGames", kStackHeight, "well = Well();", ""},
    {"LandsOnItsBoundingBox", kStackHeight, " - cell / 4);", ");"},
    {"TooFewRows", kStackHeight, "kRows = 104", "kRows = 64", 40},
    {"NegativeRemainder", kGravityPuzzle, "(total + kMod) % kMod", "total % kMod", 100},
    {"CountsTheOverlapTwice", kGravityPuzzle, " - p * q % kMod", ""},
    {"SubtractsOnlyTheTarget", kGravityPuzzle, " - p * q % kMod", " - 1"},
    {"RestsOnlyLeftAndUp", kGravityPuzzle, "return at_start || at_end;", "return at_start;"},
    {"EachLineRestsItsOwnWay", kGravityPuzzle, "at_start && line.find(\".#\") == string::npos",
     R"x(at_start && (line.find(".#") == string::npos || line.find("#.") == string::npos))x"},
    {"EqualSumsTakenAsDistinct", kGravityPuzzle, "++lines_with_sum[boxes_in(line)];",
     "++lines_with_sum[lines_with_sum.size()];"},
    {"ZeroWhenNotAtRest", kGravityPuzzle, "rests_in_columns) return 1;",
     "rests_in_columns) return 0;"},
    {"SwapsRowsAndColumns", kGravityPuzzle, "p * h % kMod + q * v % kMod",
     "q * h % kMod + p * v % kMod"},
    {"MultipliesInAnInt", kGravityPuzzle,
     "ways = ways * choose(line.size(), boxes_in(line)) % kMod",
     "ways = int(ways * choose(line.size(), boxes_in(line))) % kMod", 100},
    {"BinomialsNotReduced", kGravityPuzzle, "(row[j] + row[j - 1]) % kMod", "row[j] + row[j - 1]",
     200},
}};

class WrongSolutions : public testing::TestWithParam<Slip> {};

TEST_P(WrongSolutions, IsCaughtAndShrunk) {
  const Slip& slip = GetParam();
  std::string source = right_solution(slip.problem);
  const std::size_t at = source.find(slip.right);
  ASSERT_NE(at, std::string::npos);
  const Shell shell;
  const Assignment assignment{slip.problem};
  const Report report =
      check(assignment, make_cases(assignment),
            options_for(shell.compile("wrong", source.replace(at, slip.right.size(), slip.wrong))));
  ASSERT_TRUE(report.failure);
  const Case small = report.failure.value().shrunk;
  const auto cells =
      static_cast<std::size_t>(std::count(small.input.begin(), small.input.end(), '#') +
                               std::count(small.input.begin(), small.input.end(), '.'));
  EXPECT_LE(cells + frames_of(assignment, small.input).size(), slip.largest) << small.input;
  EXPECT_TRUE(check(assignment, {small}, options_for(shell.path("wrong"))).failure);
}

INSTANTIATE_TEST_SUITE_P(All, WrongSolutions, testing::ValuesIn(kSlips),
                         [](const auto& slip) { return slip.param.name; });

}  // namespace
}  // namespace settle::judge
