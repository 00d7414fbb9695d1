#include "tilt/press/permutation.hpp"

#include <map>
#include <utility>

namespace settle::tilt {

Permutation::Permutation(const ColourTiles& tiles, std::span<const Press> presses,
                         std::uint64_t loops, search::BudgetTracker& tracker)
    : cells_(tracker), ends_(tracker) {
  const std::size_t label_bytes = tiles.cells.size() * sizeof(std::uint32_t);
  tracker.charge(label_bytes);
  Tiles<std::uint32_t> labels{tiles.size, {tiles.cells.begin(), tiles.cells.end()}};
  for (std::uint32_t cell = 0; cell < labels.cells.size(); ++cell) {
    if (labels.cells[cell] >= kFirstBoxTile) labels.cells[cell] = kFirstBoxTile + cell;
  }
  for (std::uint64_t loop = 0; loop < loops; ++loop) {
    for (const Press press : presses) {
      tracker.tick(labels.cells.size());
      labels.press(press);
    }
  }
  for (std::uint32_t first = 0; first < labels.cells.size(); ++first) {
    if (labels.cells[first] < kFirstBoxTile) continue;
    for (std::uint32_t cell = first; labels.cells[cell] != kEmptyTile;) {
      cells_.push_back(cell);
      cell = std::exchange(labels.cells[cell], kEmptyTile) - kFirstBoxTile;
    }
    ends_.push_back(static_cast<std::uint32_t>(cells_.size()));
  }
  tracker.refund(label_bytes);
}

std::span<const std::uint32_t> Permutation::cycle(std::size_t index) const {
  const std::size_t begin = index == 0 ? 0 : ends_[index - 1];
  return {cells_.data() + begin, ends_[index] - begin};
}

void Permutation::apply(ColourTiles& tiles, const BigInt& times) const {
  std::map<std::size_t, std::size_t> turn_by_length;
  std::vector<std::uint8_t> before;
  for (std::size_t index = 0; index < cycle_count(); ++index) {
    const std::span<const std::uint32_t> cells = cycle(index);
    const auto [turn, is_new] = turn_by_length.try_emplace(cells.size());
    if (is_new) turn->second = static_cast<std::size_t>(times % cells.size());
    before.clear();
    for (const std::uint32_t cell : cells) before.push_back(tiles.cells[cell]);
    for (std::size_t i = 0; i < cells.size(); ++i) {
      tiles.cells[cells[i]] = before[(i + turn->second) % cells.size()];
    }
  }
}

}  // namespace settle::tilt
