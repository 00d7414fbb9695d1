// Writing the cells of a CSV row so that a spreadsheet shows them as they are.
#include "base/csv.hpp"

#include <iomanip>
#include <sstream>

#include "base/ascii.hpp"
#include "base/utf8.hpp"

namespace settle {
namespace {

/// A spreadsheet computes a cell that starts with one of these, even after spaces.
constexpr std::string_view kFormulaStarts = "=+-@\t\r\n";

/// The semicolon and the tab are here because some spreadsheets split cells at them too.
constexpr std::string_view kNeedsQuotes = "\",;\t\r\n";

std::string as_plain_text(const std::string& cell) {
  const std::string text = as_valid_utf8(cell);
  const std::size_t first = text.find_first_not_of(' ');
  const bool is_formula = first != std::string::npos && contains(kFormulaStarts, text[first]);
  return is_formula ? '\'' + text : text;
}

}  // namespace

std::string csv_row(const std::vector<std::string>& cells) {
  std::ostringstream row;
  std::string_view separator;
  for (const std::string& cell : cells) {
    const std::string text = as_plain_text(cell);
    row << separator;
    if (text.find_first_of(kNeedsQuotes) == std::string::npos) {
      row << text;
    } else {
      // With the quote as its own escape, this doubles each quote inside the cell.
      row << std::quoted(text, '"', '"');
    }
    separator = ",";
  }
  return row.str();
}

}  // namespace settle
