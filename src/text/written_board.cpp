// Telling a board that is written out from the name of a file. Letters are cells, so almost any name reads as some
// board. The test therefore asks for a sign that names do not have, and a text without one is a name.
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

/// Dots stand in a path only as the steps "./" and "../" at its start, or one at a time before more of a name.
bool has_dots_of_a_board(std::string_view text) {
  if (text.find_first_not_of("./") == std::string_view::npos) return true;
  while (text.starts_with("./") || text.starts_with("../")) text.remove_prefix(text.find('/') + 1);
  const bool has_pair = text.find("..") != std::string_view::npos;
  const bool ends_a_row = text.ends_with('.') || text.find("./") != std::string_view::npos;
  return has_pair || ends_a_row;
}

/// A player's rows have capitals for pieces, and either gaps or the like cells of a piece side by side.
bool is_players_field(std::string_view text) {
  if (text.find_first_not_of("TILJSZOX_./") != std::string_view::npos) return false;
  const bool has_twins = std::adjacent_find(text.begin(), text.end()) != text.end();
  return has_twins || text.find_first_of("_./") != std::string_view::npos;
}

}  // namespace

bool is_written_board(std::string_view argument) {
  if (argument.empty() || argument.starts_with('/')) return false;
  if (contains(argument, '\n') || contains("{[(", argument[0])) return true;
  // A slip such as "puzzle..txt" or "easy." still ends in a word.
  const bool has_rows = contains(argument, '/');
  if (has_word(argument) && !has_rows) return false;
  if (has_file_ending(argument) && has_word(argument.substr(argument.rfind('.')))) return false;
  if (is_players_field(argument) || has_dots_of_a_board(argument)) return true;
  if (argument.find("__") != std::string_view::npos && !has_file_ending(argument)) return true;
  const bool has_marks = argument.find_first_of("#+@*?") != std::string_view::npos;
  if (has_file_ending(argument)) return has_marks && !any_is(argument, is_lower);
  if (has_marks) return true;
  const bool is_relative_path = argument.starts_with("./") || argument.starts_with("../");
  if (has_rows && argument.find_first_not_of("01/") == std::string_view::npos) return true;
  // What is left has only letters and single dots. In capitals, as in "G.B/B.G", those are cells.
  return contains(argument, '.') && !is_relative_path && !any_is(argument, is_lower);
}

}  // namespace settle
