#include "tilt/solve/group_form.hpp"

#include <span>

namespace settle::tilt {
namespace {

constexpr std::size_t kMostWrittenOut = 1000;

struct Repeat {
  std::size_t period = 1;
  std::size_t times = 1;

  std::size_t presses_saved() const { return period * (times - 1); }
};

Repeat best_repeat_at_start(std::span<const Press> presses) {
  constexpr std::size_t kLongestPeriod = 256;
  Repeat best;
  for (std::size_t period = 2; period <= std::min(kLongestPeriod, presses.size() / 2); ++period) {
    std::size_t end = period;
    while (end < presses.size() && presses[end] == presses[end - period]) ++end;
    if (const Repeat repeat{period, end / period}; repeat.presses_saved() > best.presses_saved()) {
      best = repeat;
    }
  }
  constexpr std::size_t kFewestWorthSaving = 8;
  return best.presses_saved() >= kFewestWorthSaving ? best : Repeat{};
}

}  // namespace

Moves as_moves(const std::vector<Press>& presses) {
  if (presses.size() <= kMostWrittenOut) return {{Group{presses}}};
  Moves moves;
  for (std::span<const Press> rest(presses); !rest.empty();) {
    const Repeat repeat = best_repeat_at_start(rest);
    if (repeat.times > 1 || moves.groups.empty() || moves.groups.back().repeat > 1) {
      moves.groups.push_back({{}, repeat.times});
    }
    std::vector<Press>& group = moves.groups.back().presses;
    group.insert(group.end(), rest.begin(),
                 rest.begin() + static_cast<std::ptrdiff_t>(repeat.period));
    rest = rest.subspan(repeat.period * repeat.times);
  }
  return moves;
}

Moves as_moves(const Spiral& spiral) {
  const auto first_presses = [&](const BigInt& count) {
    Group group;
    for (std::size_t i = 0; count > i; ++i) group.presses.push_back(spiral.loop[i % 4]);
    return group;
  };
  if (spiral.length <= kMostWrittenOut) return {{first_presses(spiral.length)}};
  return {{{first_presses(4).presses, spiral.length / 4}, first_presses(spiral.length % 4)}};
}

}  // namespace settle::tilt
