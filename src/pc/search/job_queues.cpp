// Checks that a pattern suits the number of pieces to place, and expands it into queues.
#include "pc/search/job_queues.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/quote.hpp"

namespace settle::pc {
namespace {

/// Some patterns can be read in two ways if only a few `pieces` are needed. Guessing would give a
/// believable answer to the wrong question.
void refuse_ambiguous(const Pattern& pattern, std::size_t pieces, const Question& question) {
  // Single pieces with commas between them, as in "T,I,O", are always one queue.
  constexpr std::size_t kShortestListedQueue = 2;
  if (pattern.listed_run_length >= std::max(pieces, kShortestListedQueue)) {
    throw InputError("this pattern could be a list of queues, or one long queue",
                     "put ';' between queues, and write one queue without commas or spaces",
                     {question.pattern_name});
  }
  if (pattern.has_bracketed_queue && pieces <= 1) {
    throw InputError("with commas in its brackets, this pattern could be a queue or a set",
                     "write a set like [SZ], and a queue like SZ", {question.pattern_name});
  }
}

/// The most pieces that a game places. With pieces of mixed sizes, that may be the whole queue.
std::size_t most_placed(const Pattern& pattern, const Target& target) {
  const std::size_t pieces = target.pieces.value_or(pattern.length);
  if (pieces > kMaxPieces) {
    throw InputError(
        formatted("this takes {} pieces, which is past the limit of {}", pieces, kMaxPieces));
  }
  return pieces;
}

std::size_t count_in_reach(const Pattern& pattern, std::size_t placed, const Question& question) {
  return std::min(placed + HoldRule(question.rules.hold).slots(), pattern.length);
}

}  // namespace

Pattern checked_pattern(const Question& question, const PieceSet& set) {
  if (question.pattern.empty()) {
    throw InputError("there is no pattern", "give the queues, such as *p7", {},
                     {Fault::kNoPattern});
  }

  Pattern pattern = parse_pattern(question.pattern, question.pattern_name, set);
  for_each_bit(pattern.pieces, [&](std::size_t index) {
    const PieceKind& piece = set.pieces[index];
    if (piece.stand_in && !question.rules.plays_stand_ins) {
      throw stand_in_error(piece.name, {question.pattern_name});
    }
  });
  return pattern;
}

JobQueues cut_queues(const Pattern& pattern, const Question& question, const Target& target,
                     search::BudgetTracker& tracker) {
  const std::size_t placed = most_placed(pattern, target);
  if (pattern.length < placed) {
    throw InputError(
        formatted("the pattern has {}, but {} are to be placed to clear {}{}",
                  counted(pattern.length, "piece"), placed, counted(target.lines(), "row"),
                  source_of_lines(question.field, target.lines())),
        "give more pieces, or clear fewer rows", {question.pattern_name}, {Fault::kLinesToClear});
  }
  refuse_ambiguous(pattern, placed, question);

  const std::size_t in_reach = count_in_reach(pattern, placed, question);
  return {
      .trie = Queues(pattern, in_reach, tracker), .pieces = pattern.pieces, .in_reach = in_reach};
}

JobQueues whole_queues(const Pattern& pattern, const Question& question, const Target& target,
                       search::BudgetTracker& tracker) {
  const std::size_t placed = most_placed(pattern, target);
  refuse_ambiguous(pattern, placed, question);

  return {.trie = Queues(pattern, pattern.length, tracker),
          .pieces = pattern.pieces,
          .in_reach = count_in_reach(pattern, placed, question)};
}

}  // namespace settle::pc
