#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "base/random.hpp"
#include "judge/problems/problem.hpp"

namespace settle::judge {

/// What has happened in a game, so that a case is named for what it really does.
struct Events {
  std::size_t most_rows_at_once = 0;
  bool cleared_rows_apart = false;
  bool cleared_above_other_rows = false;
  bool uncovered_hole = false;
  bool landed_in_uncovered_hole = false;
  bool reached_top = false;
  bool stuck_out = false;
};

/// Plays a game move by move within a problem's bounds. A step that cannot be done returns false.
class GameBuilder {
 public:
  GameBuilder(const DropProblem& problem, Random& random);

  const Game& game() const { return game_; }
  const Events& events() const { return events_; }
  std::size_t height() const { return well_.height(); }
  std::uint64_t lines() const { return well_.lines(); }

  bool play(drop::Move move);
  bool play_anywhere(std::size_t piece);
  bool play_random() { return play_anywhere(random_.pick(problem_.pieces)); }
  /// The move that lands lowest and covers least, roughly.
  bool play_tidy();
  /// That many tidy moves: the lowest of several attempts. Tidy moves alone leave gaps and soon
  /// reach the top.
  bool play_tidy_stretch(std::size_t blocks);
  /// The move that ends highest, roughly.
  bool play_tall();
  bool play_into_uncovered_hole();

  /// Fills in around a block that is to land with its bottom on row `base` and complete the rows of
  /// it in `rows`, and then drops it. Random games almost never do this.
  bool build_clear(drop::Move last, std::size_t base, std::uint32_t rows);

 private:
  struct Placement {
    drop::Move move;
    std::size_t base = 0;
  };
  /// Cells by row from the floor.
  using Mask = std::vector<drop::Row>;

  Placement placement_of(drop::Move move) const;
  /// Plays the move with the highest score. A move without a score is never played.
  template <class Score>
  bool play_best(const Score& score);
  std::optional<std::size_t> progress_of(const Placement& placement, const Mask& missing,
                                         const Placement& last) const;
  void note_events(const Placement& placement, std::uint32_t cleared);

  const DropProblem& problem_;
  Random& random_;
  drop::Well well_;
  /// Of the columns. While a move is being noted, they are as they were before its clear.
  std::vector<std::size_t> heights_;
  /// Columns whose top fell by more than the rows that the last clear took.
  drop::Row uncovered_ = 0;
  Game game_;
  Events events_;
};

}  // namespace settle::judge
