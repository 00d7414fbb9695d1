#pragma once

#include "pc/model/piece_set.hpp"

namespace settle::pc {

/// Where a figure can lock: bit x of row y stands for the bottom left corner of its box.
struct Locks {
  std::size_t figure = 0;
  Stack corners;
};

/// Finds everywhere that a piece can get to. Suits any thread.
class Movement {
 public:
  static std::unique_ptr<Movement> make(const PieceSet& set, const Rules& rules,
                                        std::size_t columns, std::size_t lines);

  Movement() = default;
  Movement(const Movement&) = delete;
  Movement& operator=(const Movement&) = delete;
  virtual ~Movement() = default;

  /// Fills in the piece's figures, wholly under the top of the stack's rows, and returns how many
  /// it has.
  virtual std::size_t find_locks(const Stack& stack, std::size_t piece,
                                 std::array<Locks, 4>& locks) const = 0;
};

}  // namespace settle::pc
