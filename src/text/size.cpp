// The small languages of single arguments.
#include <algorithm>

#include "base/ascii.hpp"
#include "base/quote.hpp"
#include "settle/size.hpp"
#include "settle/tilt.hpp"
#include "text/scanner.hpp"

namespace settle {
namespace {

std::size_t read_number(text::Scanner& scanner, std::string_view what, const std::string& mend) {
  scanner.skip_while(text::is_blank);
  const auto number = parse_natural(scanner.take_while(is_digit).text);
  if (!number) scanner.fail_expecting(what, mend);
  scanner.skip_while(text::is_blank);
  return static_cast<std::size_t>(std::min<std::uint64_t>(*number, SIZE_MAX));
}

}  // namespace

Size parse_size(std::string_view text) {
  constexpr int kTimesSign = 0xD7;
  const std::string mend = "write ROWSxCOLUMNS, such as 20x10";
  text::Scanner scanner = text::scan(text, "--size");
  Size size;
  size.rows = read_number(scanner, "the number of rows", mend);
  if (!scanner.accept('x') && !scanner.accept('X') && !scanner.accept(kTimesSign)) scanner.fail_expecting("'x'", mend);
  size.columns = read_number(scanner, "the number of columns", mend);
  if (scanner.peek() != text::kEnd) scanner.fail_expecting("nothing after the size", mend);
  if (size.rows == 0 || size.columns == 0) scanner.fail({}, "a board needs at least one row and one column", mend);
  return size;
}

std::vector<tilt::BoxCount> tilt::parse_boxes(std::string_view text) {
  const std::string mend = "write it like G=2,B=3";
  text::Scanner scanner = text::scan(text, "--boxes");
  std::vector<BoxCount> boxes;
  scanner.skip_while(text::is_separator);
  do {
    if (!is_letter(scanner.peek())) scanner.fail_expecting("a letter for a colour", mend);
    const auto colour = static_cast<char>(scanner.peek());
    scanner.advance();
    scanner.skip_while(text::is_blank);
    if (!scanner.accept('=')) scanner.fail_expecting("'='", mend);
    boxes.push_back({colour, read_number(scanner, "the number of boxes", mend)});
    scanner.skip_while(text::is_separator);
  } while (scanner.peek() != text::kEnd);
  return boxes;
}

}  // namespace settle
