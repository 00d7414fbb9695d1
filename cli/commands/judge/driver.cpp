// settle driver: a main function for the contest's class, which has none.
#include "commands/judge/judge_flags.hpp"
#include "output/json_line.hpp"

namespace settle::cli {
namespace {

Status run_driver(const Arguments& arguments, Console& console) {
  if (judge::parse_problem(arguments.get(kProblem)) != judge::Problem::kGravityPuzzle) {
    throw InputError("only gravity-puzzle has a driver",
                     "solutions to the other problems are whole programs");
  }
  const std::string_view source = judge::gravity_puzzle_driver();
  if (arguments.has(kJson)) {
    JsonLine(console).text("source", source).end();
  } else {
    console.write(source);
  }
  return Status::kAnswer;
}

std::vector<Option> driver_flags() {
  Option problem = kProblem;
  problem.choices = [] { return Choices{"gravity-puzzle"}; };
  return {problem};
}

}  // namespace

Command driver() {
  return {.name = "driver",
          .summary = "Print a main to put after a GravityPuzzle class",
          .example = "settle driver gravity-puzzle | cat GravityPuzzle.cpp - | g++ -x c++ -O2 -",
          .own_flags = driver_flags,
          .run = run_driver};
}

}  // namespace settle::cli
