// Writing the sheet and the feedback files of a marks folder, without losing anything that is
// there.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "judge/grading/ledger.hpp"
#include "judge/grading/mark_record.hpp"

namespace settle::judge {

inline constexpr const char* kSheetFile = "grades.csv";
inline constexpr const char* kFeedbackFolder = "feedback";

/// Throws InputError if publishing marks for these students would replace a file that the judge did
/// not write, or a sheet that has been edited.
void refuse_teachers_files(const Ledger& ledger, const std::vector<StudentGrade>& students);

/// As MarksFolder::publish.
std::vector<std::string> publish_marks(const Ledger& ledger, const std::vector<Marked>& marks,
                                       std::size_t case_count);

}  // namespace settle::judge
