#include <gmock/gmock.h>

#include <bitset>

#include "bits/column_packer.hpp"
#include "bits/label_list.hpp"
#include "bits/symbol_grid.hpp"
#include "bits/wide.hpp"
#include "support/samples.hpp"

namespace settle::bits {
namespace {

constexpr std::array<std::size_t, 16> kSides{1,  2,  15, 16,  17,  31,  32,  33,
                                             63, 64, 65, 127, 128, 129, 257, 520};

BitMatrix matrix_of(const naive::Grid& grid, std::string_view symbols) {
  BitMatrix matrix(grid.size(), grid[0].size());
  for (std::size_t row = 0; row < matrix.rows(); ++row) {
    for (std::size_t column = 0; column < matrix.columns(); ++column) {
      if (symbols.find(grid[row][column]) != std::string_view::npos) matrix.set(row, column);
    }
  }
  return matrix;
}

naive::Grid flipped(const naive::Grid& grid) {
  naive::Grid columns(grid[0].size());
  for (const std::string& row : grid) {
    for (std::size_t column = 0; column < row.size(); ++column) columns[column] += row[column];
  }
  return columns;
}

/// The cells that have one of `symbols`, row by row.
std::string listed(const naive::Grid& grid, std::string_view symbols) {
  std::string list;
  for (const std::string& row : grid) {
    for (const char cell : row) {
      if (symbols.find(cell) != std::string_view::npos) list += cell;
    }
  }
  return list;
}

/// Labels the letters of a grid, transposes it, and keeps only the vowels.
void check_labels(const naive::Grid& grid) {
  constexpr std::string_view kLetters = "abcdez";
  constexpr std::string_view kVowels = "ae";
  const StripedMatrix cells(matrix_of(grid, kLetters));
  const std::unique_ptr<LabelList> labels = make_label_list(cells, width_of('z' - 'a'));
  const auto expect_list = [&](const std::string& expected) {
    std::string found;
    for (std::size_t i = 0; i < expected.size(); ++i) {
      found += static_cast<char>('a' + labels->get(i));
    }
    EXPECT_EQ(found, expected) << grid.size() << 'x' << grid[0].size();
  };
  const std::string start = listed(grid, kLetters);
  for (std::size_t i = 0; i < start.size(); ++i) {
    labels->set(i, static_cast<std::size_t>(start[i] - 'a'));
  }
  const naive::Grid columns = flipped(grid);
  labels->transpose(cells, cells.transposed());
  expect_list(listed(columns, kLetters));
  labels->keep(cells.transposed(), StripedMatrix(matrix_of(columns, std::string(kVowels) + '.')));
  expect_list(listed(columns, kVowels));
}

TEST(Bits, LabelsFollowTheirCellsInEveryTinyMatrix) {
  for (std::size_t cells = 0; cells < 4096; ++cells) {
    naive::Grid grid(2);
    for (std::size_t cell = 0; cell < 6; ++cell) grid[cell / 3] += ".aez"[cells >> 2 * cell & 3];
    check_labels(grid);
  }
}

TEST(Bits, LabelsFollowTheirCellsAroundWordAndVectorWidths) {
  Random random(4);
  for (const std::size_t rows : {1, 64, 65, 129, 520}) {
    for (const std::size_t columns : {1, 63, 128, 257}) {
      for (const char* const symbols : {"abcdez", "abcdez............"}) {
        check_labels(random_grid(random, {rows, columns}, symbols));
      }
    }
  }
}

TEST(Bits, TransposesEverySize) {
  Random random(1);
  for (const std::size_t rows : kSides) {
    for (const std::size_t columns : kSides) {
      const naive::Grid grid = random_grid(random, {rows, columns}, "#.");
      ASSERT_TRUE(StripedMatrix(matrix_of(grid, "#")).transposed() ==
                  StripedMatrix(matrix_of(flipped(grid), "#")))
          << rows << 'x' << columns;
    }
  }
}

TEST(Bits, PacksEveryShortColumn) {
  for (std::size_t rows = 1; rows <= 6; ++rows) {
    naive::Grid grid(rows);
    for (std::size_t column = 0; column >> 2 * rows == 0; ++column) {
      for (std::size_t row = 0; row < rows; ++row) grid[row] += ".#+@"[column >> 2 * row & 3];
    }
    ColumnPacker packer(StripedMatrix(matrix_of(grid, "+@")), StripedMatrix(matrix_of(grid, "@")));
    for (const char move : {'U', 'D'}) {
      StripedMatrix cells(matrix_of(grid, "#"));
      packer.pack(cells, move == 'U');
      EXPECT_TRUE(cells.to_matrix() == matrix_of(naive::press(grid, move), "#")) << rows << move;
    }
  }
}

TEST(Bits, PacksRunsAroundEachCounterWidth) {
  for (std::size_t power = 2; power < tilt::kMaxSide; power *= 2) {
    for (const std::size_t rows : {power - 1, power, power + 1}) {
      naive::Grid grid(rows, "##.");
      grid[0] = "#..";
      grid.back()[2] = '#';
      naive::Grid packed(rows, "##.");
      packed[0][2] = '#';
      packed.back()[1] = '.';
      StripedMatrix cells(matrix_of(grid, "#"));
      ColumnPacker(StripedMatrix(rows, 3), StripedMatrix(rows, 3)).pack(cells, true);
      EXPECT_TRUE(cells.to_matrix() == matrix_of(packed, "#")) << rows;
    }
  }
}

TEST(Bits, SymbolsSurviveThePlanes) {
  Random random(2);
  const std::string_view all =
      "#.+@abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789*-_=";
  for (const std::size_t columns : kSides) {
    for (const std::size_t symbols : {1, 2, 3, 4, 5, 17, 70}) {
      const naive::Grid text = random_grid(random, {3, columns}, all.substr(0, symbols));
      SymbolGrid grid(columns);
      for (const char symbol : all.substr(0, symbols)) grid.add_symbol(symbol);
      for (const std::string& row : text) ASSERT_TRUE(grid.append_row(row));
      std::string stray = text[0];
      stray[random.below(columns)] = random.pick(std::string_view("\0\n\xA3%", 4));
      EXPECT_FALSE(grid.append_row(stray));
      ASSERT_EQ(grid.rows(), 3);
      grid.spell_row(2, grid.palette(), stray.data());
      EXPECT_EQ(stray, text[2]);
      EXPECT_TRUE(grid.select(std::array{std::size_t{0}, symbols - 1}) ==
                  matrix_of(text, std::string{all[0], all[symbols - 1]}));
    }
  }
}

TEST(Bits, WideIntegersShiftLikeBitsets) {
  Random random(3);
  for (std::size_t count = 0; count < 256; ++count) {
    Wide<4> wide;
    std::bitset<256> plain;
    for (std::size_t bit = 0; bit < 256; ++bit) {
      plain[bit] = random.one_in(2);
      if (plain[bit]) set_bit(wide.words.data(), bit);
    }
    const Wide<4> mixed = (wide << count) ^ ((wide >> count) & wide);
    const std::bitset<256> expected = (plain << count) ^ ((plain >> count) & plain);
    for (std::size_t bit = 0; bit < 256; ++bit) {
      ASSERT_EQ(test_bit(mixed.words.data(), bit), expected[bit]) << count;
    }
    EXPECT_EQ(count_all_ones(mixed | wide), (expected | plain).count());
  }
}

}  // namespace
}  // namespace settle::bits
