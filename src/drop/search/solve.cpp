// Finding one game, or the lowest, by beam searches of growing width.
//
// A narrow beam usually finds a game long before all games have been seen. If it finds none and had
// to leave stacks out, a wider one is tried. The widths grow geometrically, so proving that there
// is no game costs only a small multiple of the one search that leaves nothing out.
//
// The lowest game is found by asking for any game, and then for one lower than the best so far,
// until there is none.
#include <algorithm>
#include <cassert>
#include <new>
#include <utility>

#include "base/quote.hpp"
#include "drop/model/rules.hpp"
#include "drop/search/beam.hpp"
#include "drop/search/greedy.hpp"
#include "drop/step/step.hpp"

namespace settle::drop {
namespace {

/// How much of the search a beam may keep.
struct Effort {
  std::size_t width = 8;
  /// How many rows a stack may rise above the start and the goal.
  std::size_t headroom = 6;

  void raise() {
    // The width is multiplied by small numbers elsewhere, and must not overflow there.
    constexpr std::size_t kWidestToRaise = SIZE_MAX / 1024;
    width = 4 * std::min(width, kWidestToRaise);
    headroom = std::min(2 * headroom, kMaxRows);
  }
};

std::vector<Move> moves_of(const Problem& problem, const std::vector<std::size_t>& columns) {
  assert(columns.size() == problem.queue.size());
  std::vector<Move> moves;
  for (std::size_t block = 0; block < columns.size(); ++block) {
    moves.push_back({problem.queue[block], columns[block]});
  }
  return moves;
}

/// Raises `effort` until a game is found or shown not to exist. The headroom counts from
/// `base_height`. The queue must not be empty.
std::optional<std::vector<Move>> find_game(const Problem& problem, const Goal& goal,
                                           std::size_t base_height, Effort& effort,
                                           search::BudgetTracker& tracker) {
  const search::Charge plan_memory(tracker, Plan::bytes_for(problem));
  ColumnSums sums(Plan(problem, goal, base_height + effort.headroom), tracker);
  // A beam from the start aims at a low stack. If the goal is a picture, one from there does
  // better.
  const bool is_picture = goal.stack && goal.height != 0;

  while (true) {
    const Plan plan(problem, goal, base_height + effort.headroom);
    sums.grow(kSumsPerStack * effort.width);
    for (const Side leading : {Side::kStart, Side::kGoal}) {
      if (leading == Side::kGoal && !is_picture) continue;
      const BeamResult result = beam_search(plan, sums, effort.width, leading, tracker);
      if (result.columns) return moves_of(problem, *result.columns);
      if (result.exhaustive) return std::nullopt;
    }
    effort.raise();
  }
}

LowestGame with_its_height(const Problem& problem, std::vector<Move> moves) {
  const std::size_t height = play(problem.rules, moves, problem.start).height();
  return {std::move(moves), height};
}

/// Finds lower and lower games until there is none. Each goes into `best` at once, so that the
/// caller has it even if this throws.
void descend(const Problem& problem, std::size_t start_height, std::optional<LowestGame>& best,
             search::BudgetTracker& tracker) {
  Effort first_effort;
  std::optional<std::vector<Move>> moves =
      find_game(problem, Goal::no_taller_than(kMaxRows), start_height, first_effort, tracker);

  // Each goal is harder than the last, so the effort carries over from one to the next.
  Effort effort;
  while (moves) {
    best = with_its_height(problem, std::move(*moves));
    if (best->height == 0) return;
    const Goal goal = Goal::no_taller_than(best->height - 1);
    moves = find_game(problem, goal, std::max(start_height, goal.height), effort, tracker);
  }
}

/// The lower of two games, of which there must be at least one, marked as not proved lowest.
LowestGame lower_unproved(std::optional<LowestGame> searched, std::optional<LowestGame> greedy,
                          const SearchStopped& stopped) {
  assert(searched || greedy);
  const bool is_greedy_lower = greedy && (!searched || greedy->height < searched->height);
  LowestGame game = std::move(is_greedy_lower ? *greedy : *searched);

  // The message is the reason, and then after a colon what was known.
  const std::string_view message = stopped.what();
  const std::string reason(message.substr(0, message.find(':')));
  game.stopped = SearchStopped(stopped.reason(),
                               reason + ": the best game found ends " +
                                   counted(game.height, "row") + " high, and is not proved lowest",
                               stopped.partial());
  return game;
}

}  // namespace

std::optional<std::vector<Move>> solve(const Problem& problem, const Budget& budget) {
  const std::vector<Row> target = fitted_rows(problem.target, problem.rules);
  const std::vector<Row> start = fitted_rows(problem.start, problem.rules);
  if (problem.queue.empty()) {
    if (start != target) return std::nullopt;
    return std::vector<Move>{};
  }

  search::BudgetTracker tracker(budget);
  tracker.set_known("no game was found, but there may be one");
  Effort effort;
  const std::size_t base_height = std::max(start.size(), target.size());
  return find_game(problem, Goal::exactly(target), base_height, effort, tracker);
}

std::optional<LowestGame> solve_lowest(const Problem& problem, const Budget& budget) {
  const LowestGame unplayed = with_its_height(problem, {});
  if (problem.queue.empty()) return unplayed;

  search::BudgetTracker tracker(budget);
  tracker.set_known("no game that stays under the ceiling was found, but there may be one");
  std::optional<LowestGame> greedy;
  if (auto moves = greedy_game(problem)) greedy = with_its_height(problem, std::move(*moves));

  // Whatever ends the search early, a game in hand is a better answer than an error.
  std::optional<LowestGame> best;
  const auto has_game = [&] { return best || greedy; };
  const auto give_up = [&](const SearchStopped& stopped) {
    return lower_unproved(std::move(best), std::move(greedy), stopped);
  };
  try {
    descend(problem, unplayed.height, best, tracker);
  } catch (const SearchStopped& stopped) {
    if (!has_game()) throw;
    return give_up(stopped);
  } catch (const std::bad_alloc&) {
    if (!has_game()) throw;
    return give_up({StopReason::kMemory, "the search ran out of memory"});
  } catch (const InputError& error) {
    if (!has_game() || error.diagnosis().fault != Fault::kSearchTooTall) throw;
    return give_up({StopReason::kExhausted, error.cause()});
  }
  return best;
}

}  // namespace settle::drop
