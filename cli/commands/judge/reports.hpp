// What `check` prints about one solution.
#pragma once

#include <settle/grading.hpp>
#include <string>
#include <vector>

#include "output/console.hpp"

namespace settle::cli {

struct CheckResult {
  const judge::CaseFolder& cases;
  judge::Report report;
  /// The stand-in blocks that no case plays.
  std::vector<std::string> untested;
};

/// A line for each case that was run.
void print_verdicts(const CheckResult& result, Console& console);
/// The failure, if there is one, and then a line that sums up.
void print_report(const CheckResult& result, Console& console);
void print_json_report(const CheckResult& result, Console& console);

/// The results file of Gradescope's autograders.
std::string gradescope_results(const judge::Assignment& assignment, const judge::Grade& grade);

}  // namespace settle::cli
