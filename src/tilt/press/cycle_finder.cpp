#include "tilt/press/cycle_finder.hpp"

namespace settle::tilt {

CycleFinder::CycleFinder(const bits::StripedMatrix& like, search::BudgetTracker& tracker)
    : kept_memory_(tracker, like.words().size_bytes()),
      kept_(like),
      memory_(tracker),
      hashes_(memory_, {}, 256) {}

bool CycleFinder::seems_known(const bits::StripedMatrix& state) {
  // A weak hash will do, and this one keeps up with the presses.
  bits::Word sum = 0;
  bits::Word hash = 0;
  for (const bits::Word word : state.words()) hash += sum += word ^ word >> 29;
  return !hashes_.insert(&hash).is_new;
}

std::optional<std::uint64_t> CycleFinder::add(const bits::StripedMatrix& state) {
  constexpr std::uint64_t kMostHashes = 1 << 14;
  ++count_;
  if (kept_at_ != 0 && state == kept_) return count_ - kept_at_;
  const bool is_hinted = takes_hints_ && seems_known(state);
  takes_hints_ = takes_hints_ && !is_hinted && count_ < kMostHashes;
  if (is_hinted || count_ >= 2 * kept_at_) {
    kept_ = state;
    kept_at_ = count_;
  }
  return std::nullopt;
}

}  // namespace settle::tilt
