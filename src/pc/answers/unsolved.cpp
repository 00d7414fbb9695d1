// Why a queue has no perfect clear. Two near misses are looked for, since players take them for
// wrong answers.
#include "base/format.hpp"
#include "base/quote.hpp"
#include "settle/pc.hpp"

namespace settle::pc {
namespace {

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
  // The answer is already known, so each try at a better reason gets only a little more time.
  constexpr double kMostSeconds = 2;
  const double timeout = question.budget.timeout_seconds;
  Question changed = resolved(question);
  changed.budget.timeout_seconds =
      timeout > 0 ? std::min(timeout / 20, kMostSeconds) : kMostSeconds;
  changed.budget.seconds_spent = 0;
  const std::size_t lines = changed.lines.value_or(0);
  const std::string rows = counted(lines, "row");
  if (!question.keep.empty()) {
    const std::string no_save =
        formatted("of {} with one of {} left over", rows, quote(question.keep));
    changed.keep.clear();
    if (is_known_solvable(changed)) return {"this queue has a perfect clear, but none " + no_save};
    return {"this queue has no perfect clear " + no_save};
  }
  const std::string verdict = "this queue has no perfect clear of " + rows;
  for (std::size_t fewer = 1; fewer < lines && !question.lines; ++fewer) {
    changed.lines = fewer;
    if (is_known_solvable(changed)) {
      return {formatted("{}, but it has one of {}", verdict, counted(fewer, "row")),
              {Fault::kLinesToClear}};
    }
  }
  return {verdict};
}

}  // namespace settle::pc
