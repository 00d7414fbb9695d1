#include "base/quote.hpp"
#include "tilt/generate/layout_search.hpp"

namespace settle::tilt {
namespace {

/// A puzzle of just the length asked for, or failing that the nearest above it, or the longest.
Puzzle choose_puzzle(LayoutSearch& search, const RetrogradeAnalysis& states, std::size_t hardest,
                     std::size_t min_presses) {
  std::size_t presses = hardest;
  std::vector<std::size_t> candidates;
  for (std::size_t state = 0; state < states.size(); ++state) {
    const std::size_t own = states.presses_from(state);
    if (own != 0 && own >= min_presses && own < presses) candidates.clear(), presses = own;
    if (own == presses) candidates.push_back(state);
  }
  return {search.board_of(states.kinds_of(search.random().pick(candidates))), presses};
}

}  // namespace

Puzzle generate(const GenerateOptions& options) {
  constexpr std::size_t kMostCellsShown = 2500;
  LayoutSearch search(options);
  std::optional<Puzzle> best;
  const bool is_found = search.run([&](const RetrogradeAnalysis& states, std::size_t hardest) {
    if (hardest <= (best ? best->presses : 0)) return true;
    best = choose_puzzle(search, states, hardest, options.min_presses);
    const Size size = best->board.size();
    search.tracker().set_depth(best->presses);
    search.tracker().set_known(
        "the best puzzle found takes " + counted(best->presses, "press") +
            (size.rows * size.columns <= kMostCellsShown ? ": " + best->board.to_string('/') : ""),
        std::nullopt, *best);
    return best->presses < options.min_presses;
  });
  if (!is_found) search.tracker().stop(StopReason::kExhausted);
  return *best;
}

}  // namespace settle::tilt
