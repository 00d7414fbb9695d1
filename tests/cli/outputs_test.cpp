// An output never replaces an input, and a bad one costs neither a search nor its answer.
#include "support/examples.hpp"

namespace settle {
namespace {

/// The command must be refused, and must leave the file as it was.
void expect_spared(const std::string& setting, const std::string& command,
                   const std::string& file) {
  const Shell shell;
  shell.run(setting);
  const std::string before = shell.read(file);
  ASSERT_NE(before, "") << setting;
  const Ran ran = shell.run(command);
  EXPECT_EQ(ran.status, 2) << command;
  EXPECT_THAT(ran.err, testing::HasSubstr("would replace")) << command;
  EXPECT_EQ(shell.read(file), before) << command;
}

TEST(Outputs, NeverReplaceAnInputByAnyOfItsNames) {
  for (const std::string command :
       {"tilt run b --moves R --svg b", "tilt run b --moves R --svg ./b",
        "tilt run b --moves R --svg soft", "tilt run soft --moves R --svg hard",
        "tilt run --moves R --svg b <b", "tilt solve G.@ --target b --svg b",
        "tilt generate --layout b --boxes G=1 --sink G --sheet b"}) {
    expect_spared("echo G.@ >b; ln -s b soft; ln b hard", "settle " + command, "b");
  }
  expect_spared("echo R >m", "settle tilt run '#.' --moves @m --svg m", "m");
  expect_spared("echo '2 = #' >p", "settle drop pieces --pieces p --svg p", "p");
  expect_spared("echo '2 = #' >p", "SETTLE_PIECES=p settle drop pieces --svg p", "p");
}

TEST(Outputs, NeverReplaceASourceOrACase) {
  const std::string setting =
      "mkdir mine c; echo 'print(0)' >mine/main.py; echo Q0 >c/a.in; echo 2 >c/a.ans";
  const std::string check = "settle check stack-height --cases c ";
  for (const std::string flag : {"--save ", "--gradescope "}) {
    const std::string command = check + flag;
    expect_spared(setting, command + "mine/main.py mine/main.py", "mine/main.py");
    expect_spared(setting, command + "mine/main.py mine", "mine/main.py");
    expect_spared(setting, command + "mine/main.py -- python3 mine/main.py", "mine/main.py");
    expect_spared(setting, command + "c/a.ans mine", "c/a.ans");
  }
  expect_all(
      {{setting + "; " + check + "mine --save out --gradescope ./out", 2, "", "the same file"},
       {setting + "; echo old >mine/fail.txt; " + check +
            "mine --save mine/fail.txt >/dev/null; cat mine/fail.txt",
        0, "Q0\n"}});
}

TEST(Outputs, AreTriedBeforeTheSearch) {
  const std::string endless = "timeout 60 settle pc path /dev/null --patterns '*p7,*p4' --svg ";
  expect_all({{endless + "missing/p.svg", 2, "", "No such file"},
              {endless + ".", 2, "", "directory"},
              {endless + "--json", 2, "", "needs the name"},
              {endless + "''", 2, "", "needs the name"}});
}

TEST(Outputs, ThatFailLateStillLeaveTheAnswer) {
  expect_all({{"settle tilt solve G.@ --sink G --svg /dev/full", 2, "R\n", "No space"},
              {"for row in $(seq 1500); do printf '#%01499d\\n' 0; done | tr 0 . >b; settle tilt "
               "run b --moves R >t; "
               "settle tilt solve b --target t --svg p",
               2, "R\n", "past the limit"}});
}

}  // namespace
}  // namespace settle
