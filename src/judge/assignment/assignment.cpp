// `write_assignment`. What students see and what they must not see come from separate random
// numbers: the blocks and the handout's example from the seed, and the cases from the secret key.
// So nothing in the handout helps anyone to work out the secret cases.
#include <algorithm>
#include <random>

#include "base/format.hpp"
#include "base/random.hpp"
#include "judge/assignment/fresh_blocks.hpp"
#include "judge/assignment/handout.hpp"
#include "judge/assignment/package.hpp"
#include "judge/cases/case_files.hpp"
#include "judge/cases/make_cases.hpp"
#include "judge/cases/variant_file.hpp"
#include "judge/problems/game_problem.hpp"
#include "settle/grading.hpp"

namespace settle::judge {
namespace {

/// What the handout tells.
struct PublicPart {
  Assignment assignment;
  Case example;
};

/// 128 bits from the system, which no one can guess or search through.
std::string random_key() {
  constexpr int kWords = 4;
  std::random_device device;
  std::string key;
  for (int word = 0; word < kWords; ++word) key += formatted("{:08x}", device());
  return key;
}

/// The assignment with its pieces fixed. The handout defines them, so none is a stand-in.
Assignment with_final_blocks(const Assignment& asked, bool fresh, Random& random) {
  if (!has_well(asked.problem)) {
    if (!fresh) return asked;
    throw InputError(formatted("{} has no blocks to redraw", row_of(asked.problem).name));
  }

  drop::Rules rules = GameProblem(asked).rules;
  for (drop::Piece& piece : rules.pieces) piece.stand_in = false;
  if (fresh) redraw_blocks(rules, random);
  return {.problem = asked.problem, .setup = {.base = rules}};
}

/// Fresh blocks may be unable to clear a row, and then they are drawn again.
PublicPart draw_public_part(const Assignment& asked, const AssignmentOptions& options) {
  constexpr int kMostFreshDraws = 10;
  const int draws = options.fresh ? kMostFreshDraws : 1;
  Random random = options.seed ? Random(*options.seed) : Random(random_key());

  for (int draw = 0; draw < draws; ++draw) {
    const Assignment assignment = with_final_blocks(asked, options.fresh, random);
    const std::vector<Case> cases = make_cases(assignment, options.seed.value_or(1));
    const std::optional<Case> example = family_of(asked.problem).choose_example(assignment, cases);
    if (example) return {.assignment = assignment, .example = *example};
  }
  throw InputError("no game was found in which these blocks clear a row",
                   "choose other blocks, or another well");
}

/// The handout's example is no secret, so it joins the samples and leaves the secret cases.
void add_as_sample(std::vector<Case>& cases, const Case& example) {
  const auto is_sample = [](const Case& one) { return one.name.starts_with(kSampleGroup); };
  if (is_sample(example)) return;

  std::erase_if(cases, [&](const Case& one) { return one.input == example.input; });
  const auto first_secret = std::find_if_not(cases.begin(), cases.end(), is_sample);
  cases.insert(first_secret, {.name = formatted("{}handout-example", kSampleGroup),
                              .input = example.input,
                              .answer = example.answer});
}

std::string handout_of(const PublicPart& told) {
  const ProblemRow& row = row_of(told.assignment.problem);
  return handout_html(row.statement(told.assignment), told.example,
                      row.family.illustrate(told.assignment, told.example));
}

void add_flat_cases(Files& files, const std::string& prefix, const CaseFolder& folder) {
  add_cases(files, prefix, folder.cases, CaseLayout::kFlat);
  if (has_well(folder.assignment.problem)) {
    files[prefix + kVariantFile] = variant_file(folder.assignment);
  }
}

}  // namespace

CaseFolder write_assignment(const Assignment& assignment, const std::string& folder,
                            const AssignmentOptions& options) {
  const std::string secret = options.secret ? *options.secret : random_key();
  if (secret.empty()) {
    throw InputError("the secret key is empty", "give a long one, or none for a random key");
  }

  const PublicPart told = draw_public_part(assignment, options);
  CaseFolder made{.assignment = told.assignment,
                  .cases = draw_cases(told.assignment, Random(secret))};
  add_as_sample(made.cases, told.example);

  Files files;
  files["handout.html"] = handout_of(told);
  files["secret.txt"] = secret + '\n';
  if (has_well(assignment.problem)) {
    files["pieces.txt"] = drop::piece_file(made.assignment.setup.base.value());
  }
  add_package(files, "package/", made);
  if (options.flat) add_flat_cases(files, "test/", made);

  write_files(files, folder, "the assignment");
  return made;
}

}  // namespace settle::judge
