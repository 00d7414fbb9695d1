// Every solution of a job with the queues that it covers, which `path` and `minimals` start from.
#pragma once

#include <cstdint>
#include <vector>

#include "pc/answers/drawing.hpp"
#include "pc/set_cover/bit_table.hpp"

namespace settle::pc {

/// A Solution before it is drawn.
struct CompactSolution {
  std::vector<Tile> tiles{};
  /// The number of queues that it covers.
  std::uint64_t covers = 0;
};

struct Solutions::Data {
  Drawing drawing;
  std::vector<CompactSolution> solutions{};
};

struct Listing {
  /// Those that cover most come first. Ties go by their tiles, so threads do not affect the order.
  Solutions::Data data;
  /// A row for each solution, in the same order, and a column for each queue.
  BitTable covered;
  Chance chance{};
};

/// The result uses the job's tracker, and nothing else of it. Throws InputError and SearchStopped.
Listing list_solutions(const Job& job);

}  // namespace settle::pc
