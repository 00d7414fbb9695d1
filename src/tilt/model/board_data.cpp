// Queries on a board's codes, and the making of new boards. Every Board is made by `finish_board`.
#include "tilt/model/board_data.hpp"

#include <algorithm>
#include <cassert>
#include <memory>
#include <numeric>
#include <string_view>
#include <utility>

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "bits/symbols.hpp"
#include "settle/error.hpp"
#include "tilt/model/spelling.hpp"

namespace settle::tilt {
namespace {

Board finish_board(BoardData data) {
  assert(data.grid.rows() > 0 && data.grid.columns() > 0);
  assert(data.roles.size() == data.grid.palette().size());
  assert(!data.codes_of(Role::kEmpty).empty());

  respell_if_misleading(data);
  return Board(std::make_shared<const BoardData>(std::move(data)));
}

/// The symbol for an empty cell on a board that was read without any.
char default_empty_symbol(const BoardData& data) {
  if (!data.legend.empty.empty()) return data.legend.empty[0];

  const bool is_written_in_bits = contains(data.grid.palette(), '1') &&
                                  role_of('0', data.notation, data.legend) == Role::kEmpty;
  return is_written_in_bits ? '0' : '.';
}

/// The characters 0, 1, 2 and so on: a palette that spells each cell as its code.
std::string identity_palette(std::size_t size) {
  std::string palette(size, '\0');
  std::iota(palette.begin(), palette.end(), '\0');
  return palette;
}

/// The first cell, in reading order, in which two different matrices of one size differ.
Position first_difference(const bits::BitMatrix& one, const bits::BitMatrix& other) {
  assert(one != other);
  for (std::size_t cell = 0;; ++cell) {
    const std::size_t row = cell / one.columns();
    const std::size_t column = cell % one.columns();
    if (one.test(row, column) != other.test(row, column)) return {.row = row, .column = column};
  }
}

}  // namespace

std::vector<std::size_t> BoardData::codes_of(Role role) const {
  std::vector<std::size_t> codes;
  for (std::size_t code = 0; code < roles.size(); ++code) {
    if (roles[code] == role) codes.push_back(code);
  }
  return codes;
}

std::size_t BoardData::empty_code() const {
  const auto found = std::find(roles.begin(), roles.end(), Role::kEmpty);
  assert(found != roles.end());
  return static_cast<std::size_t>(found - roles.begin());
}

std::vector<std::size_t> BoardData::colours() const {
  std::vector<std::size_t> codes = codes_of(Role::kBox);
  std::erase_if(codes, [&](std::size_t code) { return !grid.holds(code); });
  return codes;
}

char BoardData::colour_of(std::size_t code) const {
  assert(roles[code] == Role::kBox);
  const char symbol = grid.palette()[code];
  const bool is_plain_one = symbol == '1' && !role_in_legend('1', legend);
  return is_plain_one ? '#' : symbol;
}

Board make_board(BoardData data) {
  if (data.codes_of(Role::kEmpty).empty()) {
    data.grid.add_symbol(default_empty_symbol(data));
    data.roles.push_back(Role::kEmpty);
  }
  return finish_board(std::move(data));
}

Board with_boxes(const Board& board, const bits::BitMatrix& boxes) {
  assert(boxes.rows() == board.size().rows && boxes.columns() == board.size().columns);
  BoardData data = board.data();
  const std::vector<std::size_t> colours = data.colours();
  assert(colours.size() <= 1);
  if (colours.empty()) return board;

  const std::size_t box_code = colours[0];
  const std::size_t empty_code = data.empty_code();
  std::vector<std::size_t> open_codes = data.codes_of(Role::kEmpty);
  open_codes.push_back(box_code);

  // The open cells get one of the two codes, 64 cells at a time. Walls and holes keep theirs.
  std::vector<bits::Word> open(boxes.row_words());
  for (std::size_t row = 0; row < boxes.rows(); ++row) {
    data.grid.select_row(row, open_codes, open.data());
    for (std::size_t plane = 0; plane < data.grid.planes().size(); ++plane) {
      const bits::Word box_bits = bits::plane_fill(box_code, plane);
      const bits::Word empty_bits = bits::plane_fill(empty_code, plane);
      bits::Word* const words = data.grid.planes()[plane].row(row);
      for (std::size_t i = 0; i < open.size(); ++i) {
        const bits::Word filled = boxes.row(row)[i];
        assert((filled & ~open[i]) == 0);
        const bits::Word vacant = open[i] & ~filled;
        words[i] = (words[i] & ~open[i]) | (filled & box_bits) | (vacant & empty_bits);
      }
    }
  }
  return finish_board(std::move(data));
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

Board with_codes(const Board& board, const std::string& codes) {
  const Size size = board.size();
  assert(codes.size() == size.rows * size.columns);
  BoardData data = board.data();
  const std::string palette = identity_palette(data.roles.size());

  std::vector<bits::Word*> plane_rows(data.grid.planes().size());
  for (std::size_t row = 0; row < size.rows; ++row) {
    for (std::size_t plane = 0; plane < plane_rows.size(); ++plane) {
      plane_rows[plane] = data.grid.planes()[plane].row(row);
    }
    const std::string_view text = std::string_view(codes).substr(row * size.columns, size.columns);
    [[maybe_unused]] const bool are_known = bits::encode_symbols(text, palette, plane_rows);
    assert(are_known);
  }
  return finish_board(std::move(data));
}

void check_same_layout(const Board& start, const Board& target, const std::string& target_name) {
  const Size size = start.size();
  if (target.size() != size) {
    throw InputError(formatted("the target is {}x{}, but the start is {}x{}", target.size().rows,
                               target.size().columns, size.rows, size.columns),
                     {}, {.source = target_name});
  }

  for (const Role role : {Role::kWall, Role::kHole}) {
    const bits::BitMatrix wanted = start.data().select(role);
    const bits::BitMatrix found = target.data().select(role);
    if (wanted == found) continue;

    const Position cell = first_difference(wanted, found);
    throw InputError(
        formatted("the target's {} differ from the start's at row {}, column {}",
                  role == Role::kWall ? "walls" : "holes", cell.row + 1, cell.column + 1),
        "presses move only boxes; a target's symbols mean what they do in the start",
        {.source = target_name});
  }
}

}  // namespace settle::tilt
