// The program that settle's speed is measured against. It finds the same answers as a first attempt
// would, with arrays of characters and the standard containers.
#pragma once

#include <cstdint>
#include <istream>
#include <ostream>
#include <string>
#include <vector>

namespace baseline {

/// Rows of '.', '+' for a wall, '@' for a hole and anything else for a box.
using Grid = std::vector<std::string>;

/// The board after the presses, which are L, R, U and D.
Grid play(Grid grid, const std::string& presses);
/// A shortest way to sink every box of the colour and no other; empty if there is none.
std::string sink(const Grid& start, char colour);
/// Counts the boards that can reach the target, by pressing every one that has its walls and boxes.
std::uint64_t count_starts(const Grid& target);

/// Prints the final height for each line of tetromino moves.
void print_heights(std::istream& games, std::ostream& heights);
/// Counts the ways to drop a queue that end with an empty well. It merges equal boards, and prunes
/// by height alone.
std::uint64_t count_perfect_clears(const std::string& queue);

}  // namespace baseline
