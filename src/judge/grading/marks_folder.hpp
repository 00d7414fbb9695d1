// The folder that a class's marks go into. docs/teaching.md gives its format.
//
// Grading only adds records, each with a mark and the feedback that goes with it. The sheet and the
// feedback files are made from those at the very end, so they always tell of the same versions.
#pragma once

#include "judge/grading/ledger.hpp"
#include "settle/grading.hpp"

namespace settle::judge {

struct Marked {
  StudentGrade grade;
  std::string feedback;
};

class MarksFolder {
 public:
  /// It changes nothing yet. `cases` identifies the cases that are to be run.
  MarksFolder(const std::string& path, std::uint64_t cases);

  /// Throws InputError if the marks are for other cases and there is no `regrade`, or if a file
  /// that would be written for these students is the teacher's.
  void check(const std::vector<StudentGrade>& students, bool regrade) const;
  /// Makes the folder, or brings it up to this format. With `regrade` it forgets all records.
  void open(bool regrade) const;

  /// These two are thread-safe. `key` identifies the source and all else that the mark depends on.
  std::optional<Marked> recall(const StudentGrade& student, std::uint64_t key) const;
  void remember(const Marked& marked, std::uint64_t key) const;

  /// Writes the sheet and the feedback. Returns a remark for each kind of file that it has kept a
  /// copy of.
  std::vector<std::string> publish(const std::vector<Marked>& marks, std::size_t cases) const;

 private:
  bool is_of_version_one() const;
  std::vector<std::string> records() const;
  void check_files(const std::vector<StudentGrade>& students) const;
  std::string keep_copy(const std::string& name) const;
  std::size_t publish_feedback(const std::vector<Marked>& marks) const;

  std::string path_;
  std::string records_;
  std::string heading_file_;
  std::string heading_;
  Ledger ledger_;
};

}  // namespace settle::judge
