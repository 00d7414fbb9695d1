// Verdicts that hold whatever the machine and the caller are doing, and sources in each language.
#include "support/examples.hpp"

namespace settle {
namespace {

const std::string kCheck = "settle check gravity-puzzle --cases c --no-shrink ";

/// A folder `c` with one case, whose answer is 1.
class Running : public testing::Test {
 protected:
  void SetUp() override { shell.run("mkdir c; printf '1\\n#\\n' >c/a.in; echo 1 >c/a.ans"); }

  /// The verdict that a command prints last, followed by anything on its standard error.
  std::string verdict(const std::string& command) const {
    const Ran ran = shell.run(command + " | tail -n 1 | cut -d: -f1 | tr -d '\\n'");
    return ran.out + ran.err;
  }

  std::string verdict_on_source(const std::string& name, const std::string& text,
                                const std::string& flags = "") const {
    shell.write(name, text);
    return verdict(kCheck + "'" + name + "' " + flags);
  }

  const Shell shell;
};

TEST_F(Running, ACrashIsSeenWithSigchldIgnored) {
  EXPECT_EQ(verdict("env --ignore-signal=CHLD " + kCheck + "-- sh -c 'echo 1; kill -SEGV $$'"),
            "RE");
}

TEST_F(Running, EachThreadsRunHasAFolderOfItsOwnWithTheCallersFiles) {
  shell.run(R"(
    for name in b c d e f g; do cp c/a.in c/$name.in; done
    echo old >scratch
    mkdir lib
    echo 1 >lib/one)");
  shell.write("solve.sh", "echo $$ >scratch; sleep 0.05; [ $(cat scratch) = $$ ] && cat lib/one");

  EXPECT_EQ(verdict(kCheck + "--threads 4 -- sh solve.sh"), "AC");
  EXPECT_EQ(shell.read("scratch"), "old\n");
}

TEST_F(Running, ACommandMayNameAFileAboveTheCallersFolder) {
  shell.write("solve.sh", "echo 1");
  EXPECT_EQ(verdict("cd c; settle check gravity-puzzle --cases . -- sh ../solve.sh"), "AC");
}

TEST_F(Running, TimeIsProcessorTime) {
  EXPECT_EQ(verdict(kCheck + "--time-limit 0.3 -- sh -c 'sleep 0.6; echo 1'"), "AC");
  EXPECT_THAT(shell.run(kCheck + "--time-limit 0.1 -- sh -c 'while :; do :; done & wait'").out,
              testing::HasSubstr("processor time"));
}

TEST_F(Running, TheStackMayTakeAllOfTheMemory) {
  const std::string uses_60_megabytes = R"(
    int descend(int depth) {
      volatile char frame[1000];
      frame[0] = 1;
      return depth == 0 ? 1 : descend(depth - 1) * frame[0];
    }
    int main() { printf("%d\n", descend(60000)); })";
  EXPECT_EQ(verdict_on_source("deep.c", uses_60_megabytes), "AC");
}

TEST_F(Running, PagesThatProcessesShareCountOnce) {
  const std::string shares_100_megabytes_five_ways = R"(
    #include <string.h>
    #include <sys/wait.h>
    #include <unistd.h>
    char big[100 << 20];
    int main() {
      memset(big, 1, sizeof big);
      for (int child = 0; child < 4; child++) {
        if (fork() == 0) {
          usleep(300000);
          _exit(0);
        }
      }
      while (wait(0) > 0) continue;
      printf("%d\n", big[getpid() % 9]);
    })";
  EXPECT_EQ(verdict_on_source("shared.c", shares_100_megabytes_five_ways), "AC");
}

TEST_F(Running, NothingOutlivesSettle) {
  // The program starts a process in a session of its own, which holds a lock while it lives.
  shell.write("leave.sh", "setsid flock '" + shell.path("lock") + "' sh -c 'touch " +
                              shell.path("held") + "; sleep 600' & sleep 600");
  const Ran ran = shell.run("TMPDIR=$PWD/c " + kCheck + R"(--time-limit 600 -- sh leave.sh &
    until [ -e held ] || ! kill -0 $!; do sleep 0.02; done
    kill -KILL $!
    test -e held && flock -w 20 lock true)");
  EXPECT_EQ(ran.status, 0);
}

TEST_F(Running, ACommandMayTakeFileNames) {
  const std::string command = "-- sh -c 'echo noise; head -n 1 $0 >$1' {input} {output}";
  EXPECT_EQ(verdict(kCheck + command), "AC");
  EXPECT_EQ(verdict(kCheck + "--sandbox " + command), "AC");
}

TEST_F(Running, OutputMayBeComparedByTokens) {
  EXPECT_EQ(verdict(kCheck + "--token-output -- printf '\\n 1'"), "AC");
  EXPECT_EQ(verdict(kCheck + "--token-output -- echo 1 1"), "WA");
}

TEST_F(Running, TakesACppClassAsItWasSubmitted) {
  const std::string source = R"(#include <iostream>
    #include <vector>
    using namespace std;
    #define int long long
    struct GravityPuzzle {
      int count(vector<string> board) {
        cout << "debug";
        printf("more");
        return board.size();
      }
    };
    // BEGIN CUT HERE
    #include "editor.h"
    // END CUT HERE
    signed main() { return 7; })";
  EXPECT_EQ(verdict_on_source("a b.cpp", source), "AC");
}

TEST_F(Running, TakesAJavaClassAsItWasSubmitted) {
  const std::string source = R"(package hw;
    /* class Not */
    public class GravityPuzzle {
      public int count(String[] board) {
        System.out.println("debug");
        return board.length;
      }
      public static void main(String[] arguments) {}
    })";
  EXPECT_EQ(verdict_on_source("kim_1.java", source), "AC");
}

TEST_F(Running, TakesAJavaProgramUnderAnyName) {
  const std::string source = R"(class Helper {}
    public class Solver {
      public static void main(String[] arguments) { System.out.println(1); }
    })";
  EXPECT_EQ(verdict_on_source("kim_2.java", source, "--no-sandbox"), "AC");
}

TEST_F(Running, TakesAPythonClassAsItWasSubmitted) {
  const std::string comment_in_old_code_page = "# \xb9\xae";
  const std::string source = comment_in_old_code_page + R"(
class GravityPuzzle:
  def count(self, board):
    print(board)
    return len(board)
# BEGIN CUT HERE
print 1
# END CUT HERE
)";
  EXPECT_EQ(verdict_on_source("a.py", source), "AC");
  EXPECT_EQ(verdict_on_source("a.py", source, "--no-sandbox"), "AC");
}

TEST_F(Running, ASyntaxErrorInPythonIsACompileError) {
  EXPECT_EQ(verdict_on_source("bad.py", "def"), "CE");
}

}  // namespace
}  // namespace settle
