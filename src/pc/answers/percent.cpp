// The questions that need one solution for a queue, not all.
#include <deque>

#include "base/format.hpp"
#include "pc/answers/drawing.hpp"
#include "pc/search/orders.hpp"
#include "pc/search/player.hpp"
#include "pc/search/tilings.hpp"

namespace settle::pc {
namespace {

/// The queues that are still unsolved, and for each piece those that are not yet known to leave it
/// over.
class Tally {
 public:
  Tally(const Job& job, bool saves)
      : open_(job.queues.size(), job.tracker),
        job_(job),
        finders_(job.tracker.pool().size(), OrderFinder(job)) {
    for (std::size_t piece = 0; piece < job.set.pieces.size() && saves; ++piece) {
      unsaved_.emplace_back(job.queues.size(), job.tracker);
    }
  }

  const OpenQueues& open() const { return open_; }

  void by_tilings() {
    Tilings(job_).for_each([&](std::span<const Tile> tiles, std::size_t worker) {
      add(tiles, worker);
      return open_.left() != 0 || !unsaved_.empty();
    });
  }

  /// Each solution that is found for one queue settles all the others that it covers.
  void by_playing() {
    constexpr std::uint64_t kMostTasks = 4096;
    const std::uint64_t total = job_.queues.size();
    const std::uint64_t tasks = std::min(total, kMostTasks);
    std::deque<Player> players;
    while (players.size() < finders_.size()) players.emplace_back(job_);
    job_.tracker.pool().run(
        static_cast<std::size_t>(tasks), [&](std::size_t task, std::size_t worker) {
          job_.tracker.set_fraction(static_cast<double>(task) / static_cast<double>(tasks));
          for (std::uint64_t number = total * task / tasks; number < total * (task + 1) / tasks;
               ++number) {
            play(number, players[worker], worker);
          }
        });
  }

  Chance chance() const {
    const std::uint64_t total = job_.queues.size();
    Chance chance{total - open_.left(), total};
    for (std::size_t piece = 0; piece < unsaved_.size(); ++piece) {
      chance.saves.emplace_back(job_.set.pieces[piece].name, total - unsaved_[piece].left());
    }
    return chance;
  }

 private:
  void add(std::span<const Tile> tiles, std::size_t worker) {
    finders_[worker].cover(tiles, unsaved_.empty() ? &open_ : nullptr, close_);
  }

  void play(std::uint64_t number, Player& player, std::size_t worker) {
    if (!open_.any(number, 1) && unsaved_.empty()) return;
    job_.tracker.check();
    const Queue queue = job_.queues.at(number);
    const auto look_for = [&](Word saves) {
      if (const auto tiles = player.solve(queue, saves)) add(*tiles, worker);
    };
    if (open_.any(number, 1)) look_for(job_.keep);
    for (std::size_t piece = 0; piece < unsaved_.size() && !open_.any(number, 1); ++piece) {
      if (unsaved_[piece].any(number, 1) && job_.accepts(piece) &&
          std::count(queue.begin(), queue.end(), piece) != 0) {
        look_for(Word{1} << piece);
      }
    }
  }

  OpenQueues open_;
  const Job& job_;
  std::deque<OpenQueues> unsaved_;
  std::vector<OrderFinder> finders_;
  OrderFinder::Visitor close_ = [this](std::uint64_t first, std::uint64_t count, std::size_t save) {
    open_.close(first, count);
    if (save < unsaved_.size()) unsaved_[save].close(first, count);
  };
};

}  // namespace

Chance percent(const Question& question, const PercentOptions& options) {
  search::BudgetTracker tracker(question.budget);
  const Job job(resolved(question), tracker);
  const bool leaves_none = !job.hold || job.queues.length() * job.set.common_size == job.open_cells;
  if ((options.saves || job.keep != 0) && leaves_none && question.on_note) {
    question.on_note(
        {"no piece is left over: that takes hold, and a pattern one piece longer than the clear"});
  }
  Tally tally(job, options.saves);
  try {
    suits_tilings(job) ? tally.by_tilings() : tally.by_playing();
  } catch (const SearchStopped& stopped) {
    const Chance known = tally.chance();
    tracker.set_known(
        formatted("at least {} of {} queues can be solved", known.solved, known.total), {}, known);
    tracker.stop(stopped.reason());
  }
  for (std::uint64_t number = 0; options.on_fail && number < job.queues.size(); ++number) {
    tracker.tick();
    if (tally.open().any(number, 1) && !options.on_fail(job.text_of(job.queues.at(number)))) break;
  }
  return tally.chance();
}

std::optional<Game> solve(const Question& question) {
  search::BudgetTracker tracker(question.budget);
  tracker.set_known("no solution was found, but there may be one");
  const Job job(resolved(question), tracker);
  if (job.queues.size() != 1) {
    throw InputError(formatted("this takes one queue, but the pattern has {}", job.queues.size()),
                     "name each piece, as in TIOSZ", {question.pattern_name});
  }
  const Queue queue = job.queues.at(0);
  if (!suits_tilings(job)) {
    const auto tiles = Player(job).solve(queue, job.keep);
    return tiles ? game_of(job, *tiles, queue) : std::nullopt;
  }
  std::optional<Game> game;
  OrderFinder finder(job);
  bool is_covered = false;
  const OrderFinder::Visitor note_cover = [&](std::uint64_t /*first*/, std::uint64_t /*count*/,
                                              std::size_t /*save*/) { is_covered = true; };
  Tilings(job).for_each(
      [&](std::span<const Tile> tiles, std::size_t /*worker*/) {
        finder.cover(tiles, nullptr, note_cover);
        if (is_covered) game = game_of(job, tiles, queue);
        return !is_covered;
      },
      false);
  return game;
}

std::optional<Game> play(const Question& question, const Solution& solution) {
  search::BudgetTracker tracker(question.budget);
  const Job job(resolved(question), tracker);
  std::vector<Tile> tiles;
  Stack left = job.open;
  bool fits = solution.placements.size() <= job.queues.length();
  for (const Placement& placement : solution.placements) {
    for_each_row(
        job.set, tiles.emplace_back(tile_of(job.set, placement)), [&](std::size_t y, Row cells) {
          fits = fits && (std::exchange(left.rows[y], left.rows[y] & ~cells) & cells) == cells;
        });
  }
  if (!fits || left.rows != Stack().rows) {
    throw InputError("this solution does not fill the question's field");
  }
  std::uint64_t first_covered = UINT64_MAX;
  OrderFinder(job).cover(tiles, nullptr,
                         [&](std::uint64_t first, std::uint64_t /*count*/, std::size_t /*save*/) {
                           first_covered = std::min(first_covered, first);
                         });
  return first_covered == UINT64_MAX ? std::nullopt
                                     : game_of(job, tiles, job.queues.at(first_covered));
}

}  // namespace settle::pc
