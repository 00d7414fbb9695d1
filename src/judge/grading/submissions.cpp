#include "judge/grading/submissions.hpp"

#include <map>

#include "base/ascii.hpp"
#include "os/folders.hpp"

namespace settle::judge {
namespace {

/// An archive can hold a link, and one into the assignment would hand in its model solution.
void refuse_link_inwards(const std::string& folder, const std::string& name,
                         const std::vector<std::string>& own_folders) {
  const std::string link = folder + '/' + name;
  for (const std::string& own : own_folders) {
    const bool holds_submissions = os::lies_inside(os::absolute_path(folder) + '/', own);
    if (!holds_submissions && os::lies_inside(os::absolute_path(link), own)) {
      throw InputError("this submission is a link into the assignment or the marks", "remove it",
                       {link});
    }
  }
}

}  // namespace

std::vector<StudentGrade> find_submissions(const std::string& folder,
                                           const std::vector<std::string>& own_folders) {
  std::vector<StudentGrade> found;
  std::map<std::string, std::size_t> uses;
  for (const os::FolderEntry& entry : os::list_folder(folder)) {
    const bool is_own =
        entry.is_folder && std::count(own_folders.begin(), own_folders.end(),
                                      os::absolute_path(folder + '/' + entry.name)) != 0;
    if (entry.name.starts_with('.') || entry.name == "__MACOSX" || entry.name == "Thumbs.db" ||
        entry.name == "desktop.ini" || is_own) {
      continue;
    }
    if (!entry.is_folder && !entry.is_file) continue;
    if (entry.is_link) refuse_link_inwards(folder, entry.name, own_folders);
    found.push_back(
        {entry.name, entry.is_folder ? entry.name : entry.name.substr(0, entry.name.rfind('.'))});
    ++uses[upper_case(found.back().student)];
  }
  if (found.empty()) throw InputError("this folder holds no submissions", {}, {folder});
  // Two files of one student must not share a feedback file.
  for (StudentGrade& one : found) {
    if (uses[upper_case(one.student)] > 1) one.student = one.submission;
  }
  return found;
}

}  // namespace settle::judge
