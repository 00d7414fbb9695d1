// The drop game: a rigid block falls straight down and stops at first contact, then every full row
// goes.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "settle/budget.hpp"
#include "settle/count.hpp"
#include "settle/error.hpp"
#include "settle/size.hpp"
#include "settle/source.hpp"

namespace settle::drop {

inline constexpr std::size_t kMaxColumns = 64;
inline constexpr std::size_t kMaxRows = 20'000'000;
inline constexpr std::size_t kMaxShapeSide = 16;

/// The cells of one row: bit c is column c, counted from the left. Lists of rows start at the
/// floor.
using Row = std::uint64_t;

/// The cells of a block. They may be disconnected, but no row or column of the shape is empty.
class Shape {
 public:
  /// Throws InputError if a row or column is empty, or a side is over kMaxShapeSide.
  explicit Shape(std::vector<Row> rows);

  const std::vector<Row>& rows() const { return rows_; }
  std::size_t height() const { return rows_.size(); }
  std::size_t width() const { return width_; }
  /// This and the next two take any index below kMaxShapeSide, and give 0 outside the shape.
  Row row(std::size_t index) const { return padded_rows_[index]; }
  /// How many rows of the shape lie under the lowest cell of a column.
  std::size_t bottom(std::size_t column) const { return bottoms_[column]; }
  /// How many rows of the shape lie under the highest cell of a column, or beside it.
  std::size_t top(std::size_t column) const { return tops_[column]; }
  /// Bit i is set if the shape's own landing can complete its row i. Nothing lies above a block
  /// that has just landed, so that row must pass through or under every column of the shape.
  std::uint32_t completable_rows() const;

  /// Top row first, as in "#./#./##".
  std::string to_string() const;

  friend bool operator==(const Shape& left, const Shape& right) {
    return left.rows_ == right.rows_;
  }

 private:
  std::vector<Row> rows_;
  std::size_t width_ = 0;
  std::array<std::uint16_t, kMaxShapeSide> padded_rows_{};
  std::array<std::uint8_t, kMaxShapeSide> bottoms_{};
  std::array<std::uint8_t, kMaxShapeSide> tops_{};
};

struct Piece {
  std::string name;
  Shape shape;
  /// Whether the shape is a guess, as those of SKKU-tris blocks 2 and 6 are.
  bool stand_in = false;
  /// A second name that plays the same piece; may be empty.
  std::string alias{};
};

/// Reads "NAME=SHAPE", such as "2=.#/.#/##". Errors call it `name`. Throws InputError.
Piece parse_piece(std::string_view text, std::string name = "<piece>");

/// A set of pieces and the well that they fall into.
struct Rules {
  std::vector<Piece> pieces{};
  std::size_t columns = 10;
  /// Without a ceiling the stack may grow to kMaxRows.
  std::optional<std::size_t> ceiling = 20;
  /// Without it, a game or a search that plays a stand-in is refused, since its answer would rest
  /// on a guess.
  bool plays_stand_ins = false;

  static Rules skku();
  static Rules tetromino();

  /// The index of the piece with this name or alias, in either letter case.
  std::optional<std::size_t> find(std::string_view name) const;
  /// Whether the piece's shape is known, or else the guess was asked for.
  bool can_play(const Piece& piece) const { return !piece.stand_in || plays_stand_ins; }
};

/// Reads a piece file, one "NAME = SHAPE" a line, into rules with a 20x10 well. Throws InputError.
Rules read_pieces(Source source);
/// The pieces as a piece file.
std::string piece_file(const Rules& rules);

/// How a user chose the rules.
struct Setup {
  /// Without it, the first piece played picks the set: skku for a digit, tetromino for a letter.
  std::optional<Rules> base{};
  /// Added to the set, or replacing its pieces of the same names.
  std::vector<Piece> pieces{};
  std::optional<Size> size{};
  /// Each replaces the stand-in of its name, if the set has one, and is otherwise left out.
  std::vector<Piece> real_shapes{};
  /// Sets Rules::plays_stand_ins.
  bool plays_stand_ins = false;

  /// The rules of a game that starts with the piece `first_name`. Throws InputError if the size is
  /// past a limit.
  Rules resolve(std::string_view first_name = {}) const;
};

/// Cells that sit on the floor of a well. The default is the empty stack, which fits any width.
struct Stack {
  std::size_t columns = 0;
  std::vector<Row> rows{};
  /// What errors call it.
  std::string name = "<stack>";
};

/// Reads a board that holds no full row: of 1 and 0, of # and ., or of X, piece letters and _.
/// Throws InputError.
Stack read_stack(Source source);

struct Landing {
  /// The row, from 0 at the floor, where the bottom of the block stopped.
  std::size_t row = 0;
  /// Bit i is set if row `row + i` was cleared.
  std::uint32_t cleared = 0;
};

class Well {
 public:
  /// Throws InputError if `start` does not fit the rules or holds a full row.
  explicit Well(const Rules& rules, const Stack& start = {});
  Well(const Well& other);
  Well(Well&& other) noexcept;
  Well& operator=(const Well& other);
  Well& operator=(Well&& other) noexcept;
  ~Well();

