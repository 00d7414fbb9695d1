#include "judge/grading/spreadsheet.hpp"

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"

namespace settle::judge {
namespace {

/// An apostrophe keeps a spreadsheet from taking a name for a formula.
std::string csv_field(const std::string& name) {
  std::string field = as_valid_utf8(name);
  const std::size_t first = field.find_first_not_of(' ');
  if (first != std::string::npos && contains("=+-@\t\r\n", field[first])) field.insert(0, 1, '\'');
  if (field.find_first_of("\",;\t\r\n") == std::string::npos) return field;
  std::string quoted = "\"";
  for (const char symbol : field) quoted.append(symbol == '"' ? 2 : 1, symbol);
  return quoted + '"';
}

}  // namespace

/// Without the byte-order mark, Excel would read the names in the system's code page.
std::string spreadsheet(const std::vector<StudentGrade>& grades, std::size_t cases) {
  std::string text = "\xEF\xBB\xBFsubmission,student,score,verdict,passed,total\r\n";
  for (const StudentGrade& one : grades) {
    text += formatted("{},{},{:g},{},{},{}\r\n", csv_field(one.submission), csv_field(one.student),
                      one.score, abbreviation(one.verdict), one.passed, cases);
  }
  return text;
}

}  // namespace settle::judge
