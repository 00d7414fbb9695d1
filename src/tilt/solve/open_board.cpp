// Of two presses in a row along one axis only the second counts, so a shortest sequence alternates
// axes. After two presses the boxes are packed into a corner, where pressing toward either side of
// that corner moves nothing. From then on each press is forced, and the boxes go round the board:
//
//     a b c    R    a b c    D    . . c    L    c . .    U    c b d
//     d . .   -->   . . d   -->   a b d   -->   a b d   -->   a . .
//
// So only eight sequences need thought: four first presses, each with two ways round.
//
// Every four presses bring the boxes back to the same cells, and permute them in the same way. Each
// cycle of that permutation shows the target's colours only at some rotations, which gives one
// congruence for the number of loops. The Chinese remainder theorem then gives the least number
// that suits all the cycles.
#include "tilt/solve/open_board.hpp"

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <map>
#include <numeric>
#include <optional>
#include <string>
#include <string_view>

#include "tilt/press/permutation.hpp"

namespace settle::tilt {
namespace {

/// For each modulus, the remainder that the number of loops must leave.
using Congruences = std::map<std::size_t, std::size_t>;

/// The first index, from `from` on, at which `text` has `pattern`. This is Knuth, Morris and
/// Pratt's search, which takes linear time where std::string::find could take quadratic time.
std::optional<std::size_t> find_in_linear_time(std::string_view text, std::string_view pattern,
                                               std::size_t from) {
  assert(!pattern.empty());

  // borders[i] is the length of the longest proper prefix of the pattern that ends at its index i.
  std::vector<std::uint32_t> borders(pattern.size());
  const auto extend_match = [&](std::uint32_t length, char next) {
    while (length != 0 && pattern[length] != next) length = borders[length - 1];
    return length + (pattern[length] == next ? 1 : 0);
  };
  for (std::size_t end = 1; end < pattern.size(); ++end) {
    borders[end] = extend_match(borders[end - 1], pattern[end]);
  }

  std::uint32_t matched = 0;
  for (std::size_t end = from; end < text.size(); ++end) {
    matched = extend_match(matched, text[end]);
    if (matched == pattern.size()) return end + 1 - matched;
  }
  return std::nullopt;
}

/// What the number of times that `permutation` is applied must satisfy to turn `tiles` into
/// `target`. Returns nothing if one cycle cannot match, or two of the same period disagree.
std::optional<Congruences> congruences_of(const Permutation& permutation, const ColourTiles& tiles,
                                          const ColourTiles& target) {
  Congruences congruences;
  std::string doubled;
  std::string wanted;

  for (std::size_t index = 0; index < permutation.cycle_count(); ++index) {
    // A cycle's colours, written twice, have each of its rotations as a substring.
    doubled.clear();
    wanted.clear();
    for (const std::uint32_t cell : permutation.cycle(index)) {
      doubled += static_cast<char>(tiles.cells[cell]);
      wanted += static_cast<char>(target.cells[cell]);
    }
    doubled += doubled;

    const std::optional<std::size_t> rotation = find_in_linear_time(doubled, wanted, 0);
    if (!rotation) return std::nullopt;

    // Colours such as abab look the same again before the cycle has gone all the way round.
    const std::string_view colours = std::string_view(doubled).substr(wanted.size());
    const std::size_t period = find_in_linear_time(doubled, colours, 1).value_or(colours.size());
    assert(*rotation < period);

    const auto entry = congruences.try_emplace(period, *rotation).first;
    if (entry->second != *rotation) return std::nullopt;
  }
  return congruences;
}

/// The least number that satisfies all the congruences, found by sieving. Each congruence takes at
/// most its modulus in steps. The moduli are the periods of different cycles, so they add up to at
/// most the number of boxes.
std::optional<BigInt> least_solution(const Congruences& congruences) {
  // The numbers that satisfy the congruences so far are `solution` plus the multiples of `stride`.
  BigInt solution;
  BigInt stride = 1;

  for (const auto& [modulus, remainder] : congruences) {
    // The remainders of those numbers start to repeat after this many strides.
    const std::uint64_t small_stride = stride % modulus;
    const std::uint64_t choices = modulus / std::gcd<std::uint64_t>(small_stride, modulus);

    std::uint64_t strides = 0;
    std::uint64_t value = solution % modulus;
    while (value != remainder) {
      ++strides;
      if (strides == choices) return std::nullopt;
      value = (value + small_stride) % modulus;
    }

    solution = solution + stride * strides;
    stride = stride * choices;
  }
  return solution;
}

/// The fewest whole loops that turn `tiles`, which are packed into a corner, into `target`.
std::optional<BigInt> loops_needed(const ColourTiles& tiles, const ColourTiles& target,
                                   const PressLoop& loop, search::BudgetTracker& tracker) {
  if (!same_cells_filled(tiles, target)) return std::nullopt;

  const std::optional<Congruences> congruences =
      congruences_of(Permutation(tiles, loop, /*loops=*/1, tracker), tiles, target);
  if (!congruences) return std::nullopt;
  return least_solution(*congruences);
}

/// The fewest presses of the repeated loop, two or more, that turn `tiles` into `target`. Any such
/// number is a lead-in of 2, 3, 4 or 5 presses, one for each corner, and then whole loops.
std::optional<BigInt> presses_needed(ColourTiles tiles, const ColourTiles& target, PressLoop loop,
                                     search::BudgetTracker& tracker) {
  constexpr std::size_t kPressesToCorner = 2;
  std::optional<BigInt> fewest;

  for (std::size_t lead_in = 1; lead_in < kPressesToCorner + kLoopPresses; ++lead_in) {
    // The loop is rotated so that it always starts with the next press.
    tracker.tick(tiles.cells.size());
    tiles.press(loop[0]);
    std::rotate(loop.begin(), loop.begin() + 1, loop.end());
    if (lead_in < kPressesToCorner) continue;

    const std::optional<BigInt> loops = loops_needed(tiles, target, loop, tracker);
    if (!loops) continue;

    const BigInt presses = *loops * kLoopPresses + lead_in;
    if (!fewest || presses < *fewest) fewest = presses;
  }
  return fewest;
}

/// The answers of one press, which the argument about corners does not cover.
std::vector<Spiral> single_presses(const ColourTiles& start, const ColourTiles& target) {
  std::vector<Spiral> found;
  for (const Press press : kPresses) {
    ColourTiles tiles = start;
    tiles.press(press);
    if (tiles.cells == target.cells) {
      found.push_back({.loop = {press, press, press, press}, .length = 1});
    }
  }
  return found;
}

/// Adds a spiral to a list that keeps only the shortest.
void keep_if_shortest(const Spiral& spiral, std::vector<Spiral>& shortest) {
  if (!shortest.empty() && spiral.length < shortest[0].length) shortest.clear();
  if (shortest.empty() || spiral.length == shortest[0].length) shortest.push_back(spiral);
}

}  // namespace

std::vector<Spiral> solve_open(const ColourTiles& start, const ColourTiles& target,
                               search::BudgetTracker& tracker) {
  assert(start.size == target.size && start.cells != target.cells);
  assert(std::none_of(start.cells.begin(), start.cells.end(), is_wall_or_hole_tile));

  std::vector<Spiral> shortest = single_presses(start, target);
  if (!shortest.empty()) return shortest;

  for (const Press first : kPresses) {
    for (const bool to_first_end : {true, false}) {
      const Press second = press_along(across(axis_of(first)), to_first_end);
      const PressLoop loop{first, second, opposite(first), opposite(second)};
      const std::optional<BigInt> length = presses_needed(start, target, loop, tracker);
      if (length) keep_if_shortest({.loop = loop, .length = *length}, shortest);
    }
  }
  return shortest;
}

}  // namespace settle::tilt
