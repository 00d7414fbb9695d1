// Counting the cells of stacks and shapes.
#include "drop/model/cells.hpp"

#include <algorithm>

#include "base/word.hpp"
#include "drop/model/rules.hpp"

namespace settle::drop {

Cells cells_in(const std::vector<Row>& rows) {
  Cells cells = 0;
  for (const Row row : rows) cells += static_cast<Cells>(bits::count_ones(row));
  return cells;
}

Cells cells_in_column(const std::vector<Row>& rows, std::size_t column) {
  return std::count_if(rows.begin(), rows.end(),
                       [column](Row row) { return has_cell(row, column); });
}

Profile profile_of(const Shape& shape) {
  Profile profile;
  for (std::size_t column = 0; column < shape.width(); ++column) {
    profile.push_back(cells_in_column(shape.rows(), column));
  }
  return profile;
}

}  // namespace settle::drop
