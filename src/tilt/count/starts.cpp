// A start that wins along both axes belongs to the horizontal one, so that it is listed once and
// drawn no more often.
#include <algorithm>

#include "tilt/count/countable.hpp"
#include "tilt/count/winning_counts.hpp"

namespace settle::tilt {
namespace {

using bits::BitMatrix;

bool belongs_to(Axis axis, const BitMatrix& boxes, const WinningCounts& winners) {
  return axis == kHorizontal || !winners.any(kHorizontal) ||
         !winners.wins(kHorizontal,
                       segment_counts_of(boxes, winners.segments(kHorizontal), kHorizontal));
}

/// Finds the cells of one segment in a matrix.
class SegmentCells {
 public:
  SegmentCells(BitMatrix& boxes, const Segment& segment, Axis axis)
      : boxes_(boxes),
        row_(segment.first / boxes.columns()),
        column_(segment.first % boxes.columns()),
        down_(axis == kVertical) {}

  bool test(std::size_t offset) const {
    return boxes_.test(row_ + (down_ ? offset : 0), column_ + (down_ ? 0 : offset));
  }
  void set(std::size_t offset) {
    boxes_.set(row_ + (down_ ? offset : 0), column_ + (down_ ? 0 : offset));
  }

 private:
  BitMatrix& boxes_;
  std::size_t row_;
  std::size_t column_;
  bool down_;
};

/// Visits every board with these segment counts. Returns false as soon as `visit` does.
template <class Visit>
bool for_each_filling(Size size, const Segments& segments, Axis axis, const SegmentCounts& counts,
                      const Visit& visit) {
  std::vector<std::vector<bool>> patterns;
  for (std::size_t index = 0; index < counts.size(); ++index) {
    std::fill_n(patterns.emplace_back(segments.list[index].length).begin(), counts[index], true);
  }
  const auto advance = [](std::vector<bool>& pattern) {
    return std::prev_permutation(pattern.begin(), pattern.end());
  };
  do {
    BitMatrix boxes(size.rows, size.columns);
    for (std::size_t index = 0; index < counts.size(); ++index) {
      SegmentCells cells(boxes, segments.list[index], axis);
      for (std::size_t offset = 0; offset < patterns[index].size(); ++offset) {
        if (patterns[index][offset]) cells.set(offset);
      }
    }
    if (!visit(boxes)) return false;
    // An odometer: a pattern that wraps round passes the step on to the one before.
  } while (std::find_if(patterns.rbegin(), patterns.rend(), advance) != patterns.rend());
  return true;
}

/// Floyd's sampling: one draw a box gives each subset of a segment the same chance.
BitMatrix random_filling(Size size, const Segments& segments, Axis axis,
                         const SegmentCounts& counts, Random& random) {
  BitMatrix boxes(size.rows, size.columns);
  for (std::size_t index = 0; index < counts.size(); ++index) {
    SegmentCells cells(boxes, segments.list[index], axis);
    for (std::size_t last = segments.list[index].length - counts[index];
         last < segments.list[index].length; ++last) {
      const std::size_t offset = random.below(last + 1);
      cells.set(cells.test(offset) ? last : offset);
    }
  }
  return boxes;
}

}  // namespace

void list_starts(const Board& target, const BoardVisitor& visit, const Budget& budget) {
  check_countable(target);
  search::BudgetTracker tracker(budget);
  const std::unique_ptr<WinningCounts> winners = winning_counts_of(target, tracker);
  tracker.set_known("the list is incomplete");
  if (!winners->any(kHorizontal) && !winners->any(kVertical)) visit(target);
  const Size size = target.size();
  for (const Axis axis : kAxes) {
    const auto visit_filling = [&](const BitMatrix& boxes) {
      tracker.tick(size.rows * size.columns);
      return !belongs_to(axis, boxes, *winners) || visit(with_boxes(target, boxes));
    };
    const auto visit_counts = [&](const SegmentCounts& counts) {
      return for_each_filling(size, winners->segments(axis), axis, counts, visit_filling);
    };
    if (winners->any(axis) && !winners->for_each(axis, visit_counts)) return;
  }
}

void sample_starts(const Board& target, const BoardVisitor& visit, const SampleOptions& options) {
  check_countable(target);
  search::BudgetTracker tracker(options.budget);
  const std::unique_ptr<WinningCounts> winners = winning_counts_of(target, tracker);
  tracker.set_known("the sample is incomplete");
  const bool both = winners->any(kHorizontal) && winners->any(kVertical);
  const BigInt horizontal =
      both ? winners->starts(kHorizontal) : BigInt(winners->any(kHorizontal) ? 1 : 0);
  const BigInt total = both ? horizontal + winners->starts(kVertical) : 1;
  const Size size = target.size();
  Random random(options.seed);
  const auto draw = [&] {
    // Every start is kept under exactly one axis, so at least half of the draws are.
    while (winners->any(kHorizontal) || winners->any(kVertical)) {
      const Axis axis = random.big_below(total) < horizontal ? kHorizontal : kVertical;
      const BitMatrix boxes =
          random_filling(size, winners->segments(axis), axis, winners->draw(axis, random), random);
      if (belongs_to(axis, boxes, *winners)) return with_boxes(target, boxes);
    }
    return target;
  };
  for (std::uint64_t sample = 0; sample < options.samples; ++sample) {
    tracker.tick(size.rows * size.columns);
    if (!visit(draw())) return;
  }
}

}  // namespace settle::tilt
