#include "base/format.hpp"
#include "base/quote.hpp"
#include "pc/search/orders.hpp"
#include "pc/search/tilings.hpp"

namespace settle::pc {
namespace {

std::size_t count_pieces(const Field& setup, const PieceSet& set) {
  std::map<char, std::size_t> cells;
  for (const std::string& row : setup.rows) {
    for (const char cell : row) ++cells[cell];
  }
  std::size_t pieces = 0;
  for (std::size_t piece = 0; piece < set.pieces.size(); ++piece) {
    const char letter = set.letter(piece);
    for (std::size_t other = 0; other < piece && cells[letter] != 0; ++other) {
      if (set.letter(other) == letter) {
        throw InputError("two pieces have names that start with " + quote(letter),
                         "a setup needs a letter for each", {setup.name});
      }
    }
    if (cells[letter] % set.pieces[piece].cells != 0) {
      throw InputError(formatted("this setup has {} of {}, which is no whole number of pieces",
                                 counted(cells[letter], "cell"), quote(letter)),
                       {}, {setup.name});
    }
    pieces += cells[letter] / set.pieces[piece].cells;
  }
  if (pieces == 0) {
    throw InputError("this setup has no piece to place", "draw its pieces with their letters",
                     {setup.name});
  }
  return pieces;
}

void close_builders(const Job& job, const Field& setup, OpenQueues& open) {
  std::vector<OrderFinder> finders(job.tracker.pool().size(), OrderFinder(job));
  const auto add = [&](std::span<const Tile> tiles, std::size_t worker) {
    finders[worker].cover(tiles, &open,
                          [&](std::uint64_t first, std::uint64_t count, std::size_t /*save*/) {
                            open.close(first, count);
                          });
    return open.left() != 0;
  };
  std::vector<Tile> cut;
  for (const Placement& placement : setup.cut) cut.push_back(tile_of(job.set, placement));
  const Tilings tilings(job, [&](const Tile& tile) {
    const std::vector<Offset> cells = placement_of(job.set, tile).cells;
    const auto has_its_letter = [&](Offset cell) {
      return setup.rows[setup.rows.size() - 1 - cell.y][cell.x] ==
             job.set.letter(job.piece_of(tile));
    };
    return std::all_of(cells.begin(), cells.end(), has_its_letter) &&
           (cut.empty() || std::count(cut.begin(), cut.end(), tile) != 0);
  });
  if (!tilings.exist()) {
    throw InputError("the letters of this setup cannot be cut into their pieces", {}, {setup.name});
  }
  tilings.for_each(add);
}

/// The queues that can build one of the setups.
Chance chance_of(std::span<const Field> setups, const Question& question,
                 search::BudgetTracker& tracker) {
  const PieceSet set(question.rules);
  std::optional<OpenQueues> open;
  std::uint64_t total = 0;
  for (const Field& setup : setups) {
    const Job job(question, setup, count_pieces(setup, set), tracker);
    total = job.queues.size();
    close_builders(job, setup, open ? *open : open.emplace(total, tracker));
  }
  return {open ? total - open->left() : 0, total};
}

}  // namespace

Coverage cover(const std::vector<Field>& setups, const Question& question) {
  if (setups.empty()) throw InputError("there is no setup");
  search::BudgetTracker tracker(question.budget);
  Coverage coverage;
  for (const Field& setup : setups) {
    coverage.setups.push_back(chance_of({&setup, 1}, question, tracker));
  }
  coverage.any = setups.size() == 1 ? coverage.setups[0] : chance_of(setups, question, tracker);
  return coverage;
}

}  // namespace settle::pc
