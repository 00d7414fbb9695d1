// Text to bit planes and back, and the byte tricks underneath.
#include <gmock/gmock.h>

#include "bits/byte_tricks.hpp"
#include "bits/symbol_grid.hpp"
#include "grids.hpp"
#include "support/samples.hpp"

namespace settle::bits {
namespace {

SymbolGrid symbol_grid_of(const naive::Grid& text, std::string_view palette) {
  SymbolGrid grid(text[0].size());
  for (const char symbol : palette) grid.add_symbol(symbol);
  for (const std::string& row : text) EXPECT_TRUE(grid.append_row(row));
  return grid;
}

TEST(ByteTricks, SpreadAndGatherEveryByte) {
  for (unsigned byte = 0; byte < 256; ++byte) {
    Word spread = 0;
    for (unsigned bit = 0; bit < 8; ++bit) spread |= Word{(byte >> bit) & 1} << (8 * bit);

    EXPECT_EQ(spread_over_bytes(static_cast<std::uint8_t>(byte)), spread);
    EXPECT_EQ(gather_byte_flags(spread << 7), byte);
  }
}

TEST(ByteTricks, FlagOnlyTheZeroBytes) {
  // A carry or a borrow between bytes would show beside one of these values.
  for (Word byte = 1; byte < 256; ++byte) {
    EXPECT_EQ(flag_zero_bytes(byte * 0x0100010100000100), 0x0080000080800080) << byte;
  }
}

TEST(SymbolGrid, GivesBackItsText) {
  Random random(2);
  const std::string_view symbols =
      "#.+@abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789*-_=";
  for (const std::size_t columns : kAwkwardSides) {
    for (const std::size_t count : {1, 2, 3, 4, 5, 17, 70}) {
      SCOPED_TRACE(testing::Message() << columns << " columns, " << count << " symbols");
      const std::string_view palette = symbols.substr(0, count);
      const naive::Grid text = random_grid(random, {3, columns}, palette);
      const SymbolGrid grid = symbol_grid_of(text, palette);

      EXPECT_EQ(grid.row_text(2), text[2]);
      EXPECT_EQ(palette[grid.code_at(1, columns - 1)], text[1].back());
      const std::array first_and_last{std::size_t{0}, count - 1};
      EXPECT_TRUE(grid.select(first_and_last) ==
                  matrix_of(text, std::string{palette.front(), palette.back()}));
    }
  }
}

TEST(SymbolGrid, RefusesAStraySymbolInAnyColumn) {
  const std::string row(130, '#');
  SymbolGrid grid = symbol_grid_of({row}, "#.+");
  for (std::size_t column = 0; column < row.size(); ++column) {
    // 0xA3 is '#' with its high bit set.
    for (const char stray : {'\0', '\n', '\xA3', '%'}) {
      std::string text = row;
      text[column] = stray;
      EXPECT_FALSE(grid.append_row(text)) << column;
    }
  }
  EXPECT_EQ(grid.rows(), 1);
}

TEST(SymbolGrid, KeepsItsRowsWhenThePaletteGrows) {
  SymbolGrid grid = symbol_grid_of({"ab", "ba"}, "ab");
  EXPECT_EQ(grid.planes().size(), 1);
  EXPECT_EQ(grid.add_symbol('c'), 2);
  EXPECT_EQ(grid.planes().size(), 2);
  EXPECT_FALSE(grid.holds(2));

  ASSERT_TRUE(grid.insert_row(1, "cc"));
  grid.rename(0, 'A');
  EXPECT_TRUE(grid.holds(2));
  EXPECT_EQ(grid.row_text(0) + grid.row_text(1) + grid.row_text(2), "AbccbA");
}

TEST(SymbolGrid, DoesNotTakePaddingForTheFirstSymbol) {
  const SymbolGrid grid = symbol_grid_of({"bbb"}, "ab");
  EXPECT_FALSE(grid.holds(0));
  EXPECT_FALSE(grid.holds_any({}));
}

TEST(SymbolGrid, SelectsInRowsOfManyChunks) {
  Random random(3);
  const naive::Grid text = random_grid(random, {1, 9000}, "abcde");
  const std::array<std::size_t, 2> codes{1, 4};
  EXPECT_TRUE(symbol_grid_of(text, "abcde").select(codes) == matrix_of(text, "be"));
}

}  // namespace
}  // namespace settle::bits
