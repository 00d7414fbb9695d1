#pragma once

#include "base/word.hpp"
#include "settle/pc.hpp"

namespace settle::pc {

using bits::Word;
using drop::Row;

/// A piece in one of its different-looking orientations.
struct Figure {
  std::size_t piece = 0;
  drop::Shape shape;
};

struct Orientation {
  std::size_t figure = 0;
  /// The bottom left corner of its box, from the cell that it turns about.
  Offset corner;
};

struct PieceKind {
  std::string name;
  std::string alias;
  bool stand_in;
  std::size_t cells;
  /// By quarter turns.
  std::vector<Orientation> orientations;
};

/// The pieces of some rules, in all their orientations.
struct PieceSet {
  /// Throws InputError.
  explicit PieceSet(const Rules& rules);

  std::optional<std::size_t> find(std::string_view name) const;
  char letter(std::size_t piece) const;

  std::vector<PieceKind> pieces;
  std::vector<Figure> figures;
  bool is_usual;
  /// The number of cells that every piece has, or 0 if they differ.
  std::size_t common_size = 0;
  /// Whether in every figure, any two neighbouring columns have cells side by side.
  bool is_connected = true;
};

/// The rows that are still to be cleared, from the floor.
struct Stack {
  std::size_t height = 0;
  std::array<Row, kMaxLines> rows{};
};

/// A figure in the original field. It lies in the rows of a mask, and skips those between them,
/// which must have gone.
struct Tile {
  std::uint32_t figure = 0;
  std::uint32_t x = 0;
  Word rows = 0;

  Word skipped_rows() const {
    return bits::low_bits(bits::width_of(rows)) & ~bits::low_bits(bits::lowest_one(rows)) & ~rows;
  }
  // NOLINTNEXTLINE(modernize-use-nullptr): it takes the 0 that orderings are compared with for a
  // pointer.
  friend auto operator<=>(const Tile&, const Tile&) = default;
};

/// Calls `visit(y, cells)` for each row of a tile.
template <class Visit>
void for_each_row(const PieceSet& set, const Tile& tile, const Visit& visit) {
  const drop::Shape& shape = set.figures[tile.figure].shape;
  std::size_t own = 0;
  for (Word rest = tile.rows; rest != 0; rest &= rest - 1) {
    visit(bits::lowest_one(rest), shape.row(own++) << tile.x);
  }
}

Placement placement_of(const PieceSet& set, const Tile& tile);
/// Throws InputError unless the cells are that piece's.
Tile tile_of(const PieceSet& set, const Placement& placement);

}  // namespace settle::pc
