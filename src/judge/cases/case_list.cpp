#include "judge/cases/case_list.hpp"

#include <algorithm>
#include <utility>

#include "base/format.hpp"

namespace settle::judge {

std::vector<Case> make_cases(const Assignment& assignment, std::uint64_t seed) {
  return draw_cases(assignment, Random(seed));
}

std::vector<Case> draw_cases(const Assignment& assignment, Random random) {
  const drop::Setup& setup = assignment.setup;
  const bool of_pictures = assignment.problem == Problem::kGravityPuzzle;
  if (of_pictures && (setup.base || !setup.pieces.empty() || setup.size)) {
    throw InputError("gravity-puzzle has no pieces and no well", {}, {},
                     {Fault::kProblemHasNoWell});
  }
  std::vector<Draft> drafts =
      of_pictures ? draft_pictures(random) : draft_games(DropProblem(assignment), random);
  std::stable_sort(drafts.begin(), drafts.end(), [](const Draft& left, const Draft& right) {
    return left.published != right.published
               ? left.published
               : !left.published && left.input.size() < right.input.size();
  });
  std::vector<Case> cases;
  cases.reserve(drafts.size());
  for (const Draft& draft : drafts) {
    cases.push_back({formatted("{}/{:03}-{}", draft.published ? "sample" : "secret",
                               cases.size() + 1, draft.aim),
                     draft.input, answer(assignment, Source::from_text(draft.input))});
  }
  return cases;
}

}  // namespace settle::judge
