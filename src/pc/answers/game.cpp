// Replays an order of tiles in a well, and draws each move as a board and as a page of a fumen.
#include "pc/answers/game.hpp"

#include <algorithm>
#include <cassert>
#include <utility>
#include <vector>

#include "pc/answers/drawing.hpp"
#include "pc/fumen/board.hpp"
#include "pc/search/order.hpp"

namespace settle::pc {
namespace {

/// A fumen places a piece by its orientation and centre. Any orientation with the right shape gives
/// the same cells, so this takes the first.
fumen::Piece fumen_piece(const PieceSet& set, const Lock& lock) {
  const std::size_t piece = set.shapes[lock.shape].piece;
  const std::vector<Orientation>& orientations = set.pieces[piece].orientations;
  const auto has_shape = [&](const Orientation& one) { return one.shape == lock.shape; };
  const auto orientation = std::find_if(orientations.begin(), orientations.end(), has_shape);
  assert(orientation != orientations.end());

  return {.name = set.letter(piece),
          .turns = static_cast<int>(orientation - orientations.begin()),
          .x = static_cast<int>(lock.x) - orientation->corner.x,
          .y = static_cast<int>(lock.y) - orientation->corner.y};
}

/// The board that a page leaves for the next. Unlike a Well, it keeps the colours of the pieces.
std::vector<std::string> board_after(const fumen::Page& page) {
  fumen::Board board(page);
  board.advance(page);
  return board.rows();
}

/// `board` without its empty top rows, as a page has it.
std::vector<std::string> as_page_board(std::vector<std::string> board) {
  return fumen::Board(fumen::Page{.board = std::move(board)}).rows();
}

Move move_of(const PieceSet& set, const Drawing& drawing, const Stack& stack, const Lock& lock,
             bool presses_hold) {
  // A move is shown in the well as it is then, so that stack stands in for the field.
  const std::size_t height = set.shapes[lock.shape].cells.height();
  const Tile tile{.shape = static_cast<std::uint32_t>(lock.shape),
                  .x = static_cast<std::uint32_t>(lock.x),
                  .rows = bits::low_bits(height) << lock.y};

  Placement placement = placement_of(set, tile);
  return {.piece = std::move(placement.piece),
          .hold = presses_hold,
          .cells = std::move(placement.cells),
          .board = drawing.board_of(stack, std::span(&tile, 1))};
}

}  // namespace

std::optional<Game> game_of(const Job& job, std::span<const Tile> tiles, const Queue& queue) {
  const std::optional<std::vector<OrderStep>> steps = find_order(job, tiles, queue);
  if (!steps) return std::nullopt;

  const PieceSet& set = job.rules.set;
  const Drawing drawing(job);
  Game game{.solution = drawing.solution_of(tiles, /*covers=*/1), .queue = queue_text(set, queue)};
  std::vector<fumen::Page> pages;
  Well well = job.target.well_at_start();
  for (const OrderStep step : *steps) {
    const Well before = well;
    const Lock lock = before.lock_of(tiles[step.tile]);
    well.set_to_move(set, before, lock);

    game.moves.push_back(move_of(set, drawing, before.stack(), lock, step.presses_hold));
    if (!drawing.has_fumens()) continue;
    pages.push_back({.board = pages.empty() ? as_page_board(drawing.board_of(before.stack(), {}))
                                            : board_after(pages.back()),
                     .piece = fumen_piece(set, lock),
                     .comment = step.presses_hold ? "hold" : ""});
  }
  assert(well.is_cleared());

  // With no moves there are no pages, and the game's fumen is that of the solution, if it has one.
  game.fumen = pages.empty() ? game.solution.fumen : fumen::encode(pages);
  return game;
}

}  // namespace settle::pc
