// Telling a board that is written out from the name of a file. Letters are cells, so almost any
// name reads as some board. The test therefore asks for a sign that names seldom have, and a text
// without one is a name.
#include "base/ascii.hpp"
#include "settle/source.hpp"

namespace settle {
namespace {

/// A dot and then a word in small letters, or of several letters, as in "a.c" and "LEVEL.TXT".
bool has_file_ending(std::string_view text) {
  const std::size_t dot = text.rfind('.');
  if (dot == std::string_view::npos || dot + 1 == text.size()) return false;
  const std::string_view ending = text.substr(dot + 1);
  if (!all_are(ending, is_letter_or_digit)) return false;
  const bool has_name = dot != 0 && is_letter_or_digit(text[dot - 1]);
  return any_is(ending, is_lower) || (has_name && ending.size() > 1);
}

/// Three small letters in a row, which colours seldom are.
bool has_word(std::string_view text) {
  constexpr std::ptrdiff_t kShortestWord = 3;
  const auto is_small = [](char symbol, bool /*unused*/) { return is_lower(symbol); };
  return std::search_n(text.begin(), text.end(), kShortestWord, true, is_small) != text.end();
}

/// Dots stand in a path only as the steps "./" and "../" at its start, or one at a time before more
/// of a name.
bool has_dots_of_a_board(std::string_view text) {
  if (text.find_first_not_of("./") == std::string_view::npos) return true;
  while (text.starts_with("./") || text.starts_with("../")) text.remove_prefix(text.find('/') + 1);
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

/// Walls, holes and plain boxes.
bool has_marks(std::string_view text) { return has_any(text, "#+@*?"); }

/// Such as "a.#/b.+" or "xxxx__". Names have marks too, as "c++" does, but seldom empty cells
/// beside them.
bool is_board_with_small_letters(std::string_view text) {
  if (has_file_ending(text)) return false;
  return (has_marks(text) && contains(text, '.')) || text.find("__") != std::string_view::npos;
}

/// Such as "#G", "01/10", "G.B/B.G", or a player's "XX_" and "IIII".
bool is_board_without_small_letters(std::string_view text) {
  if (has_marks(text)) return true;
  if (has_only(text, "01/")) return contains(text, '/');
  const bool has_twins = std::adjacent_find(text.begin(), text.end()) != text.end();
  if (has_only(text, "TILJSZOX_./") && (has_twins || has_any(text, "_."))) return true;
  const bool is_relative_path = text.starts_with("./") || text.starts_with("../");
  return contains(text, '.') && !has_file_ending(text) && !is_relative_path;
}

/// Even with a slip, as in "puzzle..txt" and "easy.", a name has a word for its ending or is one
/// word.
bool ends_in_word(std::string_view text) {
  return contains(text, '/') ? has_file_ending(text) && has_word(text.substr(text.rfind('.')))
                             : has_word(text);
}

}  // namespace

bool is_written_board(std::string_view argument) {
  if (argument.empty() || argument.starts_with('/')) return false;
  if (contains(argument, '\n') || contains("{[(", argument[0])) return true;
  if (ends_in_word(argument)) return false;
  if (has_dots_of_a_board(argument)) return true;
  return any_is(argument, is_lower) ? is_board_with_small_letters(argument)
                                    : is_board_without_small_letters(argument);
}

}  // namespace settle
