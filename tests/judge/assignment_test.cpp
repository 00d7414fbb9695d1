// Setting an assignment: the package, the fresh blocks and the secret cases.
#include <set>

#include "judge/assignment/fresh_blocks.hpp"
#include "judge/problems/problem.hpp"
#include "settle/grading.hpp"
#include "support/examples.hpp"
#include "support/samples.hpp"

namespace settle::judge {
namespace {

using testing::HasSubstr;
using testing::StartsWith;
using enum Problem;

/// The format allows only such names in a package.
void expect_portable_names(const Shell& shell) {
  const Ran ran = shell.run(R"(
    find hw/package -printf '%f\n' | grep -Ev '^[a-zA-Z0-9][a-zA-Z0-9_.-]*[a-zA-Z0-9]$')");
  EXPECT_EQ(ran.out, "");
}

void expect_strict_validator(const Shell& shell) {
  shell.compile("validate", shell.read("hw/package/input_validators/validate.cpp"));
  const Ran valid = shell.run(R"(
    for input in hw/package/data/*/*.in; do ./validate <$input; echo $?; done | sort -u)");
  EXPECT_EQ(valid.out, "42\n");

  // These add trailing spaces, a number out of bounds, a blank line and leading zeros.
  const Ran invalid = shell.run(R"(
    for edit in 's/$/ /' '$s/.$/99/' '$G' 's/^/0/'; do
      sed "$edit" hw/package/data/sample/001*.in | ./validate
      echo $?
    done)");
  EXPECT_EQ(invalid.out, "43\n43\n43\n43\n");
}

void expect_right_model_solution(const Shell& shell) {
  shell.compile("model", shell.read("hw/package/submissions/accepted/solution.cpp"));
  const Ran ran = shell.run(R"(
    for input in hw/package/data/*/*.in; do ./model <$input || echo failed; done >outputs
    cat hw/package/data/*/*.ans | cmp - outputs)");
  EXPECT_EQ(ran.status, 0) << ran.out;
}

/// Each of these folders must be read under the assignment's own rules, or its answers would be
/// refused.
void expect_readable_from_each_folder(const Shell& shell, const CaseFolder& made) {
  const auto read = [&](const std::string& folder, bool trusted) {
    const Scrutiny scrutiny{
        .trusted = trusted, .for_marks = true, .comparison = Comparison::kExact};
    return read_cases({made.assignment.problem}, shell.path(folder), {}, scrutiny);
  };
  EXPECT_EQ(read("hw", /*trusted=*/false).cases.size(), made.cases.size());

  for (const char* folder :
       {"hw/package", "hw/package/data", "hw/package/data/secret", "hw/test"}) {
    const CaseFolder cases = read(folder, /*trusted=*/true);
    EXPECT_TRUE(library_agrees(cases.assignment, cases.cases.back())) << folder;
    EXPECT_TRUE(std::filesystem::equivalent(cases.root, shell.path("hw"))) << folder;
  }
}

void expect_sound_package(const Assignment& assignment, bool fresh, const std::string& in_handout) {
  const Shell shell;
  const CaseFolder made = write_assignment(
      assignment, shell.path("hw"), {.fresh = fresh, .seed = 1, .flat = true, .secret = "test"});

  EXPECT_THAT(shell.read("hw/handout.html"), HasSubstr(in_handout));
  EXPECT_THAT(shell.read("hw/package/problem_statement/problem.en.tex"),
              StartsWith("\\problemname{"));
  EXPECT_THAT(shell.read("hw/package/problem.yaml"),
              testing::ContainsRegex("\nuuid: [0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\n"));
  expect_portable_names(shell);
  expect_strict_validator(shell);
  expect_right_model_solution(shell);
  expect_readable_from_each_folder(shell, made);
}

TEST(Packages, OfFreshSkkuTrisAreSound) {
  expect_sound_package({kSkkuTris, {.size = Size{8, 6}}}, /*fresh=*/true, "clears 1");
}

TEST(Packages, OfStackHeightAreSound) {
  expect_sound_package({kStackHeight}, /*fresh=*/false, "clears 1");
}

TEST(Packages, OfGravityPuzzleAreSound) {
  expect_sound_package({kGravityPuzzle}, /*fresh=*/false, "<svg");
}

TEST(FreshBlocks, AreNewAndAllDiffer) {
  const drop::Rules old = drop::Rules::skku();
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    drop::Rules rules = old;
    Random random(seed);
    redraw_blocks(rules, random);

    std::set<std::string> shapes;
    for (std::size_t index = 0; index < rules.pieces.size(); ++index) {
      const std::string shape = rules.pieces[index].shape.to_string();
      EXPECT_NE(shape, old.pieces[index].shape.to_string());
      EXPECT_THAT(std::count(shape.begin(), shape.end(), '#'), testing::AnyOf(3, 4, 5));
      shapes.insert(shape);
    }
    EXPECT_EQ(shapes.size(), old.pieces.size());
  }
}

