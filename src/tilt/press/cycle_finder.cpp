// Brent's method with a shortcut through hashes, as the header explains.
#include "tilt/press/cycle_finder.hpp"

#include <cassert>

namespace settle::tilt {
namespace {

constexpr std::size_t kExpectedHashes = 256;
/// Hashing stops here, which bounds the memory that it takes.
constexpr std::uint64_t kMostHashes = 1 << 14;

/// A running sum of running sums, as in Fletcher's checksum, so that the order of the words counts.
/// It is weak, but it is cheap enough to keep up with the presses.
bits::Word quick_hash(const bits::StripedMatrix& state) {
  // Sums carry only upward, so the high bits of each word are first folded into the low ones.
  constexpr std::size_t kFoldDistance = 29;
  bits::Word sum = 0;
  bits::Word sum_of_sums = 0;
  for (const bits::Word word : state.words()) {
    sum += word ^ (word >> kFoldDistance);
    sum_of_sums += sum;
  }
  return sum_of_sums;
}

}  // namespace

CycleFinder::CycleFinder(const bits::StripedMatrix& like, search::BudgetTracker& tracker)
    : checkpoint_memory_(tracker, like.words().size_bytes()),
      checkpoint_(like),
      memory_(tracker),
      hashes_(memory_, {.key_words = 1, .value_words = 0}, kExpectedHashes) {}

bool CycleFinder::record_hash(const bits::StripedMatrix& state) {
  const bits::Word hash = quick_hash(state);
  const search::StateTable::Entry entry = hashes_.insert(&hash);
  return !entry.is_new;
}

std::optional<std::uint64_t> CycleFinder::add(const bits::StripedMatrix& state) {
  assert(state.has_size_of(checkpoint_));
  ++states_seen_;
  if (checkpoint_number_ != 0 && state == checkpoint_) return states_seen_ - checkpoint_number_;

  // Every later hash on the cycle repeats too, and must not move the checkpoint again.
  bool is_likely_on_cycle = false;
  if (is_hashing_) {
    is_likely_on_cycle = record_hash(state);
    is_hashing_ = !is_likely_on_cycle && states_seen_ < kMostHashes;
  }

  if (is_likely_on_cycle || states_seen_ >= 2 * checkpoint_number_) {
    checkpoint_ = state;
    checkpoint_number_ = states_seen_;
  }
  return std::nullopt;
}

}  // namespace settle::tilt
