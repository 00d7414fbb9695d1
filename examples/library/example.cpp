#include <iostream>
#include <settle/settle.hpp>

int main() {
  using namespace settle;
  try {
    const tilt::Board target = tilt::parse_board(".##/..#/...");
    std::cout << tilt::count_starts(target).value.to_string() << " starts\n";

    const tilt::Board puzzle = tilt::parse_board("G.+B/..@./...+/.+.B");
    if (const auto solution = tilt::solve_sink(puzzle, "G", {.budget = {.timeout_seconds = 5}})) {
      std::cout << solution->moves.to_string() << " sinks G\n";
    }

    drop::run(Source::from_text("Q0,I2,I6"),
              [](const drop::GameResult& game) { std::cout << game.well->to_string(); });
  } catch (const std::runtime_error& error) {  // InputError or SearchStopped
    std::cerr << error.what() << '\n';
    return 1;
  }
}
