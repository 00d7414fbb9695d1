// Checking wells and stacks against the rules, and explaining illegal moves.
#include "drop/model/rules.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/quote.hpp"

namespace settle::drop {

void check_size(const Rules& rules) {
  if (rules.columns == 0 || rules.columns > kMaxColumns) {
    throw InputError(
        formatted("a well is 1 to {} columns wide, not {}", kMaxColumns, rules.columns),
        "a size is ROWSxCOLUMNS");
  }
  if (rules.ceiling && (*rules.ceiling == 0 || *rules.ceiling > kMaxRows)) {
    throw InputError(formatted("a well is 1 to {} rows tall, not {}", kMaxRows, *rules.ceiling));
  }
}

std::vector<Row> fitted_rows(const Stack& stack, const Rules& rules) {
  std::vector<Row> rows = stack.rows;
  while (!rows.empty() && rows.back() == 0) rows.pop_back();

  const bool fits_any_width = stack.columns == 0 && rows.empty();
  if (!fits_any_width && stack.columns != rules.columns) {
    throw InputError(formatted("this board is {} wide, but the well is {}",
                               counted(stack.columns, "column"), rules.columns),
                     {}, {stack.name}, {Fault::kWrongWellSize});
  }
  if (rows.size() > height_limit(rules)) {
    throw InputError(formatted("this stack is {} tall, but the ceiling is at {}",
                               counted(rows.size(), "row"), height_limit(rules)),
                     {}, {stack.name}, {Fault::kWrongWellSize});
  }

  const auto is_full_or_too_wide = [&](Row row) { return row >= full_row(rules.columns); };
  if (std::any_of(rows.begin(), rows.end(), is_full_or_too_wide)) {
    throw InputError("this board has a full row, or cells past its side", {}, {stack.name});
  }
  return rows;
}

IllegalMove explain_illegal_move(const Rules& rules, const Shape& shape, std::uint64_t column) {
  if (shape.width() > rules.columns) {
    return {.cause = formatted("the block is {} wide, but the well only {}", shape.width(),
                               rules.columns),
            .fault = Fault::kWrongWellSize};
  }

  const std::size_t last_column = rules.columns - shape.width();
  if (column > last_column) {
    return {.cause = "the block is over the side",
            .mend = formatted("this block fits columns 0 to {}", last_column)};
  }

  if (!rules.ceiling) {
    return {.cause = "the stack is past the limit of " + counted(kMaxRows, "row")};
  }
  return {.cause = "the stack ends above the ceiling of " + counted(*rules.ceiling, "row"),
          .fault = Fault::kAboveCeiling};
}

}  // namespace settle::drop
