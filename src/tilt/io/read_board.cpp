// Reading tilt boards and their legends.
#include <array>
#include <utility>

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"
#include "text/grid_reader.hpp"
#include "tilt/model/board_data.hpp"
#include "tilt/model/doubts.hpp"

namespace settle::tilt {
namespace {

constexpr std::string_view kLegendExample = "write it like box=#,wall=X,hole=o";

std::string empties_under(const Legend& legend) {
  std::string empties = legend.empty;
  for (const char usual : {'.', '0'}) {
    empties += role_in_legend(usual, legend) ? "" : std::string(1, usual);
  }
  return empties;
}

text::GridFormat format_for(const Legend& legend, bool lettered) {
  return {.symbols =
              ".+@#*01ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz" + all_symbols(legend),
          .symbols_mend = "use . for empty, # or a letter for a box, + for a wall and @ for a hole",
          .symbols_fault = Fault::kUnknownSymbol,
          .largest = {kMaxSide, kMaxSide},
          .counts_as_letter = [legend](char symbol) { return counts_as_letter(symbol, legend); },
          .lettered = lettered || contains(legend.wall, '#'),
          .empties = empties_under(legend),
          .named_symbols = all_symbols(legend)};
}

std::vector<Role> roles_of(const text::Grid& grid, Family family, const Legend& legend) {
  const std::string& palette = grid.cells->palette();
  const bool has_plain_hash = contains(palette, '#') && !role_in_legend('#', legend);
  std::vector<Role> roles;
  for (std::size_t code = 0; code < palette.size(); ++code) {
    const char symbol = palette[code];
    const std::optional<Role> role = role_of(symbol, family, legend);
    const std::string mend = "correct the cell";
    const Diagnosis diagnosis{Fault::kSymbolWithoutRole, {std::string(1, symbol)}};
    if (!role) {
      constexpr std::array kKinds{"without letters", "whose only letter is O", "with letters"};
      throw InputError(
          quote(symbol) + " means nothing on a board " + kKinds[static_cast<std::size_t>(family)],
          mend, grid.sightings[code], diagnosis);
    }
    if (is_digit(symbol) && has_plain_hash && !role_in_legend(symbol, legend)) {
      throw InputError(quote(symbol) + " and '#' belong to different spellings of a board", mend,
                       grid.sightings[code], diagnosis);
    }
    roles.push_back(*role);
  }
  return roles;
}

void refuse_doubts(const text::Grid& grid, const Legend& legend) {
  const std::string& palette = grid.cells->palette();
  const std::optional<Doubt> doubt = find_doubt(*grid.cells, palette, legend);
  if (!doubt) return;
  throw InputError(formatted("on this board {} could be {}", quote(doubt->symbol), doubt->readings),
                   "write + for a wall, @ for a hole and any letter but O for a box",
                   grid.sightings[palette.find(doubt->symbol)],
                   {Fault::kSymbolInDoubt, {doubt->usual_legend, doubt->other_legend}});
}

/// Other puzzles spell walls and holes with these symbols, so their roles here are worth a word.
void note_surprises(const text::Scanner& scanner, const std::string& palette, Family family,
                    const Legend& legend) {
  std::string readings;
  const auto add = [&](char symbol, const std::string& reading) {
    if (contains(palette, symbol) && !role_in_legend(symbol, legend)) {
      readings += (readings.empty() ? "" : " and ") + reading;
    }
  };
  if (family != Family::kNoLetters) add('#', "# as a wall");
  if (role_of('O', family, legend) == Role::kHole) add('O', "O as a hole");
  add('*', "'*' as a wall");
  for (const char letter : {'X', 'x', 'o'}) add(letter, quote(letter) + " as a box of that colour");
  if (!readings.empty()) {
    scanner.note(escape(scanner.name()) + " has letters, so it is read with " + readings,
                 {Fault::kRolesAssumed});
  }
}

/// Nothing if the grid has no rows.
std::optional<Board> board_of(text::Grid grid, const text::Scanner& scanner, Legend legend,
                              std::optional<Family> known_family = {}) {
  if (!grid.cells) return std::nullopt;
  if (contains(grid.cells->palette(), kWildcard) && !role_in_legend(kWildcard, legend)) {
    legend.box += kWildcard;
  }
  const Family family = known_family.value_or(family_of(grid.cells->palette(), legend));
  std::vector<Role> roles = roles_of(grid, family, legend);
  if (!known_family) {
    refuse_doubts(grid, legend);
    note_surprises(scanner, grid.cells->palette(), family, legend);
  }
  return make_board({std::move(*grid.cells), std::move(roles), legend, family});
}

std::optional<Board> next_target(text::Scanner& scanner, const Board& start, bool is_one_of_many) {
  text::GridFormat format = format_for(start.legend(), start.data().family != Family::kNoLetters);
  format.is_one_of_many = is_one_of_many;
  format.symbols += kWildcard;
  std::optional<Board> target =
      board_of(text::read_grid(scanner, format), scanner, start.legend(), start.data().family);
  if (target) check_same_layout(start, *target, scanner.name());
  return target;
}

[[noreturn]] void fail_without_board(const text::Scanner& scanner) {
  scanner.fail(scanner.spot(), "there is no board here",
               "write one row a line, such as #.. and ##.");
}

Board required(std::optional<Board> board, const text::Scanner& scanner) {
  if (!board) fail_without_board(scanner);
  return std::move(*board);
}

/// Nothing if the text has no more rows.
std::optional<StartAndTarget> next_pair(text::Scanner& scanner, const Legend& legend,
                                        bool is_one_of_many) {
  text::GridFormat format = format_for(legend, false);
  format.is_one_of_many = format.is_first_of_pair = true;
  const std::optional<Board> start = board_of(text::read_grid(scanner, format), scanner, legend);
  if (!start) return std::nullopt;
  const std::optional<Board> target = next_target(scanner, *start, is_one_of_many);
  if (!target) {
    scanner.fail(scanner.spot(), "no target follows the start", "add it after a blank line",
                 {Fault::kNoTarget});
  }
  return StartAndTarget{*start, *target};
}

/// The boards of one text, which must all be written in one way.
class BoardSeries {
 public:
  BoardSeries(text::Scanner& scanner, const text::GridFormat& format, const Legend& legend)
      : scanner_(scanner), format_(format), legend_(legend) {}

