// `percent`: how many queues have a perfect clear.
//
// A queue needs only one solution, and one solution covers many queues. So we keep the set of open
// queues, those with no solution yet, and each solution that turns up closes all that it covers.
// Solutions come from listing the tilings, or in a tall well from playing each open queue forward.
// Either way a queue stays open only if it has no solution, so threads do not affect the answer.
//
// A save is the piece that is left in hold. To count saves, each piece has its own set of open
// queues, those not yet seen to save it, and the listing cannot end early.
#include <algorithm>
#include <deque>
#include <vector>

#include "base/format.hpp"
#include "pc/answers/drawing.hpp"
#include "pc/search/covered_queues.hpp"
#include "pc/search/forward_search.hpp"
#include "pc/search/tilings.hpp"

namespace settle::pc {
namespace {

class SolvedTally {
 public:
  SolvedTally(const Job& job, bool counts_saves)
      : open_(job.queues.trie.size(), job.tracker),
        job_(job),
        finders_(job.tracker.pool().size(), CoveredQueueFinder(job)) {
    if (!counts_saves) return;
    for (std::size_t piece = 0; piece < job.rules.set.pieces.size(); ++piece) {
      unsaved_.emplace_back(job.queues.trie.size(), job.tracker);
    }
  }

  void solve_all() {
    if (suits_tilings(job_)) {
      solve_by_tilings();
    } else {
      solve_by_playing();
    }
  }

  bool is_solved(std::uint64_t number) const { return !open_.any(number, 1); }

  /// The counts so far.
  Chance chance() const {
    const std::uint64_t total = job_.queues.trie.size();
    Chance chance{.solved = total - open_.left(), .total = total};
    for (std::size_t piece = 0; piece < unsaved_.size(); ++piece) {
      chance.saves.emplace_back(job_.rules.set.pieces[piece].name, total - unsaved_[piece].left());
    }
    return chance;
  }

 private:
  bool counts_saves() const { return !unsaved_.empty(); }

  void solve_by_tilings() {
    Tilings(job_).for_each([&](std::span<const Tile> tiles, std::size_t worker) {
      close_covered(tiles, worker);
      const bool wants_more = counts_saves() || open_.left() != 0;
      return wants_more;
    });
  }

  void solve_by_playing() {
    constexpr std::uint64_t kMostTasks = 4096;
    const std::uint64_t total = job_.queues.trie.size();
    const std::uint64_t tasks = std::min(total, kMostTasks);
    std::deque<ForwardSearch> searches;
    while (searches.size() < finders_.size()) searches.emplace_back(job_);

    const auto run_task = [&](std::size_t task, std::size_t worker) {
      job_.tracker.set_fraction(static_cast<double>(task) / static_cast<double>(tasks));
      const std::uint64_t end = total * (task + 1) / tasks;
      for (std::uint64_t number = total * task / tasks; number < end; ++number) {
        play_queue(number, searches[worker], worker);
      }
    };
    job_.tracker.pool().run(static_cast<std::size_t>(tasks), run_task);
  }

  /// Searches for whatever is still unknown about one queue.
  void play_queue(std::uint64_t number, ForwardSearch& forward, std::size_t worker) {
    if (is_solved(number) && !counts_saves()) return;
    job_.tracker.check();
    const Queue queue = job_.queues.trie.at(number);
    const auto look_for = [&](WantedSaves saves) {
      const std::optional<std::vector<Tile>> tiles = forward.solve(queue, saves);
      if (tiles) close_covered(*tiles, worker);
    };

    if (!is_solved(number)) look_for(job_.target.saves);
    // If that search has failed, no save can be had either.
    if (!is_solved(number)) return;

    for (std::size_t piece = 0; piece < unsaved_.size(); ++piece) {
      const bool is_in_queue = std::find(queue.begin(), queue.end(), piece) != queue.end();
      if (is_in_queue && job_.target.saves.accepts(piece) && unsaved_[piece].any(number, 1)) {
        look_for({.pieces = only_bit(piece)});
      }
    }
  }

  void close_covered(std::span<const Tile> tiles, std::size_t worker) {
    // A solved queue may yet have another save, so none is passed over while saves are counted.
    finders_[worker].find(tiles, counts_saves() ? nullptr : &open_, close_);
  }

  OpenQueues open_;
  const Job& job_;
  /// If saves are counted: for each piece, the queues that are not yet known to leave it over.
  std::deque<OpenQueues> unsaved_;
  /// One for each thread.
  std::vector<CoveredQueueFinder> finders_;
  CoveredQueueFinder::Visitor close_ = [this](QueueRange queues, std::size_t save) {
    open_.close(queues.first, queues.count);
    if (counts_saves() && save != kNoPiece) unsaved_[save].close(queues.first, queues.count);
  };
};

/// Without this note, a count of 0 would look like a fact about the field.
void note_if_nothing_is_saved(const Job& job, const NoteHandler& on_note) {
  const bool has_hold = job.rules.hold.slots() != 0;
  const std::size_t cells_in_queue = job.queues.trie.length() * job.rules.set.common_size;
  const bool places_whole_queue = cells_in_queue == job.target.open_cells;
  if (on_note && (!has_hold || places_whole_queue)) {
    on_note(
        {"no piece is left over: that takes hold, and a pattern one piece longer than the clear"});
  }
}

void report_fails(const Job& job, const SolvedTally& tally, const PercentOptions& options) {
  const Queues& trie = job.queues.trie;
  for (std::uint64_t number = 0; number < trie.size(); ++number) {
    job.tracker.tick();
    if (tally.is_solved(number)) continue;
    const bool wants_more = options.on_fail(queue_text(job.rules.set, trie.at(number)));
    if (!wants_more) return;
  }
}

}  // namespace

Chance percent(const Question& question, const PercentOptions& options) {
  search::BudgetTracker tracker(question.budget);
  const Job job = clear_job(question, tracker);
  if (options.saves || !job.target.saves.accepts_any()) {
    note_if_nothing_is_saved(job, question.on_note);
  }

  SolvedTally tally(job, options.saves);
  try {
    tally.solve_all();
  } catch (const SearchStopped& stopped) {
    // Stop again, now with the counts so far, which are lower bounds.
    const Chance known = tally.chance();
    tracker.set_known(
        formatted("at least {} of {} queues can be solved", known.solved, known.total), {}, known);
    tracker.stop(stopped.reason());
  }

  if (options.on_fail) report_fails(job, tally, options);
  return tally.chance();
}

}  // namespace settle::pc
