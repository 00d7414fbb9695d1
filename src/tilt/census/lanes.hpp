#pragma once

#include "tilt/census/family.hpp"

namespace settle::tilt {

/// The colourings of each number of boxes. A colouring has a bit for each box that is to sink.
class Lanes {
 public:
  using Lane = std::uint16_t;

  Lanes(Range sinking, Range kept);

  std::size_t most_boxes() const { return colourings_.size() - 1; }
  /// Those with fewer boxes to sink come first.
  const std::vector<Lane>& of(std::size_t boxes) const { return colourings_[boxes]; }
  Lane lane_of(std::size_t boxes, Word colouring) const {
    return lanes_[boxes][static_cast<std::size_t>(colouring)];
  }

  /// For each lane in row order, the same boxes' lane in column order. `order` holds, in the
  /// factorial number system, where each box stands in column order among those before it in row
  /// order.
  const Lane* across(std::size_t boxes, std::uint64_t order, std::vector<Lane>& scratch) const {
    if (boxes < tables_.size()) return tables_[boxes].data() + order * of(boxes).size();
    scratch.clear();
    append_across(boxes, order, scratch);
    return scratch.data();
  }

 private:
  void append_across(std::size_t boxes, std::uint64_t order, std::vector<Lane>& lanes) const;

  std::vector<std::vector<Lane>> colourings_;
  std::vector<std::vector<Lane>> lanes_;
  std::vector<std::vector<Lane>> tables_;
};

}  // namespace settle::tilt
