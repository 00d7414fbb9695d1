// The problem's own drafter makes the inputs. This file orders, names and answers them.
#include "judge/cases/make_cases.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "base/format.hpp"
#include "judge/problems/problem.hpp"

namespace settle::judge {
namespace {

/// The samples come first, as they were drafted. The rest go from short to long, so that the first
/// case that a program fails is a small one.
void put_in_running_order(std::vector<Draft>& drafts) {
  const auto is_sample = [](const Draft& draft) { return draft.is_sample; };
  const auto is_shorter = [](const Draft& left, const Draft& right) {
    return left.input.size() < right.input.size();
  };
  const auto first_secret = std::stable_partition(drafts.begin(), drafts.end(), is_sample);
  std::stable_sort(first_secret, drafts.end(), is_shorter);
}

}  // namespace

std::vector<Case> draw_cases(const Assignment& assignment, Random random) {
  const ProblemRow& row = row_of(assignment.problem);
  if (!has_well(assignment.problem) && is_variant(assignment.setup)) {
    throw InputError(formatted("{} has no pieces and no well", row.name), {}, {},
                     {Fault::kProblemHasNoWell});
  }

  std::vector<Draft> drafts = row.family.draft_cases(assignment, random);
  assert(drafts.size() >= kFewestCases);
  put_in_running_order(drafts);

  std::vector<Case> cases;
  cases.reserve(drafts.size());
  for (const Draft& draft : drafts) {
    const std::string_view group = draft.is_sample ? kSampleGroup : kSecretGroup;
    const std::size_t number = cases.size() + 1;
    cases.push_back({.name = formatted("{}{:03}-{}", group, number, draft.aim),
                     .input = draft.input,
                     .answer = answer(assignment, Source::from_text(draft.input))});
  }
  return cases;
}

std::vector<Case> make_cases(const Assignment& assignment, std::uint64_t seed) {
  return draw_cases(assignment, Random(seed));
}

}  // namespace settle::judge
