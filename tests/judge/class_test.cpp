// A teacher's whole job: set an assignment, and grade a mixed class.
#include "base/format.hpp"
#include "support/examples.hpp"

namespace settle {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

TEST(Assignments, FollowThePackageFormatAndValidateTheirOwnInputs) {
  for (const std::string problem :
       {"skku-tris --fresh --size 12x8", "stack-height", "gravity-puzzle"}) {
    const Shell shell;
    const std::string name = problem.substr(0, problem.find(' '));
    ASSERT_EQ(
        shell.run("settle assignment " + problem + " hw --flat --seed 1 --secret test").status, 0);
    EXPECT_EQ(shell
                  .run("find hw/package -printf '%f\\n' | grep -Ev "
                       "'^[a-zA-Z0-9][a-zA-Z0-9_.-]*[a-zA-Z0-9]$'")
                  .out,
              "");
    EXPECT_THAT(shell.read("hw/package/problem_statement/problem.en.tex"),
                testing::StartsWith("\\problemname{"));
    EXPECT_THAT(shell.read("hw/handout.html"),
                HasSubstr(name == "gravity-puzzle" ? "<svg" : "clears 1"));
    shell.compile("validate", shell.read("hw/package/input_validators/validate.cpp"));
    EXPECT_EQ(
        shell.run("for f in hw/package/data/*/*.in; do ./validate <$f; echo $?; done | sort -u")
            .out,
        "42\n")
        << name;
    EXPECT_EQ(
        shell
            .run(
                "for edit in 's/$/ /' '$s/.$/99/' '$a\\\\' 's/^/0/'; do sed \"$edit\" "
                "hw/package/data/sample/001*.in "
                "| cat - <(case $edit in '$a'*) echo;; esac) | ./validate; echo $?; done | sort -u")
            .out,
        "43\n")
        << name;
    shell.compile("model", shell.read("hw/package/submissions/accepted/solution.cpp"));
    for (const std::string cases : {"", "package", "package/data/secret", "test"}) {
      const Ran ran = shell.run(
          formatted("settle check {} --exact-output --cases hw/{} -- ./model", name, cases));
      EXPECT_EQ(ran.status, 0) << ran.out;
      EXPECT_EQ(ran.err, "");
    }
  }
}

TEST(Assignments, FreshBlocksAllDiffer) {
  const Shell shell;
  shell.run(
      "settle assignment skku-tris hw --fresh --seed 5; settle drop pieces --print file >old");
  EXPECT_EQ(shell.run("grep -c = hw/pieces.txt; grep -cFxf old hw/pieces.txt").out, "8\n0\n");
}

TEST(Assignments, HaveSecretCasesThatOnlyTheirKeyGivesAgain) {
  const std::string make = "exec 2>/dev/null; settle assignment skku-tris ";
  const std::string compare =
      "; cmp -s a/handout.html b/handout.html; echo $?; diff -rq a/package b/package >/dev/null; "
      "echo $?";
  expect_all(
      {{make + "a --fresh --seed 5; " + make + "b --fresh --seed 5" + compare, 0, "0\n1\n"},
       {make + "a; " + make + "b" + compare, 0, "0\n1\n"},
       {make + "a --fresh --seed 5; " + make + "b --fresh --seed 5 --secret @a/secret.txt" +
            compare,
        0, "0\n0\n"},
       {make + "a --fresh --secret k; " + make + "b --fresh --secret k" + compare, 0, "1\n1\n"},
       {make + "a; " + make + "b --secret a/secret.txt", 2, ""},
       {make + "a; grep -rlFf a/secret.txt a", 0, "a/secret.txt\n"}});
  // The cases that any seed gives are mostly not among them.
  const Shell shell;
  shell.run(make + "a --fresh --seed 1; settle cases skku-tris b --pieces a/pieces.txt --seed 1");
  const std::string sums =
      "md5sum a/package/data/secret/*.in b/secret/*.in | cut -c1-32 | sort | uniq ";
  EXPECT_LT(4 * std::stoi(shell.run(sums + "-d | wc -l").out),
            std::stoi(shell.run(sums + "-u | wc -l").out));
}

void gather_class(const Shell& shell) {
  const std::string right = read_text(SETTLE_SOURCE_FOLDER "/tests/solutions/skku_tops.c");
  shell.run(
      "mkdir -p 'class/김 민수_17_assignsubmission_file_' class/__MACOSX; settle assignment "
      "skku-tris hw --secret "
      "test");
  shell.write("class/김 민수_17_assignsubmission_file_/과제 1.c", right);
  shell.write("class/=1+1.c", std::string(right).replace(right.find("== 1023"), 7, "== 9999"));
  shell.write("class/empty, \"board\".c", "int main(){for(int i=0;i<20;i++)puts(\"0000000000\");}");
  shell.write("class/hangs.c", "int main(){for(;;);}");
  shell.write("class/broken.c", "int main( {");
  shell.write("class/essay.pdf", "%PDF");
  shell.write("class/vandal.c", "int main(){system(\"echo >" + shell.path("class/hangs.c") +
                                    R"(");for(;;)puts("flood");})");
}

TEST(Grading, MarksAMixedClassOnThreadsAndGoesOnWhereItStopped) {
  const Shell shell;
  gather_class(shell);
  const std::string grade =
      "settle grade skku-tris class --cases hw/package --out marks --time-limit 0.5 --threads 2";
  const Ran ran = shell.run(grade);
  ASSERT_EQ(ran.status, 0) << ran.err;
  const std::string sheet = shell.read("marks/grades.csv");
  for (const std::string row :
       {"submission,student,score,verdict", ",김 민수_17_assignsubmission_file_,100,AC",
        ",'=1\\+1,[23][0-9][.0-9]*,WA", R"(,"empty, ""board""",[0-9](\.[0-9])?,WA)", ",hangs,0,TLE",
        ",broken,0,CE", ",essay,0,CE", ",vandal,0,WA"}) {
    EXPECT_THAT(sheet, ContainsRegex(row));
  }
  EXPECT_THAT(shell.read("marks/feedback/=1+1.txt"), HasSubstr("input, shrunk"));
  EXPECT_THAT(shell.read("marks/feedback/broken.txt"), HasSubstr("error"));
  EXPECT_THAT(shell.read("class/hangs.c"), HasSubstr("main"));

  EXPECT_THAT(
      shell.run("rm marks/grades.csv; echo >marks/.marked/broken.c; echo >>class/=1+1.c; " + grade)
          .err,
      HasSubstr("5 had been graded"));
  EXPECT_EQ(shell.read("marks/grades.csv"), sheet);
  shell.run("settle check skku-tris class/=1+1.c --cases hw/package --gradescope results.json");
  const std::string score = shell.run("grep ^.=1 marks/grades.csv | cut -d, -f3 | tr -d '\\n'").out;
  EXPECT_THAT(shell.read("results.json"), testing::StartsWith("{\"score\":" + score + ','));
}

}  // namespace
}  // namespace settle
