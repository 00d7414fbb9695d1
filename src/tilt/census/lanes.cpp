// Lists the colourings, and tabulates how they change from row order to column order.
#include "tilt/census/lanes.hpp"

#include <algorithm>
#include <array>

namespace settle::tilt {
namespace {

using Places = std::array<std::size_t, CensusFamily::kMostBoxes>;

/// For each box in row order, its place in column order.
Places places_in_columns(std::size_t boxes, std::uint64_t order) {
  Places places{};
  for (std::size_t base = boxes; base != 0; --base) {
    places[base - 1] = static_cast<std::size_t>(order % base);
    order /= base;
  }

  // A digit is where its box is inserted among the earlier ones, so it pushes those behind it on.
  for (std::size_t box = 0; box < boxes; ++box) {
    for (std::size_t earlier = 0; earlier < box; ++earlier) {
      places[earlier] += places[earlier] >= places[box] ? 1 : 0;
    }
  }
  return places;
}

}  // namespace

Lanes::Lanes(Range sinking, Range kept) {
  const std::size_t most_boxes = sinking.most + kept.most;
  assert(most_boxes <= CensusFamily::kMostBoxes);
  for (std::size_t boxes = 0; boxes <= most_boxes; ++boxes) add_colourings(boxes, sinking, kept);

  // Eight boxes have 40,320 orders, and nine would have 362,880.
  constexpr std::size_t kMostBoxesInTable = 8;
  std::size_t orders = 1;
  for (std::size_t boxes = 0; boxes <= std::min(most_boxes, kMostBoxesInTable); ++boxes) {
    std::vector<Lane>& table = tables_.emplace_back();
    for (std::size_t order = 0; order < orders; ++order) append_across(boxes, order, table);
    orders *= boxes + 1;
  }
}

void Lanes::add_colourings(std::size_t boxes, Range sinking, Range kept) {
  const std::size_t all_colourings = std::size_t{1} << boxes;
  std::vector<Colouring>& colourings = colourings_.emplace_back();
  std::vector<Lane>& lanes = lanes_.emplace_back(all_colourings);
  if (boxes < kept.least) return;

  const std::size_t least_to_sink = boxes - std::min(boxes, kept.most);
  const std::size_t most_to_sink = std::min(sinking.most, boxes - kept.least);
  for (std::size_t to_sink = least_to_sink; to_sink <= most_to_sink; ++to_sink) {
    for (std::size_t colouring = 0; colouring < all_colourings; ++colouring) {
      if (bits::count_ones(colouring) != to_sink) continue;
      lanes[colouring] = static_cast<Lane>(colourings.size());
      colourings.push_back(static_cast<Colouring>(colouring));
    }
  }
}

void Lanes::append_across(std::size_t boxes, std::uint64_t order, std::vector<Lane>& lanes) const {
  const Places places = places_in_columns(boxes, order);
  for (const Word by_rows : of(boxes)) {
    Word by_columns = 0;
    bits::for_each_one(&by_rows, 1, [&](std::size_t box) { by_columns |= Word{1} << places[box]; });
    lanes.push_back(lane_of(boxes, by_columns));
  }
}

}  // namespace settle::tilt
