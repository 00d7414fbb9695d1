// Seeded inputs for the perfect-clear searches, and translations to and from their naive twin.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "naive/pc.hpp"
#include "pc/model/stack.hpp"
#include "pc/model/tile.hpp"
#include "support/samples.hpp"

namespace settle::pc::samples {

namespace twin = naive::clears;

using Rows = std::vector<std::string>;

/// Replaces the usual pieces by three of up to six cells, which need not be connected.
inline void use_random_pieces(Random& random, twin::Rules& rules) {
  rules.pieces.clear();
  for (const char name : {'A', 'B', 'C'}) {
    const bool is_one_cell = name == 'A' && random.one_in(2);
    const drop::Shape shape = is_one_cell ? drop::Shape({1}) : random_shape(random, {2, 3});
    rules.options.pieces.push_back({.name = std::string(1, name), .shape = shape});
    for (int y = 0; y < 2; ++y) {
      for (int x = 0; x < 3; ++x) {
        if (has_bit(shape.row(y), x)) rules.pieces[name].emplace_back(x, y);
      }
    }
  }
}

inline twin::Rules random_twin_rules(Random& random) {
  const std::vector<std::string_view> tables = Kicks::names();
  twin::Rules rules;
  rules.options.kicks = Kicks::named(random.pick(tables)).value_or(Kicks{});
  rules.options.hold = !random.one_in(4);
  rules.options.soft_drop = !random.one_in(5);
  rules.options.turns = !random.one_in(8);
  if (random.one_in(3)) use_random_pieces(random, rules);
  return rules;
}

inline std::string random_queue(Random& random, const PieceSet& set, std::size_t length) {
  std::string queue;
  while (queue.size() < length) queue += set.letter(random.below(set.pieces.size()));
  return queue;
}

/// Rows are listed from the top, here and below.
inline Stack stack_from(const Rows& rows) {
  Stack stack{.height = rows.size()};
  for (std::size_t y = 0; y < rows.size(); ++y) {
    const std::string& row = rows[rows.size() - 1 - y];
    for (std::size_t x = 0; x < row.size(); ++x) {
      if (row[x] == '#') stack.rows[y] |= only_bit(x);
    }
  }
  return stack;
}

inline Rows rows_from(const Stack& stack, std::size_t columns) {
  Rows rows(stack.height, std::string(columns, '.'));
  for (std::size_t y = 0; y < stack.height; ++y) {
    for_each_bit(stack.rows[y], [&](std::size_t x) { rows[stack.height - 1 - y].at(x) = '#'; });
  }
  return rows;
}

inline Rows rows_from(const twin::Well& well) {
  Rows rows;
  for (const auto& row : well) rows.insert(rows.begin(), row.first);
  return rows;
}

inline Field field_from(const Rows& rows) { return {.columns = rows[0].size(), .rows = rows}; }

/// Asks for a clear of all these rows.
inline Question question_for(const Rows& rows, const std::string& pattern,
                             const Rules& rules = {}) {
  return {.field = field_from(rows), .pattern = pattern, .rules = rules, .lines = rows.size()};
}

inline twin::Cells cell_set(const std::vector<Offset>& cells) {
  twin::Cells set;
  for (const Offset cell : cells) set.insert({cell.x, cell.y});
  return set;
}

inline twin::Cells cell_set(const PieceSet& set, const Lock& lock) {
  twin::Cells cells;
  for (const Offset cell : cells_in(set.shapes[lock.shape].cells)) {
    cells.insert({static_cast<int>(lock.x) + cell.x, static_cast<int>(lock.y) + cell.y});
  }
  return cells;
}

/// The index of one of the usual pieces.
inline std::size_t tetromino(char letter) { return kTetrominoes.find(letter); }

}  // namespace settle::pc::samples
