// The tilings of a field, before any queue plays them.
#include "pc/search/tilings.hpp"

#include <gmock/gmock.h>

#include "pc/answers/drawing.hpp"
#include "pc/search/clear_order.hpp"
#include "search_samples.hpp"

namespace settle::pc::samples {
namespace {

/// Each tiling as its rows, with '/' between them.
std::vector<std::string> tilings_of(const Rows& rows, const std::string& pattern) {
  search::BudgetTracker tracker({});
  const Job job = clear_job(question_for(rows, pattern), tracker);
  const Drawing drawing(job);

  std::vector<std::string> boards;
  const auto keep = [&](std::span<const Tile> tiles, std::size_t /*worker*/) {
    std::string board;
    for (const std::string& row : drawing.board_of(job.target.given, tiles)) {
      board += board.empty() ? row : '/' + row;
    }
    boards.push_back(board);
    return true;
  };
  Tilings(job).for_each(keep, Tilings::Threads::kOne);
  return boards;
}

TEST(PcTilings, ComeOnceEach) {
  EXPECT_THAT(tilings_of({"....", "...."}, "**"),
              testing::UnorderedElementsAre("OOOO/OOOO", "IIII/IIII", "JJJJ/JJJJ", "LLLL/LLLL"));
}

TEST(PcTilings, HaveOnlyPiecesThatOneQueueHas) {
  EXPECT_THAT(tilings_of({"....", "...."}, "OIO;LJI"), testing::ElementsAre("OOOO/OOOO"));
}

TEST(PcTilings, IncludeSplitTiles) {
  EXPECT_THAT(tilings_of({"##..", "....", "##.."}, "IO"), testing::ElementsAre("##OO/IIII/##OO"));
}

TEST(PcTilings, LeaveOutTilesThatWaitForEachOther) {
  // The only cut into two Os would split each by a row of the other.
  EXPECT_THAT(tilings_of({"##..", "..##", "##..", "..##"}, "OO"), testing::IsEmpty());
}

TEST(PcTilings, AClearOrderRefusesATileThatClosesACycle) {
  constexpr std::size_t kLines = 8;
  ClearOrder order;
  EXPECT_TRUE(order.add({.rows = 0b0000'0101}, kLines)) << "row 1 before row 2";
  EXPECT_TRUE(order.add({.rows = 0b0001'0001}, kLines)) << "rows 1 to 3 before rows 0 and 4";
  EXPECT_TRUE(order.add({.rows = 0b0110'0000}, kLines)) << "it is not split";
  EXPECT_FALSE(order.add({.rows = 0b0010'1000}, kLines)) << "row 4 before row 3";

  ClearOrder chain;
  EXPECT_TRUE(chain.add({.rows = 0b0000'1010}, kLines)) << "row 2 before rows 1 and 3";
  EXPECT_TRUE(chain.add({.rows = 0b0010'1000}, kLines)) << "row 4 before rows 3 and 5";
  EXPECT_FALSE(chain.add({.rows = 0b0001'0100}, kLines)) << "row 3 before rows 2 and 4";
}

TEST(PcTilings, AreNotListedForTallWells) {
  const auto is_suited = [](const Rows& rows) {
    search::BudgetTracker tracker({});
    return suits_tilings(clear_job(question_for(rows, std::string(20, 'I')), tracker));
  };
  EXPECT_TRUE(is_suited(Rows(4, "..........")));
  EXPECT_TRUE(is_suited(Rows(6, "####......")));
  EXPECT_FALSE(is_suited(Rows(6, "..........")));
  EXPECT_FALSE(is_suited(Rows(8, "#########.")));
}

}  // namespace
}  // namespace settle::pc::samples
