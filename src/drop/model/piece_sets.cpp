// The built-in sets of pieces, and how a user's choices change a set.
#include <algorithm>
#include <initializer_list>
#include <utility>

#include "base/ascii.hpp"
#include "drop/model/rules.hpp"
#include "settle/drop.hpp"

namespace settle::drop {
namespace {

/// Takes the rows top first, as they are drawn.
Shape drawn(std::initializer_list<std::string_view> picture) {
  std::vector<Row> rows;
  for (const std::string_view line : picture) {
    Row row = 0;
    for (std::size_t column = 0; column < line.size(); ++column) {
      if (line[column] == '#') row |= Row{1} << column;
    }
    rows.push_back(row);
  }
  std::reverse(rows.begin(), rows.end());
  return Shape(std::move(rows));
}

/// Gives its shape to the piece of the same name, or else joins the set.
void add_or_replace(Rules& rules, const Piece& piece) {
  if (const std::optional<std::size_t> index = rules.find(piece.name)) {
    Piece& old = rules.pieces[*index];
    if (same_ignoring_case(old.name, piece.name)) {
      old.shape = piece.shape;
      old.stand_in = piece.stand_in;
      return;
    }
    // The name was only an alias, and now it belongs to the new piece.
    old.alias.clear();
  }
  rules.pieces.push_back(piece);
}

Rules set_picked_by(std::string_view first_name) {
  const bool is_tetromino = !first_name.empty() && is_letter(first_name[0]);
  return is_tetromino ? Rules::tetromino() : Rules::skku();
}

}  // namespace

Rules Rules::skku() {
  // The assignment's figure is lost. Its worked example fixes every block but 2 and 6, which are
  // guesses: 2 mirrors 1, and 6 is one cell wide because the assignment allows column 9, where no
  // known block fits.
  return {.pieces = {{.name = "1", .shape = drawn({"#.", "#.", "##"})},
                     {.name = "2", .shape = drawn({".#", ".#", "##"}), .stand_in = true},
                     {.name = "3", .shape = drawn({"##.", ".##"})},
                     {.name = "4", .shape = drawn({"###"})},
                     {.name = "5", .shape = drawn({"##", "##"})},
                     {.name = "6", .shape = drawn({"#", "#", "#"}), .stand_in = true},
                     {.name = "7", .shape = drawn({"#.#", ".#.", "#.#"})},
                     {.name = "8", .shape = drawn({".#.", "###", ".#."})}},
          .columns = 10,
          .ceiling = 20};
}

Rules Rules::tetromino() {
  return {.pieces = {{.name = "Q", .shape = drawn({"##", "##"}), .alias = "O"},
                     {.name = "Z", .shape = drawn({"##.", ".##"})},
                     {.name = "S", .shape = drawn({".##", "##."})},
                     {.name = "T", .shape = drawn({"###", ".#."})},
                     {.name = "I", .shape = drawn({"####"})},
                     {.name = "L", .shape = drawn({"#.", "#.", "##"})},
                     {.name = "J", .shape = drawn({".#", ".#", "##"})}},
          .columns = 10,
          .ceiling = std::nullopt};
}

std::optional<std::size_t> Rules::find(std::string_view name) const {
  // An empty name would match every piece that has no alias.
  if (name.empty()) return std::nullopt;

  for (std::size_t index = 0; index < pieces.size(); ++index) {
    const Piece& piece = pieces[index];
    if (same_ignoring_case(piece.name, name) || same_ignoring_case(piece.alias, name)) return index;
  }
  return std::nullopt;
}

Rules Setup::resolve(std::string_view first_name) const {
  Rules rules = base ? *base : set_picked_by(first_name);

  for (const Piece& piece : real_shapes) {
    const std::optional<std::size_t> index = rules.find(piece.name);
    if (index && rules.pieces[*index].stand_in) add_or_replace(rules, piece);
  }
  for (const Piece& piece : pieces) add_or_replace(rules, piece);
  if (plays_stand_ins) rules.plays_stand_ins = true;

  if (size) {
    rules.ceiling = size->rows;
    rules.columns = size->columns;
  }
  check_size(rules);
  return rules;
}

}  // namespace settle::drop
