#include "tilt/openings.hpp"

#include <algorithm>

#include "tilt/bare_count.hpp"
#include "tilt/winning_loadings.hpp"

namespace settle::tilt {
namespace {

/// The line sums of the target, and for a staircase every ordering of them.
class BareOpenings final : public Openings {
 public:
  BareOpenings(const Board& target, search::Meter& meter)
      : profile_(profile_of(target)), lines_(whole_lines(target.size(), meter)) {
    for (const Axis axis : kAxes) {
      sums_[axis] = profile_.sums[axis].value_or(Loading{});
      if (profile_.is_staircase()) std::sort(sums_[axis].begin(), sums_[axis].end());
    }
  }

  const Segments& segments(Axis axis) const override { return lines_[axis]; }
  bool any(Axis axis) const override { return !sums_[axis].empty(); }

  bool wins(Axis axis, Loading loading) const override {
    if (profile_.is_staircase()) std::sort(loading.begin(), loading.end());
    return loading == sums_[axis];
  }

  bool for_each(Axis axis, const std::function<bool(const Loading&)>& visit) const override {
    Loading loading = sums_[axis];
    do {
      if (!visit(loading)) return false;
    } while (profile_.is_staircase() && std::next_permutation(loading.begin(), loading.end()));
    return true;
  }

  BigInt starts(Axis axis) override { return starts_opening_along(profile_, axis).exact(); }

  Loading draw(Axis axis, Random& random) override {
    Loading loading = sums_[axis];
    if (profile_.is_staircase()) random.shuffle(loading);
    return loading;
  }

 private:
  Profile profile_;
  SegmentsByAxis lines_;
  std::array<Loading, 2> sums_;
};

class WalledOpenings final : public Openings {
 public:
  WalledOpenings(const Board& target, search::Meter& meter)
      : meter_(meter), loadings_(target, meter), shares_{Shares(meter), Shares(meter)} {}

  const Segments& segments(Axis axis) const override { return loadings_.segments(axis); }
  bool any(Axis axis) const override { return loadings_.along(axis).size() != 0; }

  bool wins(Axis axis, Loading loading) const override {
    return loadings_.along(axis).find(loadings_.codec(axis).encode(loading).data()) != nullptr;
  }

  bool for_each(Axis axis, const std::function<bool(const Loading&)>& visit) const override {
    bool wanted = true;
    loadings_.along(axis).for_each(
        [&](const bits::Word* key) { wanted = wanted && visit(loadings_.codec(axis).decode(key)); });
    return wanted;
  }

  BigInt starts(Axis axis) override { return shares(axis).back().starts_so_far; }

  Loading draw(Axis axis, Random& random) override {
    const BigInt start = random.big_below(starts(axis));
    const auto share = std::partition_point(shares_[axis].begin(), shares_[axis].end(),
                                            [&](const Share& other) { return other.starts_so_far <= start; });
    return loadings_.codec(axis).decode(share->key);
  }

 private:
  struct Share {
    const bits::Word* key;
    BigInt starts_so_far;
  };
  using Shares = search::MeteredVector<Share>;

  const Shares& shares(Axis axis) {
    if (!shares_[axis].empty()) return shares_[axis];
    BigInt total;
    loadings_.along(axis).for_each([&](const bits::Word* key) {
      meter_.tick(segments(axis).list.size());
      total = total + loadings_.weight(axis, key);
      constexpr std::size_t kLargeIntegerOverhead = 96;
      if (total.bit_width() > 64) meter_.charge(total.bit_width() / 8 + kLargeIntegerOverhead);
      shares_[axis].push_back({key, total});
    });
    return shares_[axis];
  }

  search::Meter& meter_;
  WinningLoadings loadings_;
  std::array<Shares, 2> shares_;
};

}  // namespace

std::unique_ptr<Openings> openings_of(const Board& target, search::Meter& meter) {
  if (target.data().has(Role::kWall)) return std::make_unique<WalledOpenings>(target, meter);
  return std::make_unique<BareOpenings>(target, meter);
}

}  // namespace settle::tilt
