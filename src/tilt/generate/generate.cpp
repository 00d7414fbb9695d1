
#include <algorithm>
#include <utility>

#include "base/ascii.hpp"
#include "base/factorial_ratio.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"
#include "base/random.hpp"
#include "settle/error.hpp"
#include "tilt/generate/retrograde_analysis.hpp"
#include "tilt/model/sink.hpp"

namespace settle::tilt {
namespace {

constexpr std::size_t kMaxGeneratedSide = 1000;

ColourTiles given_layout(const Board& board) {
  if (!board.data().has(Role::kHole))
    throw InputError("the layout has no hole to sink boxes in", "mark one with @", {argument_names::kLayout});
  ColourTiles tiles = tiles_of(board);
  std::replace_if(
      tiles.cells.begin(), tiles.cells.end(), [](std::uint8_t tile) { return tile >= kFirstBoxTile; }, kEmptyTile);
  return tiles;
}

/// The walls and the hole come first, and are scattered later.
ColourTiles first_layout(const GenerateOptions& options) {
  const Size size = options.layout ? options.layout->size() : options.size;
  if (size.rows == 0 || size.columns == 0 || std::max(size.rows, size.columns) > kMaxGeneratedSide) {
    throw InputError(formatted("a generated board has 1 to {} rows and columns", kMaxGeneratedSide));
  }
  if (options.layout) return given_layout(*options.layout);
  ColourTiles tiles{size, os::PageVector<std::uint8_t>(size.rows * size.columns, kEmptyTile)};
  if (options.walls >= tiles.cells.size())
    throw InputError("the walls leave no room for the hole", "ask for fewer, or a larger size");
  std::fill_n(tiles.cells.begin(), options.walls, kWallTile);
  tiles.cells[options.walls] = kHoleTile;
  return tiles;
}

/// One letter for each box.
std::string all_boxes(const std::vector<BoxCount>& counts, std::size_t room) {
  std::string boxes;
  std::string colours;
  for (const BoxCount& count : counts) {
    if (!is_letter(count.colour) || count.colour == 'O') {
      throw InputError(quote(count.colour) + " cannot be a colour", "use any letter but O, which reads as a hole",
                       {argument_names::kBoxes});
    }
    if (contains(colours, count.colour))
      throw InputError(quote(count.colour) + " is given twice", {}, {argument_names::kBoxes});
    if (count.count > room - boxes.size()) {
      throw InputError("the boxes do not fit: the board has room for " + std::to_string(room), {},
                       {argument_names::kBoxes});
    }
    colours += count.colour;
    boxes.append(count.count, count.colour);
  }
  return boxes;
}

Budget with_time_limit(Budget budget) {
  if (budget.timeout_seconds == 0) budget.timeout_seconds = GenerateOptions().budget.timeout_seconds;
  return budget;
}

/// Runs a retrograde analysis of one layout after another. With random walls this is hill climbing: a wall or the hole
/// moves, and the change stays unless the layout's hardest puzzle got easier.
class Generator {
 public:
  explicit Generator(const GenerateOptions& options)
      : options_(options),
        tracker_(with_time_limit(options.budget)),
        random_(options.seed),
        tiles_(first_layout(options)) {
    const auto room = static_cast<std::size_t>(std::count(tiles_.cells.begin(), tiles_.cells.end(), kEmptyTile));
    const std::string boxes = all_boxes(options.boxes, room);
    std::string available = boxes;
    available.erase(std::unique(available.begin(), available.end()), available.end());
    const std::string sink = sink_colours(options.sink, available);
    for (const char colour : boxes) (contains(sink, colour) ? sinking_ : kept_) += colour;
    filling_.resize(room - boxes.size());
    filling_.insert(filling_.end(), sinking_.size(), kSinkKind);
    filling_.insert(filling_.end(), kept_.size(), kKeepKind);
    tracker_.set_known("no puzzle that can be solved was found");
  }

  Puzzle run() {
    if (options_.layout && has_few_placements()) {
      analyse(true);
      if (!is_done()) tracker_.stop(StopReason::kExhausted);
    }
    while (!is_done()) options_.layout ? static_cast<void>(analyse(false)) : climb();
    return *best_;
  }

 private:
  bool is_done() const { return best_ && best_->presses >= options_.min_presses; }

  bool has_few_placements() const {
    constexpr double kMostBits = 18.5;
    FactorialRatio placements(filling_.size());
    placements.multiply_binomial(filling_.size(), sinking_.size());
    placements.multiply_binomial(filling_.size() - sinking_.size(), kept_.size());
    return placements.bits() <= kMostBits && filling_.size() <= 256;
  }

