#include <deque>
#include <set>

#include "base/format.hpp"
#include "base/quote.hpp"
#include "os/files.hpp"
#include "os/machine.hpp"
#include "tilt/census/layout_solver.hpp"
#include "tilt/census/work_folder.hpp"

namespace settle::tilt {
namespace {

/// Layouts are dealt out to the parts in turn, and a prime number of parts keeps them alike. It is
/// part of the stored format.
std::size_t parts_for(const CensusFamily& family) {
  constexpr double kPositionsInPart = 2e8;
  for (const std::size_t parts : {127, 1021, 8191}) {
    if (family.extent().solved <= kPositionsInPart * static_cast<double>(parts)) {
      return static_cast<std::size_t>(std::min<std::uint64_t>(parts, family.layouts()));
    }
  }
  return static_cast<std::size_t>(
      std::min<std::uint64_t>(65521, std::max<std::uint64_t>(family.layouts(), 1)));
}

std::string duration(double seconds) {
  if (seconds < 120) return formatted("{:.2g} s", seconds);
  if (seconds < 7200) return formatted("{:.0f} minutes", seconds / 60);
  if (seconds < 3 * 86400) return formatted("{:.0f} hours", seconds / 3600);
  return seconds < 1000 * 86400 ? formatted("{:.0f} days", seconds / 86400)
                                : formatted("{:.2g} years", seconds / 86400 / 365);
}

/// `share` of the family is still to do, in so many `parts`.
void check_budget(const CensusFamily& family, const CensusOptions& options, double share,
                  std::size_t parts, std::size_t threads) {
  constexpr double kSecondsEach = 3e-9;
  constexpr double kBytesEach = 12;
  constexpr double kDay = 86400;
  if (parts == 0) return;
  const auto workers = static_cast<double>(std::min({threads, parts, os::processor_count()}));
  const double seconds = family.extent().solved * kSecondsEach * share / workers;
  const double bytes =
      family.extent().most_states * kBytesEach * static_cast<double>(std::min(threads, parts));
  const double timeout = options.budget.timeout_seconds;
  // With a folder, a run is worth starting if it can finish one part. The estimates are rough, so
  // they get some slack.
  const double needed = options.work.empty() || timeout == 0
                            ? seconds
                            : seconds * workers / static_cast<double>(parts);
  const auto memory = static_cast<double>(options.budget.max_memory != 0 ? options.budget.max_memory
                                                                         : os::free_memory());
  const bool is_too_long =
      (timeout == 0 ? needed > kDay : needed > 2 * timeout + 1) || family.extent().solved > 1e19;
  if (!is_too_long && bytes < 4 * memory) return;
  throw SearchStopped(
      is_too_long ? StopReason::kTime : StopReason::kMemory,
      formatted(
          "this census is too large for the budget: it has {:.3g} positions, and the estimate "
          "for this run is {} and {:.0f} MB on {}",
          family.extent().positions, duration(seconds), bytes / 1e6 + 1,
          counted(static_cast<std::uint64_t>(workers), "thread")));
}

void note_missing(const WorkFolder& folder, const std::vector<std::size_t>& missing,
                  std::size_t parts, const NoteHandler& on_note) {
  constexpr std::size_t kMostNamed = 20;
  const std::optional<std::size_t> shards = folder.shards();
  if (!on_note || missing.empty() || (missing.size() == parts && !shards)) return;
  std::set<std::size_t> owners;
  for (const std::size_t part : missing) owners.insert(part % shards.value_or(parts) + 1);
  std::string names;
  std::size_t named = 0;
  for (const std::size_t owner : owners) {
    if (++named <= kMostNamed) {
      names += formatted("{}{}/{}", named == 1 ? "" : ", ", owner, shards.value_or(parts));
    }
  }
  on_note({formatted("{} of {} are missing from the folder, and will be solved now{}",
                     missing.size(), counted(parts, "part"),
                     shards ? formatted(": they belong to shard {}{}", names,
                                        named > kMostNamed ? " and more" : "")
                            : "")});
}

class Census {
 public:
  explicit Census(const CensusOptions& options)
      : options_(options), family_(options), tracker_(options.budget), parts_(parts_for(family_)) {}

