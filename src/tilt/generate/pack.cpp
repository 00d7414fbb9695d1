#include <map>
#include <set>

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"
#include "tilt/generate/layout_search.hpp"
#include "tilt/model/symmetry.hpp"

namespace settle::tilt {
namespace {

std::vector<Cell> cells_in(const Board& board) {
  std::vector<Cell> cells;
  for (std::size_t cell = 0; cell < board.size().rows * board.size().columns; ++cell) {
    cells.push_back(board.at(cell / board.size().columns, cell % board.size().columns));
  }
  return cells;
}

/// The same for boards that are alike under turning or mirroring.
std::string canonical_form(const Board& board) {
  const std::vector<Cell> cells = cells_in(board);
  std::string least;
  for (const std::vector<std::size_t>& symmetry : symmetries_of(board.size())) {
    std::string image;
    for (const std::size_t cell : symmetry) image += cells[cell].symbol;
    if (least.empty() || image < least) least = image;
  }
  return least;
}

/// Gathers puzzles by their presses. First it wants an even spread. Effort is counted in positions
/// and not in seconds, so that the seed alone decides the pack; once enough has gone by, anything
/// within the bounds will do.
class PackMaker {
 public:
  explicit PackMaker(const PackOptions& options)
      : options_(options),
        search_(options.puzzles),
        least_(std::max<std::size_t>(options.puzzles.min_presses, 1)),
        most_(
            options.max_presses.value_or(least_ + std::min(options.count - 1, SIZE_MAX - least_))) {
    if (options.count == 0 || options.count > kMaxPack) {
      throw InputError(formatted("a pack has 1 to {} puzzles", kMaxPack));
    }
    if (most_ < least_) throw InputError("the most presses allowed are fewer than the least");
    for (std::size_t index = 0; index < options.count; ++index) {
      ++wanted_[ideal_presses(index, most_)];
    }
  }

  std::vector<Puzzle> run() {
    try {
      const LayoutSearch::Visitor visit = [&](const RetrogradeAnalysis& states,
                                              std::size_t /*hardest*/) {
        return take_from(states);
      };
      if (!search_.run(visit)) {
        takes_any_ = true;
        if (found_ < options_.count && !search_.run(visit)) {
          search_.tracker().stop(StopReason::kExhausted);
        }
      }
    } catch (const SearchStopped& stopped) {
      search_.tracker().set_known(
          formatted("it found {} of {}", std::min(found_, options_.count),
                    counted(options_.count, "puzzle")) +
              (found_ >= options_.count ? ", but had not yet spread them evenly" : ""),
          {}, chosen());
      search_.tracker().stop(stopped.reason());
    }
    return chosen();
  }

 private:
  std::size_t ideal_presses(std::size_t index, std::size_t most) const {
    const std::size_t steps = std::max<std::size_t>(options_.count - 1, 1);
    return least_ + (index * std::min<std::size_t>(most - least_, 1 << 16) + steps / 2) / steps;
  }

  bool has_room_for(std::size_t presses) const {
    if (presses < least_ || presses > options_.max_presses.value_or(SIZE_MAX)) return false;
    const auto wanted = wanted_.find(presses);
    const auto held = pool_.find(presses);
    // One spare of each length can stand in for a length that never turns up.
    return (held == pool_.end() ? 0 : held->second.size()) <
               (wanted == wanted_.end() ? 1 : wanted->second) ||
           (takes_any_ && found_ < options_.count);
  }

  std::optional<Solution> solved(const Board& board, bool count) {
    Budget budget = search_.tracker().rest();
    budget.on_progress = {};
    effort_ += 300;
    return solve_sink(board, options_.puzzles.sink, {count, budget});
  }

  bool has_idle_part(const Puzzle& puzzle) {
    const std::vector<Cell> cells = cells_in(puzzle.board);
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
      if (cells[cell].role != Role::kWall &&
          (cells[cell].role != Role::kBox || contains(options_.puzzles.sink, cells[cell].symbol))) {
        continue;
      }
      std::vector<Cell> fewer = cells;
      fewer[cell] = {};
      const std::optional<Solution> solution =
          solved(Board::from_cells(puzzle.board.size(), std::move(fewer)), false);
      if (solution && solution->moves.length() == puzzle.presses) return true;
    }
    return false;
  }

