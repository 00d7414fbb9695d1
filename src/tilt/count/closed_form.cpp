// The terms of PH + QV - PQ are kept as ratios of factorials, and evaluated only at the end.
#include "tilt/count/closed_form.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

#include "base/modular.hpp"
#include "search/budget_tracker.hpp"

namespace settle::tilt {
namespace {

/// The ratio 1, with room for every factorial that the profile needs.
FactorialRatio unit_ratio(const Profile& profile) {
  return FactorialRatio(std::max(profile.size.rows, profile.size.columns));
}

/// H or V: the number of boards with the target's line sums along `axis`.
FactorialRatio fillings(const Profile& profile, Axis axis) {
  FactorialRatio ratio = unit_ratio(profile);
  if (!profile.sums[axis]) return ratio;

  for (const std::size_t sum : *profile.sums[axis]) {
    ratio.multiply_binomial(length_of_lines(profile.size, axis), sum);
  }
  return ratio;
}

/// Multiplies by P or Q: the number of distinct orders of the line sums, which is a multinomial.
/// It is 1 unless the target is a staircase, since no other can be reached from another order.
FactorialRatio times_orders(FactorialRatio ratio, const Profile& profile, Axis axis) {
  if (!profile.is_staircase()) return ratio;

  std::vector<std::size_t> lines_with_sum(length_of_lines(profile.size, axis) + 1);
  for (const std::size_t sum : *profile.sums[axis]) ++lines_with_sum[sum];

  ratio.multiply_factorial(profile.sums[axis]->size(), /*power=*/1);
  for (const std::size_t lines : lines_with_sum) ratio.multiply_factorial(lines, /*power=*/-1);
  return ratio;
}

/// P or Q.
FactorialRatio orders(const Profile& profile, Axis axis) {
  return times_orders(unit_ratio(profile), profile, axis);
}

bool is_more_than_one(const FactorialRatio& ratio) { return ratio.bits() > 0; }

/// Evaluates the terms of one count. A Count must say whether the modulus changed it, so the terms
/// are exact for as long as that is cheap. Past that size every count that comes from them is far
/// above any modulus, and they are evaluated under the modulus from the start.
class Evaluator {
 public:
  Evaluator(const Profile& profile, const CountOptions& options)
      : options_(options),
        tracker_(options.budget),
        is_small_(profile.size.rows * profile.size.columns <= kCheapBits) {
    if (is_small_ || !options.modulus) return;

    const auto is_huge = [&](Axis axis) { return fillings(profile, axis).bits() > kCheapBits; };
    if (is_huge(kHorizontal) || is_huge(kVertical)) early_modulus_ = options.modulus;
  }

  /// A term, fit to be added to others and passed to `difference`.
  BigInt term(const FactorialRatio& ratio) {
    return early_modulus_ ? ratio.modulo(*early_modulus_) : exact(ratio);
  }

  BigInt exact(const FactorialRatio& ratio) {
    if (is_small_) return ratio.exact();

    const search::Charge room(tracker_, working_bytes_for(static_cast<std::size_t>(ratio.bits())));
    return ratio.exact([&] { tracker_.check(); });
  }

  /// The count `plus - minus`, where both are sums of terms.
  Count difference(const BigInt& plus, const BigInt& minus) const {
    if (!early_modulus_) return reduce(plus - minus, options_);

    const std::uint64_t modulus = *early_modulus_;
    return {.value = (plus + (modulus - minus % modulus)) % modulus, .reduced = true};
  }

 private:
  static constexpr std::size_t kCheapBits = 4096;

  const CountOptions& options_;
  search::BudgetTracker tracker_;
  /// A count has no more bits than the board has cells, so a small board needs no budget.
  bool is_small_;
  /// The modulus, if the terms are evaluated under it.
  std::optional<std::uint64_t> early_modulus_;
};

/// Inclusion and exclusion: the count is `either_axis - both_axes`.
struct Terms {
  /// PH + QV.
  BigInt either_axis;
  /// PQ.
  BigInt both_axes;
};

Terms terms_of(const Profile& profile, Evaluator& evaluator) {
  const BigInt horizontal = evaluator.term(starts_won_along(profile, kHorizontal));
  const BigInt vertical = evaluator.term(starts_won_along(profile, kVertical));
  const FactorialRatio both = times_orders(orders(profile, kHorizontal), profile, kVertical);
  return {.either_axis = horizontal + vertical, .both_axes = evaluator.term(both)};
}

}  // namespace

FactorialRatio starts_won_along(const Profile& profile, Axis axis) {
  return times_orders(fillings(profile, axis), profile, axis);
}

Count count_open(const Profile& profile, const CountOptions& options) {
  Evaluator evaluator(profile, options);
  const Terms terms = terms_of(profile, evaluator);
  return evaluator.difference(terms.either_axis, terms.both_axes);
}

std::vector<StartsAtDistance> count_open_by_presses(const Profile& profile,
                                                    const CountOptions& options) {
  Evaluator evaluator(profile, options);
  std::vector<StartsAtDistance> counts{{.presses = 0, .count = reduce(1, options)}};

  // H + V - 2 starts need one press, since the target itself is the only board that both count.
  const FactorialRatio by_rows = fillings(profile, kHorizontal);
  const FactorialRatio by_columns = fillings(profile, kVertical);
  const BigInt h_plus_v = evaluator.term(by_rows) + evaluator.term(by_columns);
  if (is_more_than_one(by_rows) || is_more_than_one(by_columns)) {
    counts.push_back({.presses = 1, .count = evaluator.difference(h_plus_v, 2)});
  }

  // All the others need two: (PH + QV - PQ) - (H + V - 1).
  if (is_more_than_one(orders(profile, kHorizontal)) &&
      is_more_than_one(orders(profile, kVertical))) {
    const Terms terms = terms_of(profile, evaluator);
    const Count rest = evaluator.difference(terms.either_axis + 1, terms.both_axes + h_plus_v);
    counts.push_back({.presses = 2, .count = rest});
  }
  return counts;
}

CountTerms count_terms_of(const Profile& profile, const CountOptions& options) {
  // A term this long is above any modulus, however rough the estimate of its length.
  constexpr double kBitsAboveAnyModulus = 128;
  Evaluator evaluator(profile, options);
  const auto count_of = [&](const FactorialRatio& ratio) -> Count {
    if (options.modulus && ratio.bits() > kBitsAboveAnyModulus) {
      return {.value = ratio.modulo(*options.modulus), .reduced = true};
    }
    return reduce(evaluator.exact(ratio), options);
  };

  return {.rests_horizontally = profile.sums[kHorizontal].has_value(),
          .rests_vertically = profile.sums[kVertical].has_value(),
          .row_fillings = count_of(fillings(profile, kHorizontal)),
          .column_fillings = count_of(fillings(profile, kVertical)),
          .row_orders = count_of(orders(profile, kHorizontal)),
          .column_orders = count_of(orders(profile, kVertical))};
}

}  // namespace settle::tilt
