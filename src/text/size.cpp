// Reading a size that is given as an argument, such as "20x10".
#include "settle/size.hpp"

#include <string>

#include "text/look_alikes.hpp"
#include "text/scanner.hpp"

namespace settle {

Size parse_size(std::string_view text) {
  const std::string mend = "write ROWSxCOLUMNS, such as 20x10";
  text::Scanner scanner = text::scan(text, argument_names::kSize);
  Size size;
  size.rows = scanner.take_number("the number of rows", mend);

  const int sign = scanner.peek();
  if (sign != 'x' && sign != 'X' && sign != static_cast<int>(text::kTimesSign)) {
    scanner.fail_expecting("'x'", mend);
  }
  scanner.advance();

  size.columns = scanner.take_number("the number of columns", mend);
  if (scanner.peek() != text::kEnd) scanner.fail_expecting("nothing after the size", mend);
  if (size.rows == 0 || size.columns == 0) {
    scanner.fail({}, "a board needs at least one row and one column", mend);
  }
  return size;
}

}  // namespace settle
