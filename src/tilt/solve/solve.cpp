#include <algorithm>
#include <array>
#include <utility>

#include "base/ascii.hpp"
#include "base/quote.hpp"
#include "settle/error.hpp"
#include "tilt/model/sink.hpp"
#include "tilt/solve/group_form.hpp"
#include "tilt/solve/open_board.hpp"
#include "tilt/solve/shortest_path.hpp"

namespace settle::tilt {
namespace {

/// Indexed by tile.
using TileCounts = std::array<std::size_t, 256>;
using KindOfTile = std::array<std::uint8_t, 256>;

TileCounts count_tiles(const ColourTiles& tiles) {
  TileCounts counts{};
  for (const std::uint8_t tile : tiles.cells) ++counts[tile];
  return counts;
}

Kinds kinds_of(const ColourTiles& tiles, const KindOfTile& kind_of_tile) {
  Kinds kinds(tiles.cells.size());
  std::transform(tiles.cells.begin(), tiles.cells.end(), kinds.begin(),
                 [&](std::uint8_t tile) { return kind_of_tile[tile]; });
  return kinds;
}

/// What is asked, in the form that its search needs.
struct Aim {
  enum class Kind { kImpossible, kWonAlready, kOpenBoard, kSearch };

  Kind kind;
  ColourTiles start{};
  /// Without it, the aim is to sink.
  std::optional<ColourTiles> target{};
  KindOfTile kind_of_tile{};
  std::size_t protected_bits = 0;
};

/// Colours that the target does not name need not be told apart.
Aim wildcard_aim(Aim aim, const ColourTiles& target, const TileCounts& has,
                 const TileCounts& needs) {
  constexpr std::size_t kWildTile = kFirstBoxTile + kWildcard;
  const auto matches = [](std::uint8_t own, std::uint8_t wanted) {
    return own == wanted || wanted == kWildTile;
  };
  if (std::equal(aim.start.cells.begin(), aim.start.cells.end(), target.cells.begin(), matches)) {
    return {Aim::Kind::kWonAlready};
  }
  std::uint8_t kinds = 0;
  std::uint8_t other_kind = 0;
  for (std::size_t tile = kFirstBoxTile; tile < has.size(); ++tile) {
    if (tile != kWildTile && needs[tile] > has[tile]) return {Aim::Kind::kImpossible};
    if (has[tile] == 0) continue;
    if (needs[tile] == 0 && other_kind == 0) other_kind = ++kinds;
    aim.kind_of_tile[tile] = needs[tile] == 0 ? other_kind : ++kinds;
  }
  aim.kind_of_tile[kWildTile] = kAnyKind;
  return aim;
}

Aim target_aim(const Board& start, const Board& target) {
  check_same_layout(start, target, {});
  Aim aim{Aim::Kind::kSearch, tiles_of(start), tiles_of(target)};
  if (aim.start.cells == aim.target->cells) return {Aim::Kind::kWonAlready};
  const TileCounts has = count_tiles(aim.start);
  const TileCounts needs = count_tiles(*aim.target);
  if (needs[kFirstBoxTile + kWildcard] != 0 && !role_in_legend(kWildcard, start.legend())) {
    return wildcard_aim(std::move(aim), tiles_of(target), has, needs);
  }
  std::uint8_t kinds = 0;
  aim.protected_bits = SIZE_MAX;
  for (std::size_t tile = kFirstBoxTile; tile < has.size(); ++tile) {
    if (needs[tile] > has[tile] || (needs[tile] < has[tile] && has[kHoleTile] == 0)) {
      return {Aim::Kind::kImpossible};
    }
    if (has[tile] != 0) aim.kind_of_tile[tile] = ++kinds;
    if (needs[tile] < has[tile]) aim.protected_bits &= ~std::size_t{kinds};
  }
  if (has[kWallTile] + has[kHoleTile] == 0) aim.kind = Aim::Kind::kOpenBoard;
  return aim;
}

Aim sink_aim(const Board& start, std::string_view colours) {
  const BoardData& data = start.data();
  const std::vector<std::size_t> codes = data.colours();
  std::string available;
  for (const std::size_t code : codes) available += data.grid.palette()[code];
  const std::string sinking = sink_colours(colours, available);
  if (!data.has(Role::kHole)) return {Aim::Kind::kImpossible};
  Aim aim{Aim::Kind::kSearch, tiles_of(start), std::nullopt, {}, kKeepKind};
  for (const std::size_t code : codes) {
    aim.kind_of_tile[kFirstBoxTile + data.colour_of(code)] =
        contains(sinking, data.grid.palette()[code]) ? kSinkKind : kKeepKind;
  }
  return aim;
}

/// Returns what `search(layout, start, target)` does.
template <class Search>
auto search_for(const Aim& aim, search::BudgetTracker& tracker, const Search& search) {
  tracker.set_known("no solution within 0 presses", 0);
  const Kinds kinds = kinds_of(aim.start, aim.kind_of_tile);
  const auto boxes =
      kinds.size() - static_cast<std::size_t>(std::count(kinds.begin(), kinds.end(), 0));
  const Layout layout{segments_of(aim.start, tracker), boxes,
                      bits::width_of(*std::max_element(kinds.begin(), kinds.end())),
                      aim.protected_bits};
  return search(layout, kinds,
                aim.target ? std::optional(kinds_of(*aim.target, aim.kind_of_tile)) : std::nullopt);
}

std::optional<Solution> solve_aim(const Aim& aim, const SolveOptions& options) {
  const auto solution_of = [&](Moves moves, std::size_t count) {
    return Solution{std::move(moves),
                    options.count_shortest ? std::optional<BigInt>(count) : std::nullopt};
  };
  if (aim.kind == Aim::Kind::kImpossible) return std::nullopt;
  if (aim.kind == Aim::Kind::kWonAlready) return solution_of({}, 1);
  search::BudgetTracker tracker(options.budget);
  if (aim.kind == Aim::Kind::kOpenBoard) {
    const std::vector<Spiral> spirals = solve_open(aim.start, *aim.target, tracker);
    return spirals.empty() ? std::nullopt
                           : std::optional(solution_of(as_moves(spirals[0]), spirals.size()));
  }
  const std::optional<ShortestPath> path = search_for(aim, tracker, [&](const auto&... puzzle) {
    return find_shortest_path(puzzle..., options.count_shortest, tracker);
  });
  return path ? std::optional(Solution{as_moves(path->presses), path->count}) : std::nullopt;
}

bool list_for(const Aim& aim, const MovesVisitor& visit, const Budget& budget) {
  if (aim.kind == Aim::Kind::kImpossible) return false;
  if (aim.kind == Aim::Kind::kWonAlready) return visit({}), true;
  search::BudgetTracker tracker(budget);
  if (aim.kind == Aim::Kind::kOpenBoard) {
    std::vector<Spiral> spirals = solve_open(aim.start, *aim.target, tracker);
    std::sort(spirals.begin(), spirals.end(), [](const Spiral& left, const Spiral& right) {
      return std::pair(left.loop[0], left.loop[1]) < std::pair(right.loop[0], right.loop[1]);
    });
    for (const Spiral& spiral : spirals) {
      if (!visit(as_moves(spiral))) break;
    }
    return !spirals.empty();
  }
  const auto visit_presses = [&](const std::vector<Press>& presses) {
    return visit(as_moves(presses));
  };
  return search_for(aim, tracker, [&](const auto&... puzzle) {
    return list_shortest_paths(puzzle..., visit_presses, tracker);
  });
}

}  // namespace

std::optional<Solution> solve_target(const Board& start, const Board& target,
                                     const SolveOptions& options) {
  return solve_aim(target_aim(start, target), options);
}

std::optional<Solution> solve_sink(const Board& start, std::string_view colours,
                                   const SolveOptions& options) {
  return solve_aim(sink_aim(start, colours), options);
}

bool list_shortest_to_target(const Board& start, const Board& target, const MovesVisitor& visit,
                             const Budget& budget) {
  return list_for(target_aim(start, target), visit, budget);
}

bool list_shortest_to_sink(const Board& start, std::string_view colours, const MovesVisitor& visit,
                           const Budget& budget) {
  return list_for(sink_aim(start, colours), visit, budget);
}

}  // namespace settle::tilt
