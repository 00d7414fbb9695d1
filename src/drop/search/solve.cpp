// Beam search. Beams of growing width find a game long before all games have been seen. The widths
// grow geometrically, so proving that there is none costs only a small multiple of the one search
// that leaves nothing out.
#include <algorithm>

#include "base/quote.hpp"
#include "drop/model/rules.hpp"
#include "drop/search/beam.hpp"
#include "drop/search/greedy.hpp"

namespace settle::drop {
namespace {

/// How much of the search an attempt may keep.
struct Effort {
  std::size_t width = 8;
  /// Rows above the start and the goal.
  std::size_t headroom = 6;

  void raise() {
    width = std::min(width, SIZE_MAX / 1024) * 4;
    headroom = std::min(2 * headroom, kMaxRows);
  }
};

std::vector<Move> moves_of(const Problem& problem, const std::vector<std::size_t>& columns) {
  std::vector<Move> moves;
  for (std::size_t block = 0; block < columns.size(); ++block) {
    moves.push_back({problem.queue[block], columns[block]});
  }
  return moves;
}

/// Raises `effort` until a game is found or shown not to exist. The queue must not be empty.
std::optional<std::vector<Move>> find_game(const Problem& problem, const Goal& goal,
                                           std::size_t base_height, Effort& effort,
                                           search::BudgetTracker& tracker) {
  const search::Charge plan_memory(tracker, Plan::bytes_for(problem));
  ColumnSums sums(Plan(problem, goal, base_height + effort.headroom), tracker);
  for (;; effort.raise()) {
    const Plan plan(problem, goal, base_height + effort.headroom);
    sums.grow(kSumsPerStack * effort.width);
    for (const Side leading : {Side::kStart, Side::kGoal}) {
      // A beam from the goal pays when the goal is a picture, which a beam from the start does not
      // aim at.
      if (leading == Side::kGoal && (!goal.stack || goal.height == 0)) continue;
      const Attempt result = attempt(plan, sums, effort.width, leading, tracker);
      if (result.columns) return moves_of(problem, *result.columns);
      if (result.exhaustive) return std::nullopt;
    }
  }
}

LowestGame replayed(const Problem& problem, std::vector<Move> moves) {
  const std::size_t height = play(problem.rules, moves, problem.start).height();
  return {std::move(moves), height};
}

std::optional<LowestGame> stopped_with_lower(std::optional<LowestGame> best,
                                             std::optional<LowestGame> other,
                                             const SearchStopped& stopped) {
  if (other && (!best || other->height < best->height)) best = std::move(other);
  if (!best) return best;
  const std::string_view message = stopped.what();
  best->stopped = SearchStopped(stopped.reason(),
                                std::string(message.substr(0, message.find(':'))) +
                                    ": the best game found ends " + counted(best->height, "row") +
                                    " high, and is not proved lowest",
                                stopped.partial());
  return best;
}

}  // namespace

std::optional<std::vector<Move>> solve(const Problem& problem, const Budget& budget) {
  const std::vector<Row> target = fitted_rows(problem.target, problem.rules);
  const std::vector<Row> start = fitted_rows(problem.start, problem.rules);
  if (problem.queue.empty()) {
    return start == target ? std::optional(std::vector<Move>{}) : std::nullopt;
  }
  search::BudgetTracker tracker(budget);
  tracker.set_known("no game was found, but there may be one");
  Effort effort;
  return find_game(problem, {target, target.size()}, std::max(start.size(), target.size()), effort,
                   tracker);
}

std::optional<LowestGame> solve_lowest(const Problem& problem, const Budget& budget) {
  const LowestGame unplayed = replayed(problem, {});
  if (problem.queue.empty()) return unplayed;
  search::BudgetTracker tracker(budget);
  tracker.set_known("no game that stays under the ceiling was found, but there may be one");
  std::optional<LowestGame> in_hand;
  if (auto moves = greedy_game(problem)) in_hand = replayed(problem, std::move(*moves));
  std::optional<LowestGame> best;
  const auto stop_with_best = [&](const SearchStopped& stopped) {
    best = stopped_with_lower(std::move(best), std::move(in_hand), stopped);
    return best.has_value();
  };
  Effort effort;
  try {
    while (!best || best->height != 0) {
      Goal goal{std::nullopt, best ? best->height - 1 : kMaxRows};
      if (goal.height == 0) goal.stack.emplace();
      auto moves = find_game(problem, goal, std::max(unplayed.height, best ? goal.height : 0),
                             effort, tracker);
      if (!moves) break;
      if (!best) effort = {};
      best = replayed(problem, std::move(*moves));
    }
  } catch (const SearchStopped& stopped) {
    if (!stop_with_best(stopped)) throw;
  } catch (const std::bad_alloc&) {
    if (!stop_with_best({StopReason::kMemory, "the search ran out of memory"})) throw;
  } catch (const InputError& error) {
    if (error.diagnosis().fault != Fault::kSearchTooTall ||
        !stop_with_best({StopReason::kExhausted, error.cause()})) {
      throw;
    }
  }
  return best;
}

}  // namespace settle::drop
