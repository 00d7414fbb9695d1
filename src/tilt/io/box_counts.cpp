#include "base/ascii.hpp"
#include "settle/tilt.hpp"
#include "text/scanner.hpp"

namespace settle::tilt {

std::vector<BoxCount> parse_boxes(std::string_view text) {
  const std::string mend = "write it like G=2,B=3";
  text::Scanner scanner = text::scan(text, argument_names::kBoxes);
  std::vector<BoxCount> boxes;
  scanner.skip_while(text::is_separator);
  do {
    if (!is_letter(scanner.peek())) scanner.fail_expecting("a letter for a colour", mend);
    const auto colour = static_cast<char>(scanner.peek());
    scanner.advance();
    scanner.skip_while(text::is_blank);
    if (!scanner.accept('=')) scanner.fail_expecting("'='", mend);
    boxes.push_back({colour, scanner.take_number("the number of boxes", mend)});
    scanner.skip_while(text::is_separator);
  } while (scanner.peek() != text::kEnd);
  return boxes;
}

}  // namespace settle::tilt
