// Who is in the class, going by the folder of submissions.
#pragma once

#include <string>
#include <vector>

#include "settle/grading.hpp"

namespace settle::judge {

/// One entry, with only its names set, for each file or folder in `folder`. `teachers_folders`,
/// such as that of the marks, may lie in there too, and are no submissions. Throws InputError if
/// there is no submission.
std::vector<StudentGrade> find_students(const std::string& folder,
                                        const std::vector<std::string>& teachers_folders);

}  // namespace settle::judge
