#pragma once

#include <optional>
#include <vector>

#include "search/meter.hpp"
#include "settle/big_int.hpp"
#include "tilt/space.hpp"

namespace settle::tilt {

struct ShortestPath {
  std::vector<Press> presses;
  /// How many there are of that length, if asked.
  std::optional<BigInt> count;
};

/// Breadth-first search from `start`, which must not win already. Without a `target`, a state wins when it has no box
/// of an odd kind.
std::optional<ShortestPath> find_shortest_path(const Layout& layout, const Kinds& start,
                                               const std::optional<Kinds>& target, bool count, search::Meter& meter);

}  // namespace settle::tilt
