// A LabelList against reading the letters off a grid. Each kind of processor tests its own form.
#include "bits/label_list.hpp"

#include <gmock/gmock.h>

#include "grids.hpp"
#include "support/samples.hpp"

namespace settle::bits {
namespace {

/// The cells that have one of `symbols`, in reading order.
std::string cells_among(const naive::Grid& grid, std::string_view symbols) {
  std::string list;
  for (const std::string& row : grid) {
    for (const char cell : row) {
      if (contains(symbols, cell)) list += cell;
    }
  }
  return list;
}

/// Label 0 is 'a'.
void expect_letters(const LabelList& labels, const std::string& expected) {
  std::string found;
  for (std::size_t i = 0; i < expected.size(); ++i) found += static_cast<char>('a' + labels.get(i));
  EXPECT_EQ(found, expected);
}

/// Labels the letters of a grid, transposes it, and then keeps only the vowels.
void expect_labels_follow(const naive::Grid& grid) {
  constexpr std::string_view kLetters = "abcdez";
  const StripedMatrix cells = striped_of(grid, kLetters);
  const std::unique_ptr<LabelList> labels = make_label_list(cells, width_of('z' - 'a'));
  const std::string letters = cells_among(grid, kLetters);
  for (std::size_t i = 0; i < letters.size(); ++i) {
    labels->set(i, static_cast<std::size_t>(letters[i] - 'a'));
  }

  const naive::Grid columns = transpose_of(grid);
  labels->transpose(cells, cells.transposed());
  expect_letters(*labels, cells_among(columns, kLetters));

  // The mask may also have cells that have no label.
  labels->keep(cells.transposed(), striped_of(columns, "ae."));
  expect_letters(*labels, cells_among(columns, "ae"));
}

TEST(LabelList, FollowsItsCellsInEveryTinyMatrix) {
  for (const std::string& text : every_text(6, ".az")) {
    SCOPED_TRACE(text);
    expect_labels_follow({text.substr(0, 3), text.substr(3)});
  }
}

TEST(LabelList, FollowsItsCellsAroundWordAndVectorWidths) {
  Random random(4);
  for (const std::size_t rows : {1, 64, 65, 129, 520}) {
    for (const std::size_t columns : {1, 63, 128, 257}) {
      // Full words are moved in parts, and sparser ones whole.
      for (const char* const symbols : {"abcdez", "abcdez............"}) {
        SCOPED_TRACE(testing::Message() << rows << 'x' << columns << ' ' << symbols);
        expect_labels_follow(random_grid(random, {rows, columns}, symbols));
      }
    }
  }
}

TEST(LabelList, ReplacesOneLabelAndLeavesItsNeighbours) {
  const std::unique_ptr<LabelList> labels =
      make_label_list(striped_of({"###"}, "#"), kMaxLabelBits);
  labels->set(0, 0xFF);
  labels->set(1, 0xF0);
  labels->set(1, 0x3C);

  EXPECT_EQ(labels->get(0), 0xFF);
  EXPECT_EQ(labels->get(1), 0x3C);
  EXPECT_EQ(labels->get(2), 0);
}

}  // namespace
}  // namespace settle::bits
