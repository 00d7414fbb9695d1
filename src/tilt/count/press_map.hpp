// What one press makes of all the segment counts along its axis, as a decision diagram.
//
// The *image* of some counts is the counts across the axis of the board that they settle into. Each
// segment settles on its own, so an image is a sum with one term for each segment:
//
//   row counts     after L     each row's term
//       2           ##.            1 1 0
//       1           #..            1 0 0
//                                  2 1 0    the image
//
// The diagram has a level for each segment and a node for each partial sum. Many counts have the
// same partial sum, as 2, 1 and 1, 2 do here, so the counts themselves are never listed.
#pragma once

#include <cassert>
#include <cstddef>
#include <span>
#include <vector>

#include "search/state_set.hpp"
#include "tilt/count/count_diagram.hpp"
#include "tilt/count/segment_counts.hpp"

namespace settle::tilt {

class PressMap {
 public:
  /// Maps the counts that add up to `boxes`. `order` lists the segments along the press, as the
  /// levels will read them. It and `segments` must outlive the map.
  PressMap(const SegmentsByAxis& segments, Press press, std::span<const std::size_t> order,
           std::size_t boxes, search::BudgetTracker& tracker);

  /// Adds layers for as long as they have at most `most_edges` edges in all. Returns whether the
  /// map is complete, which the other members need it to be.
  bool grow(std::size_t most_edges);

  /// Node n under the last layer is image n - 1.
  const Layers& layers() const {
    assert(is_complete());
    return layers_;
  }
  const search::StateTable& images() const {
    assert(is_complete());
    return sums_.shard(0);
  }
  /// The index of the image of some counts along the press. `scratch` has room for one image.
  std::size_t image_of(const bits::Word* counts, bits::Word* scratch) const;

 private:
  bool is_complete() const { return layers_.size() == order_.size(); }
  /// What `count` boxes in `segment` add to an image.
  const bits::Word* term(std::size_t segment, std::size_t count) const {
    return &terms_[segment][count * image_words_];
  }
  void add_layer();

  const Segments& segments_;
  SegmentCountsCodec codec_;
  std::span<const std::size_t> order_;
  std::size_t image_words_;
  std::vector<std::vector<bits::Word>> terms_;
  /// The cells of the segments that have no layer yet.
  std::size_t cells_left_ = 0;
  std::size_t edges_ = 0;
  Layers layers_;
  /// The partial sums under the last layer, in one shard. A record's value is the number of boxes
  /// still to place.
  search::StateSet sums_;
};

}  // namespace settle::tilt
