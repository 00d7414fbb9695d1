// Whatever the library writes, it reads back as the same thing.
#include <gtest/gtest.h>

#include "base/random.hpp"
#include "settle/settle.hpp"

namespace settle {
namespace {

tilt::Board random_board(Random& random, std::size_t least_rows) {
  const Size size{random.between(least_rows, 5), random.between(1, 6)};
  const std::string colours =
      random.pick(std::vector<std::string>{"#", "G", "GB", "RGB", "board", "Xo"});
  std::vector<tilt::Cell> cells;
  while (cells.size() < size.rows * size.columns) {
    const auto role = static_cast<tilt::Role>(random.below(random.one_in(4) ? 4 : 2));
    cells.push_back({role, role == tilt::Role::kBox ? random.pick(colours) : '.'});
  }
  return tilt::Board::from_cells(size, cells);
}

TEST(RoundTrip, ListsOfBoards) {
  Random random(1);
  for (int round = 0; round < 2000; ++round) {
    const tilt::Board alone = random_board(random, 1);
    ASSERT_EQ(tilt::parse_board(alone.to_string()), alone) << alone.to_string();
    const std::vector boards{random_board(random, 2), random_board(random, 2),
                             random_board(random, 2)};
    std::string text;
    for (const tilt::Board& board : boards) {
      text += round % 2 == 0 ? board.to_string('/') + '\n' : board.to_string() + "\n\n";
    }
    std::vector<tilt::Board> read;
    tilt::read_boards(Source::from_text(text),
                      [&](const tilt::Board& board) { return read.push_back(board), true; });
    ASSERT_EQ(read, boards) << text;
  }
}

TEST(RoundTrip, PiecesGamesAndWells) {
  Random random(2);
  for (int round = 0; round < 300; ++round) {
    const drop::Rules rules =
        drop::Setup{round % 2 == 0 ? drop::Rules::skku() : drop::Rules::tetromino(),
                    {},
                    Size{40, random.between(4, 12)},
                    {},
                    true}
            .resolve();
    drop::RunOptions options{{drop::read_pieces(Source::from_text(drop::piece_file(rules))),
                              {},
                              Size{40, rules.columns},
                              {},
                              true}};
    ASSERT_EQ(drop::piece_file(*options.setup.base), drop::piece_file(rules));
    std::vector<drop::Move> moves(random.below(10));
    for (drop::Move& move : moves) {
      move.piece = random.below(rules.pieces.size());
      move.column = random.below(rules.columns + 1 - rules.pieces[move.piece].shape.width());
    }
    const drop::Well well = drop::play(rules, moves);
    std::optional<drop::Well> replayed;
    drop::run(
        Source::from_text(drop::counted_game(rules, moves)),
        [&](const drop::GameResult& game) { replayed = *game.well; }, options);
    ASSERT_EQ(replayed, well);
    ASSERT_EQ(drop::Well(rules, drop::read_stack(Source::from_text(well.to_string()))), well);
  }
}

}  // namespace
}  // namespace settle
