#include "judge/cases/scrutiny.hpp"

#include "base/format.hpp"
#include "base/quote.hpp"
#include "judge/problems/problem.hpp"

namespace settle::judge {
namespace {

struct Finding {
  std::string cause;
  Place place;
};

struct Findings {
  std::vector<Finding> wrong;
  std::vector<Finding> past_bounds;
};

/// settle reads commas, titles and much else that a right program need not.
bool is_within_bounds(const Assignment& assignment, const std::string& input) {
  if (assignment.problem == Problem::kGravityPuzzle) {
    const Picture picture = picture_in(input);
    return std::max(picture.size(), picture[0].size()) <= kMaxPictureSide &&
           is_alike(input, text_of(picture), true);
  }
  const DropProblem problem(assignment);
  const Games games = problem.games_in(input);
  return problem.admits(games) && is_alike(input, problem.text_of(games), true);
}

/// With a single cell for each stand-in and no ceiling, an input is at fault only if it would be
/// for any real shapes.
Assignment with_any_shapes(const Assignment& assignment) {
  drop::Rules rules = DropProblem(assignment).rules;
  rules.ceiling.reset();
  for (drop::Piece& piece : rules.pieces) {
    if (!rules.can_play(piece)) piece = drop::parse_piece(piece.name + "=#");
  }
  return {assignment.problem, {std::move(rules)}};
}

/// The line that starts at this offset, for a message.
std::string line_of(const std::string& text, std::size_t start) {
  return start >= text.size() ? "nothing"
                              : quote(text.substr(start, text.find('\n', start) - start));
}

Finding difference(const std::string& given, const std::string& right, const std::string& path) {
  const auto differing =
      std::mismatch(given.begin(), given.end(), right.begin(), right.end()).first;
  const std::string alike(given.begin(), differing);
  const auto line = static_cast<std::uint64_t>(std::count(alike.begin(), alike.end(), '\n')) + 1;
  const std::size_t start = alike.rfind('\n') + 1;
  return {formatted("this answer has {} where the rules give {}", line_of(given, start),
                    line_of(right, start)),
          {path, line}};
}

/// Only the teacher knows the real shape of a stand-in, and so the answer to a case that plays one.
std::optional<std::string> right_answer(const Assignment& assignment, const Case& one,
                                        const SampleFiles& files) {
  if (!files.output) return one.answer;
  try {
    return answer(assignment, Source::from_text(one.input, files.input));
  } catch (const InputError& error) {
    if (error.diagnosis().fault != Fault::kStandIns) throw;
    return std::nullopt;
  }
}

/// Throws InputError if the input is illegal.
void examine(const Assignment& assignment, const Case& one, const SampleFiles& files,
             const Scrutiny& scrutiny, Findings& findings) {
  const std::optional<std::string> right = right_answer(assignment, one, files);
  const Assignment played = right ? assignment : with_any_shapes(assignment);
  if (!right) answer(played, Source::from_text(one.input, files.input));
  if (right && !is_alike(*right, one.answer, scrutiny.comparison == Comparison::kTokens)) {
    // With a line end on both, one that stops short differs in the line that it lacks.
    findings.wrong.push_back(
        difference(tidied(one.answer) + '\n', tidied(*right) + '\n', *files.output));
  } else if (right && scrutiny.comparison == Comparison::kExact && *right != one.answer) {
    findings.wrong.push_back(
        {"this answer has other line ends or trailing white space than a right program prints",
         {*files.output}});
  } else if (!is_within_bounds(played, one.input)) {
    findings.past_bounds.push_back(
        {"this input is past the problem's bounds or not in its form, so a right program may fail "
         "it",
         {files.input}});
  }
}

/// The first, with the number of the others.
std::string summary_of(const std::vector<Finding>& findings) {
  const std::size_t others = findings.size() - 1;
  return findings[0].cause +
         (others == 0 ? "" : formatted(" ({} like it)", counted(others, "more case")));
}

void refuse_any(const std::vector<Finding>& findings) {
  if (findings.empty()) return;
  throw InputError(summary_of(findings), "correct the case", findings[0].place,
                   {Fault::kDoubtfulCases});
}

}  // namespace

void scrutinise(const CaseFolder& folder, const std::vector<SampleFiles>& files,
                const Scrutiny& scrutiny, const NoteHandler& on_note) {
  if (scrutiny.trusted) return;
  Findings findings;
  for (std::size_t index = 0; index < folder.cases.size(); ++index) {
    try {
      examine(folder.assignment, folder.cases[index], files[index], scrutiny, findings);
    } catch (const InputError& error) {
      findings.wrong.push_back({error.cause(), error.place()});
    }
  }
  refuse_any(findings.wrong);
  if (scrutiny.for_marks) refuse_any(findings.past_bounds);
  if (findings.past_bounds.empty() || !on_note) return;
  on_note({escape(findings.past_bounds[0].place.source) + ": " + summary_of(findings.past_bounds)});
}

}  // namespace settle::judge
