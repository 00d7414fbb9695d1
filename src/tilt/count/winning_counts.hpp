#pragma once

#include <functional>
#include <memory>

#include "base/random.hpp"
#include "search/budget_tracker.hpp"
#include "tilt/count/segment_counts.hpp"

namespace settle::tilt {

/// The segment counts of the starts that can reach a target, from the closed form or from a search.
class WinningCounts {
 public:
  WinningCounts() = default;
  WinningCounts(const WinningCounts&) = delete;
  WinningCounts& operator=(const WinningCounts&) = delete;
  virtual ~WinningCounts() = default;

  virtual const Segments& segments(Axis axis) const = 0;
  /// Whether any start wins by a first press along the axis. `for_each`, `starts` and `draw` need
  /// that.
  virtual bool any(Axis axis) const = 0;
  virtual bool wins(Axis axis, SegmentCounts counts) const = 0;
  /// Returns false as soon as `visit` does.
  virtual bool for_each(Axis axis,
                        const std::function<bool(const SegmentCounts&)>& visit) const = 0;
  /// How many starts have winning counts along the axis.
  virtual BigInt starts(Axis axis) = 0;
  /// The segment counts of one of those starts, chosen uniformly.
  virtual SegmentCounts draw(Axis axis, Random& random) = 0;
};

std::unique_ptr<WinningCounts> winning_counts_of(const Board& target,
                                                 search::BudgetTracker& tracker);

}  // namespace settle::tilt
