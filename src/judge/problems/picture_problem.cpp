// Reading, writing and answering the input of gravity-puzzle. The library does the counting.
#include "judge/problems/picture_problem.hpp"

#include <utility>

#include "judge/problems/comparison.hpp"
#include "settle/tilt.hpp"

namespace settle::judge {

std::string text_of(const Picture& picture) {
  std::string text = std::to_string(picture.size()) + '\n';
  for (const std::string& row : picture) text += row + '\n';
  return text;
}

Picture picture_of(const tilt::Board& board) {
  Picture picture;
  for (std::size_t row = 0; row < board.size().rows; ++row) picture.push_back(board.row(row));
  return picture;
}

Picture picture_in(const std::string& input) { return picture_of(tilt::parse_board(input)); }

std::string number_of_starts(const Assignment& /*assignment*/, Source input) {
  const tilt::Board board = tilt::read_board(std::move(input));
  const Count starts = tilt::count_starts(board, {.modulus = kContestModulus});
  return starts.value.to_string() + '\n';
}

bool picture_is_within_bounds(const Assignment& /*assignment*/, const std::string& input) {
  const Picture picture = picture_in(input);
  const bool fits = picture.size() <= kMaxPictureSide && picture[0].size() <= kMaxPictureSide;
  return fits && same_tokens(input, text_of(picture));
}

std::string_view gravity_puzzle_driver() {
  return R"(
// Put this after a GravityPuzzle class. It reads the number of rows and then the rows, and prints the count.
#include <iostream>
#include <string>
#include <vector>

int main() {
  int rows = 0;
  std::cin >> rows;
  std::vector<std::string> board(rows);
  for (std::string& row : board) std::cin >> row;
  std::cout << (new GravityPuzzle())->count(board) << '\n';
}
)";
}

}  // namespace settle::judge