  bool add(const Puzzle& puzzle) {
    if (options_.unique &&
        solved(puzzle.board, true).value_or(Solution{}).shortest_count != BigInt(1)) {
      return false;
    }
    if ((options_.no_idle && has_idle_part(puzzle)) ||
        !forms_.insert(canonical_form(puzzle.board)).second) {
      return false;
    }
    pool_[puzzle.presses].push_back(puzzle);
    ++found_;
    return true;
  }

  /// With random walls a layout gives one puzzle, the hardest that is wanted, so that the cards
  /// look different.
  bool take_from(const RetrogradeAnalysis& states) {
    constexpr std::size_t kTriesForLength = 4;
    constexpr std::uint64_t kPatience = 15'000'000;
    const bool is_only_layout = std::holds_alternative<Board>(options_.puzzles.layout);
    std::map<std::size_t, std::vector<std::size_t>, std::greater<>> candidates;
    for (std::size_t state = 0; state < states.size(); ++state) {
      if (const std::size_t presses = states.presses_from(state);
          presses != 0 && has_room_for(presses)) {
        candidates[presses].push_back(state);
      }
    }
    const std::size_t before = found_;
    std::string floor = candidates.empty()
                            ? ""
                            : canonical_form(search_.board_of(Kinds(states.kinds_of(0).size())));
    if (!is_only_layout && !takes_any_ && floors_.contains(floor)) candidates.clear();
    for (auto& [presses, own] : candidates) {
      search_.random().shuffle(own);
      if (!is_only_layout) own.resize(std::min(own.size(), kTriesForLength));
      for (std::size_t i = 0;
           i < own.size() && has_room_for(presses) && (is_only_layout || found_ == before); ++i) {
        add({search_.board_of(states.kinds_of(own[i])), presses});
      }
    }
    if (found_ != before) floors_.insert(std::move(floor));
    search_.tracker().set_depth(found_);
    effort_ += states.size() + 100;
    takes_any_ = takes_any_ || effort_ > kPatience;
    const bool is_spread = std::all_of(wanted_.begin(), wanted_.end(), [&](const auto& want) {
      return pool_[want.first].size() >= want.second;
    });
    return !is_spread && !(takes_any_ && found_ >= options_.count);
  }

  /// For each ideal length, from the hardest down, the nearest that is left.
  std::vector<Puzzle> chosen() const {
    std::multimap<std::size_t, const Puzzle*> left;
    for (const auto& [presses, puzzles] : pool_) {
      for (const Puzzle& puzzle : puzzles) left.emplace(presses, &puzzle);
    }
    std::vector<Puzzle> pack;
    const std::size_t most = left.empty() ? most_ : std::min(most_, left.rbegin()->first);
    for (std::size_t index = options_.count; index-- > 0 && !left.empty();) {
      const std::size_t ideal = ideal_presses(index, most);
      auto nearest = left.lower_bound(ideal);
      if (nearest == left.end() ||
          (nearest != left.begin() && ideal - std::prev(nearest)->first < nearest->first - ideal)) {
        --nearest;
      }
      pack.push_back(*left.extract(nearest).mapped());
    }
    std::stable_sort(pack.begin(), pack.end(), [](const Puzzle& easier, const Puzzle& harder) {
      return easier.presses < harder.presses;
    });
    return pack;
  }

  const PackOptions& options_;
  LayoutSearch search_;
  std::size_t least_;
  std::size_t most_;
  std::map<std::size_t, std::size_t> wanted_;
  std::map<std::size_t, std::vector<Puzzle>> pool_;
  std::size_t found_ = 0;
  std::set<std::string> forms_;
  std::set<std::string> floors_;
  std::uint64_t effort_ = 0;
  bool takes_any_ = false;
};

}  // namespace

std::vector<Puzzle> generate_pack(const PackOptions& options) { return PackMaker(options).run(); }

}  // namespace settle::tilt
