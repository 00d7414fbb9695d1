
#include <algorithm>
#include <numeric>
#include <stdexcept>
#include <utility>

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "settle/error.hpp"
#include "tilt/model/board_data.hpp"
#include "tilt/model/spelling.hpp"
#include "tilt/model/tiles.hpp"

namespace settle::tilt {
namespace {

Board finish(BoardData data) {
  respell_if_misleading(data);
  return Board(std::make_shared<const BoardData>(std::move(data)));
}

/// The characters 0, 1, 2 and so on: a palette that spells each cell as its code.
std::string identity_palette(std::size_t size) {
  std::string palette(size, '\0');
  std::iota(palette.begin(), palette.end(), '\0');
  return palette;
}

}  // namespace

std::vector<std::size_t> BoardData::codes_of(Role role) const {
  std::vector<std::size_t> codes;
  for (std::size_t code = 0; code < roles.size(); ++code) {
    if (roles[code] == role) codes.push_back(code);
  }
  return codes;
}

std::vector<std::size_t> BoardData::colours() const {
  std::vector<std::size_t> codes = codes_of(Role::kBox);
  std::erase_if(codes, [&](std::size_t code) { return !grid.holds_any({&code, 1}); });
  return codes;
}

char BoardData::colour_of(std::size_t code) const {
  const char symbol = grid.palette()[code];
  return symbol == '1' && !role_in_legend('1', legend) ? '#' : symbol;
}

Board make_board(BoardData data) {
  if (data.codes_of(Role::kEmpty).empty()) {
    const bool of_bits = contains(data.grid.palette(), '1') &&
                         role_of('0', data.family, data.legend) == Role::kEmpty;
    data.grid.add_symbol(data.legend.empty.empty() ? (of_bits ? '0' : '.') : data.legend.empty[0]);
    data.roles.push_back(Role::kEmpty);
  }
  return finish(std::move(data));
}

Board with_boxes(const Board& board, const bits::BitMatrix& boxes) {
  BoardData data = board.data();
  const std::vector<std::size_t> colours = data.colours();
  if (colours.empty()) return board;
  std::vector<std::size_t> movable = data.codes_of(Role::kEmpty);
  const std::size_t empty_code = movable[0];
  movable.push_back(colours[0]);
  std::vector<bits::Word> open(boxes.row_words());
  for (std::size_t row = 0; row < boxes.rows(); ++row) {
    data.grid.select_row(row, movable, open.data());
    for (std::size_t plane = 0; plane < data.grid.planes().size(); ++plane) {
      const bits::Word if_box = (colours[0] >> plane & 1) != 0 ? ~bits::Word{0} : 0;
      const bits::Word if_empty = (empty_code >> plane & 1) != 0 ? ~bits::Word{0} : 0;
      bits::Word* words = data.grid.planes()[plane].row(row);
      for (std::size_t i = 0; i < open.size(); ++i) {
        const bits::Word filled = boxes.row(row)[i];
        words[i] = (words[i] & ~open[i]) | (filled & if_box) | (open[i] & ~filled & if_empty);
      }
    }
  }
  return finish(std::move(data));
}

Board with_codes(const Board& board, const std::string& codes) {
  BoardData data = board.data();
  const Size size = board.size();
  const std::string palette = identity_palette(data.roles.size());
  std::vector<bits::Word*> planes(data.grid.planes().size());
  for (std::size_t row = 0; row < size.rows; ++row) {
    for (std::size_t plane = 0; plane < planes.size(); ++plane) {
      planes[plane] = data.grid.planes()[plane].row(row);
    }
    bits::encode_symbols(std::string_view(codes).substr(row * size.columns, size.columns), palette,
                         planes);
  }
  return finish(std::move(data));
}

std::string cell_codes(const Board& board) {
  const Size size = board.size();
  const std::string palette = identity_palette(board.data().roles.size());
  std::string codes(size.rows * size.columns, '\0');
  for (std::size_t row = 0; row < size.rows; ++row) {
    board.data().grid.spell_row(row, palette, &codes[row * size.columns]);
  }
  return codes;
}

void check_same_layout(const Board& start, const Board& target, const std::string& target_name) {
  const Size size = start.size();
  if (target.size() != size) {
    throw InputError(formatted("the target is {}x{}, but the start is {}x{}", target.size().rows,
                               target.size().columns, size.rows, size.columns),
                     {}, {target_name});
  }
  for (const Role role : {Role::kWall, Role::kHole}) {
    const bits::BitMatrix wanted = start.data().select(role);
    const bits::BitMatrix found = target.data().select(role);
    if (wanted == found) continue;
    std::size_t cell = 0;
    while (wanted.test(cell / size.columns, cell % size.columns) ==
           found.test(cell / size.columns, cell % size.columns)) {
      ++cell;
    }
    throw InputError(formatted("the target's {} differ from the start's at row {}, column {}",
                               role == Role::kWall ? "walls" : "holes", cell / size.columns + 1,
                               cell % size.columns + 1),
                     "presses move only boxes; a target's symbols mean what they do in the start",
                     {target_name});
  }
}

Size Board::size() const { return {data_->grid.rows(), data_->grid.columns()}; }

Cell Board::at(std::size_t row, std::size_t column) const {
  if (row >= size().rows || column >= size().columns) {
    throw std::out_of_range("no such cell on the board");
  }
  const std::size_t code = data_->grid.code_at(row, column);
  return {data_->roles[code], data_->grid.palette()[code]};
}

std::string Board::row(std::size_t row) const {
  if (row >= size().rows) throw std::out_of_range("no such row on the board");
  std::string text(size().columns, ' ');
  data_->grid.spell_row(row, data_->grid.palette(), text.data());
  return text;
}

std::string Board::to_string(char separator) const {
  const std::size_t stride = size().columns + 1;
  std::string text(size().rows * stride - 1, separator);
  for (std::size_t row = 0; row < size().rows; ++row) {
    data_->grid.spell_row(row, data_->grid.palette(), &text[row * stride]);
  }
  return text;
}

bool Board::has(Role role) const { return data_->has(role); }

std::uint64_t Board::load() const {
  const std::vector<std::size_t> codes = data_->codes_of(Role::kBox);
  std::vector<bits::Word> boxes(bits::words_for(size().columns));
  std::uint64_t load = 0;
  for (std::size_t row = 0; row < size().rows; ++row) {
    data_->grid.select_row(row, codes, boxes.data());
    for (const bits::Word word : boxes) {
      load += std::uint64_t{bits::count_ones(word)} * (size().rows - row);
    }
  }
  return load;
}

const Legend& Board::legend() const { return data_->legend; }

bool operator==(const Board& left, const Board& right) {
  return left.size() == right.size() && tiles_of(left).cells == tiles_of(right).cells;
}

std::size_t Board::hash() const {
  const ColourTiles tiles = tiles_of(*this);
  return std::hash<std::string_view>()(
             {reinterpret_cast<const char*>(tiles.cells.data()), tiles.cells.size()}) +
         size().rows;
}

}  // namespace settle::tilt
