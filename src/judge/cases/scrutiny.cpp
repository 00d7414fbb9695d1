#include "judge/cases/scrutiny.hpp"

#include <map>

#include "base/format.hpp"
#include "base/quote.hpp"
#include "judge/problems/problem.hpp"

namespace settle::judge {
namespace {

enum class Flaw { kNone, kBlockOutsideSet, kPastBounds, kWrong };

struct Finding {
  Flaw flaw = Flaw::kNone;
  std::string cause{};
  Place place{};
};

bool is_within_bounds(const Assignment& assignment, const std::string& input) {
  if (assignment.problem == Problem::kGravityPuzzle) {
    const Picture picture = picture_in(input);
    return std::max(picture.size(), picture[0].size()) <= kMaxPictureSide;
  }
  const DropProblem problem(assignment);
  return problem.admits(problem.games_in(input));
}

/// The line that starts at this offset, for a message.
std::string line_of(const std::string& text, std::size_t start) {
  return start >= text.size() ? "nothing" : quote(text.substr(start, text.find('\n', start) - start));
}

Finding difference(const std::string& given, const std::string& right, const std::string& path) {
  const auto differing = std::mismatch(given.begin(), given.end(), right.begin(), right.end()).first;
  const std::string alike(given.begin(), differing);
  const auto line = static_cast<std::uint64_t>(std::count(alike.begin(), alike.end(), '\n')) + 1;
  const std::size_t start = alike.rfind('\n') + 1;
  return {Flaw::kWrong,
          formatted("this answer has {} where the rules give {}", line_of(given, start), line_of(right, start)),
          {path, line}};
}

Finding examine(const Assignment& assignment, const Case& one, const SampleFiles& files) {
  try {
    if (files.output) {
      const std::string right = tidied(answer(assignment, Source::from_text(one.input, files.input)));
      const std::string given = tidied(one.answer);
      // With a line end on both, one that stops short differs in the line that it lacks.
      if (given != right) return difference(given + '\n', right + '\n', *files.output);
    }
    if (is_within_bounds(assignment, one.input)) return {};
    return {
        Flaw::kPastBounds, "this input is past the problem's bounds, so a right program may fail it", {files.input}};
  } catch (const InputError& error) {
    // Only the teacher knows what such a block does.
    if (error.diagnosis().fault == Fault::kStandIns) return {};
    const bool is_outside_set = error.diagnosis().fault == Fault::kUnknownPiece;
    return {is_outside_set ? Flaw::kBlockOutsideSet : Flaw::kWrong, error.cause(), error.place()};
  }
}

std::string like_more(std::size_t cases) {
  return cases == 1 ? "" : formatted(" ({} like it)", counted(cases - 1, "more case"));
}

}  // namespace

void scrutinise(const CaseFolder& folder, const std::vector<SampleFiles>& files, Scrutiny scrutiny,
                const DiagnosedNoteHandler& on_note) {
  if (scrutiny == Scrutiny::kNone) return;
  std::map<Flaw, std::vector<Finding>> findings;
  for (std::size_t index = 0; index < folder.cases.size(); ++index) {
    Finding finding = examine(folder.assignment, folder.cases[index], files[index]);
    findings[finding.flaw].push_back(std::move(finding));
  }
  for (const Flaw flaw : {Flaw::kWrong, Flaw::kPastBounds, Flaw::kBlockOutsideSet}) {
    if (!findings.contains(flaw)) continue;
    const Finding& first = findings[flaw][0];
    const std::string cause = first.cause + like_more(findings[flaw].size());
    if (flaw == Flaw::kWrong || (flaw == Flaw::kPastBounds && scrutiny == Scrutiny::kForMarks))
      throw InputError(cause, "correct the case", first.place, {Fault::kDoubtfulCases});
    if (on_note) on_note(formatted("{}: {}; the case is used as it is", escape(first.place.source), cause), {});
  }
}

}  // namespace settle::judge
