#pragma once

#include "settle/grading.hpp"

namespace settle::judge {

/// The text of grades.csv, for a class that was graded on so many cases.
std::string spreadsheet(const std::vector<StudentGrade>& grades, std::size_t cases);

}  // namespace settle::judge
