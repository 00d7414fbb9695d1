// All that a board can reach, breadth first.
#include "base/quote.hpp"
#include "search/state_table.hpp"
#include "tilt/press/state_space.hpp"

namespace settle::tilt {
namespace {

/// Writes states as boards.
class Speller {
 public:
  explicit Speller(const Board& start)
      : start_(start),
        tiles_(tiles_of(start)),
        kinds_(tiles_.cells.size()),
        text_(start.to_string('/')) {
    const BoardData& data = start.data();
    symbols_ += data.grid.palette()[data.codes_of(Role::kEmpty)[0]];
    for (std::size_t cell = 0; cell < kinds_.size(); ++cell) {
      const std::uint8_t tile = tiles_.cells[cell];
      if (tile == kWallTile || tile == kHoleTile) continue;
      open_cells_.push_back(cell);
      kinds_[cell] = static_cast<std::uint8_t>(
          std::find(tile_of_kind_.begin(), tile_of_kind_.end(), tile) - tile_of_kind_.begin());
      if (kinds_[cell] != tile_of_kind_.size()) continue;
      tile_of_kind_.push_back(tile);
      symbols_ += text_[place_of(cell)];
    }
  }

  const ColourTiles& tiles() const { return tiles_; }
  const Kinds& start_kinds() const { return kinds_; }
  std::size_t highest_kind() const { return tile_of_kind_.size() - 1; }

  std::string spell(const Kinds& kinds) {
    std::array<bool, 256> is_present{};
    for (const std::size_t cell : open_cells_) {
      text_[place_of(cell)] = symbols_[kinds[cell]];
      is_present[kinds[cell]] = true;
    }
    if (std::all_of(&is_present[1], &is_present[tile_of_kind_.size()],
                    [](bool present) { return present; })) {
      return text_;
    }
    // Once a colour has sunk, the symbols that are left may mean something else.
    ColourTiles tiles = tiles_;
    for (const std::size_t cell : open_cells_) tiles.cells[cell] = tile_of_kind_[kinds[cell]];
    return with_tiles(start_, tiles).to_string('/');
  }

 private:
  std::size_t place_of(std::size_t cell) const { return cell + cell / tiles_.size.columns; }

  const Board& start_;
  ColourTiles tiles_;
  Kinds kinds_;
  std::string text_;
  std::vector<std::size_t> open_cells_;
  std::vector<std::uint8_t> tile_of_kind_{kEmptyTile};
  std::string symbols_;
};

}  // namespace

void list_edges(const Board& start, const std::function<bool(const Edge&)>& visit,
                const Budget& budget) {
  constexpr std::size_t kBatch = 512;
  search::BudgetTracker tracker(budget);
  Speller speller(start);
  const Kinds& kinds = speller.start_kinds();
  if (speller.highest_kind() == 0) return;
  const Layout layout{
      segments_of(speller.tiles(), tracker),
      kinds.size() - static_cast<std::size_t>(std::count(kinds.begin(), kinds.end(), 0)),
      bits::width_of(speller.highest_kind())};
  const std::unique_ptr<StateSpace> space = make_space(layout, tracker);
  const std::size_t words = space->key_words();
  search::BumpAllocator memory(tracker);
  search::StateTable states(memory, {words, 0});
  states.insert(space->encode(kinds).data());
  search::TrackedVector<Word> results(tracker);
  for (std::size_t first = 0; first < states.size();) {
    tracker.set_known("the graph has at least " + counted(states.size(), "board"));
    std::vector<const Word*> keys(std::min(kBatch, states.size() - first));
    for (std::size_t i = 0; i < keys.size(); ++i) keys[i] = states.record(first + i);
    results.resize(4 * keys.size() * words);
    for (const Axis axis : kAxes) {
      space->press_both_ways(
          axis, keys, [&](std::size_t i, bool to_first, const Word* key, Fate /*fate*/) {
            std::copy_n(key, words, &results[(4 * i + 2 * axis + (to_first ? 0 : 1)) * words]);
          });
    }
    for (std::size_t i = 0; i < keys.size(); ++i, ++first) {
      tracker.tick(kinds.size());
      const std::string from = speller.spell(space->decode(keys[i]));
      for (std::size_t press = 0; press < kPresses.size(); ++press) {
        const search::StateTable::Entry next = states.insert(&results[(4 * i + press) * words]);
        if (next.index != first && !visit({first, next.index, kPresses[press], from,
                                           speller.spell(space->decode(next.record))})) {
          return;
        }
      }
    }
    tracker.add_states(keys.size());
  }
}

}  // namespace settle::tilt
