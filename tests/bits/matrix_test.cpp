// The two layouts of a bit matrix, and the choice of kernels for them.
#include <gmock/gmock.h>

#include <algorithm>
#include <map>

#include "bits/cpu.hpp"
#include "grids.hpp"
#include "support/samples.hpp"

namespace settle::bits {
namespace {

TEST(BitMatrix, InsertsAndErasesRows) {
  BitMatrix matrix = matrix_of({"#..", ".##"}, "#");
  EXPECT_EQ(matrix.count(), 3);

  matrix.insert_row(1);
  EXPECT_TRUE(matrix == matrix_of({"#..", "...", ".##"}, "#"));

  matrix.erase_row(0);
  EXPECT_TRUE(matrix == matrix_of({"...", ".##"}, "#"));
}

TEST(StripedMatrix, StoresOneStripAfterAnother) {
  const std::size_t lanes = lanes_of(chosen_cpu());
  BitMatrix plain(2, 1000);
  plain.set(1, 64 * lanes + 64 + 5);

  // That bit is in the second strip, the second row and the second lane.
  const StripedMatrix striped(plain);
  ASSERT_EQ(striped.lanes(), lanes);
  EXPECT_EQ(striped.strip_words(), 64 * lanes);
  EXPECT_EQ(striped.strip(1)[lanes + 1], Word{1} << 5);
  EXPECT_TRUE(striped.to_matrix() == plain);
}

TEST(StripedMatrix, TransposesEverySize) {
  Random random(1);
  for (const std::size_t rows : kAwkwardSides) {
    for (const std::size_t columns : kAwkwardSides) {
      const naive::Grid grid = random_grid(random, {rows, columns}, "#.");
      ASSERT_TRUE(striped_of(grid, "#").transposed() == striped_of(transpose_of(grid), "#"))
          << rows << 'x' << columns;
    }
  }
}

TEST(StripedMatrix, UsesTheWidestVectorsOnlyIfItIsLarge) {
  EXPECT_EQ(StripedMatrix(256, 256).cpu(), std::min(chosen_cpu(), CpuKind::kAvx2));
  EXPECT_EQ(StripedMatrix(1, 257).cpu(), chosen_cpu());
  EXPECT_EQ(StripedMatrix(257, 1).cpu(), chosen_cpu());
}

TEST(Cpu, TheChosenKindCanRunAndHasItsWidth) {
  EXPECT_TRUE(can_run(CpuKind::kPortable));
  EXPECT_TRUE(can_run(chosen_cpu()));

  const std::map<std::string_view, std::size_t> lanes{{"portable", 2}, {"avx2", 4}, {"avx512", 8}};
  EXPECT_EQ(lanes_of(chosen_cpu()), lanes.at(name_of(chosen_cpu())));
}

}  // namespace
}  // namespace settle::bits
