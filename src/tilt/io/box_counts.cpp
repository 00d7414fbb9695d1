// The small languages in which families of puzzles are described.
#include "base/ascii.hpp"
#include "settle/census.hpp"
#include "text/scanner.hpp"

namespace settle::tilt {
namespace {

Range take_range(text::Scanner& scanner, std::string_view what, const std::string& mend) {
  const text::Spot start = scanner.spot();
  const std::size_t least = scanner.take_number(what, mend);
  const std::size_t most = scanner.accept('-') ? scanner.take_number(what, mend) : least;
  if (most < least) scanner.fail(start, "this range ends before it starts", mend);
  return {least, most};
}

/// Calls `take_count(scanner, colour)` after each "COLOUR=".
template <class TakeCount>
void read_colours(std::string_view text, const std::string& mend, const TakeCount& take_count) {
  text::Scanner scanner = text::scan(text, argument_names::kBoxes);
  scanner.skip_while(text::is_separator);
  do {
    if (!is_letter(scanner.peek())) scanner.fail_expecting("a letter for a colour", mend);
    const auto colour = static_cast<char>(scanner.peek());
    scanner.advance();
    scanner.skip_while(text::is_blank);
    if (!scanner.accept('=')) scanner.fail_expecting("'='", mend);
    take_count(scanner, colour);
    scanner.skip_while(text::is_separator);
  } while (scanner.peek() != text::kEnd);
}

}  // namespace

std::vector<BoxCount> parse_boxes(std::string_view text) {
  const std::string mend = "write it like G=2,B=3";
  std::vector<BoxCount> boxes;
  read_colours(text, mend, [&](text::Scanner& scanner, char colour) {
    boxes.push_back({colour, scanner.take_number("the number of boxes", mend)});
  });
  return boxes;
}

std::vector<BoxRange> parse_box_ranges(std::string_view text) {
  const std::string mend = "write it like G=1-2,B=3";
  std::vector<BoxRange> boxes;
  read_colours(text, mend, [&](text::Scanner& scanner, char colour) {
    boxes.push_back({colour, take_range(scanner, "the number of boxes", mend)});
  });
  return boxes;
}

Range parse_range(std::string_view text, std::string name) {
  const std::string mend = "write it like 4 or 0-6";
  text::Scanner scanner = text::scan(text, std::move(name));
  const Range range = take_range(scanner, "a number", mend);
  if (scanner.peek() != text::kEnd) scanner.fail_expecting("nothing after the range", mend);
  return range;
}

Position parse_position(std::string_view text, std::string name) {
  const std::string mend = "write ROW,COLUMN, counted from 0 at the top left";
  text::Scanner scanner = text::scan(text, std::move(name));
  const std::size_t row = scanner.take_number("a row", mend);
  if (!scanner.accept(',')) scanner.fail_expecting("','", mend);
  const std::size_t column = scanner.take_number("a column", mend);
  if (scanner.peek() != text::kEnd) scanner.fail_expecting("nothing after the column", mend);
  return {row, column};
}

}  // namespace settle::tilt
