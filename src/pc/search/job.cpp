// Puts a job together from its parts. Their order here decides which of several faults in a
// question is reported.
#include "pc/search/job.hpp"

#include <utility>

namespace settle::pc {

Job clear_job(const Question& question, search::BudgetTracker& tracker) {
  const Question asked = resolved(question);
  PieceSet set(asked.rules);
  const Pattern pattern = checked_pattern(asked, set);
  const Target target = clear_target(asked, set);
  JobQueues queues = cut_queues(pattern, asked, target, tracker);

  return {.rules = PlayRules(std::move(set), asked.rules, target.columns, target.lines()),
          .queues = std::move(queues),
          .target = target,
          .tracker = tracker};
}

Job setup_job(const Field& setup, const Question& question, search::BudgetTracker& tracker) {
  PieceSet set(question.rules);
  const std::size_t pieces = count_setup_pieces(setup, set);
  const Pattern pattern = checked_pattern(question, set);
  const Target target = setup_target(setup, pieces, question, set);
  JobQueues queues = whole_queues(pattern, question, target, tracker);

  return {.rules = PlayRules(std::move(set), question.rules, target.columns, target.lines()),
          .queues = std::move(queues),
          .target = target,
          .tracker = tracker};
}

}  // namespace settle::pc
