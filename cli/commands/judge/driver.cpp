#include "commands/judge/judge_flags.hpp"
#include "support/answers.hpp"

namespace settle::cli {
namespace {

Status run_driver(const Arguments& arguments, Console& console) {
  if (judge::parse_problem(arguments.get(kProblem.name)) != judge::Problem::kGravityPuzzle) {
    throw InputError("only gravity-puzzle has a driver",
                     "solutions to the other problems are whole programs");
  }
  const std::string source(judge::gravity_puzzle_driver());
  console.write(wants_json(arguments) ? Json().text("source", source).to_string() + '\n' : source);
  return Status::kAnswer;
}

}  // namespace

Command driver() {
  return {"",
          "driver",
          "Print a main to put after a GravityPuzzle class",
          "settle driver gravity-puzzle | cat GravityPuzzle.cpp - | g++ -x c++ -O2 -",
          {{kProblem.name, "", "gravity-puzzle", Flag::Use::kRequired}},
          run_driver};
}

}  // namespace settle::cli
