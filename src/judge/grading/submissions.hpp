#pragma once

#include "settle/grading.hpp"

namespace settle::judge {

/// One entry, with only its names set, for each file or folder of a class. `own_folders` are paths
/// from the root that are the teacher's, and no submissions. Throws InputError if there is none.
std::vector<StudentGrade> find_submissions(const std::string& folder,
                                           const std::vector<std::string>& own_folders);

}  // namespace settle::judge
