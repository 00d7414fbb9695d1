// gravity-puzzle has no variants, so its statement and its example are always the same.
#include "judge/assignment/picture_statement.hpp"

#include <utility>

#include "settle/tilt.hpp"

namespace settle::judge {

Statement picture_statement(const Assignment& /*assignment*/) {
  const std::string tilting =
      "A rectangular board holds boxes, at most one in a cell. You may tilt it left, right, up or "
      "down. Every box then slides that way until the edge or a resting box stops it.";
  const std::string task =
      "You are given a board. Count the boards of the same size from which it can be reached by "
      "zero or more tilts. Boxes cannot be told apart.";

  return {.title = "Tilting Boxes",
          .story = {tilting, task},
          .input =
              "The first line holds the number of rows, from 1 to 50. The rows follow from the "
              "top, one on a line and all of the same length, from 1 to 50. A box is # and an "
              "empty cell is a dot.",
          .output = "Print the count modulo 1000000007."};
}

std::optional<Case> choose_picture_example(const Assignment& /*assignment*/,
                                           const std::vector<Case>& cases) {
  // This published example has four starts, which are few enough to draw.
  constexpr std::size_t kTwoByTwoExample = 2;
  return cases.at(kTwoByTwoExample);
}

Illustration illustrate_picture(const Assignment& /*assignment*/, const Case& example) {
  std::vector<Frame> frames;
  const auto keep = [&](Frame frame) { frames.push_back(std::move(frame)); };
  tilt::list_starts(tilt::parse_board(example.input), [&](const tilt::Board& start) {
    // A trace of no moves is one frame, with the caption of a start.
    trace(start, tilt::Moves{}, keep);
    return true;
  });

  return {.caption = "These are all the starts that can reach the example's board.",
          .frames = frames};
}

}  // namespace settle::judge
