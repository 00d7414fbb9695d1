// Marking a whole class, with each submission graded only if it or the question is new.
#include <mutex>
#include <set>

#include "base/fingerprint.hpp"
#include "base/format.hpp"
#include "judge/grading/grade.hpp"
#include "judge/grading/marks_folder.hpp"
#include "judge/grading/submissions.hpp"
#include "judge/problems/problem.hpp"
#include "judge/programs/program.hpp"
#include "judge/programs/proof.hpp"
#include "search/thread_pool.hpp"
#include "settle/version.hpp"

namespace settle::judge {
namespace {

/// The same for the same cases, whatever they are called and in whatever order they come.
std::uint64_t identity_of(const CaseFolder& folder) {
  std::multiset<std::uint64_t> cases;
  for (const Case& one : folder.cases) {
    cases.insert(Fingerprint().add(one.input).add(one.answer).value());
  }
  Fingerprint all;
  all.add(name_of(folder.assignment.problem));
  for (const std::uint64_t one : cases) all.add(std::to_string(one));
  return all.value();
}

/// All that a mark and its feedback depend on, but for the source.
Fingerprint question_of(const CaseFolder& folder, const CheckOptions& options, bool is_confined) {
  Fingerprint question;
  question.add(formatted("{} {} {} {} {} {} {}", version(), name_of(folder.assignment.problem),
                         options.time_limit_seconds, options.memory_limit,
                         static_cast<int>(options.comparison), is_confined, options.shrink));
  // The pieces decide which part each case belongs to.
  if (folder.assignment.problem != Problem::kGravityPuzzle) {
    const drop::Rules rules = DropProblem(folder.assignment).rules;
    question.add(drop::piece_file(rules))
        .add(
            formatted("{} {} {}", rules.columns, rules.ceiling.value_or(0), rules.plays_stand_ins));
  }
  for (const Case& one : folder.cases) question.add(one.name).add(one.input).add(one.answer);
  return question;
}

class ClassGrader {
 public:
  ClassGrader(const CaseFolder& cases, std::string submissions, const MarksFolder& folder,
              CheckOptions options)
      : cases_(cases),
        submissions_(std::move(submissions)),
        folder_(folder),
        options_(std::move(options)),
        toolchains_(choose_sandbox(options_, true, Purpose::kMarks)),
        question_(question_of(cases, options_, toolchains_.is_confined())) {}

  /// For each language that is about to be needed, so that a broken one stops the run before it has
  /// given any mark.
  void prove_toolchains(const std::vector<StudentGrade>& students, bool regrade) {
    std::set<Language> languages;
    for (const StudentGrade& student : students) {
      const Submission submission = read(student);
      if (submission.language && (regrade || !recall(student, submission))) {
        languages.insert(*submission.language);
      }
    }
    for (const Language language : languages) prove_toolchain(language, toolchains_, options_);
  }

  /// Thread-safe. The source is read once, so the record is of the very text that was graded.
  Marked mark(const StudentGrade& student) {
    const Submission submission = read(student);
    if (std::optional<Marked> known = recall(student, submission)) return std::move(*known);

    const Grade result = grade(cases_.assignment, cases_.cases, submission, toolchains_, options_);
    Marked marked{student, feedback(cases_.assignment, result)};
    marked.grade.score = result.score;
    marked.grade.verdict =
        result.report.failure ? result.report.failure->outcome.verdict : Verdict::kAccepted;
    for (const Part& part : result.parts) marked.grade.passed += part.passed;
    folder_.remember(marked, key_of(submission));
    return marked;
  }

 private:
  Submission read(const StudentGrade& student) const {
    return read_submission(submissions_ + '/' + student.submission);
  }

  /// A program that never ran to its end may have lacked a newer compiler or a library, so it gets
  /// another try.
  std::optional<Marked> recall(const StudentGrade& student, const Submission& submission) const {
    std::optional<Marked> known = folder_.recall(student, key_of(submission));
    if (!known || !submission.language || known->grade.passed != 0) return known;
    const Verdict verdict = known->grade.verdict;
    return verdict == Verdict::kCompileError || verdict == Verdict::kRuntimeError ? std::nullopt
                                                                                  : known;
  }

  std::uint64_t key_of(const Submission& submission) const {
    Fingerprint key = question_;
    key.add(submission.fault);
    for (const auto& [name, text] : submission.files) key.add(name).add(text);
    return key.value();
  }

  const CaseFolder& cases_;
  std::string submissions_;
  const MarksFolder& folder_;
  CheckOptions options_;
  Toolchains toolchains_;
  Fingerprint question_;
};

}  // namespace

std::vector<StudentGrade> grade_class(const CaseFolder& cases, const std::string& submissions,
                                      const std::string& out, const CheckOptions& options,
                                      const ClassOptions& class_options) {
  if (os::absolute_path(out) == os::absolute_path(submissions)) {
    throw InputError("the grades cannot go into the folder of submissions itself", "name another",
                     {out});
  }
  CheckOptions each = options;
  each.on_progress = {};
  each.hidden.insert(each.hidden.end(), {submissions, out});
  if (!cases.root.empty()) each.hidden.push_back(cases.root);
  std::vector<std::string> own_folders;
  for (const std::string& hidden : each.hidden) own_folders.push_back(os::absolute_path(hidden));
  std::vector<StudentGrade> grades = find_submissions(submissions, own_folders);

  const MarksFolder folder(out, identity_of(cases));
  folder.check(grades, class_options.regrade);
  ClassGrader grader(cases, submissions, folder, each);
  grader.prove_toolchains(grades, class_options.regrade);
  folder.open(class_options.regrade);

  std::vector<Marked> marks(grades.size());
  std::mutex reporting;
  std::size_t done = 0;
  search::ThreadPool(options.threads)
      .run(grades.size(), [&](std::size_t index, std::size_t /*worker*/) {
        marks[index] = grader.mark(grades[index]);
        grades[index] = marks[index].grade;
        const std::lock_guard lock(reporting);
        ++done;
        if (options.on_progress) options.on_progress(done, grades.size());
      });
  for (const std::string& remark : folder.publish(marks, cases.cases.size())) {
    if (options.on_note) options.on_note({remark});
  }
  return grades;
}

}  // namespace settle::judge