  void climb() {
    constexpr std::size_t kTriesWithoutGain = 60;
    random_.shuffle(tiles_.cells);
    std::size_t hardest = analyse(false);
    for (std::size_t tries = 0; tries < kTriesWithoutGain && hardest != 0 && !is_done(); ++tries) {
      std::size_t from = 0;
      do from = random_.below(tiles_.cells.size());
      while (tiles_.cells[from] == kEmptyTile);
      const std::size_t to = random_.below(tiles_.cells.size());
      std::swap(tiles_.cells[from], tiles_.cells[to]);
      const std::size_t presses = analyse(false);
      if (presses < hardest) std::swap(tiles_.cells[from], tiles_.cells[to]);
      if (presses > hardest) tries = 0;
      hardest = std::max(hardest, presses);
    }
  }

  Kinds placed(const Kinds& filling) const {
    Kinds kinds(tiles_.cells.size());
    auto next = filling.begin();
    for (std::size_t cell = 0; cell < kinds.size(); ++cell)
      kinds[cell] = tiles_.cells[cell] == kEmptyTile ? *next++ : 0;
    return kinds;
  }

  /// Returns the presses of the hardest puzzle seen on the current layout.
  std::size_t analyse(bool every_placement) {
    const Layout layout{segments_of(tiles_, tracker_), sinking_.size() + kept_.size(), kept_.empty() ? 1U : 2U,
                        kKeepKind};
    RetrogradeAnalysis states(layout, tracker_);
    Kinds filling = filling_;
    for (std::size_t seeds = 0; every_placement || seeds < seeds_; ++seeds) {
      tracker_.tick(tiles_.cells.size());
      if (!every_placement) random_.shuffle(filling);
      states.add_seed(placed(filling));
      if (every_placement && !std::next_permutation(filling.begin(), filling.end())) break;
    }
    states.explore(every_placement ? SIZE_MAX : most_states_);
    if (!states.is_complete()) {
      // Only states near a seed can be judged, so the room goes to depth rather than to more seeds.
      constexpr std::size_t kMostStates = 1 << 21;
      seeds_ = 1;
      most_states_ = std::min(2 * most_states_, kMostStates);
    }
    return keep_best(states);
  }

  /// Prefers a puzzle of just the length asked for, and failing that the longest.
  std::size_t keep_best(const RetrogradeAnalysis& states) {
    std::size_t hardest = 0;
    for (std::size_t state = 0; state < states.size(); ++state) hardest = std::max(hardest, states.presses_from(state));
    if (hardest <= (best_ ? best_->presses : 0)) return hardest;
    std::size_t presses = hardest;
    std::vector<std::size_t> candidates;
    for (std::size_t state = 0; state < states.size(); ++state) {
      const std::size_t own = states.presses_from(state);
      if (own != 0 && own >= options_.min_presses && own < presses) candidates.clear(), presses = own;
      if (own == presses) candidates.push_back(state);
    }
    best_ = {board_of(states.kinds_of(random_.pick(candidates))), presses};
    tracker_.set_depth(presses);
    constexpr std::size_t kMostCellsShown = 2500;
    tracker_.set_known("the best puzzle found takes " + counted(presses, "press") +
                           (tiles_.cells.size() <= kMostCellsShown ? ": " + best_->board.to_string('/') : ""),
                       std::nullopt, *best_);
    return hardest;
  }

  Board board_of(const Kinds& kinds) const {
    std::array<std::string_view, 3> colours_left{"", sinking_, kept_};
    std::vector<Cell> cells;
    for (std::size_t cell = 0; cell < kinds.size(); ++cell) {
      std::string_view& colours = colours_left[kinds[cell]];
      cells.push_back(colours.empty() ? Cell{std::array{Role::kEmpty, Role::kWall, Role::kHole}[tiles_.cells[cell]]}
                                      : Cell{Role::kBox, colours[0]});
      colours.remove_prefix(colours.empty() ? 0 : 1);
    }
    return Board::from_cells(tiles_.size, std::move(cells));
  }

  const GenerateOptions& options_;
  search::BudgetTracker tracker_;
  Random random_;
  ColourTiles tiles_;
  std::string sinking_;
  std::string kept_;
  /// The kinds of the open cells, in ascending order.
  Kinds filling_;
  std::size_t seeds_ = 64;
  std::size_t most_states_ = 1 << 16;
  std::optional<Puzzle> best_;
};

}  // namespace

Puzzle generate(const GenerateOptions& options) { return Generator(options).run(); }

}  // namespace settle::tilt
