// The sheet is written as Excel reads it best.
#include "judge/grading/spreadsheet.hpp"

#include "base/csv.hpp"
#include "base/format.hpp"

namespace settle::judge {

std::string spreadsheet(const std::vector<StudentGrade>& grades, std::size_t case_count) {
  // Without the byte-order mark, Excel would read the names in the system's code page.
  constexpr const char* kByteOrderMark = "\xEF\xBB\xBF";
  constexpr const char* kLineEnd = "\r\n";

  std::string text = kByteOrderMark;
  text += csv_row({"submission", "student", "score", "verdict", "passed", "total"}) + kLineEnd;
  for (const StudentGrade& one : grades) {
    text += csv_row({one.submission, one.student, formatted("{:g}", one.score),
                     std::string(abbreviation(one.verdict)), std::to_string(one.passed),
                     std::to_string(case_count)});
    text += kLineEnd;
  }
  return text;
}

}  // namespace settle::judge
