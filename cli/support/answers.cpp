#include "support/answers.hpp"

#include "base/format.hpp"

namespace settle::cli {

bool wants_json(const Arguments& arguments) { return arguments.has("--json"); }

std::vector<std::string> rows_of(const tilt::Board& board) {
  std::vector<std::string> rows;
  for (std::size_t row = 0; row < board.size().rows; ++row) rows.push_back(board.row(row));
  return rows;
}

void print(const tilt::Board& board, Console& console) {
  for (std::size_t row = 0; row < board.size().rows; ++row) console.write_line(board.row(row));
}

void print(const drop::Well& well, Console& console) {
  for (std::size_t row = well.printed_rows(); row-- > 0;) console.write_line(well.row_text(row));
}

void print(const tilt::Board& board, JsonLine& line) {
  line.begin_list("board");
  for (std::size_t row = 0; row < board.size().rows; ++row) line.add_element(board.row(row));
  line.end_list();
}

void print(const drop::Well& well, JsonLine& line) {
  line.begin_list("board");
  for (std::size_t row = well.printed_rows(); row-- > 0;) {
    line.add_plain_element(well.row_text(row));
  }
  line.end_list();
}

Json& add_count(Json& json, const Count& count, const CountOptions& options) {
  return json.text("count", count.value.to_string())
      .text("modulus",
            options.modulus ? std::optional(std::to_string(*options.modulus)) : std::nullopt);
}

void print_count(const Count& count, const CountOptions& options, const Arguments& arguments,
                 Console& console) {
  Json json;
  console.write_line(wants_json(arguments) ? add_count(json, count, options).to_string()
                                           : count.value.to_string());
  if (count.reduced) note_reduction(options, console);
}

void note_reduction(const CountOptions& options, Console& console) {
  console.note(formatted("this is the count modulo {}; --exact prints it whole",
                         options.modulus.value_or(0)));
}

Status print_no_solution(std::string_view reason, const Arguments& arguments, Console& console) {
  if (wants_json(arguments)) {
    console.write_line(Json().truth("solved", false).text("moves", std::nullopt).to_string());
  }
  console.error("settle: no solution: " + std::string(reason));
  return Status::kNo;
}

}  // namespace settle::cli
