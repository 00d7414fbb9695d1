// Finding a literal in a line, and reading the brackets and quotes around its rows.
#include "text/literal.hpp"

#include <cassert>
#include <string>

#include "base/ascii.hpp"
#include "text/heading.hpp"
#include "text/json_object.hpp"
#include "text/sheet.hpp"

namespace settle::text {
namespace {

/// The first bracket that could open a literal. Titles have round brackets too, so one of those
/// counts only at the start of the line or after a '='.
std::size_t find_opening_bracket(std::string_view line) {
  const std::size_t first = line.find_first_of("{[(");
  if (first == std::string_view::npos || first == 0 || line[first] != '(') return first;

  const std::size_t before = line.find_last_not_of(" \t", first - 1);
  const bool is_assigned = before != std::string_view::npos && line[before] == '=';
  return is_assigned ? first : line.find_first_of("{[");
}

constexpr bool closes_literal(int code) { return code == '}' || code == ']' || code == ')'; }

constexpr bool separates_literal_rows(int code) {
  return code == '\n' || (is_separator(code) && code != '"');
}

/// Reads one row: a string, or a list of cells in brackets.
void read_literal_row(Scanner& scanner, RowReader& rows) {
  const Spot start = scanner.spot();
  const bool is_string = scanner.peek() == '"';
  if (!is_string && !opens_literal(scanner.peek())) {
    scanner.fail_expecting("a quoted row or a closing bracket",
                           R"(write the board like {"#.", "##"})");
  }
  scanner.advance();

  const std::size_t cells = rows.read_row(is_string ? RowForm::kString : RowForm::kList, {});
  const bool is_closed = is_string ? scanner.peek() == '"' : closes_literal(scanner.peek());
  if (!is_closed) scanner.fail_expecting(is_string ? "a closing quote" : "a closing bracket");
  scanner.advance();

  if (cells == 0) scanner.fail(start, "this row has no cells", kWriteEmptyCells);
}

}  // namespace

std::optional<std::size_t> find_literal(std::string_view line, const GridFormat& format) {
  const std::size_t bracket = find_opening_bracket(line);
  if (bracket == std::string_view::npos) return std::nullopt;
  // A legend may have made the bracket a cell.
  if (contains(format.symbols, line[bracket])) return std::nullopt;

  const std::size_t inside = line.find_first_not_of(" \t", bracket + 1);
  const bool may_hold_rows =
      inside == std::string_view::npos || line[inside] == '"' || opens_literal(line[inside]);
  if (bracket == 0) {
    // "[Example]" is a title. "[#., ##]" is a faulty literal, and gets a literal's error.
    if (may_hold_rows || !is_title(line)) return bracket;
  } else if (may_hold_rows && is_title(line.substr(0, bracket))) {
    return bracket;
  }
  return std::nullopt;
}

void read_literal(Scanner& scanner, RowReader& rows) {
  const std::optional<JsonObject> object = read_json_object(scanner);
  if (object) {
    for (const std::string& row : object->list("board")) rows.append(row, object->place);
    return;
  }

  [[maybe_unused]] const int bracket = scanner.peek();
  assert(opens_literal(bracket));
  scanner.advance();

  scanner.skip_while(separates_literal_rows);
  while (!closes_literal(scanner.peek())) {
    read_literal_row(scanner, rows);
    scanner.skip_while(separates_literal_rows);
  }
  scanner.advance();
}

}  // namespace settle::text
