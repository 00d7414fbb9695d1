// The queues that a search is asked about: the question's pattern, checked against the target.
#pragma once

#include "pc/io/pattern.hpp"
#include "pc/queues/queues.hpp"
#include "pc/search/target.hpp"
#include "search/budget_tracker.hpp"

namespace settle::pc {

struct JobQueues {
  Queues trie;
  /// A bit for each piece that the pattern can give.
  Word pieces = 0;
  /// How many pieces from the front of a queue can come into play.
  std::size_t in_reach = 0;
};

// All that follow throw InputError.

/// Parses the question's pattern, and checks that the rules allow its pieces.
Pattern checked_pattern(const Question& question, const PieceSet& set);

/// For a perfect clear. Each queue is cut to the pieces in reach, and equal ones then count once.
JobQueues cut_queues(const Pattern& pattern, const Question& question, const Target& target,
                     search::BudgetTracker& tracker);

/// For a setup. The queues stay whole, so that setups of different sizes share their numbers.
JobQueues whole_queues(const Pattern& pattern, const Question& question, const Target& target,
                       search::BudgetTracker& tracker);

}  // namespace settle::pc
