#include "support/examples.hpp"

namespace settle {
namespace {

const std::string kCensus =
    "settle tilt census --size 4x4 --walls 0-3 --boxes G=1-2,B=0-2 --sink G ";

TEST(CensusWork, GivesTheSameBytesAfterAnyMishap) {
  const std::string same = " >again; " + kCensus + " | cmp - again";
  expect_all({{kCensus +
                   "--work w >/dev/null; rm w/part-3.txt; sed -i 1s/1/2/ w/part-9.txt; : "
                   ">w/part-20.txt; " +
                   kCensus + "--work w" + same,
               0, "", "3 of 127 parts"},
              {"(ulimit -f 0; " + kCensus + "--work w 2>/dev/null) && exit 9; " + kCensus +
                   "--work w --threads 1" + same,
               0, ""},
              {kCensus + "--work w --shard 1/3; " + kCensus + "--work w --shard 3/3; " + kCensus +
                   "--work w" + same,
               0, "", "shard 2/3\n"},
              {kCensus + "--work w --shard 1/9; " + kCensus + "--work w --hole 0,0", 2, "",
               "another census"},
              {"mkdir w; touch w/mine; " + kCensus + "--work w", 2, "", "holds files"},
              {"settle tilt census --size 8x8 --walls 0-20 --boxes G=1-2,B=0-6 --sink G --work w; "
               "echo $? $(ls)",
               0, "3\n", "estimate"}});
}

TEST(CensusWork, RunsUnderGnuParallelWithAShardKilledAndRetried) {
  const Shell shell;
  const std::string census =
      "settle tilt census --size 5x5 --hole 2,2 --walls 0-3 --boxes G=1-2,B=0-3 --sink G --threads "
      "1";
  shell.write("shard", census + R"( --work w --shard $1/4 &
if [ $1 = 2 ] && mkdir killed; then until [ -e w/part-2.txt ]; do :; done; kill -KILL $!; exit 1; fi; wait $!)");
  const Ran ran = shell.run(
      "seq 4 | HOME=$PWD parallel --will-cite --retries 2 bash shard 2>/dev/null && test -d killed "
      "&& " +
      census + " --work w | cmp - <(" + census + ")");
  EXPECT_EQ(ran.status, 0);
  EXPECT_EQ(ran.err, "");
}

TEST(Graph, OpensInGraphvizWhateverItsSymbols) {
  expect_all(
      {{R"(settle tilt graph '&.\/...' --legend 'box=&,wall=\' | dot -Tsvg | grep -c -e '>&amp;\.\\<')",
        0, "1\n"}});
}

TEST(Sheets, HaveACardALinkAndAnAnswerForEachPuzzle) {
  expect_all({{"settle tilt generate --layout ..../.@.+/.... --boxes G=1,B=1 --sink G --count 5 "
               "--sheet s --play-url "
               "'a\"b' | wc -l; "
               "for part in '<svg' 'href=\"a&#34;b#tilt=[^\"]*%40.*sink=G' '<li>[LRUD]'; do grep "
               "-c \"$part\" s; done",
               0, "5\n5\n5\n5\n"},
              {"settle tilt generate --layout .@./+++ --boxes G=1 --sink G --count 3 | wc -l; exit "
               "${PIPESTATUS[0]}",
               3, "1\n", "1 of 3"}});
}

}  // namespace
}  // namespace settle
