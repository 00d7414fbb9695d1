#include "tilt/model/doubts.hpp"

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "tilt/model/roles.hpp"

namespace settle::tilt {
namespace {

/// The letters that other puzzles draw their obstacles with.
constexpr std::string_view kWallLetters = "Xxo";

std::size_t count_symbol(const bits::SymbolGrid& grid, char symbol) {
  const std::size_t code = grid.palette().find(symbol);
  const bits::BitMatrix cells = grid.select({&code, 1});
  std::size_t count = 0;
  for (std::size_t row = 0; row < cells.rows(); ++row) {
    for (std::size_t word = 0; word < cells.row_words(); ++word) {
      count += bits::count_ones(cells.row(row)[word]);
    }
  }
  return count;
}

/// The known forms with a hole, ThinkFun Tilt and Baekjoon 13460, have just one, and no colours but
/// G, B and R.
std::optional<Doubt> doubt_about_hole(const bits::SymbolGrid& grid, std::string_view symbols,
                                      const Legend& legend) {
  const Family family = family_of(symbols, legend);
  if (!contains(symbols, 'O') || role_in_legend('O', legend) ||
      role_of('O', family, legend) != Role::kHole) {
    return std::nullopt;
  }
  const auto suits_known_form = [&](char symbol) {
    if (counts_as_letter(symbol, legend)) return contains("GBRO", symbol);
    return role_of(symbol, family, legend) != Role::kHole;
  };
  if (all_are(symbols, suits_known_form) && count_symbol(grid, 'O') == 1) return std::nullopt;
  return Doubt{'O', "a hole or a box", "hole=O", "box=O"};
}

/// `mark` is '#' or '*': a wall beside letters by convention, but in some puzzles the very thing
/// that moves.
std::optional<Doubt> doubt_about_mark(char mark, std::string_view symbols, const Legend& legend) {
  if (!contains(symbols, mark)) return std::nullopt;
  std::string letters;
  for (const char symbol : symbols) {
    if (counts_as_letter(symbol, legend)) letters += symbol;
  }
  const auto unnamed_letter_among = [&](std::string_view candidates) -> std::optional<char> {
    for (const char letter : letters) {
      if (contains(candidates, letter) && !role_in_legend(letter, legend)) return letter;
    }
    return std::nullopt;
  };

  if (role_in_legend(mark, legend)) {
    const std::optional<char> letter = unnamed_letter_among(kWallLetters);
    if (!letter || !contains(legend.box, mark) || !legend.wall.empty()) return std::nullopt;
    return Doubt{*letter, "a box or a wall", formatted("box={}", *letter),
                 formatted("wall={}", *letter)};
  }
  if (letters.empty()) return std::nullopt;
  const std::string as_wall = formatted("wall={}", mark);
  if (!legend.wall.empty()) {
    return Doubt{mark, "one more wall or a box", as_wall, formatted("box={}", mark)};
  }

  // Rocks are round letters among '#' walls, and an X among other letters is one more colour.
  const bool is_alone = letters.size() == 1;
  std::string rivals(mark == '*' ? kWallLetters : "");
  if (is_alone) rivals += mark == '*' ? "O" : "Xx";
  const std::optional<char> rival = unnamed_letter_among(rivals);
  if (!rival) return std::nullopt;
  return Doubt{mark, formatted("a wall, or a box with '{}' for the walls", *rival), as_wall,
               formatted("box={},wall={}", mark, *rival)};
}

}  // namespace

std::optional<Doubt> find_doubt(const bits::SymbolGrid& grid, std::string_view symbols,
                                const Legend& legend) {
  if (std::optional<Doubt> doubt = doubt_about_hole(grid, symbols, legend)) return doubt;
  if (std::optional<Doubt> doubt = doubt_about_mark('*', symbols, legend)) return doubt;
  return doubt_about_mark('#', symbols, legend);
}

}  // namespace settle::tilt
