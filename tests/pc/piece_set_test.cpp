// Pieces, their shapes, and tiles.
#include "pc/model/piece_set.hpp"

#include <gmock/gmock.h>

#include "pc/model/tile.hpp"
#include "search_samples.hpp"

namespace settle::pc::samples {
namespace {

std::vector<std::string> shapes_of(const PieceSet& set, std::size_t piece) {
  std::vector<std::string> shapes;
  for (const PieceShape& shape : set.shapes) {
    if (shape.piece == piece) shapes.push_back(shape.cells.to_string());
  }
  return shapes;
}

Rules rules_with_pieces(const std::vector<std::string>& pieces) {
  Rules rules;
  for (const std::string& piece : pieces) rules.pieces.push_back(drop::parse_piece(piece));
  return rules;
}

TEST(PcPieceSet, MergesTheOrientationsThatLookAlike) {
  using testing::ElementsAre;
  const PieceSet set{Rules()};
  EXPECT_THAT(shapes_of(set, tetromino('T')),
              ElementsAre(".#./###", "#./##/#.", "###/.#.", ".#/##/.#"));
  EXPECT_THAT(shapes_of(set, tetromino('I')), ElementsAre("####", "#/#/#/#"));
  EXPECT_THAT(shapes_of(set, tetromino('S')), ElementsAre(".##/##.", "#./##/.#"));
  EXPECT_THAT(shapes_of(set, tetromino('O')), ElementsAre("##/##"));
  EXPECT_EQ(set.shapes.size(), 19);
  EXPECT_EQ(PieceSet({.turns = false}).shapes.size(), 7);
}

TEST(PcPieceSet, FindsNamesAndAliasesInEitherCase) {
  const PieceSet set{Rules()};
  EXPECT_EQ(set.find("l"), tetromino('L'));
  EXPECT_EQ(set.find("q"), tetromino('O'));
  EXPECT_EQ(set.find("X"), std::nullopt);
  EXPECT_EQ(set.find(""), std::nullopt);
}

TEST(PcPieceSet, KnowsWhetherSizesAgreeAndPiecesAreConnected) {
  EXPECT_EQ(PieceSet(rules_with_pieces({"A=###", "B=#./##"})).common_size, 3);
  EXPECT_EQ(PieceSet(rules_with_pieces({"A=###", "B=##", "C=##"})).common_size, 0);
  EXPECT_TRUE(PieceSet(rules_with_pieces({"A=###", "B=#./##"})).is_connected);
  EXPECT_FALSE(PieceSet(rules_with_pieces({"A=#./.#", "B=##"})).is_connected);
}

TEST(PcPieceSet, RefusesTooManyPiecesAndNamelessOnes) {
  Rules rules = rules_with_pieces(std::vector<std::string>(kMaxPieces, "A=#"));
  EXPECT_EQ(PieceSet(rules).pieces.size(), kMaxPieces);

  const auto make_set = [&] { return PieceSet(rules); };
  rules.pieces.back().name.clear();
  EXPECT_THAT(error_of(make_set), testing::HasSubstr("has no name"));
  rules.pieces.push_back(rules.pieces.front());
  EXPECT_THAT(error_of(make_set), testing::HasSubstr("limit of 64 pieces"));
}

TEST(PcTiles, MayBeSplitAndComeBackAsTheSamePlacement) {
  const PieceSet set{Rules()};
  const Placement split{.piece = "O", .cells = {{2, 1}, {3, 1}, {2, 4}, {3, 4}}};
  const Tile tile = tile_of(set, split);
  EXPECT_EQ(tile.x, 2);
  EXPECT_EQ(tile.rows, 0b10010);
  EXPECT_EQ(tile.skipped_rows(), 0b01100);
  EXPECT_EQ(placement_of(set, tile).piece, "O");
  EXPECT_EQ(placement_of(set, tile).cells, split.cells);
}

TEST(PcTiles, AreOnlyMadeOfTheCellsOfTheirPiece) {
  const PieceSet set{Rules()};
  const std::vector<Placement> wrong{
      {.piece = "T", .cells = {{0, 0}, {1, 0}, {0, 1}, {1, 1}}},
      {.piece = "X", .cells = {{0, 0}, {1, 0}, {0, 1}, {1, 1}}},
      {.piece = "O", .cells = {{-1, 0}, {0, 0}, {-1, 1}, {0, 1}}},
      {.piece = "O", .cells = {{63, 0}, {64, 0}, {63, 1}, {64, 1}}},
      {.piece = "O", .cells = {{0, 39}, {1, 39}, {0, 40}, {1, 40}}},
      {.piece = "O", .cells = {}},
  };
  for (const Placement& placement : wrong) EXPECT_THROW(tile_of(set, placement), InputError);
}

}  // namespace
}  // namespace settle::pc::samples
