// The table of problems: names, answers, bounds and comparisons.
#include <gmock/gmock.h>

#include "judge/digest.hpp"
#include "judge/problems/comparison.hpp"
#include "judge/problems/game_problem.hpp"
#include "judge/problems/picture_problem.hpp"
#include "support/samples.hpp"

namespace settle::judge {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using enum Problem;

std::string repeated(const std::string& text, std::size_t times) {
  std::string result;
  for (std::size_t time = 0; time < times; ++time) result += text;
  return result;
}

bool is_within_bounds(Problem problem, const std::string& input) {
  return family_of(problem).is_within_bounds({problem}, input);
}

TEST(Problems, AreFoundByTheirNames) {
  EXPECT_THAT(problem_names(), ElementsAre("skku-tris", "stack-height", "gravity-puzzle"));
  for (const ProblemRow& row : problem_table()) {
    EXPECT_EQ(parse_problem(row.name), row.problem);
    EXPECT_EQ(&row_of(row.problem), &row);
    EXPECT_EQ(row.family.skills[kOtherCasesIndex].name, kOtherCases.name);
  }
  EXPECT_EQ(parse_problem("Stack-HEIGHT"), kStackHeight);
  EXPECT_THAT(error_of([] { parse_problem("skku"); }),
              HasSubstr("choose skku-tris, stack-height or gravity-puzzle"));
}

TEST(Problems, AreAnsweredAsASolutionShouldPrint) {
  EXPECT_EQ(answer({kSkkuTris, {.size = Size{3, 4}}}, Source::from_text("2 5 0 4 1")),
            "0111\n1100\n1100\n");
  EXPECT_EQ(answer({kStackHeight}, Source::from_text("I0,I4,Q8\nT1,Z3,I4\n")), "1\n4\n");
  EXPECT_EQ(answer({kGravityPuzzle}, Source::from_text("3\n#...\n....\n....\n")), "12\n");
}

TEST(Problems, NameTheirUntestedPiecesAndDrawTheirGames) {
  EXPECT_THAT(untested_pieces({kSkkuTris}), ElementsAre("2", "6"));
  EXPECT_THAT(untested_pieces({kSkkuTris, {.plays_stand_ins = true}}), IsEmpty());
  EXPECT_THAT(untested_pieces({kGravityPuzzle}), IsEmpty());
  EXPECT_EQ(frames_of({kStackHeight}, "I0,I4,Q8\nQ0\n").size(), 4);
  EXPECT_THAT(frames_of({kGravityPuzzle}, "1\n#\n"), IsEmpty());
}

TEST(Problems, HaveBoundsThatHoldToTheLastBlockAndRow) {
  // Five squares side by side clear their rows.
  const std::string fifty_blocks = repeated("5 0\n5 2\n5 4\n5 6\n5 8\n", 10);
  EXPECT_TRUE(is_within_bounds(kSkkuTris, "50\n" + fifty_blocks));
  EXPECT_FALSE(is_within_bounds(kSkkuTris, "51\n" + fifty_blocks + "5 0\n"));

  EXPECT_TRUE(is_within_bounds(kStackHeight, repeated("Q0,", 49) + "Q0\n"));
  EXPECT_FALSE(is_within_bounds(kStackHeight, repeated("Q0,", 50) + "I0\n"));

  EXPECT_TRUE(is_within_bounds(kGravityPuzzle, text_of(Picture(50, std::string(50, '#')))));
  EXPECT_FALSE(is_within_bounds(kGravityPuzzle, text_of(Picture(51, "#"))));
  EXPECT_FALSE(is_within_bounds(kGravityPuzzle, text_of(Picture{std::string(51, '#')})));
}

TEST(Problems, WantTheirOwnFormOfInput) {
  EXPECT_FALSE(is_within_bounds(kStackHeight, "Q0 Q0\n"));
  EXPECT_FALSE(is_within_bounds(kGravityPuzzle, "#.\n##\n"));
}

TEST(Comparisons, ForgiveJustWhatTheyPromise) {
  struct Row {
    std::string_view output;
    Match by_lines;
    Match exactly;
    Match by_tokens;
  };
  using enum Match;
  for (const Row& row : {Row{"a 1\n2\n", kAccepted, kAccepted, kAccepted},
                         Row{"a 1\r\n2\r\n", kAccepted, kOnlyLineEndsDiffer, kAccepted},
                         Row{"a 1\r2", kAccepted, kOnlyLineEndsDiffer, kAccepted},
                         Row{"a 1 \t\n2\n\n \n", kAccepted, kOnlyLineEndsDiffer, kAccepted},
                         Row{"\na 1\n2\n", kDifferent, kDifferent, kAccepted},
                         Row{"a 1\n\n2\n", kDifferent, kDifferent, kAccepted},
                         Row{"A\v1\f2", kDifferent, kDifferent, kAccepted},
                         Row{"a 12\n", kDifferent, kDifferent, kDifferent},
                         Row{"", kDifferent, kDifferent, kDifferent}}) {
    SCOPED_TRACE(row.output);
    EXPECT_EQ(compare(row.output, "a 1\n2\n", Comparison::kLines), row.by_lines);
    EXPECT_EQ(compare(row.output, "a 1\n2\n", Comparison::kExact), row.exactly);
    EXPECT_EQ(compare(row.output, "a 1\n2\n", Comparison::kTokens), row.by_tokens);
  }
}

TEST(Digests, AreXxh3AndKeepTextsApart) {
  // This is the hash of no bytes at all.
  EXPECT_EQ(digest_of({}), "99aa06d3014798d86001c324468d497f");
  EXPECT_NE(digest_of({"ab", "c"}), digest_of({"a", "bc"}));
  EXPECT_NE(digest_of({""}), digest_of({}));
}

}  // namespace
}  // namespace settle::judge
