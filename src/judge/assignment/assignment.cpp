#include "base/fingerprint.hpp"
#include "base/format.hpp"
#include "base/random.hpp"
#include "judge/assignment/package_programs.hpp"
#include "judge/assignment/statement.hpp"
#include "judge/cases/case_files.hpp"
#include "judge/cases/case_list.hpp"
#include "settle/grading.hpp"

namespace settle::judge {
namespace {

/// A polyomino of 3 to 5 cells, grown cell by cell in a box of 3 rows.
drop::Shape random_shape(std::size_t columns, std::size_t most_cells, Random& random) {
  constexpr std::size_t kRows = 3;
  const std::size_t width = std::clamp<std::size_t>(columns - 1, 1, 4);
  std::vector<drop::Row> rows(kRows + 2);
  rows[1 + random.below(kRows)] = drop::Row{1} << random.below(width);
  for (std::size_t cells = std::min(random.between(3, most_cells), kRows * width); cells > 1;) {
    const std::size_t row = 1 + random.below(kRows);
    const drop::Row cell = drop::Row{1} << random.below(width);
    if ((cell & ~rows[row] & (rows[row] << 1 | rows[row] >> 1 | rows[row - 1] | rows[row + 1])) ==
        0) {
      continue;
    }
    rows[row] |= cell;
    --cells;
  }
  std::erase(rows, 0);
  drop::Row used = 0;
  for (const drop::Row row : rows) used |= row;
  for (drop::Row& row : rows) row >>= bits::lowest_one(used);
  return drop::Shape(std::move(rows));
}

/// Each block gets a shape that it did not have, and that no other has as long as there are enough
/// to go round.
void redraw(drop::Rules& rules, Random& random) {
  constexpr std::size_t kTries = 2000;
  std::vector<drop::Shape> drawn;
  for (drop::Piece& piece : rules.pieces) {
    for (std::size_t tries = 0;; ++tries) {
      if (tries == 2 * kTries) throw InputError("this well is too narrow for fresh blocks");
      drop::Shape shape = random_shape(rules.columns, tries < kTries / 2 ? 5 : 8, random);
      if (shape == piece.shape ||
          (tries < kTries && std::count(drawn.begin(), drawn.end(), shape) != 0)) {
        continue;
      }
      piece.shape = drawn.emplace_back(std::move(shape));
      break;
    }
  }
}

/// The shortest case that clears a row and has something left to print.
std::optional<Case> find_example(const CaseFolder& folder) {
  if (folder.assignment.problem == Problem::kGravityPuzzle) return folder.cases.at(2);
  const DropProblem problem(folder.assignment);
  for (const Case& one : folder.cases) {
    const Games games = problem.games_in(one.input);
    const drop::Well well = drop::play(problem.rules, games[0]);
    if (games.size() == 1 && well.lines() != 0 && well.height() != 0) return one;
  }
  return std::nullopt;
}

std::string problem_yaml(const CaseFolder& folder) {
  Fingerprint high;
  for (const Case& one : folder.cases) high.add(one.input).add(one.answer);
  const std::string digits =
      formatted("{:016x}{:016x}", high.value(), Fingerprint(high).add("low").value());
  // Version 8 of the UUIDs is for those made in a way of one's own.
  return formatted(
      "name: {}\nuuid: {}-{}-8{}-8{}-{}\nvalidation: default\nlimits:\n  memory: 256\n",
      statement_of(folder.assignment).title, digits.substr(0, 8), digits.substr(8, 4),
      digits.substr(13, 3), digits.substr(17, 3), digits.substr(20));
}

Assignment settled(const Assignment& asked, bool fresh, Random& random) {
  if (asked.problem == Problem::kGravityPuzzle) {
    if (fresh) throw InputError("gravity-puzzle has no blocks to redraw");
    return asked;
  }
  drop::Rules rules = DropProblem(asked).rules;
  for (drop::Piece& piece : rules.pieces) piece.stand_in = false;
  if (fresh) redraw(rules, random);
  return {asked.problem, {rules}};
}

/// 128 bits from the system, which no one can guess or search through.
std::string random_key() {
  std::random_device device;
  std::string key;
  for (int word = 0; word < 4; ++word) key += formatted("{:08x}", device());
  return key;
}

/// The example is no secret, so it joins the samples and leaves the secret cases.
void add_as_sample(std::vector<Case>& cases, const Case& example) {
  if (example.name.starts_with("sample/")) return;
  std::erase_if(cases, [&](const Case& one) { return one.input == example.input; });
  const auto is_secret = [](const Case& one) { return !one.name.starts_with("sample/"); };
  cases.insert(std::find_if(cases.begin(), cases.end(), is_secret),
               {"sample/handout-example", example.input, example.answer});
}

}  // namespace

CaseFolder write_assignment(const Assignment& assignment, const std::string& folder,
                            const AssignmentOptions& options) {
  constexpr int kMostDraws = 10;
  const std::string secret = options.secret.value_or(random_key());
  if (secret.empty()) {
    throw InputError("the secret key is empty", "give a long one, or none for a random key");
  }
  Random blocks = options.seed ? Random(*options.seed) : Random(random_key());
  CaseFolder made;
  std::optional<Case> example;
  for (int draws = 0; !example; ++draws) {
    if (draws == (options.fresh ? kMostDraws : 1)) {
      throw InputError("no game was found in which these blocks clear a row",
                       "choose other blocks, or another well");
    }
    made.assignment = settled(assignment, options.fresh, blocks);
    // The handout shows nothing that was drawn from the key.
    example =
        find_example({made.assignment, make_cases(made.assignment, options.seed.value_or(1))});
  }
  made.cases = draw_cases(made.assignment, Random(secret));
  add_as_sample(made.cases, *example);

  Files files{{"handout.html", handout_html(made.assignment, *example)},
              {"secret.txt", secret + '\n'},
              {"package/problem.yaml", problem_yaml(made)},
              {"package/problem_statement/problem.en.tex", statement_tex(made.assignment)},
              {"package/submissions/accepted/solution.cpp", model_solution(made.assignment)},
              {"package/input_validators/validate.cpp", input_validator(made.assignment)}};
  add_cases(files, "package/data/", made.cases, CaseLayout::kPackage);
  if (options.flat) add_cases(files, "test/", made.cases, CaseLayout::kFlat);
  if (made.assignment.setup.base) {
    files["pieces.txt"] = drop::piece_file(*made.assignment.setup.base);
    files[std::string("package/attachments/") + kVariantFile] = variant_file(made.assignment);
    if (options.flat) files[std::string("test/") + kVariantFile] = variant_file(made.assignment);
  }
  write_files(files, folder, "the assignment");
  return made;
}

}  // namespace settle::judge
