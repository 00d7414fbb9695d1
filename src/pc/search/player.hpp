#pragma once

#include <map>

#include "pc/search/job.hpp"
#include "search/state_set.hpp"

namespace settle::pc {

/// Whether the job's tilings are few enough to be listed. They explode in tall wells, where a piece
/// can be split in many ways, and playing forward does not.
bool suits_tilings(const Job& job);

/// Plays one queue forward, depth first, and remembers the positions that fail. Each thread needs
/// its own.
class alignas(64) Player {
 public:
  explicit Player(const Job& job);

  /// A solution that leaves over one of `saves`, or anything if that is 0.
  std::optional<std::vector<Tile>> solve(const Queue& queue, Word saves);

 private:
  bool play(const Stack& stack, Word rows_left, std::size_t first, std::size_t next);
  struct Choice {
    std::size_t cost;
    std::size_t figure;
    std::size_t x;
    std::size_t y;
  };
  std::vector<Choice> choices_for(const Stack& stack, std::size_t piece) const;
  bool place(const Stack& stack, Word rows_left, std::size_t placed, std::size_t kept,
             std::size_t next);
  bool can_be_filled(const Stack& stack) const;
  std::vector<Word> key_of(const Stack& stack, std::size_t first, std::size_t next) const;

  const Job& job_;
  std::optional<search::StateSet> failed_;
  /// Equal ends of queues get one number, so that what one queue has learnt serves the others.
  std::map<std::pair<Word, Word>, Word> numbers_;
  std::vector<Word> ends_;
  const Queue* queue_ = nullptr;
  Word saves_ = 0;
  std::vector<Tile> tiles_;
  std::size_t steps_ = 0;
};

}  // namespace settle::pc
