// Looking a problem up in the table, and the public functions that need nothing more than its row.
#include "judge/problems/problem.hpp"

#include <cassert>
#include <utility>

#include "base/ascii.hpp"
#include "base/quote.hpp"
#include "judge/problems/comparison.hpp"

namespace settle::judge {

const ProblemRow& row_of(Problem problem) {
  const auto index = static_cast<std::size_t>(problem);
  assert(index < problem_table().size());
  const ProblemRow& row = problem_table()[index];
  assert(row.problem == problem);
  return row;
}

const ProblemFamily& family_of(Problem problem) { return row_of(problem).family; }

bool has_well(Problem problem) { return row_of(problem).games != nullptr; }

bool is_variant(const drop::Setup& setup) {
  return setup.base || !setup.pieces.empty() || setup.size;
}

std::vector<std::string_view> problem_names() {
  std::vector<std::string_view> names;
  for (const ProblemRow& row : problem_table()) names.push_back(row.name);
  return names;
}

Problem parse_problem(std::string_view name) {
  for (const ProblemRow& row : problem_table()) {
    if (same_ignoring_case(name, row.name)) return row.problem;
  }
  throw InputError("there is no problem " + quote(name), "choose " + alternatives(problem_names()));
}

std::string answer(const Assignment& assignment, Source input) {
  return row_of(assignment.problem).answer(assignment, std::move(input));
}

bool library_agrees(const Assignment& assignment, const Case& one) {
  try {
    return same_lines(answer(assignment, Source::from_text(one.input)), one.answer);
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace settle::judge
