// Listing the graph of every board that a start can reach, breadth first. The table of states is
// also the queue, since it numbers the states in the order in which they were found.
#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "base/quote.hpp"
#include "search/state_table.hpp"
#include "settle/tilt.hpp"
#include "tilt/model/tiles.hpp"
#include "tilt/press/state_space.hpp"

namespace settle::tilt {
namespace {

/// Gives each colour of a start its own kind, and writes states as text with '/' between the rows.
/// Making a Board for each state would be slow, so the symbols are written over the start's text.
class StateSpeller {
 public:
  explicit StateSpeller(const Board& start)
      : start_(start),
        start_tiles_(tiles_of(start)),
        start_kinds_(start_tiles_.cells.size()),
        text_(start.to_string('/')),
        tile_of_kind_{kEmptyTile},
        symbol_of_kind_{start.data().grid.palette()[start.data().empty_code()]} {
    for (std::size_t cell = 0; cell < start_kinds_.size(); ++cell) {
      if (is_wall_or_hole_tile(start_tiles_.cells[cell])) continue;
      open_cells_.push_back(cell);
      start_kinds_[cell] = intern_kind_at(cell);
    }
  }

  const ColourTiles& start_tiles() const { return start_tiles_; }
  const Kinds& start_kinds() const { return start_kinds_; }
  std::size_t colour_count() const { return tile_of_kind_.size() - 1; }

  std::string spell(const Kinds& kinds) {
    std::array<bool, kColourTileValues> is_present{};
    for (const std::size_t cell : open_cells_) {
      text_[index_in_text(cell)] = symbol_of_kind_[kinds[cell]];
      is_present[kinds[cell]] = true;
    }

    // Once a colour is gone, the symbols that are left may mean something else.
    for (std::size_t kind = 1; kind <= colour_count(); ++kind) {
      if (!is_present[kind]) return spell_as_board(kinds);
    }
    return text_;
  }

 private:
  /// The kind of what the start has in this cell. A colour that is new gets the next one.
  std::uint8_t intern_kind_at(std::size_t cell) {
    const std::uint8_t tile = start_tiles_.cells[cell];
    const auto found = std::find(tile_of_kind_.begin(), tile_of_kind_.end(), tile);
    const auto kind = static_cast<std::uint8_t>(found - tile_of_kind_.begin());
    if (found == tile_of_kind_.end()) {
      tile_of_kind_.push_back(tile);
      symbol_of_kind_ += text_[index_in_text(cell)];
    }
    return kind;
  }

  /// The slow way, which respells the walls and holes if that is needed.
  std::string spell_as_board(const Kinds& kinds) const {
    ColourTiles tiles = start_tiles_;
    for (const std::size_t cell : open_cells_) tiles.cells[cell] = tile_of_kind_[kinds[cell]];
    return with_tiles(start_, tiles).to_string('/');
  }

  /// Each earlier row adds one '/'.
  std::size_t index_in_text(std::size_t cell) const {
    return cell + cell / start_tiles_.size.columns;
  }

  const Board& start_;
  ColourTiles start_tiles_;
  Kinds start_kinds_;
  std::string text_;
  std::vector<std::size_t> open_cells_;
  /// These two start with an entry for kNoBox.
  std::vector<std::uint8_t> tile_of_kind_;
  std::string symbol_of_kind_;
};

/// The results of all four presses on a batch of states. A space presses one axis at a time, but
/// edges are listed one state at a time, so the results wait here.
class Successors {
 public:
  Successors(StateSpace& space, search::BudgetTracker& tracker) : space_(space), words_(tracker) {}

  void press_all(const std::vector<const Word*>& keys) {
    words_.resize(keys.size() * kPresses.size() * space_.key_words());
    for (const Axis axis : kAxes) {
      space_.press_both_ways(
          axis, keys, [&](std::size_t state, bool to_first, const Word* key, Fate /*fate*/) {
            std::copy_n(key, space_.key_words(), result(state, index_of_press(axis, to_first)));
          });
    }
  }

  /// The key that kPresses[press] gives from a state of the batch.
  Word* result(std::size_t state, std::size_t press) {
    assert(press < kPresses.size());
    return &words_[(state * kPresses.size() + press) * space_.key_words()];
  }

 private:
  StateSpace& space_;
  search::TrackedVector<Word> words_;
};

}  // namespace

void list_edges(const Board& start, const std::function<bool(const Edge&)>& visit,
                const Budget& budget) {
  constexpr std::size_t kBatchStates = 512;
  search::BudgetTracker tracker(budget);
  StateSpeller speller(start);
  if (speller.colour_count() == 0) return;

  const Kinds& kinds = speller.start_kinds();
  const Layout layout =
      layout_for_start(speller.start_tiles(), kinds, /*protected_bits=*/0, tracker);
  const std::unique_ptr<StateSpace> space = make_space(layout, tracker);
  search::BumpAllocator memory(tracker);
  search::StateTable states(memory, {.key_words = space->key_words(), .value_words = 0});
  states.insert(space->encode(kinds).data());

  Successors successors(*space, tracker);
  std::size_t first = 0;
  while (first < states.size()) {
    tracker.set_known("the graph has at least " + counted(states.size(), "board"));
    std::vector<const Word*> keys(std::min(kBatchStates, states.size() - first));
    for (std::size_t i = 0; i < keys.size(); ++i) keys[i] = states.record(first + i);
    successors.press_all(keys);

    for (std::size_t i = 0; i < keys.size(); ++i) {
      tracker.tick(kinds.size());
      const std::size_t from = first + i;
      const std::string from_board = speller.spell(space->decode(keys[i]));

      for (std::size_t press = 0; press < kPresses.size(); ++press) {
        const search::StateTable::Entry next = states.insert(successors.result(i, press));
        if (next.index == from) continue;

        const std::string to_board = speller.spell(space->decode(next.record));
        const bool wants_more = visit({.from = from,
                                       .to = next.index,
                                       .press = kPresses[press],
                                       .from_board = from_board,
                                       .to_board = to_board});
        if (!wants_more) return;
      }
    }

    first += keys.size();
    tracker.add_states(keys.size());
  }
}

}  // namespace settle::tilt
