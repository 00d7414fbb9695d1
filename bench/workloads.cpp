// The whole runs that scripts/bench times.
//   bench_workloads            prints their names
//   bench_workloads NAME SEED  prints the name of the yardstick, then settle's arguments, then the input
#include <algorithm>
#include <iostream>

#include "samples.hpp"

namespace settle::bench {
namespace {

struct Workload {
  std::string_view name;
  /// "baseline", or for what that cannot answer, "wc" or "empty" as a floor on the time.
  std::string_view yardstick;
  /// A line of arguments, and then the input.
  std::function<std::string(Random&)> make;
};

auto fixed(const std::string& arguments, std::string rows = {}) {
  std::replace(rows.begin(), rows.end(), '/', '\n');
  return [text = arguments + '\n' + rows + '\n'](Random& /*random*/) { return text; };
}

auto drop_run(std::size_t games, std::size_t blocks) {
  return [=](Random& random) { return "drop run\n" + list_games(random, games, blocks); };
}

auto tilt_run(std::size_t side, std::size_t wall_percent, std::size_t presses, std::string_view colours = "#") {
  return [=](Random& random) {
    const std::string moves = zigzag(random, presses);
    return "tilt run --moves " + moves + '\n' + scattered_board(random, side, wall_percent, colours);
  };
}

std::vector<Workload> workloads() {
  return {
      {"drop-run", "baseline", drop_run(200'000, 30)},
      {"drop-run-long", "baseline", drop_run(2'000, 3'000)},
      {"tilt-run-100", "baseline", tilt_run(100, 16, 60'000)},
      {"tilt-run-100-open", "baseline", tilt_run(100, 0, 60'000)},
      {"tilt-run-100-colours", "baseline", tilt_run(100, 16, 60'000, "ABCD")},
      {"tilt-run-2000", "baseline", tilt_run(2'000, 16, 80)},
      {"tilt-run-2000-open", "baseline", tilt_run(2'000, 0, 80)},
      {"tilt-run-2000-sparse", "baseline", tilt_run(2'000, 1, 80)},
      {"tilt-run-2000-dense", "baseline", tilt_run(2'000, 30, 80)},
      {"tilt-solve", "baseline",
       fixed("tilt solve --sink G",
             "...++..+..+G/.B.+BG..+.+./.B@+.......G/..B......G../.....+.+..+./.+..+.G...../"
             "..G......G++/.+G........./.GG....+..B./..B..B....../..+...+....B/......+...B.")},
      {"tilt-count-walls", "baseline", fixed("tilt count", "###..+/....+#/..+.+#/##..../....../..+.+.")},
      {"drop-count", "baseline", fixed("drop count --queue QQIIJQSIQILIZII")},
      {"tilt-count-10000", "wc", [](Random& random) { return "tilt count\n" + staircase(random, 10'000); }},
      {"tilt-count-exact", "wc", [](Random& random) { return "tilt count --exact\n" + staircase(random, 2'000); }},
      {"start-up", "empty", fixed("drop run", "6/1 0/3 1/4 5/5 8/8 3/7 0")},
  };
}

}  // namespace
}  // namespace settle::bench

int main(int argc, char** argv) {
  for (const settle::bench::Workload& workload : settle::bench::workloads()) {
    if (argc == 1) std::cout << workload.name << '\n';
    if (argc != 3 || workload.name != argv[1]) continue;
    settle::Random random(std::strtoull(argv[2], nullptr, 10));
    std::cout << workload.yardstick << '\n' << workload.make(random);
    return 0;
  }
  return argc == 1 ? 0 : 2;
}
