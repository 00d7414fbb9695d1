// Conversions between tiles and the placements of the public interface.
#include "pc/model/tile.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "base/quote.hpp"

namespace settle::pc {
namespace {

bool is_in_largest_field(Offset cell) {
  return cell.x >= 0 && cell.x < static_cast<int>(drop::kMaxColumns) && cell.y >= 0 &&
         cell.y < static_cast<int>(kMaxLines);
}

std::optional<Tile> find_tile(const PieceSet& set, const Placement& placement) {
  const std::vector<Offset>& cells = placement.cells;
  if (cells.empty() || !std::all_of(cells.begin(), cells.end(), is_in_largest_field)) {
    return std::nullopt;
  }

  const auto left = static_cast<std::uint32_t>(corner_of(cells).x);
  Word field_rows = 0;
  std::vector<Row> shape_rows(kMaxLines);
  for (const Offset cell : cells) {
    field_rows |= only_bit(cell.y);
    shape_rows[cell.y] |= only_bit(cell.x - left);
  }
  // Dropping the empty rows joins the parts of a split piece.
  std::erase(shape_rows, 0);

  const std::optional<std::size_t> piece = set.find(placement.piece);
  for (std::uint32_t shape = 0; shape < set.shapes.size(); ++shape) {
    if (set.shapes[shape].piece == piece && set.shapes[shape].cells.rows() == shape_rows) {
      return Tile{.shape = shape, .x = left, .rows = field_rows};
    }
  }
  return std::nullopt;
}

}  // namespace

Placement placement_of(const PieceSet& set, const Tile& tile) {
  Placement placement{.piece = set.pieces[piece_of(set, tile)].name};
  for_each_row(set, tile, [&](std::size_t y, Row cells) {
    for_each_bit(cells, [&](std::size_t x) {
      placement.cells.push_back({static_cast<int>(x), static_cast<int>(y)});
    });
  });
  return placement;
}

Tile tile_of(const PieceSet& set, const Placement& placement) {
  const std::optional<Tile> tile = find_tile(set, placement);
  if (!tile) {
    throw InputError("these cells are no way to place the piece " + quote(placement.piece));
  }
  return *tile;
}

}  // namespace settle::pc
