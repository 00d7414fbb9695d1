// The census: for every position of a family, the fewest presses that win it. A family is all the
// boards of one size with so many walls and boxes. To win is to sink the boxes of some colours and
// no other.
//
// There are far too many positions to solve one by one. But no press moves a wall, so each layout
// of walls and holes is a game of its own, and all its positions can be solved together:
//
//   family --> parts --> layouts --> states --> positions
//
//   family.hpp         numbers the layouts, and leaves out those that mirror or turn another.
//                      The one that stays counts for them all.
//   part.hpp           deals the layouts out to parts, and adds up the counts of one.
//   layout_solver.hpp  solves one layout, by a search back from the wins.
//   work_folder.hpp    keeps finished parts on disk.
//
// This file decides which parts are still to do, solves them in parallel, and merges them. Counts
// add up, and each example is the one from the earliest layout. So the result is the same for any
// threads, shards and interruptions.
#include "settle/census.hpp"

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <deque>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "base/format.hpp"
#include "base/quote.hpp"
#include "os/files.hpp"
#include "tilt/census/estimate.hpp"
#include "tilt/census/layout_solver.hpp"
#include "tilt/census/part.hpp"
#include "tilt/census/work_folder.hpp"

namespace settle::tilt {
namespace {

/// The shard to solve. A census without one is its own only shard.
Shard checked_shard(const CensusOptions& options) {
  const Shard shard = options.shard.value_or(Shard{});
  if (shard.index == 0 || shard.index > shard.count) {
    throw InputError(formatted("there is no shard {} of {}", shard.index, shard.count),
                     "shards count from 1");
  }
  if (options.shard && options.work.empty()) {
    throw InputError("a shard needs a work folder to leave its part in");
  }
  return shard;
}

/// Names the shards that some parts belong to, as in "2/8, 5/8". Parts are dealt out to the shards
/// in turn.
std::string name_shards(const std::vector<std::size_t>& parts, std::size_t shards) {
  constexpr std::size_t kMostNamed = 20;
  std::set<std::size_t> owners;
  for (const std::size_t part : parts) owners.insert(part % shards + 1);

  std::string names;
  std::size_t named = 0;
  for (const std::size_t owner : owners) {
    if (named == kMostNamed) return names + " and more";
    if (named != 0) names += ", ";
    names += formatted("{}/{}", owner, shards);
    ++named;
  }
  return names;
}

std::vector<CensusRow> census_rows(const PartCounts& total) {
  // The first row is for the positions that cannot be won, even if there are none.
  std::vector<CensusRow> rows(1);
  for (const auto& [presses, row] : total) {
    CensusRow result{.count = row.count, .board = parse_board(row.board)};
    if (presses == LayoutSolver::kNever) {
      rows.front() = result;
    } else {
      result.presses = presses;
      rows.push_back(result);
    }
  }
  return rows;
}

class Census {
 public:
  explicit Census(const CensusOptions& options)
      : options_(options),
        family_(options),
        tracker_(options.budget),
        parts_(number_of_parts(family_)) {}

  std::vector<CensusRow> run() {
    const Shard shard = checked_shard(options_);
    const bool has_folder = !options_.work.empty();

    // A first run is checked before its folder is made, so that a refusal leaves nothing behind.
    if (!has_folder || !os::exists(options_.work)) {
      check_budget_for(bits::divide_up(parts_, shard.count));
    }
    if (has_folder) folder_.emplace(options_.work, family_.description(), parts_);

    load_finished_parts(shard);
    if (options_.shard) {
      folder_->set_shards(shard.count);
    } else if (has_folder) {
      note_missing_parts();
    }

    check_budget_for(missing_.size());
    if (!missing_.empty()) solve_missing_parts();
    return census_rows(total_);
  }

 private:
  void check_budget_for(std::size_t parts) {
    check_affordable(
        family_, options_,
        {.parts_to_solve = parts, .all_parts = parts_, .threads = tracker_.pool().size()});
  }

  /// Adds the shard's parts that the folder has to the total, and lists the others as missing.
  void load_finished_parts(Shard shard) {
    // A larger step would also go past the last part, but it could overflow.
    const std::size_t step = std::min(shard.count, parts_);
    for (std::size_t part = shard.index - 1; part < parts_; part += step) {
      const std::optional<PartCounts> finished = folder_ ? folder_->read(part) : std::nullopt;
      if (finished) {
        add_part(total_, *finished);
      } else {
        missing_.push_back(part);
      }
    }
  }

  void note_missing_parts() const {
    const std::optional<std::size_t> shards = folder_->shards();
    const bool is_first_run = missing_.size() == parts_ && !shards;
    if (!options_.on_note || missing_.empty() || is_first_run) return;

    std::string note = formatted("{} of {} are missing from the folder, and will be solved now",
                                 missing_.size(), counted(parts_, "part"));
    if (shards) note += ": they belong to shard " + name_shards(missing_, *shards);
    options_.on_note({note});
  }

  void solve_missing_parts() {
    tracker_.set_known(
        folder_ ? "the parts that were finished are kept, and the same census goes on from there"
                : "nothing was kept, since there is no work folder");
    const Lanes lanes(family_.sinking(), family_.kept());
    std::deque<LayoutSolver> solvers;
    while (solvers.size() < tracker_.pool().size()) solvers.emplace_back(family_, lanes, tracker_);

    const double layouts_to_solve = static_cast<double>(family_.layouts()) *
                                    static_cast<double>(missing_.size()) /
                                    static_cast<double>(parts_);
    std::atomic<std::uint64_t> layouts_begun = 0;
    const auto before_layout = [&] {
      tracker_.check();
      const std::uint64_t earlier = layouts_begun.fetch_add(1);
      tracker_.set_fraction(static_cast<double>(earlier) / layouts_to_solve);
    };

    std::mutex total_mutex;
    tracker_.pool().run(missing_.size(), [&](std::size_t task, std::size_t worker) {
      const std::size_t part = missing_[task];
      const PartCounts counts = solve_part(family_, part, parts_, solvers[worker], before_layout);
      if (folder_) folder_->write(part, counts);

      const std::lock_guard lock(total_mutex);
      add_part(total_, counts);
    });
  }

  const CensusOptions& options_;
  CensusFamily family_;
  search::BudgetTracker tracker_;
  std::size_t parts_;
  std::optional<WorkFolder> folder_;
  /// The parts that this run has to solve.
  std::vector<std::size_t> missing_;
  PartCounts total_;
};

}  // namespace

std::vector<CensusRow> census(const CensusOptions& options) { return Census(options).run(); }

}  // namespace settle::tilt
