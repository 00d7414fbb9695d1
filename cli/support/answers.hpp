// The parts of answers that several commands print.
#pragma once

#include <settle/settle.hpp>
#include <string>
#include <vector>

#include "support/command.hpp"
#include "support/json.hpp"
#include "support/json_line.hpp"

namespace settle::cli {

bool wants_json(const Arguments& arguments);

std::vector<std::string> rows_of(const tilt::Board& board);
/// Row by row, so that a huge board is never held as text.
void print(const tilt::Board& board, Console& console);
void print(const drop::Well& well, Console& console);
/// The same, as the member "board".
void print(const tilt::Board& board, JsonLine& line);
void print(const drop::Well& well, JsonLine& line);

Json& add_count(Json& json, const Count& count, const CountOptions& options);
void print_count(const Count& count, const CountOptions& options, const Arguments& arguments,
                 Console& console);
void note_reduction(const CountOptions& options, Console& console);

/// Says that `solve` found nothing.
Status print_no_solution(std::string_view reason, const Arguments& arguments, Console& console);

}  // namespace settle::cli
