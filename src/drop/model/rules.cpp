#include "drop/model/rules.hpp"

#include <algorithm>

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"

namespace settle::drop {
namespace {

/// Takes the rows top first, as they are drawn.
Shape drawn(std::initializer_list<std::string_view> picture) {
  std::vector<Row> rows(picture.size());
  auto row = rows.rbegin();
  for (const std::string_view line : picture) {
    for (std::size_t column = 0; column < line.size(); ++column) {
      *row |= static_cast<Row>(line[column] == '#') << column;
    }
    ++row;
  }
  return Shape(std::move(rows));
}

void put(Rules& rules, const Piece& piece) {
  const std::optional<std::size_t> index = rules.find(piece.name);
  if (index && same_ignoring_case(rules.pieces[*index].name, piece.name)) {
    rules.pieces[*index].shape = piece.shape;
    rules.pieces[*index].stand_in = piece.stand_in;
    return;
  }
  if (index) rules.pieces[*index].alias.clear();
  rules.pieces.push_back(piece);
}

}  // namespace

Rules Rules::skku() {
  // The assignment's figure is lost. Its worked example fixes every block but 2 and 6, which are
  // guesses: 2 mirrors 1, and 6 is one cell wide because the assignment allows column 9, where no
  // known block fits.
  return {{{"1", drawn({"#.", "#.", "##"})},
           {"2", drawn({".#", ".#", "##"}), true},
           {"3", drawn({"##.", ".##"})},
           {"4", drawn({"###"})},
           {"5", drawn({"##", "##"})},
           {"6", drawn({"#", "#", "#"}), true},
           {"7", drawn({"#.#", ".#.", "#.#"})},
           {"8", drawn({".#.", "###", ".#."})}},
          10,
          20};
}

Rules Rules::tetromino() {
  return {{{"Q", drawn({"##", "##"}), false, "O"},
           {"Z", drawn({"##.", ".##"})},
           {"S", drawn({".##", "##."})},
           {"T", drawn({"###", ".#."})},
           {"I", drawn({"####"})},
           {"L", drawn({"#.", "#.", "##"})},
           {"J", drawn({".#", ".#", "##"})}},
          10,
          std::nullopt};
}

std::optional<std::size_t> Rules::find(std::string_view name) const {
  for (std::size_t index = 0; index < pieces.size() && !name.empty(); ++index) {
    if (same_ignoring_case(pieces[index].name, name) ||
        same_ignoring_case(pieces[index].alias, name)) {
      return index;
    }
  }
  return std::nullopt;
}

Rules Setup::resolve(std::string_view first_name) const {
  Rules rules;
  if (base) {
    rules = *base;
  } else {
    rules = !first_name.empty() && is_letter(first_name[0]) ? Rules::tetromino() : Rules::skku();
  }
  for (const Piece& piece : real_shapes) {
    if (const auto index = rules.find(piece.name); index && rules.pieces[*index].stand_in) {
      put(rules, piece);
    }
  }
  for (const Piece& piece : pieces) put(rules, piece);
  if (plays_stand_ins) rules.plays_stand_ins = true;
  if (size) {
    rules.ceiling = size->rows;
    rules.columns = size->columns;
  }
  check_size(rules);
  return rules;
}

void check_size(const Rules& rules) {
  if (rules.columns == 0 || rules.columns > kMaxColumns) {
    throw InputError(
        formatted("a well is 1 to {} columns wide, not {}", kMaxColumns, rules.columns),
        "a size is ROWSxCOLUMNS");
  }
  if (rules.ceiling && (*rules.ceiling == 0 || *rules.ceiling > kMaxRows)) {
    throw InputError(formatted("a well is 1 to {} rows tall, not {}", kMaxRows, *rules.ceiling));
  }
}

std::vector<Row> fitted_rows(const Stack& stack, const Rules& rules) {
  std::vector<Row> rows = stack.rows;
  while (!rows.empty() && rows.back() == 0) rows.pop_back();
  if (stack.columns != rules.columns && (stack.columns != 0 || !rows.empty())) {
    throw InputError(formatted("this board is {} wide, but the well is {}",
                               counted(stack.columns, "column"), rules.columns),
                     {}, {stack.name}, {Fault::kWrongWellSize});
  }
  if (rows.size() > rules.ceiling.value_or(kMaxRows)) {
    throw InputError(formatted("this stack is {} tall, but the ceiling is at {}",
                               counted(rows.size(), "row"), rules.ceiling.value_or(kMaxRows)),
                     {}, {stack.name}, {Fault::kWrongWellSize});
  }
  if (std::any_of(rows.begin(), rows.end(),
                  [&](Row row) { return row >= full_row(rules.columns); })) {
    throw InputError("this board has a full row, or cells past its side", {}, {stack.name});
  }
  return rows;
}

IllegalMove explain_illegal_move(const Rules& rules, const Shape& shape, std::uint64_t column) {
  if (shape.width() > rules.columns) {
    return {formatted("the block is {} wide, but the well only {}", shape.width(), rules.columns),
            {},
            Fault::kWrongWellSize};
  }
  if (column > rules.columns - shape.width()) {
    return {"the block is over the side",
            formatted("this block fits columns 0 to {}", rules.columns - shape.width())};
  }
  if (!rules.ceiling) return {"the stack is past the limit of " + counted(kMaxRows, "row")};
  return {"the stack ends above the ceiling of " + counted(*rules.ceiling, "row"),
          {},
          Fault::kAboveCeiling};
}

}  // namespace settle::drop
