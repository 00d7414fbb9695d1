// `why_unsolved`: words for a queue that has no perfect clear.
//
// Players take two near misses for wrong answers: a clear that leaves another piece over than they
// asked for, and a clear of fewer rows. So each is looked for, and named if it is there.
#include <algorithm>
#include <string>

#include "base/format.hpp"
#include "base/quote.hpp"
#include "settle/pc.hpp"

namespace settle::pc {
namespace {

/// The answer is known already, so each try at a better reason gets only a little more time.
Budget budget_for_near_miss(Budget budget) {
  constexpr double kMostSeconds = 2;
  constexpr double kPartsOfTimeout = 20;
  const double timeout = budget.timeout_seconds;
  budget.timeout_seconds =
      timeout > 0 ? std::min(timeout / kPartsOfTimeout, kMostSeconds) : kMostSeconds;
  budget.seconds_spent = 0;
  return budget;
}

/// False also if the changed question makes no sense, or is too hard to tell within its budget.
bool is_known_solvable(const Question& question) {
  try {
    return solve(question).has_value();
  } catch (const InputError&) {
    return false;
  } catch (const SearchStopped&) {
    return false;
  }
}

}  // namespace

Note why_unsolved(const Question& question) {
  Question changed = resolved(question);
  changed.budget = budget_for_near_miss(question.budget);
  const std::size_t lines = changed.lines.value_or(0);
  const std::string rows = counted(lines, "row");

  if (!question.keep.empty()) {
    const std::string with_save =
        formatted("of {} with one of {} left over", rows, quote(question.keep));
    changed.keep.clear();
    if (is_known_solvable(changed)) {
      return {"this queue has a perfect clear, but none " + with_save};
    }
    return {"this queue has no perfect clear " + with_save};
  }

  // Someone who gave the number of rows means it.
  const std::string verdict = "this queue has no perfect clear of " + rows;
  if (question.lines) return {verdict};

  for (std::size_t fewer = 1; fewer < lines; ++fewer) {
    changed.lines = fewer;
    if (is_known_solvable(changed)) {
      return {.text = formatted("{}, but it has one of {}", verdict, counted(fewer, "row")),
              .diagnosis = {Fault::kLinesToClear}};
    }
  }
  return {verdict};
}

}  // namespace settle::pc
