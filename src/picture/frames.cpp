
#include <algorithm>
#include <array>
#include <utility>

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"
#include "base/word.hpp"
#include "search/budget_tracker.hpp"
#include "settle/pc.hpp"
#include "settle/picture.hpp"

namespace settle {
namespace {

constexpr std::size_t kMostRows = 100;
constexpr std::size_t kMostPressFrames = 1000;

void append_row(Frame& frame, drop::Row cells, drop::Row fresh) {
  for (std::size_t column = 0; column < frame.size.columns; ++column) {
    const Ink box = bits::test_bit(&fresh, column) ? Ink::kFreshBox : Ink::kBox;
    frame.cells.push_back(bits::test_bit(&cells, column) ? Mark{box, '#'} : Mark{});
  }
}

/// `fresh` lists the new cells of the rows from `focus` up.
Frame frame_around(const drop::Well& well, std::vector<std::string> caption, std::size_t focus,
                   const std::vector<drop::Row>& fresh) {
  const std::size_t all_rows = std::max<std::size_t>(
      well.printed_rows() <= kMostRows ? well.printed_rows() : well.height(), 1);
  const std::size_t top = std::min(all_rows, std::max(focus + kMostRows / 2, kMostRows));
  Frame frame{std::move(caption), {std::min(top, kMostRows), well.columns()}};
  if (all_rows > kMostRows) {
    frame.caption.push_back(formatted("rows {}-{}", top - kMostRows + 1, top));
  }
  for (std::size_t row = top; row-- > top - frame.size.rows;) {
    append_row(frame, well.row(row),
               row >= focus && row - focus < fresh.size() ? fresh[row - focus] : 0);
  }
  return frame;
}

}  // namespace

Frame frame_of(const tilt::Board& board, std::string caption) {
  constexpr std::array kInkOfRole{Ink::kEmpty, Ink::kBox, Ink::kWall, Ink::kHole};
  Frame frame{{std::move(caption)}, board.size()};
  frame.cells.reserve(frame.size.rows * frame.size.columns);
  for (std::size_t row = 0; row < frame.size.rows; ++row) {
    for (std::size_t column = 0; column < frame.size.columns; ++column) {
      const tilt::Cell cell = board.at(row, column);
      frame.cells.push_back({kInkOfRole[static_cast<std::size_t>(cell.role)], cell.symbol});
    }
  }
  return frame;
}

tilt::Board trace(const tilt::Board& board, const tilt::Moves& moves, const FrameVisitor& visit,
                  const Budget& budget) {
  const bool unroll = moves.length() <= kMostPressFrames;
  tilt::Board current = board;
  BigInt presses;
  search::BudgetTracker tracker(budget);
  const auto step = [&](const tilt::Moves& part) {
    current = tilt::run(current, part, tracker.rest());
    presses = presses + part.length();
    visit(frame_of(current,
                   (part.length() == 1 ? presses.to_string() + ": " : "") + part.to_string()));
  };
  visit(frame_of(board, "start"));
  for (const tilt::Group& group : moves.groups) {
    if (group.presses.empty()) continue;
    if (!unroll && group.repeat > 1) {
      step({{group}});
      continue;
    }
    for (std::uint64_t loop = 0; group.repeat > loop; ++loop) {
      for (const tilt::Press press : group.presses) step({{tilt::Group{{press}}}});
    }
  }
  return current;
}

Frame frame_of(const drop::Step& step) {
  const drop::Piece& piece = step.rules.pieces[step.move.piece];
  std::vector<std::string> caption{
      formatted("{}: {} at {}", step.number, piece.name, step.move.column)};
  if (step.landing.cleared != 0) {
    caption.push_back("clears " + std::to_string(bits::count_ones(step.landing.cleared)));
  }
  std::vector<drop::Row> fresh;
  for (std::size_t row = 0; row < piece.shape.height(); ++row) {
    if ((step.landing.cleared >> row & 1) == 0) {
      fresh.push_back(piece.shape.rows()[row] << step.move.column);
    }
  }
  return frame_around(step.well, std::move(caption), step.landing.row, fresh);
}

Frame frame_of(const drop::Well& well, std::string caption) {
  return frame_around(well, {std::move(caption)}, well.height(), {});
}

Frame frame_of(const drop::Piece& piece) {
  Frame frame{{piece.alias.empty() ? piece.name : piece.name + " or " + piece.alias},
              {piece.shape.height(), piece.shape.width()}};
  if (piece.stand_in) frame.caption.emplace_back("stand-in");
  for (std::size_t row = frame.size.rows; row-- > 0;) {
    append_row(frame, piece.shape.rows()[row], piece.stand_in ? ~drop::Row{0} : 0);
  }
  return frame;
}

Frame frame_of(const std::vector<std::string>& field, std::vector<std::string> caption) {
  Frame frame{std::move(caption), {field.size(), field.empty() ? 1 : field[0].size()}};
  for (const std::string& row : field) {
    if (row.size() != frame.size.columns) {
      throw InputError("the rows of this field differ in length");
    }
    for (const char symbol : row) {
      const Ink ink = contains(pc::kTetrominoes, symbol) ? Ink::kTetromino : Ink::kBox;
      frame.cells.push_back(symbol == '.' ? Mark{}
                                          : Mark{symbol == '#' ? Ink::kWall : ink, symbol});
    }
  }
  return frame;
}

}  // namespace settle
