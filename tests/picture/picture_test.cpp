#include <gmock/gmock.h>

#include <algorithm>

#include "support/samples.hpp"

namespace settle {
namespace {

using testing::HasSubstr;
using testing::Not;

std::vector<Frame> traced(std::string_view board, std::string_view moves) {
  std::vector<Frame> frames;
  trace(tilt::parse_board(board), tilt::parse_moves(moves),
        [&](const Frame& frame) { frames.push_back(frame); });
  return frames;
}

TEST(Pictures, FramesStandSideBySideAndWrap) {
  const std::vector<Frame> frames = traced("#./.+", "RD");
  EXPECT_EQ(draw_text(frames), "start   1: R   2: D\n#.      .#     .#\n.+      .+     .+\n\n");
  EXPECT_EQ(draw_text(frames, {12}), "start   1: R\n#.      .#\n.+      .+\n\n2: D\n.#\n.+\n\n");
  EXPECT_THAT(draw_text(frames, {.colour = true}), HasSubstr("\x1b["));
}

TEST(Pictures, ALongGroupIsOneFrame) {
  EXPECT_EQ(traced("#.", "(LR)^500").size(), 1001);
  EXPECT_EQ(traced("#.", "U(LR)^500").back().caption[0], "(LR)^500");
}

TEST(Pictures, WhatIsLeftOfTheNewBlockIsFresh) {
  const std::vector<Frame> frames = judge::frames_of({judge::Problem::kStackHeight}, "I0,I4,L8");
  ASSERT_EQ(frames.size(), 3);
  EXPECT_THAT(frames[2].caption, testing::ElementsAre("3: L at 8", "clears 1"));
  EXPECT_EQ(std::count_if(frames[2].cells.begin(), frames[2].cells.end(),
                          [](Mark mark) { return mark.ink == Ink::kFreshBox; }),
            2);
}

TEST(Pictures, CaptionsStayText) {
  const std::vector<Frame> frames{{{"<script>&\x1b\xff"}, {1, 1}, {{Ink::kBox, '<'}}}};
  EXPECT_THAT(draw_svg(frames), HasSubstr("&#60;script&#62;&#38;\\x1b\\xff"));
  EXPECT_THAT(draw_svg(frames), Not(HasSubstr("<script")));
  EXPECT_THAT(draw_text(frames), Not(HasSubstr("\x1b")));
}

}  // namespace
}  // namespace settle
