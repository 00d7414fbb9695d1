#include "tilt/count/winning_counts.hpp"

#include <algorithm>

#include "tilt/count/backward_search.hpp"
#include "tilt/count/closed_form.hpp"

namespace settle::tilt {
namespace {

/// The line sums of the target, and for a staircase every ordering of them.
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

  bool for_each(Axis axis, const std::function<bool(const SegmentCounts&)>& visit) const override {
    SegmentCounts counts = sums_[axis];
    do {
      if (!visit(counts)) return false;
    } while (profile_.is_staircase() && std::next_permutation(counts.begin(), counts.end()));
    return true;
  }

  BigInt starts(Axis axis) override { return starts_won_along(profile_, axis).exact(); }

  SegmentCounts draw(Axis axis, Random& random) override {
    SegmentCounts counts = sums_[axis];
    if (profile_.is_staircase()) random.shuffle(counts);
    return counts;
  }

 private:
  Profile profile_;
  SegmentsByAxis lines_;
  std::array<SegmentCounts, 2> sums_;
};

class SearchedCounts final : public WinningCounts {
 public:
  SearchedCounts(const Board& target, search::BudgetTracker& tracker)
      : tracker_(tracker), found_(target, tracker), shares_{Shares(tracker), Shares(tracker)} {}

  const Segments& segments(Axis axis) const override { return found_.segments(axis); }
  bool any(Axis axis) const override { return found_.along(axis).size() != 0; }

  bool wins(Axis axis, SegmentCounts counts) const override {
    return found_.along(axis).find(found_.codec(axis).encode(counts).data()) != nullptr;
  }

  bool for_each(Axis axis, const std::function<bool(const SegmentCounts&)>& visit) const override {
    bool wanted = true;
    found_.along(axis).for_each(
        [&](const bits::Word* key) { wanted = wanted && visit(found_.codec(axis).decode(key)); });
    return wanted;
  }

  BigInt starts(Axis axis) override { return shares(axis).back().starts_so_far; }

  SegmentCounts draw(Axis axis, Random& random) override {
    const BigInt start = random.big_below(starts(axis));
    const auto share =
        std::partition_point(shares_[axis].begin(), shares_[axis].end(),
                             [&](const Share& other) { return other.starts_so_far <= start; });
    return found_.codec(axis).decode(share->key);
  }

 private:
  struct Share {
    const bits::Word* key;
    BigInt starts_so_far;
  };
  using Shares = search::TrackedVector<Share>;

  const Shares& shares(Axis axis) {
    if (!shares_[axis].empty()) return shares_[axis];
    BigInt total;
    found_.along(axis).for_each([&](const bits::Word* key) {
      tracker_.tick(segments(axis).list.size());
      total = total + found_.weight(axis, key);
      constexpr std::size_t kLargeIntegerOverhead = 96;
      if (total.bit_width() > 64) tracker_.charge(total.bit_width() / 8 + kLargeIntegerOverhead);
      shares_[axis].push_back({key, total});
    });
    return shares_[axis];
  }

  search::BudgetTracker& tracker_;
  BackwardSearch found_;
  std::array<Shares, 2> shares_;
};

}  // namespace

std::unique_ptr<WinningCounts> winning_counts_of(const Board& target,
                                                 search::BudgetTracker& tracker) {
  if (target.data().has(Role::kWall)) return std::make_unique<SearchedCounts>(target, tracker);
  return std::make_unique<ClosedFormCounts>(target, tracker);
}

}  // namespace settle::tilt