  /// Drops a block with its leftmost cells in `column`. If it is over the side, or would leave the
  /// stack above the ceiling, nothing changes and nothing is returned. At worst logarithmic in the
  /// height, amortised.
  std::optional<Landing> drop(const Shape& shape, std::size_t column);

  /// The row where the bottom of that block would stop, ceiling or not. Throws std::out_of_range if
  /// it is over the side.
  std::size_t landing_row(const Shape& shape, std::size_t column) const;
  /// One more than the row of a column's highest cell, or 0. Throws std::out_of_range.
  std::size_t column_height(std::size_t column) const;

  std::size_t columns() const;
  std::optional<std::size_t> ceiling() const;
  std::size_t height() const;
  /// The number of rows cleared so far.
  std::uint64_t lines() const;
  /// The cells `index` rows above the floor; empty above the stack.
  Row row(std::size_t index) const;
  /// The same row as 1 and 0.
  std::string row_text(std::size_t index) const;
  /// How many rows a printed board has: up to the ceiling, or without one the height.
  std::size_t printed_rows() const;
  /// The printed board: top row first, a line break after each.
  std::string to_string() const;

  /// Equal wells have the same size and cells, whatever they have cleared.
  friend bool operator==(const Well& left, const Well& right);
  std::size_t hash() const;

  /// For the library's own use: puts `rows` in place of all from row `floor` up, after `lines` more
  /// have been cleared.
  void replace_top(std::size_t floor, std::span<const Row> rows, std::uint64_t lines);

 private:
  class State;
  std::unique_ptr<State> state_;
};

struct Move {
  /// An index into Rules::pieces.
  std::size_t piece = 0;
  std::size_t column = 0;

  friend bool operator==(const Move&, const Move&) = default;
};

/// The moves as a counted game: their number, then one "NAME COLUMN" a line.
std::string counted_game(const Rules& rules, const std::vector<Move>& moves);

enum class GameForm { kCounted, kList };

struct GameResult {
  GameForm form = GameForm::kCounted;
  std::size_t height = 0;
  std::uint64_t lines = 0;
  /// The final board, valid during the call. It is always there for a counted game, and for list
  /// games if RunOptions::wells is set.
  const Well* well = nullptr;
};

struct Step {
  /// From 1 in each game.
  std::uint64_t number = 0;
  const Rules& rules;
  Move move;
  Landing landing;
  /// The board after the move.
  const Well& well;
};

/// The well after the moves. Throws InputError at the first that is not legal.
Well play(const Rules& rules, const std::vector<Move>& moves, const Stack& start = {},
          const std::function<void(const Step&)>& on_step = {});

struct RunOptions {
  Setup setup{};
  Stack start{};
  /// Turn it off when heights and cleared rows are enough: list games then run several times
  /// faster.
  bool wells = true;
  std::function<void(const Step&)> on_step{};
  /// Called, like `on_game`, when the list games at hand have been delivered and more may be waited
  /// for.
  std::function<void()> on_pause{};
  /// It covers the reading too, and counts the well as its memory.
  Budget budget{};
};

/// Plays a counted game, or one list game a line, in memory that follows the board and not the
/// text. `on_game` is called in order and one call at a time, though perhaps from another thread.
/// Throws InputError at the first bad game, and SearchStopped.
void run(Source source, const std::function<void(const GameResult&)>& on_game,
         const RunOptions& options = {});

/// Blocks to be dropped in order, with the columns left open.
struct Problem {
  Rules rules{};
  /// Indexes into rules.pieces.
  std::vector<std::size_t> queue{};
  Stack start{};
  Stack target{};
};

/// Reads a queue, "I,Q,L" or "IQL", into a problem with an empty start and target. Throws
/// InputError.
Problem read_queue(Source source, const Setup& setup = {});

/// How many sequences of columns end on the target.
Count count_games(const Problem& problem, const CountOptions& options = {});

/// One game that ends on the target, or nothing if there is none.
std::optional<std::vector<Move>> solve(const Problem& problem, const Budget& budget = {});

struct LowestGame {
  std::vector<Move> moves{};
  std::size_t height = 0;
  /// Set if the budget ended before the game was proved lowest.
  std::optional<SearchStopped> stopped{};
};

/// A game whose final stack is as low as possible, or nothing if the queue cannot be played. The
/// target is ignored. Throws SearchStopped only if the budget ends before any game is found, which
/// takes a ceiling that is hard to keep.
std::optional<LowestGame> solve_lowest(const Problem& problem, const Budget& budget = {});

}  // namespace settle::drop

template <>
struct std::hash<settle::drop::Well> {
  std::size_t operator()(const settle::drop::Well& well) const { return well.hash(); }
};
