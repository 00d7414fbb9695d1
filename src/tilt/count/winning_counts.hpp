// The segment counts of the starts that can reach a target, for listing and sampling those starts.
// They come from the closed form if the target has no walls, and from the backward search if it
// has.
#pragma once

#include <functional>
#include <memory>

#include "base/random.hpp"
#include "search/budget_tracker.hpp"
#include "tilt/count/segment_counts.hpp"

namespace settle::tilt {

/// Counts "win along" an axis if their starts reach the target with a first press along it.
class WinningCounts {
 public:
  /// Returns false to end the listing.
  using Visitor = std::function<bool(const SegmentCounts&)>;

  WinningCounts() = default;
  WinningCounts(const WinningCounts&) = delete;
  WinningCounts& operator=(const WinningCounts&) = delete;
  virtual ~WinningCounts() = default;

  virtual const Segments& segments(Axis axis) const = 0;
  /// Whether any counts win along the axis. `for_each`, `starts` and `draw` need that to be so.
  virtual bool any(Axis axis) const = 0;
  virtual bool wins(Axis axis, SegmentCounts counts) const = 0;
  /// Visits all the winning counts. Returns false if `visit` ended the listing.
  virtual bool for_each(Axis axis, const Visitor& visit) const = 0;
  /// How many starts have winning counts along the axis.
  virtual BigInt starts(Axis axis) = 0;
  /// The counts of one of those starts, where each start is equally likely.
  virtual SegmentCounts draw(Axis axis, Random& random) = 0;
};

/// The target must have one colour and no holes. The tracker must outlive the result.
std::unique_ptr<WinningCounts> winning_counts_of(const Board& target,
                                                 search::BudgetTracker& tracker);

}  // namespace settle::tilt
