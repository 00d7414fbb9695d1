// The flags that several commands share, and what they become.
#pragma once

#include <settle/settle.hpp>
#include <string>

#include "support/command.hpp"
#include "support/values.hpp"

namespace settle::cli {

inline constexpr Flag kBoard{
    "BOARD", "", "The board's file, or the board as in '#./##' (default: standard input)"};
inline constexpr Flag kEach{"--each", "", "Read many boards, and print an answer for each"};
inline constexpr Flag kLegend{"--legend", "LEGEND",
                              "Set symbols outright, as in box=#,wall=X,hole=o,empty=_"};
inline constexpr Flag kExact{"--exact", "", "Print the whole count"};
inline constexpr Flag kModulus{"--mod", "M", "Print the count modulo M"};
inline constexpr Flag kMaxMemory{"--max-memory", "SIZE",
                                 "Stop at this much, as in 512M (default: 3/4 of what is free)"};
inline constexpr Flag kTimeout{"--timeout", "SECONDS", "Stop after this long"};
inline constexpr Flag kSeed{"--seed", "S", "Seed the random choices (default: 1)"};
inline constexpr Flag kSvg{"--svg", "FILE",
                           "Draw the frames into this file, or with - in place of the answer",
                           Flag::Use::kOutput};
inline constexpr Flag kPieces{"--pieces", "SET|FILE", "skku, tetromino or a piece file"};
inline constexpr Flag kPiece{"--piece", "NAME=SHAPE",
                             "Add or replace a piece, as in 2=.#/.#/##; repeatable",
                             Flag::Use::kRepeated};
inline constexpr Flag kStandIns{
    "--stand-ins", "", "Play guesses for SKKU-tris blocks 2 and 6, whose shapes are not known"};
inline constexpr Flag kWellSize{"--size", "ROWSxCOLS", "The size of the well"};
inline constexpr Flag kStart{"--start", "BOARD",
                             "A file with the stack to start from (default: empty)"};
inline constexpr Flag kTargetStack{"--target", "BOARD",
                                   "A file with the stack to end on (default: empty)"};
inline constexpr Flag kQueue{"--queue", "QUEUE",
                             "The pieces in order, as in I,Q,L or IQL; @FILE or - reads them",
                             Flag::Use::kRequired};

/// Prints the library's notes, with advice about flags.
NoteHandler notes_to(Console& console);

/// The file that a flag names, or standard input for "-" or none.
Source open_source(const Arguments& arguments, std::string_view flag, Console& console);
/// The same, or the value itself if it is no file and is plainly a board.
Source open_board(const Arguments& arguments, std::string_view flag, Console& console);
Source open_board(const std::string& value, std::string_view name, Console& console,
                  const tilt::Legend& legend = {});
/// The value itself, or standard input for "-", or a file for "@FILE".
Source open_value(const Arguments& arguments, std::string_view flag, Console& console);

/// Throws InputError if two of the flags would read standard input. `main_input` does so when
/// absent.
void check_standard_input(const Arguments& arguments, std::string_view main_input,
                          std::initializer_list<std::string_view> others);

std::size_t threads_of(const Arguments& arguments);
std::uint64_t seed_of(const Arguments& arguments);
/// What is left of it now, so call it just before the search.
Budget budget_of(const Arguments& arguments, Console& console, double default_timeout = 0);
/// Makes --timeout and Ctrl-C bind what no search watches over, such as reading the input.
void hold_to_time_budget(const Arguments& arguments);
/// Makes --max-memory bind what no search counts, such as the input and the answer.
void hold_to_memory_budget(const Arguments& arguments);
/// Without the budget. `usual_modulus` holds if neither --exact nor --mod is given.
CountOptions count_options_of(const Arguments& arguments,
                              std::optional<std::uint64_t> usual_modulus);

tilt::Legend legend_of(const Arguments& arguments);
tilt::Board board_of(const Arguments& arguments, Console& console,
                     std::string_view flag = kBoard.name);
drop::Setup setup_of(const Arguments& arguments, Console& console);
drop::Stack stack_of(const Arguments& arguments, std::string_view flag, Console& console);
drop::Problem problem_of(const Arguments& arguments, Console& console);

}  // namespace settle::cli
