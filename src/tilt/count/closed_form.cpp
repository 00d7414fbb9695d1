#include "tilt/count/closed_form.hpp"

#include <algorithm>
#include <utility>

#include "base/modular.hpp"
#include "bits/cpu.hpp"
#include "search/budget_tracker.hpp"

namespace settle::tilt {
namespace {

using bits::Word;

/// Whether exactly the cells from `begin` to `end` hold boxes, given that the row has `end - begin`
/// of them.
SETTLE_KERNEL bool fills(const std::vector<Word>& row, std::size_t begin, std::size_t end) {
  if (begin == end) return true;
  const std::size_t first = begin / 64;
  const std::size_t last = (end - 1) / 64;
  const Word before = bits::low_bits(begin % 64);
  const Word after = ~bits::low_bits(end - 64 * last);
  if (first == last) return (row[first] | before | after) == ~Word{0};
  Word common = (row[first] | before) & (row[last] | after);
  for (std::size_t i = first + 1; i < last; ++i) common &= row[i];
  return common == ~Word{0};
}

/// Takes the rows from the top, and keeps track of the presses that would leave them as they are.
class ProfileScan {
 public:
  explicit ProfileScan(Size size) : size_(size), column_sums_(size.columns) {}

  bool can_rest() const { return left_ || right_ || up_ || down_; }

  SETTLE_KERNEL void take(const std::vector<Word>& row, const std::vector<Word>& above) {
    std::size_t boxes = 0;
    Word gained = 0;
    Word lost = 0;
    for (const Word word : row) boxes += bits::count_ones(word);
    for (std::size_t i = 0; i < row.size(); ++i) {
      gained |= row[i] & ~above[i];
      lost |= above[i] & ~row[i];
    }
    left_ = left_ && fills(row, 0, boxes);
    right_ = right_ && fills(row, size_.columns - boxes, size_.columns);
    up_ = up_ && (gained == 0 || row_sums_.empty());
    down_ = down_ && lost == 0;
    // A column at rest changes at most twice, so this visits each one at most twice in all.
    if ((up_ || down_) && (gained | lost) != 0) note_changes(row, above);
    row_sums_.push_back(boxes);
  }

  Profile finish() && {
    Profile profile{size_, {}};
    if (left_ || right_) profile.sums[kHorizontal] = std::move(row_sums_);
    if (up_ || down_) profile.sums[kVertical] = std::move(column_sums_);
    return profile;
  }

 private:
  void note_changes(const std::vector<Word>& row, const std::vector<Word>& above) {
    const std::size_t index = row_sums_.size();
    for (std::size_t i = 0; i < row.size(); ++i) {
      for (Word changed = row[i] ^ above[i]; changed != 0; changed &= changed - 1) {
        const std::size_t column = 64 * i + bits::lowest_one(changed);
        column_sums_[column] = bits::test_bit(row.data(), column) ? size_.rows - index : index;
      }
    }
  }

  Size size_;
  LineSums row_sums_;
  LineSums column_sums_;
  bool left_ = true;
  bool right_ = true;
  bool up_ = true;
  bool down_ = true;
};

FactorialRatio one(const Profile& profile) {
  return FactorialRatio(std::max(profile.size.rows, profile.size.columns));
}

/// Multiplies by the boards with these line sums: H or V.
FactorialRatio times_fillings(FactorialRatio ratio, const Profile& profile, Axis axis) {
  if (!profile.sums[axis]) return ratio;
  for (const std::size_t sum : *profile.sums[axis]) {
    ratio.multiply_binomial(profile.line_length(axis), sum);
  }
  return ratio;
}

/// Multiplies by the distinct orderings of the line sums: P or Q. Only a staircase can be reached
/// from them all.
FactorialRatio times_orderings(FactorialRatio ratio, const Profile& profile, Axis axis) {
  if (!profile.is_staircase()) return ratio;
  std::vector<std::size_t> lines_with_sum(profile.line_length(axis) + 1);
  for (const std::size_t sum : *profile.sums[axis]) ++lines_with_sum[sum];
  ratio.multiply_factorial(profile.sums[axis]->size(), 1);
  for (const std::size_t lines : lines_with_sum) ratio.multiply_factorial(lines, -1);
  return ratio;
}

/// Adds and subtracts factorial ratios, exactly or under the modulus.
class Evaluator {
 public:
  Evaluator(const Profile& profile, const CountOptions& options)
      : options_(options),
        tracker_(options.budget),
        is_small_(profile.size.rows * profile.size.columns <= 4096) {
    if (is_small_) return;
    // Past this size every count but the 1 of no press is far above any modulus. Below it the exact
    // value is cheap, and tells whether the modulus changes it.
    constexpr double kCheapBits = 4096;
    const auto is_huge = [&](Axis axis) {
      return times_fillings(one(profile), profile, axis).bits() > kCheapBits;
    };
    if (options.modulus && (is_huge(kHorizontal) || is_huge(kVertical))) {
      modulus_ = *options.modulus;
    }
  }

