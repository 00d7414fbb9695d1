// The file in which one submission's mark is stored. Its first line is
//
//     KEY TENTHS VERDICT PASSED SEAL
//
// and the rest is the feedback. TENTHS is ten times the score, VERDICT is the verdict's number, and
// SEAL is the digest of the feedback.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "settle/grading.hpp"

namespace settle::judge {

/// A student's row of the sheet, and the feedback that goes with it.
struct Marked {
  StudentGrade grade;
  std::string feedback;
};

std::vector<StudentGrade> grades_of(const std::vector<Marked>& marks);

std::string record_text(const Marked& marked, const std::string& key);

/// The student's mark. Nothing if the record is damaged or has another key, which only means that
/// the work is done again.
std::optional<Marked> parse_record(const std::string& text, const StudentGrade& student,
                                   const std::string& key);

}  // namespace settle::judge
