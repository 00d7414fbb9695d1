// Parsing a size line, and telling it from a row of 0 and 1.
#include "text/size_line.hpp"

#include <algorithm>
#include <cstddef>
#include <vector>

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"
#include "text/heading.hpp"

namespace settle::text {
namespace {

/// The fields of the line, with "2x3" and "2 x 3" both taken apart as "2" and "3".
std::vector<std::string_view> split_size(std::string_view line) {
  std::vector<std::string_view> fields = split_fields(line);
  if (fields.size() == 3 && fields[1] == "x") return {fields[0], fields[2]};
  if (fields.size() == 1 && contains(fields[0], 'x')) {
    const std::size_t cross = fields[0].find('x');
    return {fields[0].substr(0, cross), fields[0].substr(cross + 1)};
  }
  return fields;
}

/// Whether a spreadsheet's separators in the line make more fields than the `filled` ones.
bool has_blank_field(std::string_view line, std::size_t filled) {
  const auto separators =
      std::count_if(line.begin(), line.end(), [](char symbol) { return contains(",;\t", symbol); });
  return static_cast<std::size_t>(separators) >= filled;
}

/// Whether a lone number must be a row of bits, perhaps with a slip in it. No size starts with 0 or
/// has so many digits.
bool is_run_of_bits(std::string_view digits) {
  constexpr std::size_t kMostDigitsOfSize = 8;
  return any_is(digits, is_bit) && (digits[0] == '0' || digits.size() > kMostDigitsOfSize);
}

}  // namespace

std::optional<SizeLine> parse_size_line(std::string_view line) {
  const std::vector<std::string_view> fields = split_size(line);
  if (fields.empty() || fields.size() > 2) return std::nullopt;
  const std::optional<std::uint64_t> first = parse_natural(fields.front());
  const std::optional<std::uint64_t> last = parse_natural(fields.back());
  if (!first || !last) return std::nullopt;

  SizeLine size{.rows = *first};
  std::string digits(fields[0]);
  if (fields.size() == 2) {
    size.columns = last;
    digits += fields[1];
  } else if (is_run_of_bits(digits)) {
    return std::nullopt;
  }
  if (contains(line, 'x') || !all_are(digits, is_bit)) return size;

  // The line holds only bits. As a row, it has them all in one field or each in its own.
  const bool has_a_bit_per_field = digits.size() == fields.size();
  if (has_a_bit_per_field && has_blank_field(line, fields.size())) return std::nullopt;
  if (has_a_bit_per_field || fields.size() == 1) size.as_row = digits;
  return size;
}

bool is_really_a_row(const SizeLine& size, const bits::SymbolGrid& cells, bool cells_are_spaced,
                     const GridFormat& format) {
  if (size.as_row.size() != cells.columns()) return false;

  const auto cannot_join_bits = [&](char symbol) {
    return format.counts_as_letter(symbol) || (symbol == '#' && !format.lettered);
  };
  const bool has_bits = any_is(cells.palette(), is_bit);
  if (!has_bits && any_is(cells.palette(), cannot_join_bits)) return false;

  // The line fits as a row. It is still a size if it is right as one and is spelled unlike the
  // rows, as "1" is above dots, or "10" above rows such as "0 1".
  const bool is_spelled_like_the_rows = has_bits && (!cells_are_spaced || size.columns);
  return is_spelled_like_the_rows || size.rows != cells.rows();
}

void check_size(const SizeLine& size, const Grid& grid) {
  const std::size_t rows = grid.cells ? grid.cells->rows() : 0;
  const std::size_t columns = grid.cells ? grid.cells->columns() : 0;
  if (size.rows == rows && size.columns.value_or(columns) == columns) return;

  std::string stated = counted(size.rows, "row");
  if (size.columns) stated += " of " + counted(*size.columns, "cell");
  throw InputError(formatted("the size line says {}, but the board has {} of {}", stated,
                             counted(rows, "row"), counted(columns, "cell")),
                   "correct the line or remove it; if it is a row, spell it like the others",
                   size.place);
}

}  // namespace settle::text
