#pragma once

#include "base/random.hpp"
#include "tilt/generate/retrograde_analysis.hpp"

namespace settle::tilt {

/// Runs a retrograde analysis of one layout after another. With random walls this is hill climbing:
/// a wall or the hole moves, and the change stays unless the layout's hardest puzzle got easier.
class LayoutSearch {
 public:
  /// Looks at the puzzles of a layout, the hardest of which takes so many presses. Returns false to
  /// end the search.
  using Visitor = std::function<bool(const RetrogradeAnalysis& states, std::size_t hardest)>;

  /// Throws InputError.
  explicit LayoutSearch(const GenerateOptions& options);

  /// Returns false if it has tried everything, and the visitor still wants more.
  bool run(const Visitor& visit);

  /// On the layout at hand.
  Board board_of(const Kinds& kinds) const;
  search::BudgetTracker& tracker() { return tracker_; }
  Random& random() { return random_; }

 private:
  bool has_few_placements() const;
  void scatter();
  void climb();
  Kinds placed(const Kinds& filling) const;
  std::size_t analyse(bool every_placement);

  const GenerateOptions& options_;
  search::BudgetTracker tracker_;
  Random random_;
  ColourTiles tiles_;
  std::optional<std::size_t> fixed_hole_;
  std::string sinking_;
  std::string kept_;
  /// The kinds of the open cells, in ascending order.
  Kinds filling_;
  std::size_t seeds_ = 64;
  std::size_t most_states_ = 1 << 16;
  const Visitor* visit_ = nullptr;
  bool is_done_ = false;
};

}  // namespace settle::tilt
