// grades.csv, the sheet of a class's marks.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "settle/grading.hpp"

namespace settle::judge {

/// The text of the sheet, for a class that was graded on `case_count` cases.
std::string spreadsheet(const std::vector<StudentGrade>& grades, std::size_t case_count);

}  // namespace settle::judge
