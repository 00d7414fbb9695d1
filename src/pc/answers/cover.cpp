// `cover`: how many queues can build each of some setups.
//
// A setup is searched like a perfect clear, but its open cells are those with letters, and a tile
// must lie on its own piece's letter. Each such tiling is a way to cut the setup into pieces, and a
// queue builds the setup if any of them covers it.
#include <algorithm>
#include <cassert>
#include <optional>
#include <span>
#include <vector>

#include "pc/search/covered_queues.hpp"
#include "pc/search/tilings.hpp"

namespace settle::pc {
namespace {

bool lies_on_its_letter(const PieceSet& set, const Tile& tile, const Field& setup) {
  const char letter = set.letter(piece_of(set, tile));
  const std::vector<Offset> cells = placement_of(set, tile).cells;
  return std::all_of(cells.begin(), cells.end(), [&](Offset cell) {
    return setup.rows[setup.rows.size() - 1 - cell.y][cell.x] == letter;
  });
}

/// The ways to cut a setup into pieces, or just its own cut if it has one.
Tilings cuts_of(const Job& job, const Field& setup) {
  const PieceSet& set = job.rules.set;
  std::vector<Tile> own_cut;
  for (const Placement& placement : setup.cut) own_cut.push_back(tile_of(set, placement));

  const auto is_allowed = [&](const Tile& tile) {
    if (!lies_on_its_letter(set, tile, setup)) return false;
    return own_cut.empty() || std::find(own_cut.begin(), own_cut.end(), tile) != own_cut.end();
  };
  return Tilings(job, is_allowed);
}

/// Takes the queues that can build a setup out of `open`.
void close_builders(const Job& job, const Field& setup, OpenQueues& open) {
  const Tilings cuts = cuts_of(job, setup);
  if (!cuts.exist()) {
    throw InputError("the letters of this setup cannot be cut into their pieces", {}, {setup.name});
  }

  std::vector<CoveredQueueFinder> finders(job.tracker.pool().size(), CoveredQueueFinder(job));
  const CoveredQueueFinder::Visitor close = [&](QueueRange queues, std::size_t /*save*/) {
    open.close(queues.first, queues.count);
  };
  cuts.for_each([&](std::span<const Tile> tiles, std::size_t worker) {
    finders[worker].find(tiles, &open, close);
    return open.left() != 0;
  });
}

/// The queues that can build at least one of the setups.
Chance chance_to_build(std::span<const Field> setups, const Question& question,
                       search::BudgetTracker& tracker) {
  assert(!setups.empty());
  // Every setup's job has the same whole queues, so one set of open queues serves them all.
  std::optional<OpenQueues> open;
  Chance chance;
  for (const Field& setup : setups) {
    const Job job = setup_job(setup, question, tracker);
    chance.total = job.queues.trie.size();
    if (!open) open.emplace(chance.total, tracker);
    close_builders(job, setup, *open);
    chance.solved = chance.total - open->left();
  }
  return chance;
}

}  // namespace

Coverage cover(const std::vector<Field>& setups, const Question& question) {
  if (setups.empty()) throw InputError("there is no setup");
  search::BudgetTracker tracker(question.budget);

  Coverage coverage;
  for (const Field& setup : setups) {
    coverage.setups.push_back(chance_to_build(std::span(&setup, 1), question, tracker));
  }
  coverage.any =
      setups.size() == 1 ? coverage.setups.front() : chance_to_build(setups, question, tracker);
  return coverage;
}

}  // namespace settle::pc
