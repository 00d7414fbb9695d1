// The answers as a first program would find them: arrays of characters, and the standard
// containers.
#pragma once

#include <cstdint>
#include <istream>
#include <ostream>
#include <string>
#include <vector>

namespace baseline {

/// Rows of '.', '+' for a wall, '@' for a hole and anything else for a box.
using Grid = std::vector<std::string>;

Grid play(Grid grid, const std::string& presses);
/// A shortest way to sink every box of the colour and no other; empty if there is none.
std::string sink(const Grid& start, char colour);
/// Presses every board with as many boxes as the target.
std::uint64_t count_starts(const Grid& target);

/// One height for each line of tetromino moves.
void print_heights(std::istream& games, std::ostream& heights);
/// Merges equal boards, and prunes by height alone.
std::uint64_t count_perfect_clears(const std::string& queue);

}  // namespace baseline
