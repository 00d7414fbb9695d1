// The folder that a class's marks go into:
//
//     grades.csv                   the sheet
//     feedback/STUDENT.txt
//     grades-before-N.csv          sheets and feedback that were replaced, since nothing is lost
//     feedback-before/STUDENT-N.txt
//     .marked/.heading             the version of this format, and the key of the cases
//     .marked/.written/            the ledger's entries for the sheet and the feedback
//     .marked/SUBMISSION           the record of one mark
//
// No submission's name starts with a dot, so no record can clash with the two that do. Grading only
// adds records. The sheet and the feedback are made from those at the very end, so they always tell
// of the same versions of the sources.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "judge/grading/ledger.hpp"
#include "judge/grading/mark_record.hpp"

namespace settle::judge {

class MarksFolder {
 public:
  /// Changes nothing yet. `case_set` identifies the cases that are to be run.
  MarksFolder(const std::string& path, const std::string& case_set);

  /// Throws InputError if the marks are for other cases and there is no `regrade`, or if a file
  /// that would be written for these students is the teacher's.
  void check(const std::vector<StudentGrade>& students, bool regrade) const;

  /// Makes the folder, or brings it up to this format. With `regrade` it forgets all records.
  void open(bool regrade) const;

  /// These two are thread-safe. `key` covers the source and all else that the mark depends on.
  std::optional<Marked> recall(const StudentGrade& student, const std::string& key) const;
  void remember(const Marked& marked, const std::string& key) const;

  /// Writes the sheet and the feedback. Returns a remark for each kind of file that it has kept a
  /// copy of.
  std::vector<std::string> publish(const std::vector<Marked>& marks, std::size_t case_count) const;

 private:
  enum class Format {
    /// It has records, but no heading and no ledger.
    kVersion1,
    /// A folder without marks counts as this too.
    kCurrent,
    kUnknown
  };

  Format format() const;
  std::optional<std::string> stored_heading() const;
  std::string record_path(const StudentGrade& student) const;
  std::vector<std::string> record_paths() const;
  std::vector<std::string> files_to_adopt(Format format) const;

  std::string path_;
  std::string records_folder_;
  std::string heading_path_;
  /// The heading that this run writes.
  std::string heading_;
  Ledger ledger_;
};

}  // namespace settle::judge
