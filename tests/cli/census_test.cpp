// The commands for designing puzzles, together with the files and programs that they work with.
#include <string>

#include "support/examples.hpp"

namespace settle {
namespace {

/// A script in which `census` runs a census of 127 parts, and `resumes` runs it on the folder `w`
/// and checks that it prints what it would without one.
std::string with_census(const std::string& script) {
  return R"(
census() { settle tilt census --size 4x4 --walls 0-2 --boxes G=1-2,B=0-1 --sink G "$@"; }
resumes() { census --work w "$@" >again && census | cmp - again; }
)" + script;
}

TEST(CensusWork, GivesTheSameBytesAfterPartsAreLostOrDamaged) {
  const std::string script = with_census(R"(
census --work w >/dev/null
rm w/part-3.txt
sed -i 1s/^/9/ w/part-9.txt
: >w/part-20.txt
resumes)");
  expect_all({{.command = script, .status = 0, .out = "", .err = "3 of 127 parts"}});
}

TEST(CensusWork, GivesTheSameBytesAfterAFailedWrite) {
  const std::string script = with_census(R"(
(ulimit -f 0; census --work w 2>/dev/null) && exit 9
resumes --threads 1)");
  expect_all({{.command = script, .status = 0, .out = ""}});
}

TEST(CensusWork, NamesAndSolvesAMissingShard) {
  const std::string script = with_census(R"(
census --work w --shard 1/3
census --work w --shard 3/3
resumes)");
  expect_all({{.command = script, .status = 0, .out = "", .err = "shard 2/3\n"}});
}

TEST(CensusWork, NamesOnlyTheFirstOfManyMissingShards) {
  const std::string script = with_census("census --work w --shard 1/30; resumes");
  expect_all({{.command = script, .status = 0, .out = "", .err = "20/30, 21/30 and more\n"}});
}

TEST(CensusWork, RefusesAFolderThatHoldsSomethingElse) {
  expect_all({{.command = with_census("census --work w --shard 1/9; census --work w --hole 0,0"),
               .status = 2,
               .out = "",
               .err = "another census"},
              {.command = with_census("mkdir w; touch w/mine; census --work w"),
               .status = 2,
               .out = "",
               .err = "holds files"}});
}

TEST(CensusWork, LeavesNoFolderIfItIsRefused) {
  const std::string script = R"(
settle tilt census --size 8x8 --walls 0-20 --boxes G=1-2,B=0-6 --sink G --work w
echo $? $(ls))";
  expect_all({{.command = script, .status = 0, .out = "3\n", .err = "estimate"}});
}

TEST(CensusWork, RunsUnderGnuParallelWithAShardKilledAndRetried) {
  const Shell shell;
  const std::string census =
      "settle tilt census --size 5x5 --hole 2,2 --walls 0-3 --boxes G=1-2,B=0-2 --sink G "
      "--threads 1";
  // The first time that shard 2 runs, it is killed as soon as it has written a part.
  shell.write("shard", census + R"( --work w --shard $1/4 &
if [ $1 = 2 ] && mkdir killed; then
  until [ -e w/part-2.txt ]; do :; done
  kill -KILL $!
  exit 1
fi
wait $!)");

  const Ran shards =
      shell.run("seq 4 | HOME=$PWD parallel --will-cite --retries 2 bash shard && test -d killed");
  EXPECT_EQ(shards.status, 0);

  const Ran merged = shell.run(census + " --work w");
  EXPECT_EQ(merged.status, 0);
  EXPECT_EQ(merged.out, shell.run(census).out);
  EXPECT_EQ(merged.err, "");
}

TEST(Graph, OpensInGraphvizWhateverItsSymbols) {
  const std::string script = R"(
settle tilt graph '&.\/...' --legend 'box=&,wall=\' | dot -Tsvg | grep -c -e '>&amp;\.\\<')";
  expect_all({{.command = script, .status = 0, .out = "1\n"}});
}

TEST(Sheets, HaveACardALinkAndAnAnswerForEachPuzzle) {
  const std::string script = R"(
settle tilt generate --layout ..../.@.+/.... --boxes G=1,B=1 --sink G --count 5 \
  --sheet s --play-url 'a"b' | wc -l
grep -c '<svg' s
grep -c 'href="a&#34;b#tilt=[^"]*%40.*sink=G' s
grep -c '<li>[LRUD]' s)";
  expect_all({{.command = script, .status = 0, .out = "5\n5\n5\n5\n"}});
}

TEST(Packs, ThatCannotBeFilledPrintWhatWasFound) {
  const std::string script = R"(
settle tilt generate --layout .@./+++ --boxes G=1 --sink G --count 3 | wc -l
exit ${PIPESTATUS[0]})";
  expect_all({{.command = script, .status = 3, .out = "1\n", .err = "1 of 3"}});
}

}  // namespace
}  // namespace settle
