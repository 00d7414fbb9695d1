// The queries of the public Board class.
#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "base/word.hpp"
#include "settle/tilt.hpp"
#include "tilt/model/board_data.hpp"
#include "tilt/model/tiles.hpp"

namespace settle::tilt {

Size Board::size() const { return {.rows = data_->grid.rows(), .columns = data_->grid.columns()}; }

Cell Board::at(std::size_t row, std::size_t column) const {
  if (row >= size().rows || column >= size().columns) {
    throw std::out_of_range("no such cell on the board");
  }
  const std::size_t code = data_->grid.code_at(row, column);
  return {.role = data_->roles[code], .symbol = data_->grid.palette()[code]};
}

std::string Board::row(std::size_t row) const {
  if (row >= size().rows) throw std::out_of_range("no such row on the board");
  return data_->grid.row_text(row);
}

std::string Board::to_string(char separator) const {
  // The text starts as all separators, and the rows are written over it.
  const std::size_t stride = size().columns + 1;
  std::string text(size().rows * stride - 1, separator);
  for (std::size_t row = 0; row < size().rows; ++row) {
    data_->grid.spell_row(row, data_->grid.palette(), &text[row * stride]);
  }
  return text;
}

bool Board::has(Role role) const { return data_->has(role); }

std::uint64_t Board::load() const {
  const std::vector<std::size_t> box_codes = data_->codes_of(Role::kBox);
  std::vector<bits::Word> boxes(bits::words_for(size().columns));

  std::uint64_t load = 0;
  for (std::size_t row = 0; row < size().rows; ++row) {
    const std::uint64_t height = size().rows - row;
    data_->grid.select_row(row, box_codes, boxes.data());
    for (const bits::Word word : boxes) load += bits::count_ones(word) * height;
  }
  return load;
}

const Legend& Board::legend() const { return data_->legend; }

// Equality and the hash go by tiles, which do not depend on the spelling.

bool operator==(const Board& left, const Board& right) {
  return left.size() == right.size() && tiles_of(left).cells == tiles_of(right).cells;
}

std::size_t Board::hash() const {
  const ColourTiles tiles = tiles_of(*this);
  const std::string_view bytes(reinterpret_cast<const char*>(tiles.cells.data()),
                               tiles.cells.size());
  // The number of rows tells apart boards that have the same cells in different shapes.
  return std::hash<std::string_view>()(bytes) + size().rows;
}

}  // namespace settle::tilt
