// Telling a board that is written out from the name of a file. Letters are cells, so almost any
// name reads as some board. The test therefore asks for a sign that names seldom have, and a text
// without one is a name.
#include <algorithm>
#include <cstddef>
#include <string_view>

#include "base/ascii.hpp"
#include "settle/source.hpp"

namespace settle {
namespace {

/// Whether the text ends as "a.c" and "LEVEL.TXT" do: in a dot and then small letters, or in a
/// name, a dot and several characters.
bool has_file_ending(std::string_view text) {
  const std::size_t dot = text.rfind('.');
  if (dot == std::string_view::npos || dot + 1 == text.size()) return false;

  const std::string_view ending = text.substr(dot + 1);
  if (!all_are(ending, is_letter_or_digit)) return false;

  const bool has_name = dot != 0 && is_letter_or_digit(text[dot - 1]);
  return any_is(ending, is_lower) || (has_name && ending.size() > 1);
}

/// Whether the text has three small letters in a row, which a board seldom has.
bool has_word(std::string_view text) {
  constexpr std::size_t kShortestWord = 3;
  std::size_t run = 0;
  for (const char symbol : text) {
    run = is_lower(symbol) ? run + 1 : 0;
    if (run == kShortestWord) return true;
  }
  return false;
}

bool starts_with_relative_step(std::string_view text) {
  return text.starts_with("./") || text.starts_with("../");
}

/// Whether the text has dots that a path would not. A path has them only in the steps "./" and
/// "../" at its start, or one at a time inside a name.
bool has_dots_of_a_board(std::string_view text) {
  if (text.find_first_not_of("./") == std::string_view::npos) return true;

  while (starts_with_relative_step(text)) text.remove_prefix(text.find('/') + 1);
  const bool has_pair = text.find("..") != std::string_view::npos;
  const bool ends_a_row = text.ends_with('.') || text.find("./") != std::string_view::npos;
  return has_pair || ends_a_row;
}

bool has_any(std::string_view text, std::string_view symbols) {
  return text.find_first_of(symbols) != std::string_view::npos;
}
bool has_only(std::string_view text, std::string_view symbols) {
  return text.find_first_not_of(symbols) == std::string_view::npos;
}

/// Whether the text has a symbol for a plain box, a wall, a hole or a wildcard.
bool has_marks(std::string_view text) { return has_any(text, "#+@*?"); }

/// Recognises boards such as "a.#/b.+" and "xxxx__". Names have marks too, as "c++" does, but
/// seldom have empty cells as well.
bool is_board_with_small_letters(std::string_view text) {
  if (has_file_ending(text)) return false;
  return (has_marks(text) && contains(text, '.')) || text.find("__") != std::string_view::npos;
}

/// Recognises boards such as "#G", "01/10" and "G.B/B.G", and a player's "XX_" and "IIII".
bool is_board_without_small_letters(std::string_view text) {
  if (has_marks(text)) return true;
  if (has_only(text, "01/")) return contains(text, '/');

  const bool has_double_letter = std::adjacent_find(text.begin(), text.end()) != text.end();
  if (has_only(text, "TILJSZOX_./") && (has_double_letter || has_any(text, "_."))) return true;

  return contains(text, '.') && !has_file_ending(text) && !starts_with_relative_step(text);
}

/// Recognises a file name even with a slip in its dots, as in "puzzle..txt" and "easy.". Several
/// rows may well hold a word by chance, so with a '/' the word must be the ending.
bool has_word_of_a_name(std::string_view text) {
  if (!contains(text, '/')) return has_word(text);
  return has_file_ending(text) && has_word(text.substr(text.rfind('.')));
}

}  // namespace

bool is_written_board(std::string_view argument) {
  if (argument.empty() || argument.starts_with('/')) return false;
  if (contains(argument, '\n') || contains("{[(", argument[0])) return true;
  if (has_word_of_a_name(argument)) return false;
  if (has_dots_of_a_board(argument)) return true;
  return any_is(argument, is_lower) ? is_board_with_small_letters(argument)
                                    : is_board_without_small_letters(argument);
}

}  // namespace settle
