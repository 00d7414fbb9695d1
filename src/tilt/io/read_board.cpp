// Reading one board, a series of boards, or starts with their targets. The text layer finds each
// rectangle of symbols, and interpret_grid turns it into a board.
#include <optional>
#include <string>
#include <utility>

#include "base/ascii.hpp"
#include "settle/error.hpp"
#include "settle/tilt.hpp"
#include "text/grid_reader.hpp"
#include "tilt/io/interpret_grid.hpp"
#include "tilt/model/board_data.hpp"
#include "tilt/model/roles.hpp"

namespace settle::tilt {
namespace {

/// Whether a text holds a single board or pair, and so must end with it, or any number of them.
enum class BoardsInText { kOne, kMany };

/// Every symbol that has a role in some notation.
constexpr const char* kConventionalSymbols =
    ".+@#*01ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

std::string empty_symbols(const Legend& legend) {
  std::string symbols = legend.empty;
  for (const char usual : {'.', '0'}) {
    if (!role_in_legend(usual, legend)) symbols += usual;
  }
  return symbols;
}

text::GridFormat board_format(const Legend& legend, BoardsInText boards) {
  return {.symbols = kConventionalSymbols + all_symbols(legend),
          .symbols_mend = "use . for empty, # or a letter for a box, + for a wall and @ for a hole",
          .symbols_fault = Fault::kUnknownSymbol,
          .largest = {kMaxSide, kMaxSide},
          .counts_as_letter = [legend](char symbol) { return counts_as_letter(symbol, legend); },
          // If '#' is the wall, then the boxes are letters, and a first line of them is a row.
          .lettered = contains(legend.wall, '#'),
          .empties = empty_symbols(legend),
          .is_one_of_many = boards == BoardsInText::kMany,
          .named_symbols = all_symbols(legend)};
}

[[noreturn]] void fail_without_board(const text::Scanner& scanner) {
  scanner.fail(scanner.spot(), "there is no board here",
               "write one row a line, such as #.. and ##.");
}

/// Returns nothing if the text has no more rows.
std::optional<Board> next_target(text::Scanner& scanner, const Board& start, BoardsInText boards) {
  text::GridFormat format = board_format(start.legend(), boards);
  format.symbols += kWildcard;
  if (start.data().notation != Notation::kNoLetters) format.lettered = true;

  text::Grid grid = text::read_grid(scanner, format);
  if (!grid.cells) return std::nullopt;

  Board target = interpret_target_grid(std::move(grid), start);
  check_same_layout(start, target, scanner.name());
  return target;
}

/// Returns nothing if the text has no more rows.
std::optional<StartAndTarget> next_pair(text::Scanner& scanner, const Legend& legend,
                                        BoardsInText pairs) {
  // A start never ends its text, since its target follows.
  text::GridFormat format = board_format(legend, BoardsInText::kMany);
  format.is_first_of_pair = true;
  text::Grid grid = text::read_grid(scanner, format);
  if (!grid.cells) return std::nullopt;

  const Board start = interpret_grid(std::move(grid), legend, scanner);
  const std::optional<Board> target = next_target(scanner, start, pairs);
  if (!target) {
    scanner.fail(scanner.spot(), "no target follows the start", "add it after a blank line",
                 {Fault::kNoTarget});
  }
  return StartAndTarget{.start = start, .target = *target};
}

/// Reads the boards of one text in turn, with the checks that involve more than one of them.
class BoardSeries {
 public:
  BoardSeries(text::Scanner& scanner, const Legend& legend)
      : scanner_(scanner), legend_(legend), format_(board_format(legend, BoardsInText::kMany)) {}

  /// Returns nothing after the last board.
  std::optional<Board> next() {
    text::Grid grid = next_grid();
    if (!grid.cells) return std::nullopt;

    if (grid.is_row_before_blank_line) {
      lookahead_ = text::read_grid(scanner_, format_);
      refuse_double_spacing(grid, *lookahead_);
    }
    refuse_second_role_of_hash(grid);
    return interpret_grid(std::move(grid), legend_, scanner_);
  }

