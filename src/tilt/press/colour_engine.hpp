#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "tilt/model/tiles.hpp"
#include "tilt/press/bit_engine.hpp"

namespace settle::tilt {

/// Presses a board of several colours. Where boxes go is left to the bit engine. Their colours are a list, line by line
/// along the axis of the last press: boxes keep their order, so the list changes only with the axis or when some sink.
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
  /// Calls `visit` with the cell of each box, in the order of the list.
  template <class Visit>
  void for_each_box(Visit visit) const;
  void relist(const bits::StripedMatrix& old_lines, const bits::StripedMatrix& new_lines);
  void drop_sinking(const bits::StripedMatrix& lines, Press press);

  Board start_;
  BitEngine places_;
  bool has_holes_;
  os::PageVector<std::uint8_t> colours_;
  os::PageVector<std::uint8_t> spare_;
  std::vector<std::uint32_t> next_in_line_;
  /// By axis and direction, a line a row: the cells from which a box does not sink.
  std::array<std::array<std::optional<bits::StripedMatrix>, 2>, 2> safe_;
};

}  // namespace settle::tilt
