// Reading tilt boards and their legends.
#include <array>
#include <utility>

#include "base/ascii.hpp"
#include "base/quote.hpp"
#include "text/grid_reader.hpp"
#include "tilt/model/board_data.hpp"

namespace settle::tilt {
namespace {

constexpr std::string_view kLegendExample = "write it like box=#,wall=X,hole=o";

text::GridFormat format_for(const Legend& legend, bool lettered) {
  return {.symbols = ".+@#*01ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz" + all_symbols(legend),
          .symbols_mend = "use . for empty, # or a letter for a box, + for a wall and @ for a hole",
          .symbols_fault = Fault::kUnknownSymbol,
          .largest = {kMaxSide, kMaxSide},
          .counts_as_letter = [legend](char symbol) { return counts_as_letter(symbol, legend); },
          .lettered = lettered || contains(legend.wall, '#')};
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
      throw InputError(quote(symbol) + " means nothing on a board " + kKinds[static_cast<std::size_t>(family)], mend,
                       grid.sightings[code], diagnosis);
    }
    if (is_digit(symbol) && has_plain_hash && !role_in_legend(symbol, legend)) {
      throw InputError(quote(symbol) + " and '#' belong to different spellings of a board", mend, grid.sightings[code],
                       diagnosis);
    }
    roles.push_back(*role);
  }
  return roles;
}

void note_surprises(const text::Scanner& scanner, const std::string& palette, Family family) {
  std::string readings;
  if (family != Family::kNoLetters && contains(palette, '#')) readings = "# as a wall";
  if (family == Family::kColours && contains(palette, 'O'))
    readings += readings.empty() ? "O as a hole" : " and O as a hole";
  if (readings.empty()) return;
  scanner.note(escape(scanner.name()) + " has letters, so it is read with " + readings, {Fault::kRolesAssumed});
}

Board read(Source source, const Legend& legend, std::optional<Family> known_family) {
  text::Scanner scanner(std::move(source));
  text::Grid grid =
      text::read_grid(scanner, format_for(legend, known_family.value_or(Family::kNoLetters) != Family::kNoLetters));
  if (!grid.cells) scanner.fail(scanner.spot(), "there is no board here", "write one row a line, such as #.. and ##.");
  const Family family = known_family.value_or(family_of(grid.cells->palette(), legend));
  std::vector<Role> roles = roles_of(grid, family, legend);
  if (!known_family && all_symbols(legend).empty()) note_surprises(scanner, grid.cells->palette(), family);
  return make_board({std::move(*grid.cells), std::move(roles), legend, family});
}

}  // namespace

Legend parse_legend(std::string_view text) {
  Legend legend;
  text::Scanner scanner = text::scan(text, argument_names::kLegend);
  for (text::Field entry = scanner.next_field(); !entry.text.empty(); entry = scanner.next_field()) {
    const std::size_t equals = entry.text.find('=');
    const std::string role = upper_case(entry.text.substr(0, equals));
    std::string* symbols = nullptr;
    if (role == "BOX") symbols = &legend.box;
    if (role == "WALL") symbols = &legend.wall;
    if (role == "HOLE") symbols = &legend.hole;
    if (role == "EMPTY") symbols = &legend.empty;
    if (symbols == nullptr || equals == std::string::npos || equals + 1 == entry.text.size()) {
      scanner.fail(entry.spot, quote(entry.text) + " is not box=, wall=, hole= or empty= and a symbol",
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
  return read(std::move(source), legend, std::nullopt);
}

Board parse_board(std::string_view text, const Legend& legend) {
  return read_board(Source::from_text(std::string(text), "<board>"), legend);
}

Board read_target(Source source, const Board& start) {
  const std::string name = source.name;
  Board target = read(std::move(source), start.data().legend, start.data().family);
  check_same_layout(start, target, name);
  return target;
}

}  // namespace settle::tilt
