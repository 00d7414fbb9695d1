// A fresh block is a polyomino. It grows from one random cell of a small box, by adding random
// cells that touch it.
#include "judge/assignment/fresh_blocks.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "base/word.hpp"

namespace settle::judge {
namespace {

using Rows = std::vector<drop::Row>;

/// The empty cells of a row that share a side with a filled cell.
drop::Row frontier_of(const Rows& box, std::size_t row) {
  drop::Row touching = (box[row] << 1) | (box[row] >> 1);
  if (row != 0) touching |= box[row - 1];
  if (row + 1 != box.size()) touching |= box[row + 1];
  return touching & ~box[row];
}

/// The cells of a box as a shape, without the empty rows and columns round them.
drop::Shape cropped(Rows box) {
  std::erase(box, drop::Row{0});

  drop::Row used_columns = 0;
  for (const drop::Row row : box) used_columns |= row;
  for (drop::Row& row : box) row >>= bits::lowest_one(used_columns);
  return drop::Shape(std::move(box));
}

drop::Shape random_polyomino(std::size_t well_columns, std::size_t most_cells, Random& random) {
  constexpr std::size_t kFewestCells = 3;
  constexpr std::size_t kBoxRows = 3;
  constexpr std::size_t kMostBoxColumns = 4;
  // A block as wide as the well would leave no choice of column.
  const std::size_t box_columns = std::clamp<std::size_t>(well_columns - 1, 1, kMostBoxColumns);

  Rows box(kBoxRows);
  const std::size_t first_column = random.below(box_columns);
  const std::size_t first_row = random.below(kBoxRows);
  box[first_row] = drop::Row{1} << first_column;

  const std::size_t wanted = random.between(kFewestCells, most_cells);
  std::size_t cells = 1;
  while (cells < std::min(wanted, kBoxRows * box_columns)) {
    const std::size_t row = random.below(kBoxRows);
    const drop::Row cell = drop::Row{1} << random.below(box_columns);
    if ((cell & frontier_of(box, row)) != 0) {
      box[row] |= cell;
      ++cells;
    }
  }
  return cropped(std::move(box));
}

/// Draws until it finds a shape other than `old`. It asks for less as it goes on: first for a small
/// shape that is not `taken`, then for a larger one, and at last for any.
drop::Shape fresh_shape(const drop::Shape& old, const std::vector<drop::Shape>& taken,
                        std::size_t well_columns, Random& random) {
  struct Stage {
    std::size_t tries;
    std::size_t most_cells;
    bool may_be_taken;
  };

  for (const Stage stage : {Stage{.tries = 1000, .most_cells = 5, .may_be_taken = false},
                            Stage{.tries = 1000, .most_cells = 8, .may_be_taken = false},
                            Stage{.tries = 2000, .most_cells = 8, .may_be_taken = true}}) {
    for (std::size_t attempt = 0; attempt < stage.tries; ++attempt) {
      drop::Shape shape = random_polyomino(well_columns, stage.most_cells, random);
      const bool is_taken = std::find(taken.begin(), taken.end(), shape) != taken.end();
      if (shape != old && (stage.may_be_taken || !is_taken)) return shape;
    }
  }
  throw InputError("this well is too narrow for fresh blocks");
}

}  // namespace

void redraw_blocks(drop::Rules& rules, Random& random) {
  std::vector<drop::Shape> taken;
  for (drop::Piece& piece : rules.pieces) {
    piece.shape = fresh_shape(piece.shape, taken, rules.columns, random);
    taken.push_back(piece.shape);
  }
}

}  // namespace settle::judge
