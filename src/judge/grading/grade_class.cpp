// A folder of submissions, the spreadsheet, and the records that let a run go on where it stopped.
#include <mutex>

#include "base/ascii.hpp"
#include "base/fingerprint.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"
#include "judge/programs/program.hpp"
#include "os/files.hpp"
#include "search/thread_pool.hpp"
#include "settle/grading.hpp"
#include "settle/version.hpp"
#include "text/heading.hpp"

namespace settle::judge {
namespace {

std::vector<StudentGrade> find_submissions(const std::string& folder, const std::vector<std::string>& own_folders) {
  std::vector<StudentGrade> found;
  std::map<std::string, std::size_t> uses;
  for (const os::FolderEntry& entry : os::list_folder(folder)) {
    const bool is_own = entry.is_folder && std::count(own_folders.begin(), own_folders.end(),
                                                      os::absolute_path(folder + '/' + entry.name)) != 0;
    if (entry.name.starts_with('.') || entry.name == "__MACOSX" || entry.name == "Thumbs.db" ||
        entry.name == "desktop.ini" || is_own)
      continue;
    if (!entry.is_folder && !entry.is_file) continue;
    found.push_back({entry.name, entry.is_folder ? entry.name : entry.name.substr(0, entry.name.rfind('.'))});
    ++uses[upper_case(found.back().student)];
  }
  if (found.empty()) throw InputError("this folder holds no submissions", {}, {folder});
  // Two files of one student must not share a feedback file.
  for (StudentGrade& one : found) {
    if (uses[upper_case(one.student)] > 1) one.student = one.submission;
  }
  return found;
}

/// An apostrophe keeps a spreadsheet from taking a name for a formula.
std::string csv_field(const std::string& name) {
  std::string field = as_valid_utf8(name);
  const std::size_t first = field.find_first_not_of(' ');
  if (first != std::string::npos && contains("=+-@\t\r\n", field[first])) field.insert(0, 1, '\'');
  if (field.find_first_of("\",;\t\r\n") == std::string::npos) return field;
  std::string quoted = "\"";
  for (const char symbol : field) quoted.append(symbol == '"' ? 2 : 1, symbol);
  return quoted + '"';
}

/// Without the byte-order mark, Excel would read the names in the system's code page.
std::string spreadsheet(const std::vector<StudentGrade>& grades, std::size_t cases) {
  std::string text = "\xEF\xBB\xBFsubmission,student,score,verdict,passed,total\r\n";
  for (const StudentGrade& one : grades) {
    text += formatted("{},{},{:g},{},{},{}\r\n", csv_field(one.submission), csv_field(one.student), one.score,
                      abbreviation(one.verdict), one.passed, cases);
  }
  return text;
}

class ClassGrader {
 public:
  ClassGrader(const CaseFolder& cases, std::string submissions, std::string out, CheckOptions options)
      : cases_(cases), submissions_(std::move(submissions)), out_(std::move(out)), options_(std::move(options)) {
    options_.command.clear();
    options_.on_progress = {};
    options_.hidden.insert(options_.hidden.end(), {submissions_, out_});
    question_.add(formatted("{} {} {} {} {} {} {} {}", version(), static_cast<int>(cases.assignment.problem),
                            options_.time_limit_seconds, options_.memory_limit, options_.exact_output,
                            options_.token_output, options_.sandbox, options_.shrink));
    for (const Case& one : cases.cases) question_.add(one.name).add(one.input).add(one.answer);
  }

  void mark(StudentGrade& one) const {
    CheckOptions options = options_;
    options.source = submissions_ + '/' + one.submission;
    Fingerprint key = question_;
    Grade result;
    try {
      for (const auto& [name, text] : read_sources(options.source)) key.add(name).add(text);
    } catch (const InputError& error) {
      result.report.failure = Failure{{}, {Verdict::kCompileError, error.cause()}};
      key.add(error.cause());
    }
    const std::string record = out_ + "/.marked/" + one.submission;
    const std::string feedback_file = out_ + "/feedback/" + one.student + ".txt";
    if (os::exists(feedback_file) && recall(record, key, one)) return;

    if (!result.report.failure) result = grade(cases_.assignment, cases_.cases, options);
    one.score = result.score;
    one.verdict = result.report.failure ? result.report.failure->outcome.verdict : Verdict::kAccepted;
    for (const Part& part : result.parts) one.passed += part.passed;
    os::write_file(feedback_file, feedback(cases_.assignment, result));
    os::write_file(
        record, formatted("{} {:.0f} {} {}\n", key.value(), one.score * 10, static_cast<int>(one.verdict), one.passed));
  }

 private:
  /// A record that is damaged, or is of another question, only means that the work is done again.
  static bool recall(const std::string& record, const Fingerprint& key, StudentGrade& one) {
    if (!os::exists(record)) return false;
    const std::string text = read_all(Source::from_file(record));
    std::vector<std::uint64_t> numbers;
    for (const std::string_view field : text::split_fields(std::string_view(text).substr(0, text.find('\n'))))
      numbers.push_back(parse_natural(field).value_or(UINT64_MAX));
    if (!text.ends_with('\n') || numbers.size() != 4 || numbers[0] != key.value() || numbers[1] > 1000 ||
        numbers[2] > static_cast<std::uint64_t>(Verdict::kCompileError))
      return false;
    one = {one.submission,
           one.student,
           static_cast<double>(numbers[1]) / 10,
           static_cast<Verdict>(numbers[2]),
           static_cast<std::size_t>(numbers[3]),
           true};
    return true;
  }

  const CaseFolder& cases_;
  std::string submissions_;
  std::string out_;
  CheckOptions options_;
  Fingerprint question_;
};

}  // namespace

std::vector<StudentGrade> grade_class(const CaseFolder& cases, const std::string& submissions, const std::string& out,
                                      const CheckOptions& options) {
  check_sandbox(options);
  std::vector<std::string> own_folders{os::absolute_path(out)};
  for (const std::string& folder : options.hidden) own_folders.push_back(os::absolute_path(folder));
  std::vector<StudentGrade> grades = find_submissions(submissions, own_folders);
  if (own_folders[0] == os::absolute_path(submissions))
    throw InputError("the grades cannot go into the folder of submissions itself", "name another", {out});
  os::make_folders(out + "/feedback");
  os::make_folders(out + "/.marked");

  const ClassGrader grader(cases, submissions, out, options);
  std::mutex reporting;
  std::size_t done = 0;
  search::ThreadPool(options.threads).run(grades.size(), [&](std::size_t index, std::size_t /*worker*/) {
    grader.mark(grades[index]);
    const std::lock_guard lock(reporting);
    if (options.on_progress) options.on_progress(++done, grades.size());
  });
  os::write_file(out + "/grades.csv", spreadsheet(grades, cases.cases.size()));
  return grades;
}

}  // namespace settle::judge
