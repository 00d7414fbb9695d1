// `solve`: the moves of one perfect clear for one queue.
#include <optional>
#include <vector>

#include "base/format.hpp"
#include "pc/answers/game.hpp"
#include "pc/search/covered_queues.hpp"
#include "pc/search/forward_search.hpp"
#include "pc/search/tilings.hpp"

namespace settle::pc {
namespace {

/// The first tiling that covers the job's queue. One thread looks, so it is always the same.
std::optional<std::vector<Tile>> first_covering_tiling(const Job& job) {
  bool is_covered = false;
  const CoveredQueueFinder::Visitor note_cover = [&](QueueRange /*queues*/, std::size_t /*save*/) {
    is_covered = true;
  };

  CoveredQueueFinder finder(job);
  std::optional<std::vector<Tile>> solution;
  const auto try_tiling = [&](std::span<const Tile> tiles, std::size_t /*worker*/) {
    finder.find(tiles, nullptr, note_cover);
    if (is_covered) solution.emplace(tiles.begin(), tiles.end());
    return !is_covered;
  };
  Tilings(job).for_each(try_tiling, Tilings::Threads::kOne);
  return solution;
}

}  // namespace

std::optional<Game> solve(const Question& question) {
  search::BudgetTracker tracker(question.budget);
  tracker.set_known("no solution was found, but there may be one");
  const Job job = clear_job(question, tracker);
  const Queues& trie = job.queues.trie;
  if (trie.size() != 1) {
    throw InputError(formatted("this takes one queue, but the pattern has {}", trie.size()),
                     "name each piece, as in TIOSZ", {question.pattern_name});
  }

  const Queue queue = trie.at(0);
  const std::optional<std::vector<Tile>> tiles =
      suits_tilings(job) ? first_covering_tiling(job)
                         : ForwardSearch(job).solve(queue, job.target.saves);
  if (!tiles) return std::nullopt;
  return game_of(job, *tiles, queue);
}

}  // namespace settle::pc
