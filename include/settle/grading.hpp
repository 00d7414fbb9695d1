// Setting a problem for a class, and marking what comes back.
#pragma once

#include "settle/judge.hpp"

namespace settle::judge {

/// The cases that test one skill. They share its points equally.
struct Part {
  std::string name{};
  std::size_t passed = 0;
  std::size_t total = 0;
  /// Over all parts these add up to 100.
  double points = 0;
};

struct Grade {
  /// From 0 to 100, rounded down to a tenth.
  double score = 0;
  std::vector<Part> parts{};
  /// Cases that count as over time without a run, because others like them were.
  std::size_t not_run = 0;
  Report report{};
};

/// Runs one program on all the cases. Throws as `check` does.
Grade grade(const Assignment& assignment, const std::vector<Case>& cases, const CheckOptions& options);

/// What a student is told: the points for each part, and one failure.
std::string feedback(const Assignment& assignment, const Grade& grade);

struct StudentGrade {
  /// The name of the file or folder, and the same without its ending.
  std::string submission{};
  std::string student{};
  double score = 0;
  Verdict verdict = Verdict::kAccepted;
  std::size_t passed = 0;
  /// Whether it comes from an earlier run on the same source, cases and limits.
  bool kept = false;
};

/// Grades each file or folder in `submissions`, and writes grades.csv and feedback/STUDENT.txt into `out`. A run that
/// is cut short goes on where it stopped. Of the options, `command` and `source` are not used, and progress counts
/// submissions. Throws InputError, and SearchStopped if cancelled.
std::vector<StudentGrade> grade_class(const CaseFolder& cases, const std::string& submissions, const std::string& out,
                                      const CheckOptions& options);

struct AssignmentOptions {
  /// Whether to redraw every block.
  bool fresh = false;
  std::uint64_t seed = 1;
  /// Whether to write the cases into test/ as well, in the flat layout.
  bool flat = false;
};

/// Writes handout.html, pieces.txt and an ICPC problem package into a new or empty folder. The handout defines the
/// blocks, so in the result none is a stand-in. Throws InputError.
CaseFolder write_assignment(const Assignment& assignment, const std::string& folder,
                            const AssignmentOptions& options = {});

}  // namespace settle::judge
