#include "pc/answers/drawing.hpp"

#include "pc/fumen/board.hpp"
#include "pc/search/orders.hpp"

namespace settle::pc {
namespace {

fumen::Piece fumen_piece(const PieceSet& set, const Tile& tile) {
  const std::size_t piece = set.figures[tile.figure].piece;
  const std::vector<Orientation>& turns = set.pieces[piece].orientations;
  const auto turn = std::find_if(turns.begin(), turns.end(),
                                 [&](const Orientation& one) { return one.figure == tile.figure; });
  return {set.letter(piece), static_cast<int>(turn - turns.begin()),
          static_cast<int>(tile.x) - turn->corner.x,
          static_cast<int>(bits::lowest_one(tile.rows)) - turn->corner.y};
}

}  // namespace

bool Drawing::has_fumens() const {
  return set.is_usual && columns == fumen::kColumns && given.height <= fumen::kRows;
}

std::vector<std::string> Drawing::board_of(const Stack& stack, std::span<const Tile> tiles) const {
  std::vector<std::string> board(stack.height, std::string(columns, '.'));
  const auto paint = [&](std::size_t y, Row cells, char symbol) {
    bits::for_each_one(&cells, 1, [&](std::size_t x) { board[stack.height - 1 - y][x] = symbol; });
  };
  for (std::size_t y = 0; y < stack.height; ++y) paint(y, stack.rows[y], '#');
  for (const Tile& tile : tiles) {
    for_each_row(set, tile, [&](std::size_t y, Row cells) {
      paint(y, cells, set.letter(set.figures[tile.figure].piece));
    });
  }
  return board;
}

Solution Drawing::solution_of(std::span<const Tile> tiles, std::uint64_t covers) const {
  Solution solution{{}, board_of(given, tiles), covers};
  for (const Tile& tile : tiles) solution.placements.push_back(placement_of(set, tile));
  if (has_fumens()) solution.fumen = fumen::encode({{solution.board}});
  return solution;
}

std::size_t Solutions::size() const { return data_ ? data_->tiles_and_covers.size() : 0; }

Solution Solutions::at(std::size_t index) const {
  if (index >= size()) throw std::out_of_range("no such solution");
  return data_->drawing.solution_of(data_->tiles_and_covers[index].first,
                                    data_->tiles_and_covers[index].second);
}

std::optional<Game> game_of(const Job& job, std::span<const Tile> tiles, const Queue& queue) {
  OrderFinder finder(job);
  const auto steps = finder.order_for(tiles, queue);
  if (!steps) return std::nullopt;
  const Drawing drawing(job);
  Game game{{}, drawing.solution_of(tiles, 1), {}, job.text_of(queue)};
  std::vector<fumen::Page> pages;
  Word placed = 0;
  for (const OrderFinder::Step step : *steps) {
    Stack stack;
    Word rows_left = 0;
    finder.build_stack(placed, stack, rows_left);
    placed |= Word{1} << step.tile;
    Tile now = tiles[step.tile];
    now.rows = bits::low_bits(bits::count_ones(now.rows))
               << bits::count_ones(rows_left & bits::low_bits(bits::lowest_one(now.rows)));
    Placement placement = placement_of(job.set, now);
    game.moves.push_back({std::move(placement.piece), step.hold, std::move(placement.cells),
                          drawing.board_of(stack, {&now, 1})});
    if (!drawing.has_fumens()) continue;
    fumen::Board board(pages.empty() ? fumen::Page{drawing.board_of(stack, {})} : pages.back());
    if (!pages.empty()) board.advance(pages.back());
    pages.push_back({.board = board.rows(),
                     .piece = fumen_piece(job.set, now),
                     .comment = step.hold ? "hold" : ""});
  }
  if (drawing.has_fumens()) game.fumen = pages.empty() ? game.solution.fumen : fumen::encode(pages);
  return game;
}

}  // namespace settle::pc
