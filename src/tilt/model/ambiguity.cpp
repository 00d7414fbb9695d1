// The list of ambiguous spellings. docs/tilt.md gives the same list under "Boards".
#include "tilt/model/ambiguity.hpp"

#include <cassert>

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "tilt/model/roles.hpp"

namespace settle::tilt {
namespace {

/// The letters that other puzzles draw their obstacles with.
constexpr std::string_view kWallLetters = "Xxo";

std::size_t count_cells_with(char symbol, const bits::SymbolGrid& grid) {
  const std::size_t code = grid.palette().find(symbol);
  assert(code != std::string::npos);
  return grid.select({&code, 1}).count();
}

std::string letters_among(std::string_view symbols, const Legend& legend) {
  std::string letters;
  for (const char symbol : symbols) {
    if (counts_as_letter(symbol, legend)) letters += symbol;
  }
  return letters;
}

/// The first of `letters` that is one of `candidates` and that the legend does not name.
std::optional<char> first_unnamed(std::string_view letters, std::string_view candidates,
                                  const Legend& legend) {
  for (const char letter : letters) {
    if (contains(candidates, letter) && !role_in_legend(letter, legend)) return letter;
  }
  return std::nullopt;
}

/// An 'O' among colours could be one more colour. It is surely a hole only if the board looks like
/// one from ThinkFun Tilt or Baekjoon 13460, which have one hole and no colours but G, B and R.
std::optional<Ambiguity> ambiguous_hole(const bits::SymbolGrid& grid, std::string_view symbols,
                                        const Legend& legend) {
  const Notation notation = notation_of(symbols, legend);
  const bool o_is_taken_for_hole = contains(symbols, 'O') && !role_in_legend('O', legend) &&
                                   role_of('O', notation, legend) == Role::kHole;
  if (!o_is_taken_for_hole) return std::nullopt;

  const auto suits_those_puzzles = [&](char symbol) {
    if (counts_as_letter(symbol, legend)) return contains("GBRO", symbol);
    return role_of(symbol, notation, legend) != Role::kHole;
  };
  if (all_are(symbols, suits_those_puzzles) && count_cells_with('O', grid) == 1) {
    return std::nullopt;
  }
  return Ambiguity{.symbol = 'O',
                   .readings = "a hole or a box",
                   .usual_legend = "hole=O",
                   .other_legend = "box=O"};
}

// A mark is '#' or '*'. Beside letters it is a wall by convention, but in some puzzles it is the
// very thing that moves.

/// If the legend makes the mark a box and names no wall, a letter such as X may be the wall.
std::optional<Ambiguity> ambiguous_beside_named_mark(char mark, std::string_view letters,
                                                     const Legend& legend) {
  if (!contains(legend.box, mark) || !legend.wall.empty()) return std::nullopt;

  const std::optional<char> letter = first_unnamed(letters, kWallLetters, legend);
  if (!letter) return std::nullopt;
  return Ambiguity{.symbol = *letter,
                   .readings = "a box or a wall",
                   .usual_legend = formatted("box={}", *letter),
                   .other_legend = formatted("wall={}", *letter)};
}

/// The letters that could be the walls if the mark were the box. Round letters beside '#' are not
/// among them, since those are the rocks of a well-known puzzle. Nor is an X beside '#' and other
/// letters, which is plainly one more colour.
std::string_view letters_that_could_be_walls(char mark, bool is_only_letter) {
  if (mark == '*') return is_only_letter ? "XxoO" : kWallLetters;
  return is_only_letter ? "Xx" : "";
}

std::optional<Ambiguity> ambiguous_unnamed_mark(char mark, std::string_view letters,
                                                const Legend& legend) {
  if (letters.empty()) return std::nullopt;

  // Whoever names a wall and leaves the mark out may well mean it for a box.
  if (!legend.wall.empty()) {
    return Ambiguity{.symbol = mark,
                     .readings = "one more wall or a box",
                     .usual_legend = formatted("wall={}", mark),
                     .other_legend = formatted("box={}", mark)};
  }

  const std::string_view candidates = letters_that_could_be_walls(mark, letters.size() == 1);
  const std::optional<char> letter = first_unnamed(letters, candidates, legend);
  if (!letter) return std::nullopt;
  return Ambiguity{.symbol = mark,
                   .readings = formatted("a wall, or a box with '{}' for the walls", *letter),
                   .usual_legend = formatted("wall={}", mark),
                   .other_legend = formatted("box={},wall={}", mark, *letter)};
}

std::optional<Ambiguity> ambiguous_mark(char mark, std::string_view symbols, const Legend& legend) {
  if (!contains(symbols, mark)) return std::nullopt;

  const std::string letters = letters_among(symbols, legend);
  if (role_in_legend(mark, legend)) return ambiguous_beside_named_mark(mark, letters, legend);
  return ambiguous_unnamed_mark(mark, letters, legend);
}

}  // namespace

std::optional<Ambiguity> find_ambiguity(const bits::SymbolGrid& grid, std::string_view symbols,
                                        const Legend& legend) {
  if (std::optional<Ambiguity> found = ambiguous_hole(grid, symbols, legend)) return found;
  if (std::optional<Ambiguity> found = ambiguous_mark('*', symbols, legend)) return found;
  return ambiguous_mark('#', symbols, legend);
}

}  // namespace settle::tilt
