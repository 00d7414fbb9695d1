// The two sources of WinningCounts.
#include "tilt/count/winning_counts.hpp"

#include <algorithm>
#include <array>
#include <cassert>

#include "tilt/count/backward_search.hpp"
#include "tilt/count/closed_form.hpp"

namespace settle::tilt {
namespace {

/// Without walls, the segments are whole lines. The winning counts are the target's line sums, and
/// for a staircase every order of them.
class ClosedFormCounts final : public WinningCounts {
 public:
  ClosedFormCounts(const Board& target, search::BudgetTracker& tracker)
      : profile_(profile_of(target)), lines_(whole_lines(target.size(), tracker)) {
    for (const Axis axis : kAxes) {
      sums_[axis] = profile_.sums[axis].value_or(SegmentCounts{});
      if (profile_.is_staircase()) std::sort(sums_[axis].begin(), sums_[axis].end());
    }
  }

  const Segments& segments(Axis axis) const override { return lines_[axis]; }
  bool any(Axis axis) const override { return !sums_[axis].empty(); }

  bool wins(Axis axis, SegmentCounts counts) const override {
    if (profile_.is_staircase()) std::sort(counts.begin(), counts.end());
    return counts == sums_[axis];
  }

  bool for_each(Axis axis, const Visitor& visit) const override {
    assert(any(axis));
    if (!profile_.is_staircase()) return visit(sums_[axis]);

    SegmentCounts counts = sums_[axis];
    bool has_more = true;
    while (has_more) {
      if (!visit(counts)) return false;
      has_more = std::next_permutation(counts.begin(), counts.end());
    }
    return true;
  }

  BigInt starts(Axis axis) override { return starts_won_along(profile_, axis).exact(); }

  /// Every order of the sums has equally many starts, so a shuffle is fair.
  SegmentCounts draw(Axis axis, Random& random) override {
    assert(any(axis));
    SegmentCounts counts = sums_[axis];
    if (profile_.is_staircase()) random.shuffle(counts);
    return counts;
  }

 private:
  Profile profile_;
  SegmentsByAxis lines_;
  /// By axis: the line sums, sorted if their order is free, or empty if none win.
  std::array<SegmentCounts, 2> sums_;
};

/// With walls, the winning counts are those that the backward search lists.
class SearchedCounts final : public WinningCounts {
 public:
  SearchedCounts(const Board& target, search::BudgetTracker& tracker)
      : tracker_(tracker),
        found_(target, tracker),
        running_totals_{RunningTotals(tracker), RunningTotals(tracker)} {}

  const Segments& segments(Axis axis) const override { return found_.segments(axis); }
  bool any(Axis axis) const override { return found_.along(axis).size() != 0; }

  bool wins(Axis axis, SegmentCounts counts) const override {
    const std::vector<bits::Word> key = found_.codec(axis).encode(counts);
    return found_.along(axis).find(key.data()) != nullptr;
  }

  bool for_each(Axis axis, const Visitor& visit) const override {
    bool wants_more = true;
    found_.along(axis).for_each([&](const bits::Word* key) {
      if (wants_more) wants_more = visit(found_.codec(axis).decode(key));
    });
    return wants_more;
  }

  BigInt starts(Axis axis) override { return running_totals(axis).back().starts; }

  /// Draws the number of a start, and finds its counts by a binary search of the running totals.
  SegmentCounts draw(Axis axis, Random& random) override {
    const BigInt start = random.big_below(starts(axis));
    const RunningTotals& totals = running_totals(axis);
    const auto ends_before_start = [&](const RunningTotal& total) { return total.starts <= start; };
    const auto chosen = std::partition_point(totals.begin(), totals.end(), ends_before_start);
    return found_.codec(axis).decode(chosen->key);
  }

 private:
  struct RunningTotal {
    const bits::Word* key;
    /// How many starts have these counts or earlier ones.
    BigInt starts;
  };
  using RunningTotals = search::TrackedVector<RunningTotal>;

  /// They are made when first needed, since a listing has no use for them.
  const RunningTotals& running_totals(Axis axis) {
    assert(any(axis));
    RunningTotals& totals = running_totals_[axis];
    if (!totals.empty()) return totals;

    BigInt total;
    found_.along(axis).for_each([&](const bits::Word* key) {
      tracker_.tick(segments(axis).list.size());
      total = total + found_.starts_with(axis, key);

      // A number of more than one word is on the heap, where the tracker cannot see it.
      constexpr std::size_t kHeapOverheadBytes = 96;
      if (total.bit_width() > 64) tracker_.charge(total.bit_width() / 8 + kHeapOverheadBytes);
      totals.push_back({.key = key, .starts = total});
    });
    return totals;
  }

  search::BudgetTracker& tracker_;
  BackwardSearch found_;
  std::array<RunningTotals, 2> running_totals_;
};

}  // namespace

std::unique_ptr<WinningCounts> winning_counts_of(const Board& target,
                                                 search::BudgetTracker& tracker) {
  if (target.data().has(Role::kWall)) return std::make_unique<SearchedCounts>(target, tracker);
  return std::make_unique<ClosedFormCounts>(target, tracker);
}

}  // namespace settle::tilt
