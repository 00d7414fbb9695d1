// Deciding, for one student, between the stored mark and a new one.
#include "judge/grading/student_marker.hpp"

#include <utility>

#include "judge/grading/grade.hpp"
#include "judge/grading/mark_keys.hpp"

namespace settle::judge {
namespace {

/// A program that never ran to its end may have lacked a newer compiler or a library. No key covers
/// what is installed, so such a program always gets another try.
bool may_depend_on_machine(const StudentGrade& grade) {
  const bool has_broken_down =
      grade.verdict == Verdict::kCompileError || grade.verdict == Verdict::kRuntimeError;
  return has_broken_down && grade.passed == 0;
}

StudentGrade with_result(StudentGrade student, const Grade& result) {
  const std::optional<Failure>& failure = result.report.failure;
  student.score = result.score;
  student.verdict = failure ? failure->outcome.verdict : Verdict::kAccepted;
  for (const Part& part : result.parts) student.passed += part.passed;
  return student;
}

}  // namespace

StudentMarker::StudentMarker(const CaseFolder& cases, std::string submissions,
                             const MarksFolder& marks, Toolchains& toolchains,
                             const CheckOptions& options, const ClassOptions& class_options)
    : cases_(cases),
      submissions_(std::move(submissions)),
      marks_(marks),
      toolchains_(toolchains),
      options_(options),
      regrade_(class_options.regrade),
      conditions_(conditions_key(cases, options, class_options, toolchains.is_confined())) {}

Submission StudentMarker::read(const StudentGrade& student) const {
  return read_submission_for_marks(submissions_ + '/' + student.submission);
}

std::optional<Marked> StudentMarker::recall(const StudentGrade& student,
                                            const Submission& submission) const {
  if (regrade_) return std::nullopt;

  std::optional<Marked> stored = marks_.recall(student, mark_key(conditions_, submission));
  if (stored && submission.language && may_depend_on_machine(stored->grade)) return std::nullopt;
  return stored;
}

std::optional<Language> StudentMarker::language_needed(const StudentGrade& student) const {
  const Submission submission = read(student);
  if (recall(student, submission)) return std::nullopt;
  return submission.language;
}

Marked StudentMarker::mark(const StudentGrade& student) const {
  // The source is read once, so the key is of the very text that is graded.
  const Submission submission = read(student);
  if (std::optional<Marked> stored = recall(student, submission)) return std::move(*stored);

  const Grade result = grade(cases_.assignment, cases_.cases, submission, toolchains_, options_);
  Marked marked{.grade = with_result(student, result),
                .feedback = feedback(cases_.assignment, result)};
  marks_.remember(marked, mark_key(conditions_, submission));
  return marked;
}

}  // namespace settle::judge