 private:
  text::Grid next_grid() {
    if (!lookahead_) return text::read_grid(scanner_, format_);

    text::Grid grid = std::move(*lookahead_);
    lookahead_.reset();
    return grid;
  }

  /// Two single rows of one length could be one board that was saved with a blank line after every
  /// row.
  static void refuse_double_spacing(const text::Grid& row, const text::Grid& next) {
    const bool next_is_like_row =
        next.cells && next.cells->rows() == 1 && next.cells->columns() == row.cells->columns();
    if (!next_is_like_row) return;

    throw InputError(
        "rows with blank lines between them could be boards of one row, or one board",
        R"(remove the blank lines inside a board, and write a board of one row like ["#.."])",
        next.sightings[0]);
  }

  /// A '#' is a wall beside letters and a box without them, but no one means both in one text.
  void refuse_second_role_of_hash(const text::Grid& grid) {
    const std::string& palette = grid.cells->palette();
    if (!contains(palette, '#')) return;

    const std::optional<Role> role = role_of('#', notation_of(palette, legend_), legend_);
    if (role_of_hash_ && role_of_hash_ != role) {
      throw InputError("'#' would be a wall on one of these boards and a box on another",
                       "write + for a wall", grid.sightings[palette.find('#')],
                       {Fault::kSymbolInDoubt, {"wall=#", "box=#"}});
    }
    role_of_hash_ = role;
  }

  text::Scanner& scanner_;
  const Legend& legend_;
  text::GridFormat format_;
  /// A grid that has been read early, for a check, and is the next to be returned.
  std::optional<text::Grid> lookahead_;
  /// The role of '#' on the boards so far, if any has had one.
  std::optional<Role> role_of_hash_;
};

}  // namespace

Board read_board(Source source, const Legend& legend) {
  check_legend(legend);
  text::Scanner scanner(std::move(source));

  text::Grid grid = text::read_grid(scanner, board_format(legend, BoardsInText::kOne));
  if (!grid.cells) fail_without_board(scanner);
  return interpret_grid(std::move(grid), legend, scanner);
}

Board parse_board(std::string_view text, const Legend& legend) {
  return read_board(Source::from_text(std::string(text), "<board>"), legend);
}

void read_boards(Source source, const BoardVisitor& visit, const Legend& legend) {
  check_legend(legend);
  text::Scanner scanner(std::move(source));
  BoardSeries series(scanner, legend);

  std::optional<Board> board = series.next();
  if (!board) fail_without_board(scanner);
  while (board) {
    const bool wants_more = visit(*board);
    if (!wants_more) return;
    board = series.next();
  }
}

Board read_target(Source source, const Board& start) {
  text::Scanner scanner(std::move(source));

  std::optional<Board> target = next_target(scanner, start, BoardsInText::kOne);
  if (!target) fail_without_board(scanner);
  return std::move(*target);
}

StartAndTarget read_start_and_target(Source source, const Legend& legend) {
  check_legend(legend);
  text::Scanner scanner(std::move(source));

  std::optional<StartAndTarget> pair = next_pair(scanner, legend, BoardsInText::kOne);
  if (!pair) fail_without_board(scanner);
  return std::move(*pair);
}

void read_starts_and_targets(Source source, const std::function<bool(const StartAndTarget&)>& visit,
                             const Legend& legend) {
  check_legend(legend);
  text::Scanner scanner(std::move(source));

  std::optional<StartAndTarget> pair = next_pair(scanner, legend, BoardsInText::kMany);
  if (!pair) fail_without_board(scanner);
  while (pair) {
    const bool wants_more = visit(*pair);
    if (!wants_more) return;
    pair = next_pair(scanner, legend, BoardsInText::kMany);
  }
}

}  // namespace settle::tilt
