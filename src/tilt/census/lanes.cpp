#include "tilt/census/lanes.hpp"

#include <array>

namespace settle::tilt {

Lanes::Lanes(Range sinking, Range kept) {
  constexpr std::size_t kMostTabled = 8;
  for (std::size_t boxes = 0, orders = 1; boxes <= sinking.most + kept.most; orders *= ++boxes) {
    std::vector<Lane>& own = colourings_.emplace_back();
    lanes_.emplace_back(std::size_t{1} << boxes);
    for (std::size_t sunk = boxes - std::min(boxes, kept.most);
         sunk <= sinking.most && sunk + kept.least <= boxes; ++sunk) {
      for (std::size_t colouring = 0; colouring >> boxes == 0; ++colouring) {
        if (bits::count_ones(colouring) != sunk) continue;
        lanes_.back()[colouring] = static_cast<Lane>(own.size());
        own.push_back(static_cast<Lane>(colouring));
      }
    }
    if (boxes > kMostTabled) continue;
    tables_.emplace_back();
    for (std::size_t order = 0; order < orders; ++order) {
      append_across(boxes, order, tables_.back());
    }
  }
}

void Lanes::append_across(std::size_t boxes, std::uint64_t order, std::vector<Lane>& lanes) const {
  std::array<std::size_t, CensusFamily::kMostBoxes> places{};
  for (std::size_t box = boxes; box != 0; order /= box--) {
    places[box - 1] = static_cast<std::size_t>(order % box);
  }
  for (std::size_t box = 0; box < boxes; ++box) {
    for (std::size_t earlier = 0; earlier < box; ++earlier) {
      places[earlier] += places[earlier] >= places[box] ? 1 : 0;
    }
  }
  for (const Word colouring : of(boxes)) {
    Word turned = 0;
    bits::for_each_one(&colouring, 1, [&](std::size_t box) { turned |= Word{1} << places[box]; });
    lanes.push_back(lane_of(boxes, turned));
  }
}

}  // namespace settle::tilt
