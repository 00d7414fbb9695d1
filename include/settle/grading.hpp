// Setting a problem for a class, and marking what comes back.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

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

/// The mark of one program.
struct Grade {
  /// From 0 to 100, rounded down to a tenth.
  double score = 0;
  std::vector<Part> parts{};
  /// Cases that count as over time without a run, because others like them were.
  std::size_t not_run = 0;
  Report report{};
};

/// Runs one program on all the cases. A source with too many files, or too large a one, gets a
/// compile error. Otherwise it throws as `check` does.
Grade grade(const Assignment& assignment, const std::vector<Case>& cases,
            const CheckOptions& options);

/// What a student is told: the points for each part, and one failure.
std::string feedback(const Assignment& assignment, const Grade& grade);

/// One row of a class's sheet.
struct StudentGrade {
  /// The name of the file or folder.
  std::string submission{};
  /// The same without its ending, unless two students would then have one name.
  std::string student{};
  double score = 0;
  /// The verdict on the first case that failed, if any did.
  Verdict verdict = Verdict::kAccepted;
  /// The number of cases passed.
  std::size_t passed = 0;
  /// Whether it comes from an earlier run on the same source, cases and limits.
  bool kept = false;
};

struct ClassOptions {
  /// Whether to grade everyone afresh. It must be set if the folder of marks was graded on other
  /// cases.
  bool regrade = false;
};

/// Grades each file or folder in `submissions`, and writes grades.csv and feedback/STUDENT.txt into
/// `out`. A run that is cut short goes on where it stopped. No file is lost: it refuses a sheet
/// that it did not write or that has been edited, and a note tells where it has kept marks or
/// feedback that no longer hold. Of the options, `solution` is not used, and progress
/// counts submissions. Throws InputError, and SearchStopped if cancelled.
std::vector<StudentGrade> grade_class(const CaseFolder& cases, const std::string& submissions,
                                      const std::string& out, const CheckOptions& options,
                                      const ClassOptions& class_options = {});

struct AssignmentOptions {
  /// Whether to redraw every block.
  bool fresh = false;
  /// The seed of the fresh blocks and the handout's example. Without it, fresh blocks differ each
  /// time. The secret cases are not drawn from it.
  std::optional<std::uint64_t> seed{};
  /// Whether to write the cases into test/ as well, in the flat layout.
  bool flat = false;
  /// The key that the secret cases are drawn from. Without it a random one is made.
  std::optional<std::string> secret{};
};

/// Writes handout.html, pieces.txt, secret.txt and an ICPC problem package into a new or empty
/// folder. The handout defines the blocks, so in the result none is a stand-in. Throws InputError.
CaseFolder write_assignment(const Assignment& assignment, const std::string& folder,
                            const AssignmentOptions& options = {});

}  // namespace settle::judge
