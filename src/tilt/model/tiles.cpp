#include "tilt/model/tiles.hpp"

#include <algorithm>
#include <array>

namespace settle::tilt {
namespace {

/// Where the next box of one line comes to rest, as an index of the board; or kSinks.
using Rest = std::int32_t;
constexpr Rest kSinks = -1;

/// Takes the cells of a line in turn, from the end that boxes move to. Written without branches,
/// since on a mixed board they would be mispredicted about every other cell.
template <class Tile>
void slide(Tile* cells, Rest at, Rest step, Rest& rest) {
  const Tile tile = cells[at];
  const Rest is_box = -static_cast<Rest>(tile >= kFirstBoxTile);
  const Rest is_wall = -static_cast<Rest>(tile == kWallTile);
  const Rest is_hole = -static_cast<Rest>(tile == kHoleTile);
  const Rest lands = is_box & ~(rest >> 31);
  cells[at] = static_cast<Tile>(tile & static_cast<Tile>(~is_box));
  cells[at ^ ((at ^ rest) & lands)] = static_cast<Tile>(tile & static_cast<Tile>(lands | ~is_box));
  rest += step & lands;
  rest = (rest ^ ((rest ^ (at + step)) & is_wall)) | (kSinks & is_hole);
}

std::array<std::uint8_t, 128> tile_of_each_code(const BoardData& data) {
  std::array<std::uint8_t, 128> tiles{};
  for (std::size_t code = 0; code < data.roles.size(); ++code) {
    if (data.roles[code] == Role::kWall) tiles[code] = kWallTile;
    if (data.roles[code] == Role::kHole) tiles[code] = kHoleTile;
    if (data.roles[code] == Role::kBox) {
      tiles[code] = static_cast<std::uint8_t>(kFirstBoxTile + data.colour_of(code));
    }
  }
  return tiles;
}

}  // namespace

template <class Tile>
void Tiles<Tile>::press(Press press) {
  const auto rows = static_cast<Rest>(size.rows);
  const auto columns = static_cast<Rest>(size.columns);
  const Rest sign = toward_first(press) ? 1 : -1;
  Tile* const board = cells.data();
  if (axis_of(press) == kHorizontal) {
    for (Rest row = 0; row < rows; ++row) {
      const Rest first = row * columns + (sign > 0 ? 0 : columns - 1);
      Rest rest = first;
      for (Rest i = 0; i < columns; ++i) slide(board, first + i * sign, sign, rest);
    }
    return;
  }
  // All the columns advance together, so that memory is read in order.
  const Rest first = sign > 0 ? 0 : (rows - 1) * columns;
  std::vector<Rest> rests(size.columns);
  for (Rest column = 0; column < columns; ++column) rests[column] = first + column;
  for (Rest i = 0; i < rows; ++i) {
    for (Rest column = 0; column < columns; ++column) {
      slide(board, first + i * sign * columns + column, sign * columns, rests[column]);
    }
  }
}

template struct Tiles<std::uint8_t>;
template struct Tiles<std::uint32_t>;

ColourTiles tiles_of(const Board& board) {
  const Size size = board.size();
  const auto tile_of_code = tile_of_each_code(board.data());
  const std::string_view palette(reinterpret_cast<const char*>(tile_of_code.data()),
                                 tile_of_code.size());
  ColourTiles tiles{size, os::PageVector<std::uint8_t>(size.rows * size.columns)};
  for (std::size_t row = 0; row < size.rows; ++row) {
    board.data().grid.spell_row(row, palette,
                                reinterpret_cast<char*>(&tiles.cells[row * size.columns]));
  }
  return tiles;
}

Board with_tiles(const Board& board, const ColourTiles& tiles) {
  const auto tile_of_code = tile_of_each_code(board.data());
  std::array<char, 256> code_of_tile{};
  for (std::size_t code = board.data().roles.size(); code-- > 0;) {
    code_of_tile[tile_of_code[code]] = static_cast<char>(code);
  }
  std::string codes = cell_codes(board);
  for (std::size_t cell = 0; cell < codes.size(); ++cell) {
    // A wall or hole keeps the one of its spellings that it has.
    const std::uint8_t tile = tiles.cells[cell];
    if (tile != kWallTile && tile != kHoleTile) codes[cell] = code_of_tile[tile];
  }
  return with_codes(board, codes);
}

bool same_cells_filled(const ColourTiles& one, const ColourTiles& other) {
  return std::equal(one.cells.begin(), one.cells.end(), other.cells.begin(),
                    [](std::uint8_t left, std::uint8_t right) {
                      return (left == kEmptyTile) == (right == kEmptyTile);
                    });
}

}  // namespace settle::tilt
