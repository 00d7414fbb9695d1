// The baseline's command line. It takes the same arguments as settle does in the workloads, and
// reads clean input only.
#include <iostream>
#include <iterator>

#include "baseline.hpp"

namespace {

baseline::Grid read_grid() { return {std::istream_iterator<std::string>(std::cin), {}}; }

}  // namespace

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);

  const std::vector<std::string> words(argv, argv + argc);
  const std::string command = argc < 3 ? "" : words[1] + ' ' + words[2];
  if (command == "drop run") {
    baseline::print_heights(std::cin, std::cout);
  } else if (command == "drop count") {
    std::cout << baseline::count_perfect_clears(words.back()) << '\n';
  } else if (command == "tilt run") {
    for (const std::string& row : baseline::play(read_grid(), words.back())) {
      std::cout << row << '\n';
    }
  } else if (command == "tilt solve") {
    std::cout << baseline::sink(read_grid(), words.back()[0]) << '\n';
  } else if (command == "tilt count") {
    std::cout << baseline::count_starts(read_grid()) << '\n';
  } else {
    std::cerr << "this program is run by scripts/bench\n";
    return 2;
  }
}
