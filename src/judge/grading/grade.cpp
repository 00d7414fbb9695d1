// The score of one program.
#include "judge/grading/grade.hpp"

#include <cmath>
#include <numeric>

#include "base/format.hpp"
#include "base/quote.hpp"
#include "judge/check/referee.hpp"
#include "judge/grading/skills.hpp"

namespace settle::judge {
namespace {

/// Runs the cases from the shortest up. Each timeout costs seconds, so a part is given up after two
/// of them, and the whole after two if no run has ever ended in time.
class Marker {
 public:
  Marker(const Referee& referee, const std::vector<Case>& cases,
         const std::vector<std::size_t>& skills)
      : referee_(referee), cases_(cases), skills_(skills) {}

  void run(Grade& grade, const CheckOptions& options) {
    std::vector<std::size_t> order(cases_.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](std::size_t left, std::size_t right) {
      return cases_[left].input.size() < cases_[right].input.size();
    });
    for (const Case& one : cases_) grade.report.verdicts.push_back({one.name, Verdict::kTimeLimit});
    std::size_t first_failure = SIZE_MAX;
    std::size_t done = 0;
    for (const std::size_t index : order) {
      if (options.on_progress) options.on_progress(done++, cases_.size());
      if (timeouts_[skills_[index]] >= kMostTimeouts ||
          (all_timeouts_ >= kMostTimeouts && !has_ended_)) {
        ++grade.not_run;
        continue;
      }
      Outcome outcome = referee_.judge(cases_[index]);
      grade.report.verdicts[index].verdict = outcome.verdict;
      count(outcome.verdict, skills_[index]);
      if (outcome.verdict == Verdict::kAccepted || index > first_failure) continue;
      first_failure = index;
      grade.report.failure = Failure{cases_[index], std::move(outcome)};
    }
    referee_.rule_out_machine(grade.report);
    if (grade.report.failure) {
      referee_.investigate(*grade.report.failure, has_ended_ ? kMostTimeouts : 0);
    }
  }

 private:
  void count(Verdict verdict, std::size_t skill) {
    has_ended_ = has_ended_ || verdict != Verdict::kTimeLimit;
    if (verdict != Verdict::kTimeLimit) return;
    ++timeouts_[skill];
    ++all_timeouts_;
  }

  static constexpr std::size_t kMostTimeouts = 2;

  const Referee& referee_;
  const std::vector<Case>& cases_;
  const std::vector<std::size_t>& skills_;
  std::map<std::size_t, std::size_t> timeouts_;
  std::size_t all_timeouts_ = 0;
  bool has_ended_ = false;
};

double points_won(const Part& part) {
  return part.points * static_cast<double>(part.passed) / static_cast<double>(part.total);
}

void add_up(Grade& grade, std::span<const Skill> all_skills,
            const std::vector<std::size_t>& skills) {
  double weights = 0;
  for (std::size_t skill = 0; skill < all_skills.size(); ++skill) {
    Part part{all_skills[skill].name, 0, 0, static_cast<double>(all_skills[skill].weight)};
    for (std::size_t index = 0; index < skills.size(); ++index) {
      if (skills[index] != skill) continue;
      ++part.total;
      if (!grade.report.verdicts.empty() &&
          grade.report.verdicts[index].verdict == Verdict::kAccepted) {
        ++part.passed;
      }
    }
    if (part.total == 0) continue;
    weights += part.points;
    grade.parts.push_back(std::move(part));
  }
  for (Part& part : grade.parts) {
    part.points *= 100 / weights;
    grade.score += points_won(part);
  }
  grade.score = std::floor(grade.score * 10 + 1e-6) / 10;
}

}  // namespace

Grade grade(const Assignment& assignment, const std::vector<Case>& cases,
            const CheckOptions& options) {
  std::optional<Submission> submission;
  if (const auto* source = std::get_if<SourcePath>(&options.solution)) {
    submission = read_submission(source->path);
  }
  Toolchains toolchains(choose_sandbox(options, submission.has_value(), Purpose::kMarks));
  return grade(assignment, cases, submission, toolchains, options);
}

Grade grade(const Assignment& assignment, const std::vector<Case>& cases,
            const std::optional<Submission>& submission, Toolchains& toolchains,
            const CheckOptions& options) {
  std::vector<std::size_t> skills;
  skills.reserve(cases.size());
  for (const Case& one : cases) skills.push_back(skill_of(assignment, one));
  const Referee referee(assignment, submission, toolchains, options);
  Grade grade;
  if (std::optional<Report> report = referee.compile_failure()) {
    referee.rule_out_machine(*report);
    grade.report = std::move(*report);
  } else {
    Marker(referee, cases, skills).run(grade, options);
  }
  add_up(grade, skills_of(assignment.problem), skills);
  return grade;
}

std::string feedback(const Assignment& assignment, const Grade& grade) {
  std::string text = formatted("Score: {:g} of 100\n\n", grade.score);
  for (const Part& part : grade.parts) {
    text += formatted("  {:<32}{:>4} of {:<4}cases {:>6.1f} of {:.1f} points\n", part.name,
                      part.passed, part.total, points_won(part), part.points);
  }
  if (grade.not_run != 0) {
    text += formatted("\nNot run, because others like them went over time: {}.\n",
                      counted(grade.not_run, "case"));
  }
  return text + '\n' +
         (grade.report.failure ? describe(assignment, *grade.report.failure)
                               : "AC: every case passed\n");
}

}  // namespace settle::judge
