#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "bits/label_list.hpp"
#include "tilt/model/tiles.hpp"
#include "tilt/press/bit_engine.hpp"

namespace settle::tilt {

/// Presses a board of several colours. Where boxes go is left to the bit engine. Their colours are
/// a list, line by line along the axis of the last press: boxes keep their order, so the list
/// changes only with the axis or when some sink.
class ColourEngine {
 public:
  explicit ColourEngine(const Board& board);

  void press(Press press);
  /// As for BitEngine.
  const bits::StripedMatrix& state() const { return places_.state(); }
  ColourTiles tiles() const;
  /// Takes the colours of `tiles`, which has its boxes in the same cells.
  void recolour(const ColourTiles& tiles);
  Board board() const { return with_tiles(start_, tiles()); }

 private:
  /// Calls `visit` with the place of each box in the list, and its cell.
  template <class Visit>
  void for_each_box(Visit visit) const;

  Board start_;
  BitEngine places_;
  bool has_holes_;
  /// The tile of each label.
  std::vector<std::uint8_t> palette_;
  std::unique_ptr<bits::LabelList> colours_;
  /// By axis and direction, a line a row: the cells from which a box does not sink.
  std::array<std::array<std::optional<bits::StripedMatrix>, 2>, 2> safe_;
};

}  // namespace settle::tilt
