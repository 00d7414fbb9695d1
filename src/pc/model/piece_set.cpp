#include "pc/model/piece_set.hpp"

#include "base/ascii.hpp"
#include "base/quote.hpp"
#include "pc/model/tetromino.hpp"

namespace settle::pc {
namespace {

Offset corner_of(const std::vector<Offset>& cells) {
  Offset corner = cells.at(0);
  for (const Offset cell : cells) corner = {std::min(corner.x, cell.x), std::min(corner.y, cell.y)};
  return corner;
}

void add_piece(PieceSet& set, PieceKind kind, std::vector<Offset> cells, bool turns) {
  const std::size_t first_figure = set.figures.size();
  for (int turn = 0; turn < (turns ? 4 : 1); ++turn) {
    const Offset corner = corner_of(cells);
    std::vector<Row> rows;
    for (const Offset cell : cells) {
      const auto row = static_cast<std::size_t>(cell.y - corner.y);
      rows.resize(std::max(rows.size(), row + 1));
      rows[row] |= Row{1} << (cell.x - corner.x);
    }
    Row joints = 0;
    for (const Row row : rows) joints |= row & row >> 1;
    const drop::Shape shape(std::move(rows));
    set.is_connected = set.is_connected && joints == bits::low_bits(shape.width() - 1);
    std::size_t figure = first_figure;
    while (figure < set.figures.size() && set.figures[figure].shape != shape) ++figure;
    if (figure == set.figures.size()) set.figures.push_back({set.pieces.size(), shape});
    kind.orientations.push_back({figure, corner});
    for (Offset& cell : cells) cell = turned(cell);
  }
  kind.cells = cells.size();
  set.common_size = set.pieces.empty() || set.common_size == kind.cells ? kind.cells : 0;
  set.pieces.push_back(std::move(kind));
}

}  // namespace

PieceSet::PieceSet(const Rules& rules) : is_usual(rules.pieces.empty()) {
  if (rules.pieces.size() > kMaxPieces) {
    throw InputError("this set is past the limit of " + counted(kMaxPieces, "piece") +
                     " for perfect clears");
  }
  for (std::size_t piece = 0; piece < kTetrominoes.size() && is_usual; ++piece) {
    add_piece(*this, {{kTetrominoes[piece]}, kTetrominoes[piece] == 'O' ? "Q" : "", false, 0, {}},
              tetromino_cells(piece, 0), rules.turns);
  }
  for (const drop::Piece& piece : rules.pieces) {
    if (piece.name.empty()) throw InputError("a piece has no name");
    std::vector<Offset> cells;
    for (std::size_t row = 0; row < piece.shape.height(); ++row) {
      bits::for_each_one(&piece.shape.rows()[row], 1, [&](std::size_t column) {
        cells.push_back({static_cast<int>(column), static_cast<int>(row)});
      });
    }
    add_piece(*this, {piece.name, piece.alias, piece.stand_in, 0, {}}, cells, rules.turns);
  }
}

std::optional<std::size_t> PieceSet::find(std::string_view name) const {
  for (std::size_t piece = 0; piece < pieces.size() && !name.empty(); ++piece) {
    if (same_ignoring_case(pieces[piece].name, name) ||
        same_ignoring_case(pieces[piece].alias, name)) {
      return piece;
    }
  }
  return std::nullopt;
}

char PieceSet::letter(std::size_t piece) const { return to_upper(pieces[piece].name[0]); }

Placement placement_of(const PieceSet& set, const Tile& tile) {
  Placement placement{set.pieces[set.figures[tile.figure].piece].name};
  for_each_row(set, tile, [&](std::size_t y, Row cells) {
    bits::for_each_one(&cells, 1, [&](std::size_t x) {
      placement.cells.push_back({static_cast<int>(x), static_cast<int>(y)});
    });
  });
  return placement;
}

Tile tile_of(const PieceSet& set, const Placement& placement) {
  const auto is_inside = [](Offset cell) {
    return cell.x >= 0 && cell.y >= 0 && cell.x < 64 && cell.y < static_cast<int>(kMaxLines);
  };
  if (!placement.cells.empty() &&
      std::all_of(placement.cells.begin(), placement.cells.end(), is_inside)) {
    Tile tile{0, static_cast<std::uint32_t>(corner_of(placement.cells).x)};
    std::vector<Row> rows(kMaxLines);
    for (const Offset cell : placement.cells) {
      tile.rows |= Word{1} << cell.y;
      rows[cell.y] |= Row{1} << (cell.x - tile.x);
    }
    std::erase(rows, 0);
    for (; tile.figure < set.figures.size(); ++tile.figure) {
      if (set.figures[tile.figure].piece == set.find(placement.piece) &&
          set.figures[tile.figure].shape.rows() == rows) {
        return tile;
      }
    }
  }
  throw InputError("these cells are no way to place the piece " + quote(placement.piece));
}

}  // namespace settle::pc
