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

Solution solution_of(Moves moves, const BigInt& count, const SolveOptions& options) {
  return {std::move(moves), options.count_shortest ? std::optional(count) : std::nullopt};
}

std::optional<Solution> search_for(const ColourTiles& start, const ColourTiles* target, const KindOfTile& kind_of_tile,
                                   std::size_t protected_bits, const SolveOptions& options) {
  search::BudgetTracker tracker(options.budget);
  tracker.set_known("no solution within 0 presses", 0);
  const Kinds kinds = kinds_of(start, kind_of_tile);
  const auto boxes = kinds.size() - static_cast<std::size_t>(std::count(kinds.begin(), kinds.end(), 0));
  const Layout layout{segments_of(start, tracker), boxes, bits::width_of(*std::max_element(kinds.begin(), kinds.end())),
                      protected_bits};
  const std::optional<Kinds> goal = target == nullptr ? std::nullopt : std::optional(kinds_of(*target, kind_of_tile));
  const std::optional<ShortestPath> path = find_shortest_path(layout, kinds, goal, options.count_shortest, tracker);
  if (!path) return std::nullopt;
  return Solution{as_moves(path->presses), path->count};
}

}  // namespace

std::optional<Solution> solve_target(const Board& start, const Board& target, const SolveOptions& options) {
  check_same_layout(start, target, {});
  const ColourTiles from = tiles_of(start);
  const ColourTiles to = tiles_of(target);
  if (from.cells == to.cells) return solution_of({}, 1, options);

  const TileCounts has = count_tiles(from);
  const TileCounts needs = count_tiles(to);
  KindOfTile kind_of_tile{};
  std::uint8_t kinds = 0;
  std::size_t bits_that_may_sink = 0;
  for (std::size_t tile = kFirstBoxTile; tile < has.size(); ++tile) {
    if (needs[tile] > has[tile] || (needs[tile] < has[tile] && has[kHoleTile] == 0)) return std::nullopt;
    if (has[tile] != 0) kind_of_tile[tile] = ++kinds;
    if (needs[tile] < has[tile]) bits_that_may_sink |= kinds;
  }
  if (has[kWallTile] + has[kHoleTile] != 0) return search_for(from, &to, kind_of_tile, ~bits_that_may_sink, options);

  search::BudgetTracker tracker(options.budget);
  const std::optional<Spiral> spiral = solve_open(from, to, tracker);
  if (!spiral) return std::nullopt;
  return solution_of(as_moves(*spiral), spiral->count, options);
}

std::optional<Solution> solve_sink(const Board& start, std::string_view colours, const SolveOptions& options) {
  const BoardData& data = start.data();
  const std::vector<std::size_t> codes = data.colours();
  std::string available;
  for (const std::size_t code : codes) available += data.grid.palette()[code];
  const std::string sinking = sink_colours(colours, available);
  if (!data.has(Role::kHole)) return std::nullopt;
  KindOfTile kind_of_tile{};
  for (const std::size_t code : codes) {
    kind_of_tile[kFirstBoxTile + data.colour_of(code)] =
        contains(sinking, data.grid.palette()[code]) ? kSinkKind : kKeepKind;
  }
  return search_for(tiles_of(start), nullptr, kind_of_tile, kKeepKind, options);
}

}  // namespace settle::tilt
