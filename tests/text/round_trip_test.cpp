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
    // The first two roles are empty cells and boxes, which should be the commonest.
    const std::size_t roles = random.one_in(4) ? 4 : 2;
    const auto role = static_cast<tilt::Role>(random.below(roles));
    cells.push_back({role, role == tilt::Role::kBox ? random.pick(colours) : '.'});
  }
  return tilt::Board::from_cells(size, cells);
}

TEST(RoundTrip, ListsOfBoards) {
  Random random(1);
  for (int round = 0; round < 500; ++round) {
    const tilt::Board alone = random_board(random, 1);
    ASSERT_EQ(tilt::parse_board(alone.to_string()), alone) << alone.to_string();

    const std::vector boards{random_board(random, 2), random_board(random, 2),
                             random_board(random, 2)};
    std::string text;
    for (const tilt::Board& board : boards) {
      text += round % 2 == 0 ? board.to_string('/') + '\n' : board.to_string() + "\n\n";
    }

    std::vector<tilt::Board> read;
    tilt::read_boards(Source::from_text(text), [&](const tilt::Board& board) {
      read.push_back(board);
      return true;
    });
    ASSERT_EQ(read, boards) << text;
  }
}

TEST(RoundTrip, PiecesGamesAndWells) {
  Random random(2);
  for (int round = 0; round < 100; ++round) {
    const Size size{.rows = 40, .columns = random.between(4, 12)};
    const drop::Rules pieces = round % 2 == 0 ? drop::Rules::skku() : drop::Rules::tetromino();
    const drop::Rules rules =
        drop::Setup{.base = pieces, .size = size, .plays_stand_ins = true}.resolve();

    const drop::Rules read_back = drop::read_pieces(Source::from_text(drop::piece_file(rules)));
    ASSERT_EQ(drop::piece_file(read_back), drop::piece_file(rules));

    std::vector<drop::Move> moves(random.below(10));
    for (drop::Move& move : moves) {
      move.piece = random.below(rules.pieces.size());
      move.column = random.below(rules.columns + 1 - rules.pieces[move.piece].shape.width());
    }
    const drop::Well well = drop::play(rules, moves);

    const drop::RunOptions options{
        .setup = {.base = read_back, .size = size, .plays_stand_ins = true}};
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
