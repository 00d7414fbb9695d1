// A case can be at fault in two ways. It is wrong if its input is illegal or its answer is not the
// one that the rules give. It is past the bounds if the library can answer it but a program that
// keeps to the statement need not.
#include "judge/cases/scrutiny.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "base/format.hpp"
#include "base/quote.hpp"
#include "judge/problems/comparison.hpp"
#include "judge/problems/game_problem.hpp"
#include "judge/strings.hpp"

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

/// Rules under which an input is illegal only if it would be for any real shapes of the stand-ins.
/// Each stand-in becomes a single cell, and the ceiling goes.
Assignment with_smallest_stand_ins(const Assignment& assignment) {
  drop::Rules rules = GameProblem(assignment).rules;
  rules.ceiling.reset();
  for (drop::Piece& piece : rules.pieces) {
    if (!rules.can_play(piece)) piece = drop::parse_piece(piece.name + "=#");
  }
  return {.problem = assignment.problem, .setup = {.base = std::move(rules)}};
}

/// Nothing if the case plays a stand-in, whose real shape only the teacher knows.
std::optional<std::string> right_answer(const Assignment& assignment, const Case& one,
                                        const SampleFiles& files) {
  const bool is_answered_by_library = !files.output;
  if (is_answered_by_library) return one.answer;

  try {
    return answer(assignment, Source::from_text(one.input, files.input));
  } catch (const InputError& error) {
    if (error.diagnosis().fault != Fault::kStandIns) throw;
    return std::nullopt;
  }
}

/// Names the first line in which the answer at `path` differs from the right one.
Finding first_difference(const std::string& given, const std::string& right,
                         const std::string& path) {
  // The line end makes an empty answer one empty line.
  const std::string given_text = normalise_lines(given) + '\n';
  const std::string right_text = normalise_lines(right) + '\n';
  const std::vector<std::string_view> given_lines = split_lines(given_text);
  const std::vector<std::string_view> right_lines = split_lines(right_text);

  const auto [given_line, right_line] =
      std::mismatch(given_lines.begin(), given_lines.end(), right_lines.begin(), right_lines.end());
  const std::string has = given_line == given_lines.end() ? "nothing" : quote(*given_line);
  const std::string wanted = right_line == right_lines.end() ? "nothing" : quote(*right_line);
  const auto equal_lines = static_cast<std::uint64_t>(given_line - given_lines.begin());

  return {.cause = formatted("this answer has {} where the rules give {}", has, wanted),
          .place = {.source = path, .line = equal_lines + 1}};
}

std::optional<Finding> fault_in_answer(const std::string& right, const Case& one,
                                       const SampleFiles& files, Comparison comparison) {
  const Match match = compare(right, one.answer, comparison);
  if (match == Match::kAccepted) return std::nullopt;

  const std::string& path = files.output.value();
  if (match == Match::kDifferent) return first_difference(one.answer, right, path);
  return Finding{
      .cause =
          "this answer has other line ends or trailing white space than a right program prints",
      .place = {path}};
}

/// Adds at most one finding. Throws InputError if the input is illegal.
void examine_case(const Assignment& assignment, const Case& one, const SampleFiles& files,
                  Comparison comparison, Findings& findings) {
  const std::optional<std::string> right = right_answer(assignment, one, files);
  const Assignment playable = right ? assignment : with_smallest_stand_ins(assignment);

  if (!right) {
    // The answer means nothing, but working it out shows whether the input is legal.
    answer(playable, Source::from_text(one.input, files.input));
  } else if (const std::optional<Finding> fault = fault_in_answer(*right, one, files, comparison)) {
    findings.wrong.push_back(*fault);
    return;
  }

  if (family_of(playable.problem).is_within_bounds(playable, one.input)) return;
  findings.past_bounds.push_back(
      {.cause = "this input is past the problem's bounds or not in its form, so a right program "
                "may fail it",
       .place = {files.input}});
}

/// The first finding, with the number of the others.
std::string summary_of(const std::vector<Finding>& findings) {
  assert(!findings.empty());
  const std::size_t others = findings.size() - 1;
  if (others == 0) return findings[0].cause;
  return formatted("{} ({} like it)", findings[0].cause, counted(others, "more case"));
}

void refuse_any(const std::vector<Finding>& findings) {
  if (findings.empty()) return;
  throw InputError(summary_of(findings), "correct the case", findings[0].place,
                   {Fault::kDoubtfulCases});
}

void note_any(const std::vector<Finding>& findings, const NoteHandler& on_note) {
  if (findings.empty() || !on_note) return;
  on_note({escape(findings[0].place.source) + ": " + summary_of(findings)});
}

}  // namespace

void scrutinise(const CaseFolder& folder, const std::vector<SampleFiles>& files,
                const Scrutiny& scrutiny, const NoteHandler& on_note) {
  assert(files.size() == folder.cases.size());
  if (scrutiny.trusted) return;

  Findings findings;
  for (std::size_t index = 0; index < folder.cases.size(); ++index) {
    try {
      examine_case(folder.assignment, folder.cases[index], files[index], scrutiny.comparison,
                   findings);
    } catch (const InputError& error) {
      findings.wrong.push_back({.cause = error.cause(), .place = error.place()});
    }
  }

  refuse_any(findings.wrong);
  if (scrutiny.for_marks) refuse_any(findings.past_bounds);
  note_any(findings.past_bounds, on_note);
}

}  // namespace settle::judge
