// Numbers the ways to say which boxes of an arrangement are the ones to sink.
//
// A *colouring* has a bit for each box, which is set if the box is to sink. Boxes slide the same
// way whatever their colours, so the solver handles all the colourings of an arrangement at once,
// side by side in an array. A colouring's index in that array is its *lane*.
//
// The bits follow the boxes in row order for the horizontal axis, and in column order for the
// vertical one. A press along an axis keeps that axis's order, and so the lane. Changing axes
// permutes the bits, in a way that depends only on where the boxes stand:
//
//   . G B      in row order      G B B
//   B . .      in column order   B G B
#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "tilt/census/family.hpp"

namespace settle::tilt {

/// Thread-safe.
class Lanes {
 public:
  using Lane = std::uint16_t;
  using Colouring = std::uint16_t;
  static_assert(CensusFamily::kMostBoxes <= 16);

  /// Covers every colouring that a game can come to. That includes those with fewer boxes to sink
  /// than `sinking.least`, since some may have sunk already.
  Lanes(Range sinking, Range kept);

  std::size_t most_boxes() const { return colourings_.size() - 1; }
  /// The colourings of so many boxes, by lane. Those with fewer boxes to sink come first.
  const std::vector<Colouring>& of(std::size_t boxes) const { return colourings_[boxes]; }
  Lane lane_of(std::size_t boxes, Word colouring) const {
    const Lane lane = lanes_[boxes][static_cast<std::size_t>(colouring)];
    assert(of(boxes)[lane] == colouring);
    return lane;
  }

  /// For each lane in row order, the lane of the same colours in column order. The result may point
  /// into `scratch`.
  ///
  /// `order` is the permutation between the two, in the factorial number system. It has a digit for
  /// each box in row order, the last one lowest. The digit says how many of the boxes before this
  /// one in row order are also before it in column order.
  const Lane* across(std::size_t boxes, std::uint64_t order, std::vector<Lane>& scratch) const {
    if (boxes < tables_.size()) return tables_[boxes].data() + order * of(boxes).size();

    scratch.clear();
    append_across(boxes, order, scratch);
    return scratch.data();
  }

 private:
  void add_colourings(std::size_t boxes, Range sinking, Range kept);
  void append_across(std::size_t boxes, std::uint64_t order, std::vector<Lane>& lanes) const;

  // The next three are indexed by the number of boxes.
  std::vector<std::vector<Colouring>> colourings_;
  /// The inverse of `colourings_`.
  std::vector<std::vector<Lane>> lanes_;
  /// The result of `across` for every order, as far as there are few enough orders to store.
  std::vector<std::vector<Lane>> tables_;
};

}  // namespace settle::tilt