  /// Nothing after the last.
  std::optional<Board> next() {
    text::Grid grid =
        ahead_ ? *std::exchange(ahead_, std::nullopt) : text::read_grid(scanner_, format_);
    if (!grid.cells) return std::nullopt;
    if (grid.is_row_before_blank_line) refuse_double_spacing(grid);
    refuse_second_role(grid);
    return board_of(std::move(grid), scanner_, legend_);
  }

 private:
  void refuse_double_spacing(const text::Grid& row) {
    ahead_ = text::read_grid(scanner_, format_);
    if (!ahead_->cells || ahead_->cells->rows() != 1 ||
        ahead_->cells->columns() != row.cells->columns()) {
      return;
    }
    throw InputError(
        "rows with blank lines between them could be boards of one row, or one board",
        R"(remove the blank lines inside a board, and write a board of one row like ["#.."])",
        ahead_->sightings[0]);
  }

  /// A '#' is a wall beside letters and a box without them, but no one means both in one text.
  void refuse_second_role(const text::Grid& grid) {
    const std::string& palette = grid.cells->palette();
    if (!contains(palette, '#')) return;
    const std::optional<Role> role = role_of('#', family_of(palette, legend_), legend_);
    if (role_of_hash_ && role_of_hash_ != role) {
      throw InputError("'#' would be a wall on one of these boards and a box on another",
                       "write + for a wall", grid.sightings[palette.find('#')],
                       {Fault::kSymbolInDoubt, {"wall=#", "box=#"}});
    }
    role_of_hash_ = role;
  }

  text::Scanner& scanner_;
  const text::GridFormat& format_;
  const Legend& legend_;
  std::optional<text::Grid> ahead_;
  std::optional<Role> role_of_hash_;
};

}  // namespace

bool is_written_board(std::string_view argument, const Legend& legend) {
  const std::string filled = legend.box + legend.wall + legend.hole;
  std::string usual(argument);
  for (char& symbol : usual) {
    if (is_letter(symbol)) continue;
    if (contains(legend.empty, symbol)) {
      symbol = '.';
    } else if (contains(filled, symbol)) {
      symbol = '+';
    }
  }
  return settle::is_written_board(usual);
}

Legend parse_legend(std::string_view text) {
  Legend legend;
  text::Scanner scanner = text::scan(text, argument_names::kLegend);
  for (text::Field entry = scanner.next_field(); !entry.text.empty();
       entry = scanner.next_field()) {
    const std::size_t equals = entry.text.find('=');
    const std::string role = upper_case(entry.text.substr(0, equals));
    std::string* symbols = nullptr;
    if (role == "BOX") symbols = &legend.box;
    if (role == "WALL") symbols = &legend.wall;
    if (role == "HOLE") symbols = &legend.hole;
    if (role == "EMPTY") symbols = &legend.empty;
    if (symbols == nullptr || equals == std::string::npos || equals + 1 == entry.text.size()) {
      scanner.fail(entry.spot,
                   quote(entry.text) + " is not box=, wall=, hole= or empty= and a symbol",
                   std::string(kLegendExample));
    }
    *symbols += entry.text.substr(equals + 1);
  }
  if (scanner.peek() != text::kEnd) scanner.fail_expecting("one line", std::string(kLegendExample));
  check_legend(legend);
  return legend;
}

Board read_board(Source source, const Legend& legend) {
  check_legend(legend);
  text::Scanner scanner(std::move(source));
  return required(board_of(text::read_grid(scanner, format_for(legend, false)), scanner, legend),
                  scanner);
}

void read_boards(Source source, const BoardVisitor& visit, const Legend& legend) {
  check_legend(legend);
  text::Scanner scanner(std::move(source));
  text::GridFormat format = format_for(legend, false);
  format.is_one_of_many = true;
  BoardSeries series(scanner, format, legend);
  std::optional<Board> board = required(series.next(), scanner);
  while (board && visit(*board)) board = series.next();
}

StartAndTarget read_start_and_target(Source source, const Legend& legend) {
  check_legend(legend);
  text::Scanner scanner(std::move(source));
  std::optional<StartAndTarget> pair = next_pair(scanner, legend, false);
  if (!pair) fail_without_board(scanner);
  return std::move(*pair);
}

void read_starts_and_targets(Source source, const std::function<bool(const StartAndTarget&)>& visit,
                             const Legend& legend) {
  check_legend(legend);
  text::Scanner scanner(std::move(source));
  std::optional<StartAndTarget> pair = next_pair(scanner, legend, true);
  if (!pair) fail_without_board(scanner);
  while (pair && visit(*pair)) pair = next_pair(scanner, legend, true);
}

Board parse_board(std::string_view text, const Legend& legend) {
  return read_board(Source::from_text(std::string(text), "<board>"), legend);
}

Board read_target(Source source, const Board& start) {
  text::Scanner scanner(std::move(source));
  return required(next_target(scanner, start, false), scanner);
}

}  // namespace settle::tilt
