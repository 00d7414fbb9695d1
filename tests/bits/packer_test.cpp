// ColumnPacker and RowPacker against the naive press. '#' is a set bit, '+' a barrier and '@' a
// drain.
#include <gmock/gmock.h>

#include "bits/column_packer.hpp"
#include "bits/row_packer.hpp"
#include "grids.hpp"
#include "support/samples.hpp"

namespace settle::bits {
namespace {

void expect_columns_pack(const naive::Grid& grid) {
  ColumnPacker packer(striped_of(grid, "+@"), striped_of(grid, "@"));
  for (const char move : {'U', 'D'}) {
    StripedMatrix cells = striped_of(grid, "#");
    packer.pack(cells, move == 'U');
    EXPECT_TRUE(cells == striped_of(naive::press(grid, move), "#")) << move;
  }
}

void expect_rows_pack(const naive::Grid& grid) {
  RowPacker packer(matrix_of(grid, "+@"), matrix_of(grid, "@"));
  for (const char move : {'L', 'R'}) {
    StripedMatrix cells = striped_of(grid, "#");
    packer.pack(cells, move == 'L');
    EXPECT_TRUE(cells == striped_of(naive::press(grid, move), "#")) << move;
  }
}

TEST(ColumnPacker, PacksEveryShortColumn) {
  for (std::size_t rows = 1; rows <= 6; ++rows) {
    SCOPED_TRACE(rows);
    expect_columns_pack(transpose_of(every_text(rows, ".#+@")));
  }
}

TEST(ColumnPacker, PacksRunsAroundEachCounterWidth) {
  for (std::size_t power = 2; power < tilt::kMaxSide; power *= 2) {
    for (const std::size_t rows : {power - 1, power, power + 1}) {
      // The columns are full, full but for one cell, and empty but for one.
      naive::Grid grid(rows, "##.");
      grid.front()[1] = '.';
      grid.back()[2] = '#';
      naive::Grid packed(rows, "##.");
      packed.back()[1] = '.';
      packed.front()[2] = '#';

      StripedMatrix cells = striped_of(grid, "#");
      ColumnPacker packer(StripedMatrix(rows, 3), StripedMatrix(rows, 3));
      packer.pack(cells, /*toward_first_row=*/true);
      EXPECT_TRUE(cells == striped_of(packed, "#")) << rows;
    }
  }
}

TEST(ColumnPacker, GivesEachStripACounterOfItsOwnWidth) {
  // Only the last column has a long run, and it is in the last strip.
  naive::Grid grid;
  for (std::size_t row = 0; row < 20; ++row) grid.emplace_back(600, row % 2 == 0 ? '+' : '#');
  for (std::size_t row = 0; row < 20; ++row) grid[row].back() = row == 10 ? '.' : '#';
  expect_columns_pack(grid);
}

TEST(RowPacker, PacksEveryShortTextAcrossTheEndOfAWord) {
  for (const std::size_t start : {60, 61, 62, 63, 64}) {
    naive::Grid grid;
    for (const std::string& text : every_text(4, ".#+@")) {
      grid.push_back(std::string(start - 2, '+') + "#." + text + ".#");
    }
    SCOPED_TRACE(start);
    expect_rows_pack(grid);
  }
}

TEST(RowPacker, PacksRunsOfManyWords) {
  Random random(1);
  const std::string rare_barriers = std::string(60, '.') + std::string(90, '#') + "+@";
  for (const std::size_t columns : kAwkwardSides) {
    SCOPED_TRACE(columns);
    expect_rows_pack(random_grid(random, {3, columns}, rare_barriers));
    expect_rows_pack({std::string(columns, '#')});
  }
}

TEST(RowPacker, PacksARunThatEndsWithTheLastWord) {
  // These 512 words need no padding on any processor.
  naive::Grid grid(256, std::string(128, '#'));
  grid.back()[100] = '.';
  expect_rows_pack(grid);
}

}  // namespace
}  // namespace settle::bits
