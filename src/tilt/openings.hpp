#pragma once

#include <functional>
#include <memory>

#include "core/random.hpp"
#include "search/meter.hpp"
#include "tilt/loading.hpp"

namespace settle::tilt {

/// The winning loadings of a target, whether they come from the closed form or from a search.
class Openings {
 public:
  Openings() = default;
  Openings(const Openings&) = delete;
  Openings& operator=(const Openings&) = delete;
  virtual ~Openings() = default;

  virtual const Segments& segments(Axis axis) const = 0;
  /// Whether any start wins by a first press along the axis. `for_each`, `starts` and `draw` need that.
  virtual bool any(Axis axis) const = 0;
  virtual bool wins(Axis axis, Loading loading) const = 0;
  /// Returns false as soon as `visit` does.
  virtual bool for_each(Axis axis, const std::function<bool(const Loading&)>& visit) const = 0;
  /// How many starts have one of the loadings.
  virtual BigInt starts(Axis axis) = 0;
  /// The loading of one of those starts, chosen uniformly.
  virtual Loading draw(Axis axis, Random& random) = 0;
};

std::unique_ptr<Openings> openings_of(const Board& target, search::Meter& meter);

}  // namespace settle::tilt