  BigInt value(const FactorialRatio& ratio) const {
    return modulus_ == 0 ? exact(ratio) : ratio.modulo(modulus_);
  }

  BigInt exact(const FactorialRatio& ratio) const {
    const search::Charge room(
        tracker_, is_small_ ? 0 : working_bytes_for(static_cast<std::size_t>(ratio.bits())));
    return is_small_ ? ratio.exact() : ratio.exact([&] { tracker_.check(); });
  }

  Count difference(const BigInt& plus, const BigInt& minus) const {
    if (modulus_ == 0) return reduce(plus - minus, options_);
    return {(plus + (modulus_ - minus % modulus_)) % modulus_, true};
  }

 private:
  const CountOptions& options_;
  mutable search::BudgetTracker tracker_;
  /// No count has more bits than the board has cells.
  bool is_small_;
  std::uint64_t modulus_ = 0;
};

/// The count is `either_axis - both_axes`: PH + QV - PQ, where an axis that the board is not at
/// rest along gives 1s.
struct Terms {
  BigInt either_axis;
  BigInt both_axes;
};

Terms terms_of(const Profile& profile, const Evaluator& evaluator) {
  const auto won_along = [&](Axis axis) {
    return evaluator.value(starts_won_along(profile, axis));
  };
  const FactorialRatio both =
      times_orderings(times_orderings(one(profile), profile, kHorizontal), profile, kVertical);
  return {won_along(kHorizontal) + won_along(kVertical), evaluator.value(both)};
}

}  // namespace

Profile profile_of(const Board& board) {
  const Size size = board.size();
  const std::vector<std::size_t> codes = board.data().codes_of(Role::kBox);
  std::vector<Word> row(bits::words_for(size.columns));
  std::vector<Word> above(row.size());
  ProfileScan scan(size);
  for (std::size_t index = 0; index < size.rows && scan.can_rest(); ++index) {
    std::swap(row, above);
    board.data().grid.select_row(index, codes, row.data());
    bits::with_bit_instructions([&](auto /*cpu*/) SETTLE_KERNEL_LAMBDA { scan.take(row, above); });
  }
  return std::move(scan).finish();
}

FactorialRatio starts_won_along(const Profile& profile, Axis axis) {
  return times_orderings(times_fillings(one(profile), profile, axis), profile, axis);
}

Count count_open(const Profile& profile, const CountOptions& options) {
  const Evaluator evaluator(profile, options);
  const Terms terms = terms_of(profile, evaluator);
  return evaluator.difference(terms.either_axis, terms.both_axes);
}

std::vector<StartsAtDistance> count_open_by_presses(const Profile& profile,
                                                    const CountOptions& options) {
  const Evaluator evaluator(profile, options);
  const FactorialRatio by_rows = times_fillings(one(profile), profile, kHorizontal);
  const FactorialRatio by_columns = times_fillings(one(profile), profile, kVertical);
  const auto is_several = [](const FactorialRatio& ratio) { return ratio.bits() > 0; };
  const auto can_reorder = [&](Axis axis) {
    return is_several(times_orderings(one(profile), profile, axis));
  };

  std::vector<StartsAtDistance> counts{{0, reduce(1, options)}};
  // The target is the only board that both H and V count.
  const BigInt within_one_press = evaluator.value(by_rows) + evaluator.value(by_columns);
  if (is_several(by_rows) || is_several(by_columns)) {
    counts.push_back({1, evaluator.difference(within_one_press, 2)});
  }
  if (can_reorder(kHorizontal) && can_reorder(kVertical)) {
    const Terms terms = terms_of(profile, evaluator);
    counts.push_back(
        {2, evaluator.difference(terms.either_axis + 1, terms.both_axes + within_one_press)});
  }
  return counts;
}

CountTerms count_terms_of(const Profile& profile, const CountOptions& options) {
  const Evaluator evaluator(profile, options);
  const auto value = [&](const FactorialRatio& ratio) -> Count {
    if (options.modulus && ratio.bits() > 2 * 64) return {ratio.modulo(*options.modulus), true};
    return reduce(evaluator.exact(ratio), options);
  };
  return {profile.sums[kHorizontal].has_value(),
          profile.sums[kVertical].has_value(),
          value(times_fillings(one(profile), profile, kHorizontal)),
          value(times_fillings(one(profile), profile, kVertical)),
          value(times_orderings(one(profile), profile, kHorizontal)),
          value(times_orderings(one(profile), profile, kVertical))};
}

}  // namespace settle::tilt
