#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "search/state_set.hpp"
#include "tilt/count/count_diagram.hpp"
#include "tilt/count/segment_counts.hpp"

namespace settle::tilt {

/// An unreduced diagram: for each level, the children of node 1, then those of node 2, and so on.
using Layers = std::vector<search::TrackedVector<Node>>;

/// Merges equal nodes from the bottom up. `ends` has the value of each node under the last layer,
/// from node 0.
CountDiagram reduced(const Layers& layers, search::TrackedVector<Node> ends,
                     const Segments& segments, std::span<const std::size_t> order);

/// What one press makes of all segment counts along its axis: the counts across it, here called
/// images. They add up segment by segment, and equal partial sums are merged, so the counts
/// themselves are never listed.
class PressMap {
 public:
  /// `order` lists the segments along the press.
  PressMap(const SegmentsByAxis& segments, Press press, std::span<const std::size_t> order,
           std::size_t boxes, search::BudgetTracker& tracker);

  /// Works on for as long as there would be at most `most_edges`. Returns whether it is whole, as
  /// the rest needs.
  bool grow(std::size_t most_edges);

  const Layers& layers() const { return layers_; }
  /// Node n under the last layer is record n - 1.
  const search::StateTable& images() const { return sums_.shard(0); }
  /// The index of the image of some counts along the press. `scratch` has room for one image.
  std::size_t image_of(const bits::Word* counts, bits::Word* scratch) const;

 private:
  const bits::Word* share(std::size_t segment, std::size_t count) const {
    return &shares_[segment][count * words_];
  }
  void add_layer();

  const Segments& segments_;
  SegmentCountsCodec codec_;
  std::span<const std::size_t> order_;
  std::size_t words_;
  /// For each segment and count, what it adds to an image.
  std::vector<std::vector<bits::Word>> shares_;
  std::size_t cells_left_ = 0;
  std::size_t edges_ = 0;
  Layers layers_;
  /// A record's value is the number of boxes still to place.
  search::StateSet sums_;
};

}  // namespace settle::tilt