TEST(FreshBlocks, AreRefusedWhereThereAreNone) {
  // In a well of two columns the only fresh shape is the upright bar, which block 6 has already.
  drop::Rules narrow = drop::Rules::skku();
  narrow.columns = 2;
  Random random(1);
  EXPECT_THAT(error_of([&] { redraw_blocks(narrow, random); }), HasSubstr("too narrow"));

  const Shell shell;
  EXPECT_THAT(
      error_of([&] { write_assignment({kGravityPuzzle}, shell.path("a"), {.fresh = true}); }),
      HasSubstr("no blocks to redraw"));
}

/// A low well, whose cases are quick to make.
const Assignment kLowWell{kSkkuTris, {.size = Size{4, 5}}};

TEST(FreshBlocks, AndTheHandoutFollowTheSeedAndNotTheKey) {
  const Shell shell;
  write_assignment(kLowWell, shell.path("a"), {.fresh = true, .seed = 5, .secret = "one"});
  write_assignment(kLowWell, shell.path("b"), {.fresh = true, .seed = 5, .secret = "other"});
  EXPECT_EQ(shell.read("a/handout.html"), shell.read("b/handout.html"));
  EXPECT_NE(shell.read("a/package/problem.yaml"), shell.read("b/package/problem.yaml"));
}

TEST(FreshBlocks, DifferEachTimeWithoutASeed) {
  const Shell shell;
  write_assignment(kLowWell, shell.path("a"), {.fresh = true, .secret = "one"});
  write_assignment(kLowWell, shell.path("b"), {.fresh = true, .secret = "one"});
  EXPECT_NE(shell.read("a/pieces.txt"), shell.read("b/pieces.txt"));
}

// Every problem treats the key alike, so these tests use the one whose cases are quickest to make.

TEST(SecretCases, AreGivenAgainOnlyByTheirKey) {
  const Shell shell;
  const auto same_as_first = [&](const std::string& folder, const std::string& flags) {
    EXPECT_EQ(shell.run("settle assignment gravity-puzzle " + folder + flags).status, 0);
    return shell.run("diff -rq a/package " + folder + "/package").status == 0;
  };
  EXPECT_TRUE(same_as_first("a", ""));
  EXPECT_FALSE(same_as_first("b", ""));
  EXPECT_TRUE(same_as_first("c", " --secret @a/secret.txt"));

  EXPECT_EQ(shell.run("grep -rlFf a/secret.txt a").out, "a/secret.txt\n");
  EXPECT_EQ(shell.run("settle assignment gravity-puzzle d --secret a/secret.txt").status, 2);
  EXPECT_THAT(
      error_of([&] { write_assignment({kGravityPuzzle}, shell.path("e"), {.secret = ""}); }),
      HasSubstr("the secret key is empty"));
}

TEST(SecretCases, AreMostlyNotThoseOfTheSeed) {
  const Shell shell;
  const CaseFolder made =
      write_assignment({kGravityPuzzle}, shell.path("a"), {.seed = 1, .secret = "1"});

  std::set<std::string> public_inputs;
  for (const Case& one : make_cases({kGravityPuzzle}, 1)) public_inputs.insert(one.input);
  std::size_t known = 0;
  for (const Case& one : made.cases) known += public_inputs.count(one.input);
  EXPECT_LT(2 * known, made.cases.size());
}

}  // namespace
}  // namespace settle::judge
