#include "judge/grading/marks_folder.hpp"

#include <set>

#include "base/ascii.hpp"
#include "base/fingerprint.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"
#include "judge/grading/spreadsheet.hpp"
#include "os/files.hpp"
#include "os/folders.hpp"
#include "os/signals.hpp"
#include "text/heading.hpp"

namespace settle::judge {
namespace {

constexpr const char* kFormatLine = "settle marks 2\n";
constexpr const char* kSheet = "grades.csv";
constexpr const char* kFeedbackFolder = "feedback";
constexpr const char* kOldFeedbackFolder = "feedback-before";

std::string feedback_name(const StudentGrade& one) {
  return formatted("{}/{}.txt", kFeedbackFolder, one.student);
}

/// The first line is "KEY TENTHS VERDICT PASSED SEAL", where the seal is a fingerprint of the
/// feedback that follows.
std::string record_text(const Marked& marked, std::uint64_t key) {
  const StudentGrade& grade = marked.grade;
  return formatted("{} {:.0f} {} {} {}\n{}", key, grade.score * 10, static_cast<int>(grade.verdict),
                   grade.passed, Fingerprint().add(marked.feedback).value(), marked.feedback);
}

bool has_every_line_of(const std::string& text, const std::string& other) {
  for (std::size_t begin = 0; begin < other.size();) {
    const std::size_t end = std::min(other.find('\n', begin), other.size() - 1) + 1;
    if (('\n' + text).find('\n' + other.substr(begin, end - begin)) == std::string::npos) {
      return false;
    }
    begin = end;
  }
  return true;
}

}  // namespace

// No submission has a name that starts with a dot, so no record can have one of these.
MarksFolder::MarksFolder(const std::string& path, std::uint64_t cases)
    : path_(path),
      records_(path + "/.marked"),
      heading_file_(records_ + "/.heading"),
      heading_(formatted("{}cases {:016x}\n", kFormatLine, cases)),
      ledger_(path, records_ + "/.written") {}

/// Version 1 had records and nothing else, so it cannot show what it was graded on, or what has
/// been edited since.
bool MarksFolder::is_of_version_one() const {
  return !os::exists(heading_file_) && !records().empty();
}

std::vector<std::string> MarksFolder::records() const {
  std::vector<std::string> paths;
  if (!os::is_folder(records_)) return paths;
  for (const os::FolderEntry& entry : os::list_folder(records_)) {
    if (!entry.name.starts_with('.')) paths.push_back(records_ + '/' + entry.name);
  }
  return paths;
}

void MarksFolder::check_files(const std::vector<StudentGrade>& students) const {
  const auto refuse = [&](const std::string& name, const char* cause) {
    throw InputError(cause, "rename or move it, or put the marks in another folder",
                     {ledger_.path(name)});
  };
  const Ledger::State sheet = ledger_.state(kSheet);
  if (sheet == Ledger::State::kForeign) {
    refuse(kSheet, "settle did not write this sheet, and will not replace it");
  }
  if (sheet == Ledger::State::kEdited) {
    refuse(kSheet, "this sheet has been edited, and a new one would lose the changes");
  }
  for (const StudentGrade& student : students) {
    if (ledger_.state(feedback_name(student)) == Ledger::State::kForeign) {
      refuse(feedback_name(student), "settle did not write this file, and will not replace it");
    }
  }
}

void MarksFolder::check(const std::vector<StudentGrade>& students, bool regrade) const {
  if (is_of_version_one()) return;
  const std::string heading =
      os::exists(heading_file_) ? read_all(Source::from_file(heading_file_)) : heading_;
  if (!heading.starts_with(kFormatLine)) {
    throw InputError("this is not a folder of marks that this release can read", "name another",
                     {path_});
  }
  const bool has_marks = !records().empty() || os::exists(ledger_.path(kSheet));
  if (heading != heading_ && has_marks && !regrade) {
    throw InputError("these marks were given on other cases", "give the same cases again", {path_},
                     {Fault::kOtherCases});
  }
  check_files(students);
}

void MarksFolder::open(bool regrade) const {
  const bool is_old = is_of_version_one();
  os::make_folders(ledger_.path(kFeedbackFolder));
  os::make_folders(records_);
  if (is_old) {
    ledger_.adopt(kSheet);
    for (const os::FolderEntry& entry : os::list_folder(ledger_.path(kFeedbackFolder))) {
      if (entry.is_file && entry.name.ends_with(".txt")) {
        ledger_.adopt(formatted("{}/{}", kFeedbackFolder, entry.name));
      }
    }
  }
  if (is_old || regrade) {
    for (const std::string& record : records()) os::remove_file(record);
  }
  os::write_file(heading_file_, heading_);
  os::check_writable(ledger_.path(kSheet));
}

/// A record that is damaged, or is of another question, only means that the work is done again.
std::optional<Marked> MarksFolder::recall(const StudentGrade& student, std::uint64_t key) const {
  const std::string record = records_ + '/' + student.submission;
  if (!os::exists(record)) return std::nullopt;
  const std::string text = read_all(Source::from_file(record));
  const std::size_t line_end = text.find('\n');
  const std::vector<std::string_view> fields =
      text::split_fields(std::string_view(text).substr(0, line_end));
  if (line_end == std::string::npos || fields.size() != 5) return std::nullopt;
  const std::uint64_t tenths = parse_natural(fields[1]).value_or(UINT64_MAX);
  const std::uint64_t verdict = parse_natural(fields[2]).value_or(UINT64_MAX);
  if (tenths > 1000 || verdict > static_cast<std::uint64_t>(Verdict::kCompileError)) {
    return std::nullopt;
  }

  Marked marked{student, text.substr(line_end + 1)};
  marked.grade.score = static_cast<double>(tenths) / 10;
  marked.grade.verdict = static_cast<Verdict>(verdict);
  marked.grade.passed = static_cast<std::size_t>(parse_natural(fields[3]).value_or(0));
  marked.grade.kept = true;
  return record_text(marked, key) == text ? std::optional(std::move(marked)) : std::nullopt;
}

void MarksFolder::remember(const Marked& marked, std::uint64_t key) const {
  os::write_file(records_ + '/' + marked.grade.submission, record_text(marked, key));
}

/// Returns the path of the copy, which is the first free one of grades-before-1.csv or
/// feedback-before/NAME-1.txt and on.
std::string MarksFolder::keep_copy(const std::string& name) const {
  const std::size_t dot = name.rfind('.');
  std::string stem = name.substr(0, dot) + "-before";
  if (name != kSheet) {
    os::make_folders(ledger_.path(kOldFeedbackFolder));
    stem = kOldFeedbackFolder + name.substr(0, dot).substr(name.find('/'));
  }
  for (std::size_t number = 1;; ++number) {
    std::string copy = ledger_.path(formatted("{}-{}{}", stem, number, name.substr(dot)));
    if (os::exists(copy)) continue;
    os::write_file(copy, ledger_.read(name));
    return copy;
  }
}

/// Returns how many files it has kept a copy of.
std::size_t MarksFolder::publish_feedback(const std::vector<Marked>& marks) const {
  std::size_t copies = 0;
  std::set<std::string> current{kSheet};
  for (const Marked& marked : marks) current.insert(feedback_name(marked.grade));
  // First, since on some systems a new name that differs only in letter case is the same file.
  for (const std::string& name : ledger_.names()) {
    if (current.contains(name)) continue;
    if (ledger_.state(name) != Ledger::State::kMissing) {
      keep_copy(name);
      ++copies;
    }
    ledger_.remove(name);
  }
  for (const Marked& marked : marks) {
    const std::string name = feedback_name(marked.grade);
    const Ledger::State state = ledger_.state(name);
    // What the teacher has added stays for as long as the feedback under it holds.
    if (state != Ledger::State::kMissing && ledger_.was_written(name, marked.feedback)) continue;
    const bool may_be_edited = state == Ledger::State::kEdited || state == Ledger::State::kAdopted;
    if (may_be_edited && ledger_.read(name) != marked.feedback) {
      keep_copy(name);
      ++copies;
    }
    ledger_.write(name, marked.feedback);
  }
  return copies;
}

std::vector<std::string> MarksFolder::publish(const std::vector<Marked>& marks,
                                              std::size_t cases) const {
  const os::Uninterrupted whole;
  std::vector<StudentGrade> grades;
  grades.reserve(marks.size());
  for (const Marked& marked : marks) grades.push_back(marked.grade);
  // Grading takes minutes, in which the teacher may have been at the files.
  check_files(grades);
  os::check_writable(ledger_.path(kSheet));
  for (const Marked& marked : marks) {
    const std::string name = feedback_name(marked.grade);
    if (!ledger_.was_written(name, marked.feedback)) os::check_writable(ledger_.path(name));
  }

  std::vector<std::string> remarks;
  const std::string sheet = spreadsheet(grades, cases);
  const Ledger::State state = ledger_.state(kSheet);
  if (state == Ledger::State::kAdopted) {
    remarks.push_back(
        "an older release wrote this folder, so everyone was graded again; its sheet is kept as " +
        quote(keep_copy(kSheet)));
  } else if (state == Ledger::State::kAsWritten &&
             !has_every_line_of(sheet, ledger_.read(kSheet))) {
    remarks.push_back("some marks have changed or gone; the last sheet is kept as " +
                      quote(keep_copy(kSheet)));
  }
  if (const std::size_t copies = publish_feedback(marks); copies != 0) {
    remarks.push_back(formatted("kept {} of feedback that no longer holds in {}",
                                counted(copies, "file"), quote(ledger_.path(kOldFeedbackFolder))));
  }
  ledger_.write(kSheet, sheet);
  return remarks;
}

}  // namespace settle::judge
