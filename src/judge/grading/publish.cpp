// What happens to a file that is in the way depends on its state in the ledger:
//
//                  the sheet                          a feedback file
//     as written   copied if a row changes or goes    replaced
//     edited       the run is refused                 stays while its mark holds, and is then
//     copied adopted      copied                             copied if it changes foreign      the
//     run is refused                 the run is refused
//
// The feedback of a student who is gone is copied too, and then removed.
#include "judge/grading/publish.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include "base/format.hpp"
#include "base/quote.hpp"
#include "judge/grading/spreadsheet.hpp"
#include "judge/strings.hpp"
#include "os/files.hpp"
#include "os/folders.hpp"
#include "os/signals.hpp"

namespace settle::judge {
namespace {

using State = Ledger::State;

constexpr const char* kOldSheetStem = "grades-before";
constexpr const char* kOldFeedbackFolder = "feedback-before";

std::string feedback_file_of(const StudentGrade& student) {
  return formatted("{}/{}.txt", kFeedbackFolder, student.student);
}

/// Copies a file to the first free one of STEM-1, STEM-2 and so on, with its own ending. Returns
/// the path of the copy.
std::string copy_to_free_name(const Ledger& ledger, const std::string& name,
                              const std::string& stem) {
  const std::string ending = name.substr(std::min(name.rfind('.'), name.size()));
  for (std::size_t number = 1;; ++number) {
    std::string copy = ledger.path(formatted("{}-{}{}", stem, number, ending));
    if (os::exists(copy)) continue;

    os::write_file(copy, ledger.read(name));
    return copy;
  }
}

void keep_old_feedback(const Ledger& ledger, const std::string& name) {
  const std::string file = name.substr(os::name_start(name));
  const std::string student = file.substr(0, file.rfind('.'));
  os::make_folders(ledger.path(kOldFeedbackFolder));
  copy_to_free_name(ledger, name, formatted("{}/{}", kOldFeedbackFolder, student));
}

bool has_every_row_of(const std::string& sheet, const std::string& old_sheet) {
  const std::vector<std::string_view> rows = split_lines(sheet);
  const std::set<std::string_view> known(rows.begin(), rows.end());
  const std::vector<std::string_view> old_rows = split_lines(old_sheet);
  return std::all_of(old_rows.begin(), old_rows.end(),
                     [&](std::string_view row) { return known.contains(row); });
}

/// Keeps a copy of the old sheet unless the new one only adds rows. Returns a remark if it did.
std::optional<std::string> keep_old_sheet(const Ledger& ledger, const std::string& new_sheet) {
  const State state = ledger.state(kSheetFile);
  if (state == State::kMissing) return std::nullopt;

  const bool is_adopted = state == State::kAdopted;
  if (!is_adopted && has_every_row_of(new_sheet, ledger.read(kSheetFile))) return std::nullopt;

  const std::string copy = quote(copy_to_free_name(ledger, kSheetFile, kOldSheetStem));
  if (!is_adopted) return "some marks have changed or gone; the last sheet is kept as " + copy;
  return "an older release wrote this folder, so everyone was graded again; its sheet is kept as " +
         copy;
}

/// Removes the feedback of students who are gone. Returns the number of copies that it kept.
std::size_t retire_feedback(const Ledger& ledger, const std::vector<StudentGrade>& students) {
  std::set<std::string> current{kSheetFile};
  for (const StudentGrade& student : students) current.insert(feedback_file_of(student));

  std::size_t copies = 0;
  for (const std::string& name : ledger.names()) {
    if (current.contains(name)) continue;

    if (ledger.state(name) != State::kMissing) {
      keep_old_feedback(ledger, name);
      ++copies;
    }
    ledger.remove(name);
  }
  return copies;
}

/// Writes the feedback that is new or has changed. Returns the number of copies that it kept.
std::size_t write_feedback(const Ledger& ledger, const std::vector<Marked>& marks) {
  std::size_t copies = 0;
  for (const Marked& marked : marks) {
    const std::string name = feedback_file_of(marked.grade);
    const State state = ledger.state(name);
    const bool still_holds = state != State::kMissing && ledger.was_written(name, marked.feedback);
    if (still_holds) continue;

    const bool may_be_edited = state == State::kEdited || state == State::kAdopted;
    if (may_be_edited && ledger.read(name) != marked.feedback) {
      keep_old_feedback(ledger, name);
      ++copies;
    }
    ledger.write(name, marked.feedback);
  }
  return copies;
}

void require_writable(const Ledger& ledger, const std::vector<Marked>& marks) {
  os::check_writable(ledger.path(kSheetFile));
  for (const Marked& marked : marks) {
    const std::string name = feedback_file_of(marked.grade);
    if (!ledger.was_written(name, marked.feedback)) os::check_writable(ledger.path(name));
  }
}

}  // namespace

void refuse_teachers_files(const Ledger& ledger, const std::vector<StudentGrade>& students) {
  const auto refusal = [&](const std::string& name, const char* cause) {
    return InputError(cause, "rename or move it, or put the marks in another folder",
                      {ledger.path(name)});
  };

  const State sheet = ledger.state(kSheetFile);
  if (sheet == State::kForeign) {
    throw refusal(kSheetFile, "settle did not write this sheet, and will not replace it");
  }
  if (sheet == State::kEdited) {
    throw refusal(kSheetFile, "this sheet has been edited, and a new one would lose the changes");
  }

  for (const StudentGrade& student : students) {
    const std::string name = feedback_file_of(student);
    if (ledger.state(name) == State::kForeign) {
      throw refusal(name, "settle did not write this file, and will not replace it");
    }
  }
}

std::vector<std::string> publish_marks(const Ledger& ledger, const std::vector<Marked>& marks,
                                       std::size_t case_count) {
  // The sheet and the feedback must agree, so no signal or refusal may come between their writes.
  const os::Uninterrupted uninterrupted;
  const std::vector<StudentGrade> grades = grades_of(marks);
  // Grading takes minutes, in which the teacher may have changed the files.
  refuse_teachers_files(ledger, grades);
  require_writable(ledger, marks);

  std::vector<std::string> remarks;
  const std::string sheet = spreadsheet(grades, case_count);
  if (const std::optional<std::string> remark = keep_old_sheet(ledger, sheet)) {
    remarks.push_back(*remark);
  }

  // Removing comes first, since on some systems a name in another letter case is the same file.
  std::size_t copies = retire_feedback(ledger, grades);
  copies += write_feedback(ledger, marks);
  if (copies != 0) {
    remarks.push_back(formatted("kept {} of feedback that no longer holds in {}",
                                counted(copies, "file"), quote(ledger.path(kOldFeedbackFolder))));
  }

  ledger.write(kSheetFile, sheet);
  return remarks;
}

}  // namespace settle::judge
