// Of two presses in a row along one axis only the second counts, so a shortest sequence alternates
// axes. After two presses the boxes are in a corner, where pressing into either of its sides moves
// nothing. From then on the sequence can only go round and round, so there are just eight to
// consider, and each loop of four is one permutation.
#include "tilt/solve/open_board.hpp"

#include <algorithm>
#include <cstring>
#include <map>
#include <numeric>
#include <string>

#include "tilt/press/permutation.hpp"

namespace settle::tilt {
namespace {

/// For each modulus, the remainder that the number of loops must leave.
using Congruences = std::map<std::size_t, std::size_t>;

/// The least turn, from `least` up, after which the cycle that is written twice in `doubled` reads
/// as `wanted`.
std::optional<std::size_t> find_turn(std::string_view doubled, std::string_view wanted,
                                     std::size_t least) {
  // Knuth, Morris and Pratt's search, which unlike std::string::find takes linear time.
  std::vector<std::uint32_t> borders(wanted.size());
  const auto extended = [&](std::uint32_t length, char next) {
    while (length != 0 && wanted[length] != next) length = borders[length - 1];
    return length + (wanted[length] == next ? 1 : 0);
  };
  for (std::size_t end = 1; end < wanted.size(); ++end) {
    borders[end] = extended(borders[end - 1], wanted[end]);
  }
  std::uint32_t length = 0;
  for (std::size_t end = least; end < doubled.size(); ++end) {
    length = extended(length, doubled[end]);
    if (length == wanted.size()) return end + 1 - length;
  }
  return std::nullopt;
}

std::optional<Congruences> congruences_of(const Permutation& permutation, const ColourTiles& tiles,
                                          const ColourTiles& target) {
  Congruences congruences;
  std::string doubled;
  std::string wanted;
  for (std::size_t index = 0; index < permutation.cycle_count(); ++index) {
    doubled.clear();
    wanted.clear();
    for (const std::uint32_t cell : permutation.cycle(index)) {
      doubled += static_cast<char>(tiles.cells[cell]);
      wanted += static_cast<char>(target.cells[cell]);
    }
    doubled += doubled;
    const std::optional<std::size_t> turn = find_turn(doubled, wanted, 0);
    if (!turn) return std::nullopt;
    const std::size_t period =
        find_turn(doubled, std::string_view(doubled).substr(wanted.size()), 1)
            .value_or(wanted.size());
    if (congruences.try_emplace(period, *turn).first->second != *turn) return std::nullopt;
  }
  return congruences;
}

/// The Chinese remainder theorem, by sieving: adds one congruence at a time.
/// The moduli are distinct cycle lengths, so trying each step is linear in the board.
std::optional<BigInt> least_solution(const Congruences& congruences) {
  BigInt solution;
  BigInt step = 1;
  for (const auto& [modulus, remainder] : congruences) {
    const std::uint64_t small_step = step % modulus;
    const std::uint64_t choices = modulus / std::gcd<std::uint64_t>(small_step, modulus);
    std::uint64_t steps = 0;
    for (std::uint64_t value = solution % modulus; value != remainder;
         value = (value + small_step) % modulus) {
      if (++steps == choices) return std::nullopt;
    }
    solution = solution + step * steps;
    step = step * choices;
  }
  return solution;
}

/// The fewest presses of the loop, two or more, that turn `tiles` into `target`.
std::optional<BigInt> presses_needed(ColourTiles tiles, const ColourTiles& target,
                                     std::array<Press, 4> loop, search::BudgetTracker& tracker) {
  std::optional<BigInt> fewest;
  for (std::size_t presses = 1; presses < 6; ++presses) {
    tracker.tick(tiles.cells.size());
    tiles.press(loop[0]);
    std::rotate(loop.begin(), loop.begin() + 1, loop.end());
    if (presses < 2 || !same_cells_filled(tiles, target)) continue;
    const std::optional<Congruences> congruences =
        congruences_of(Permutation(tiles, loop, 1, tracker), tiles, target);
    const std::optional<BigInt> loops = congruences ? least_solution(*congruences) : std::nullopt;
    if (loops && (!fewest || *loops * 4 + presses < *fewest)) fewest = *loops * 4 + presses;
  }
  return fewest;
}

void keep_shorter(std::vector<Spiral>& best, const Spiral& other) {
  if (!best.empty() && other.length < best[0].length) best.clear();
  if (best.empty() || other.length == best[0].length) best.push_back(other);
}

}  // namespace

std::vector<Spiral> solve_open(const ColourTiles& start, const ColourTiles& target,
                               search::BudgetTracker& tracker) {
  std::vector<Spiral> best;
  for (const Press press : kPresses) {
    ColourTiles tiles = start;
    tiles.press(press);
    if (tiles.cells == target.cells) keep_shorter(best, {{press, press, press, press}, 1});
  }
  if (!best.empty()) return best;
  for (const Press first : kPresses) {
    for (const bool to_first : {true, false}) {
      const Press second = press_along(across(axis_of(first)), to_first);
      const std::array loop{first, second, opposite(first), opposite(second)};
      if (const auto length = presses_needed(start, target, loop, tracker)) {
        keep_shorter(best, {loop, *length});
      }
    }
  }
  return best;
}

}  // namespace settle::tilt
