#include "tilt/generate/layout_search.hpp"

#include "base/ascii.hpp"
#include "base/factorial_ratio.hpp"
#include "base/format.hpp"
#include "tilt/model/sink.hpp"

namespace settle::tilt {
namespace {

constexpr std::size_t kMaxGeneratedSide = 1000;

ColourTiles given_layout(const Board& board) {
  if (!board.data().has(Role::kHole)) {
    throw InputError("the layout has no hole to sink boxes in", "mark one with @",
                     {argument_names::kLayout});
  }
  ColourTiles tiles = tiles_of(board);
  std::replace_if(
      tiles.cells.begin(), tiles.cells.end(),
      [](std::uint8_t tile) { return tile >= kFirstBoxTile; }, kEmptyTile);
  return tiles;
}

/// The walls and the hole come first, and are scattered later.
ColourTiles first_layout(const GenerateOptions& options) {
  const Board* given = std::get_if<Board>(&options.layout);
  const Size size = given != nullptr ? given->size() : std::get<RandomLayout>(options.layout).size;
  if (size.rows == 0 || size.columns == 0 ||
      std::max(size.rows, size.columns) > kMaxGeneratedSide) {
    throw InputError(
        formatted("a generated board has 1 to {} rows and columns", kMaxGeneratedSide));
  }
  if (given != nullptr) return given_layout(*given);
  const std::size_t walls = std::get<RandomLayout>(options.layout).walls;
  ColourTiles tiles{size, os::PageVector<std::uint8_t>(size.rows * size.columns, kEmptyTile)};
  if (walls >= tiles.cells.size()) {
    throw InputError("the walls leave no room for the hole", "ask for fewer, or a larger size");
  }
  std::fill_n(tiles.cells.begin(), walls, kWallTile);
  tiles.cells[walls] = kHoleTile;
  return tiles;
}

/// One letter for each box.
std::string all_boxes(const std::vector<BoxCount>& counts, std::size_t room) {
  std::string boxes;
  std::string colours;
  for (const BoxCount& count : counts) {
    check_new_colour(count.colour, colours);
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
  if (budget.timeout_seconds == 0) {
    budget.timeout_seconds = GenerateOptions().budget.timeout_seconds;
  }
  return budget;
}

}  // namespace

LayoutSearch::LayoutSearch(const GenerateOptions& options)
    : options_(options),
      tracker_(with_time_limit(options.budget)),
      random_(options.seed),
      tiles_(first_layout(options)) {
  const RandomLayout* scattered = std::get_if<RandomLayout>(&options.layout);
  if (scattered != nullptr && scattered->hole) {
    if (scattered->hole->row >= tiles_.size.rows ||
        scattered->hole->column >= tiles_.size.columns) {
      throw InputError("the hole is not on the board", "rows and columns count from 0");
    }
    fixed_hole_ = scattered->hole->row * tiles_.size.columns + scattered->hole->column;
  }
  const auto room =
      static_cast<std::size_t>(std::count(tiles_.cells.begin(), tiles_.cells.end(), kEmptyTile));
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

bool LayoutSearch::run(const Visitor& visit) {
  visit_ = &visit;
  is_done_ = false;
  const bool is_given = std::holds_alternative<Board>(options_.layout);
  if (is_given && has_few_placements()) return analyse(true), is_done_;
  while (!is_done_) is_given ? static_cast<void>(analyse(false)) : climb();
  return true;
}

void LayoutSearch::scatter() {
  random_.shuffle(tiles_.cells);
  if (fixed_hole_) {
    std::swap(*std::find(tiles_.cells.begin(), tiles_.cells.end(), kHoleTile),
              tiles_.cells[*fixed_hole_]);
  }
}

bool LayoutSearch::has_few_placements() const {
  constexpr double kMostBits = 18.5;
  FactorialRatio placements(filling_.size());
  placements.multiply_binomial(filling_.size(), sinking_.size());
  placements.multiply_binomial(filling_.size() - sinking_.size(), kept_.size());
  return placements.bits() <= kMostBits && filling_.size() <= 256;
}

void LayoutSearch::climb() {
  constexpr std::size_t kTriesWithoutGain = 60;
  scatter();
  std::size_t hardest = analyse(false);
  for (std::size_t tries = 0; tries < kTriesWithoutGain && hardest != 0 && !is_done_; ++tries) {
    std::size_t from = 0;
    do from = random_.below(tiles_.cells.size());
    while (tiles_.cells[from] == kEmptyTile);
    const std::size_t to = random_.below(tiles_.cells.size());
    if (from == fixed_hole_ || to == fixed_hole_) continue;
    std::swap(tiles_.cells[from], tiles_.cells[to]);
    const std::size_t presses = analyse(false);
    if (presses < hardest) std::swap(tiles_.cells[from], tiles_.cells[to]);
    if (presses > hardest) tries = 0;
    hardest = std::max(hardest, presses);
  }
}

Kinds LayoutSearch::placed(const Kinds& filling) const {
  Kinds kinds(tiles_.cells.size());
  auto next = filling.begin();
  for (std::size_t cell = 0; cell < kinds.size(); ++cell) {
    kinds[cell] = tiles_.cells[cell] == kEmptyTile ? *next++ : 0;
  }
  return kinds;
}

/// Returns the presses of the hardest puzzle seen on the current layout.
std::size_t LayoutSearch::analyse(bool every_placement) {
  const Layout layout{segments_of(tiles_, tracker_), sinking_.size() + kept_.size(),
                      kept_.empty() ? 1U : 2U, kKeepKind};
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
  std::size_t hardest = 0;
  for (std::size_t state = 0; state < states.size(); ++state) {
    hardest = std::max(hardest, states.presses_from(state));
  }
  is_done_ = !(*visit_)(states, hardest);
  return hardest;
}

Board LayoutSearch::board_of(const Kinds& kinds) const {
  std::array<std::string_view, 3> colours_left{"", sinking_, kept_};
  std::vector<Cell> cells;
  for (std::size_t cell = 0; cell < kinds.size(); ++cell) {
    std::string_view& colours = colours_left[kinds[cell]];
    cells.push_back(colours.empty() ? Cell{std::array{Role::kEmpty, Role::kWall,
                                                      Role::kHole}[tiles_.cells[cell]]}
                                    : Cell{Role::kBox, colours[0]});
    colours.remove_prefix(colours.empty() ? 0 : 1);
  }
  return Board::from_cells(tiles_.size, std::move(cells));
}

}  // namespace settle::tilt
