// Reading a legend, such as "box=#,wall=X,hole=o", and recognising a board that is written in one.
#include <optional>
#include <string>
#include <string_view>

#include "base/ascii.hpp"
#include "base/quote.hpp"
#include "settle/source.hpp"
#include "settle/tilt.hpp"
#include "text/scanner.hpp"
#include "tilt/model/roles.hpp"

namespace settle::tilt {
namespace {

constexpr const char* kLegendMend = "write it like box=#,wall=X,hole=o";

std::optional<Role> role_named(std::string_view name) {
  if (same_ignoring_case(name, "box")) return Role::kBox;
  if (same_ignoring_case(name, "wall")) return Role::kWall;
  if (same_ignoring_case(name, "hole")) return Role::kHole;
  if (same_ignoring_case(name, "empty")) return Role::kEmpty;
  return std::nullopt;
}

/// Adds one "ROLE=SYMBOLS" to the legend.
void add_legend_entry(const text::Field& entry, const text::Scanner& scanner, Legend& legend) {
  const std::size_t equals = entry.text.find('=');
  const std::optional<Role> role = role_named(entry.text.substr(0, equals));
  const bool has_symbols = equals != std::string::npos && equals + 1 < entry.text.size();
  if (!role || !has_symbols) {
    scanner.fail(entry.spot,
                 quote(entry.text) + " is not box=, wall=, hole= or empty= and a symbol",
                 kLegendMend);
  }
  symbols_for(*role, legend) += entry.text.substr(equals + 1);
}

}  // namespace

Legend parse_legend(std::string_view text) {
  Legend legend;
  text::Scanner scanner = text::scan(text, argument_names::kLegend);
  while (true) {
    const text::Field entry = scanner.next_field();
    if (entry.text.empty()) break;
    add_legend_entry(entry, scanner, legend);
  }
  if (scanner.peek() != text::kEnd) scanner.fail_expecting("one line", kLegendMend);

  check_legend(legend);
  return legend;
}

bool is_written_board(std::string_view argument, const Legend& legend) {
  // The legend's symbols are translated to usual ones, for the test that knows no legend. Letters
  // are left alone, since they are just as likely in a file's name.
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

}  // namespace settle::tilt