  std::vector<CensusRow> run() {
    const Shard shard = options_.shard.value_or(Shard{});
    if (shard.index == 0 || shard.index > shard.count) {
      throw InputError(formatted("there is no shard {} of {}", shard.index, shard.count),
                       "shards count from 1");
    }
    if (options_.shard && options_.work.empty()) {
      throw InputError("a shard needs a work folder to leave its part in");
    }
    // No folder is made for a census that is refused.
    if (options_.work.empty() || !os::exists(options_.work)) {
      check_share(bits::divide_up(parts_, shard.count));
    }
    if (!options_.work.empty()) folder_.emplace(options_.work, family_.description(), parts_);
    for (std::size_t part = shard.index - 1; part < parts_; part += std::min(shard.count, parts_)) {
      const std::optional<PartCounts> kept = folder_ ? folder_->read(part) : std::nullopt;
      kept ? merge(*kept) : missing_.push_back(part);
    }
    if (folder_ && options_.shard) {
      folder_->set_shards(shard.count);
    } else if (folder_) {
      note_missing(*folder_, missing_, parts_, options_.on_note);
    }
    check_share(missing_.size());
    if (!missing_.empty()) solve_missing();

    std::vector<CensusRow> rows(1);
    for (const auto& [presses, row] : total_) {
      if (presses == LayoutSolver::kNever) {
        rows[0] = {std::nullopt, row.count, parse_board(row.board)};
      } else {
        rows.push_back({presses, row.count, parse_board(row.board)});
      }
    }
    return rows;
  }

 private:
  void check_share(std::size_t parts) {
    check_budget(family_, options_,
                 static_cast<double>(parts) / static_cast<double>(std::max<std::size_t>(parts_, 1)),
                 parts, tracker_.pool().size());
  }

  void merge(const PartCounts& counts) {
    for (const auto& [presses, row] : counts) {
      PartRow& sum = total_[presses];
      sum = row.layout < sum.layout ? PartRow{sum.count + row.count, row.layout, row.board}
                                    : PartRow{sum.count + row.count, sum.layout, sum.board};
    }
  }

  void solve_missing() {
    tracker_.set_known(
        folder_ ? "the parts that were finished are kept, and the same census goes on from there"
                : "nothing was kept, since there is no work folder");
    const Lanes lanes(family_.sinking(), family_.kept());
    std::deque<LayoutSolver> solvers;
    while (solvers.size() < tracker_.pool().size()) solvers.emplace_back(family_, lanes, tracker_);
    std::mutex merging;
    tracker_.pool().run(missing_.size(), [&](std::size_t task, std::size_t worker) {
      const PartCounts counts = solve_part(missing_[task], solvers[worker]);
      if (folder_) folder_->write(missing_[task], counts);
      const std::lock_guard lock(merging);
      merge(counts);
    });
  }

  PartCounts solve_part(std::size_t part, LayoutSolver& solver) {
    constexpr std::size_t kSide = CensusFamily::kMostBoxes + 1;
    // By the numbers of boxes to sink and to keep, and then by presses plus one, which makes never
    // 0.
    std::vector<std::vector<std::uint64_t>> tallies(kSide * kSide);
    std::vector<bool> is_seen(LayoutSolver::kNever + 1);
    PartCounts counts;
    for (std::uint64_t number = part; number < family_.layouts(); number += parts_) {
      tracker_.check();
      tracker_.set_fraction(static_cast<double>(layouts_done_++) /
                            static_cast<double>(family_.layouts()) * static_cast<double>(parts_) /
                            static_cast<double>(missing_.size()));
      const std::pair<Floor, std::size_t> layout = family_.layout(number);
      if (layout.second == 0) continue;
      solver.solve(layout.first);
      std::vector<LayoutSolver::Presses> fresh;
      solver.count([&](std::size_t sinking, std::size_t kept, LayoutSolver::Presses presses,
                       std::uint64_t positions) {
        std::vector<std::uint64_t>& tally = tallies[sinking * kSide + kept];
        const auto bin = static_cast<LayoutSolver::Presses>(presses + 1);
        if (bin >= tally.size()) tally.resize(bin + 1U);
        tally[bin] += positions * layout.second;
        if (!is_seen[presses]) fresh.push_back(presses);
        is_seen[presses] = true;
      });
      if (fresh.empty()) continue;
      solver.find(fresh, [&](LayoutSolver::Presses presses, Word sinking, Word kept) {
        counts[presses] = {0, number, family_.spell(layout.first, sinking, kept)};
      });
    }
    for (std::size_t kind = 0; kind < tallies.size(); ++kind) {
      const BigInt colourings =
          tallies[kind].empty() ? 0 : family_.colourings(kind / kSide, kind % kSide);
      for (std::size_t bin = 0; bin < tallies[kind].size(); ++bin) {
        if (tallies[kind][bin] == 0) continue;
        BigInt& count = counts[static_cast<LayoutSolver::Presses>(bin - 1)].count;
        count = count + colourings * tallies[kind][bin];
      }
    }
    return counts;
  }

  const CensusOptions& options_;
  CensusFamily family_;
  search::BudgetTracker tracker_;
  std::size_t parts_;
  std::optional<WorkFolder> folder_;
  std::vector<std::size_t> missing_;
  std::atomic<std::uint64_t> layouts_done_ = 0;
  PartCounts total_;
};

}  // namespace

std::vector<CensusRow> census(const CensusOptions& options) { return Census(options).run(); }

}  // namespace settle::tilt
