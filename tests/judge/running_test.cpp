// Verdicts that hold whatever the machine and the caller are doing, and sources in each language.
#include "support/examples.hpp"

namespace settle {
namespace {

/// A folder `c` with one case whose answer is 1.
const std::string kOneCase = "mkdir c; printf '1\\n#\\n' >c/a.in; echo 1 >c/a.ans; ";
const std::string kCheck = "settle check gravity-puzzle --cases c --no-shrink ";

std::string verdict(const Shell& shell, const std::string& command) {
  const Ran ran = shell.run(command + " | tail -n 1 | cut -d: -f1");
  return ran.out.substr(0, ran.out.find('\n')) + ran.err;
}

class Running : public testing::Test {
 protected:
  void SetUp() override { shell.run(kOneCase); }
  std::string of_source(const std::string& name, const std::string& text,
                        const std::string& flags = "") const {
    shell.write(name, text);
    return verdict(shell, kCheck + "'" + name + "' " + flags);
  }
  const Shell shell;
};

TEST_F(Running, ACrashIsSeenWithSigchldIgnored) {
  EXPECT_EQ(
      verdict(shell, "env --ignore-signal=CHLD " + kCheck + "-- sh -c 'echo 1; kill -SEGV $$'"),
      "RE");
}

TEST_F(Running, EachThreadsRunHasAFolderOfItsOwnWithTheCallersFiles) {
  shell.run(
      "for i in b c d e f g; do cp c/a.in c/$i.in; cp c/a.ans c/$i.ans; done; echo old >scratch; "
      "mkdir lib; echo 1 "
      ">lib/one");
  shell.write("solve.sh", "echo $$ >scratch; sleep 0.05; [ $(cat scratch) = $$ ] && cat lib/one");
  EXPECT_EQ(verdict(shell, kCheck + "--threads 4 -- sh solve.sh"), "AC");
  EXPECT_EQ(shell.read("scratch"), "old\n");
}

TEST_F(Running, TimeIsProcessorTime) {
  EXPECT_EQ(verdict(shell, kCheck + "--time-limit 0.3 -- sh -c 'sleep 0.6; echo 1'"), "AC");
  EXPECT_THAT(shell.run(kCheck + "--time-limit 0.1 -- sh -c 'while :; do :; done & wait'").out,
              testing::HasSubstr("processor time"));
}

TEST_F(Running, TheStackAndSharedPagesCountAsAJudgeCountsThem) {
  EXPECT_EQ(of_source("deep.c",
                      "int f(int n){volatile char a[1000];a[0]=1;return n?f(n-1)*a[0]:1;} int "
                      "main(){printf(\"%d\\n\",f(60000));}"),
            "AC");
  EXPECT_EQ(of_source("shared.c", R"(#include <string.h>
#include <unistd.h>
#include <sys/wait.h>
char big[100 << 20];
int main(){memset(big,1,sizeof big);for(int i=0;i<4;i++)if(!fork()){usleep(300000);_exit(0);}while(wait(0)>0);printf("%d\n",big[getpid()%9]);})"),
            "AC");
}

TEST_F(Running, NothingOutlivesSettle) {
  shell.write("leave.sh", "setsid flock '" + shell.path("lock") + "' sh -c 'touch " +
                              shell.path("held") + "; sleep 600' & sleep 600");
  EXPECT_EQ(shell
                .run("TMPDIR=$PWD/c " + kCheck +
                     "--time-limit 600 -- sh leave.sh & until [ -e held ] || ! kill -0 $!; do "
                     "sleep 0.02; done; kill "
                     "-KILL $!; test -e held && flock -w 20 lock true")
                .status,
            0);
}

TEST_F(Running, TakesFileNamesAndIcpcsComparison) {
  for (const std::string sandbox : {"", "--sandbox "}) {
    EXPECT_EQ(verdict(shell, kCheck + sandbox +
                                 "-- sh -c 'echo noise; head -n 1 $0 >$1' {input} {output}"),
              "AC");
  }
  EXPECT_EQ(verdict(shell, kCheck + "--token-output -- printf '\\n 1'"), "AC");
  EXPECT_EQ(verdict(shell, kCheck + "--token-output -- echo 1 1"), "WA");
}

TEST_F(Running, TakesAClassAsItWasSubmitted) {
  for (const std::string flags : {"", "--no-sandbox"}) {
    EXPECT_EQ(of_source("a b.cpp", R"(#include <iostream>
#include <vector>
using namespace std;
#define int long long
struct GravityPuzzle { int count(vector<string> b) { cout << "debug"; printf("more"); return b.size(); } };
// BEGIN CUT HERE
#include "editor.h"
// END CUT HERE
signed main() { return 7; })",
                        flags),
              "AC");
    EXPECT_EQ(of_source("kim_1.java", R"(package hw; /* class Not */ public class GravityPuzzle {
  public int count(String[] b) { System.out.println("debug"); return b.length; }
  public static void main(String[] a) {} })",
                        flags),
              "AC");
    EXPECT_EQ(of_source("a.py",
                        "# \xb9\xae\nclass GravityPuzzle:\n  def count(self, b):\n    print(b)\n   "
                        " return len(b)\n# "
                        "BEGIN CUT HERE\nprint 1\n# END CUT HERE\n",
                        flags),
              "AC");
  }
  EXPECT_EQ(of_source("kim_2.java",
                      "class Helper {} public class Solver { public static void main(String[] a) { "
                      "System.out.println(1); } }"),
            "AC");
  EXPECT_EQ(of_source("bad.py", "def"), "CE");
}

TEST(Reports, NameTheUsualSlipsOnOneScreen) {
  for (const auto& [script, hint] :
       std::map<std::string, std::string>{{"echo Enter blocks:; settle drop run", "prompt"},
                                          {"settle drop run | sed 's/./& /g'", "spaces"},
                                          {"settle drop run | tac", "upside down"},
                                          {"settle drop run; exit 10", "return 0"},
                                          {"echo $$; seq 99; seq 99 >&2", "run to run"}}) {
    const Shell shell;
    shell.write("s", script);
    const std::string report = shell.run("settle check skku-tris -- sh s").out;
    EXPECT_THAT(report, testing::ContainsRegex("hint: [^\n]*" + hint));
    EXPECT_LE(std::count(report.begin(), report.end(), '\n'), 40) << report;
  }
}

TEST(CaseFolders, AreReadAsTeachersKeepThem) {
  const std::string check = "settle check gravity-puzzle --cases c -- echo 1";
  const std::string variant =
      "settle cases skku-tris v --size 8x6 2>/dev/null; settle check skku-tris --cases v ";
  expect_all({{kOneCase +
                   "mkdir c/invalid_input real; echo x >c/invalid_input/b.in; ln -s ../real "
                   "c/secret; ln -s ../c "
                   "real/loop; cp c/a.in real/input1.txt; echo 1 >real/output1.txt; " +
                   check,
               0, "AC: 2/2 cases passed\n"},
              {"mkdir c; (echo 51; yes '#' | head -n 51) >c/a.in; " + check, 0,
               "AC: 1/1 cases passed\n", "bounds"},
              {variant + "-- true | grep -m 1 -o ' 000000 '", 0, " 000000 \n"},
              {variant + "--size 9x6 -- true", 2, "", "other pieces or another well"}});
}

}  // namespace
}  // namespace settle
