#pragma once

#include "pc/model/movement.hpp"
#include "pc/queues/queues.hpp"

namespace settle::pc {

/// What every search of one question works with. It cannot move, since its parts refer to each
/// other.
struct Job {
  /// For a perfect clear of the field of a question that is `resolved`. Both throw InputError.
  Job(const Question& question, search::BudgetTracker& budget_tracker);
  /// For a setup of `pieces` pieces. The queues stay whole, so that each counts as often as it
  /// comes.
  Job(const Question& question, const Field& setup, std::size_t pieces,
      search::BudgetTracker& budget_tracker);
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;

  Row full_row() const { return bits::low_bits(columns); }
  std::size_t piece_of(const Tile& tile) const { return set.figures[tile.figure].piece; }
  /// Whether leaving this piece over, or kNoPiece, counts as a success.
  bool accepts(std::size_t save) const {
    return keep == 0 || (save != kNoPiece && (keep >> save & 1) != 0);
  }
  std::string text_of(const Queue& queue) const;

  static constexpr std::size_t kNoPiece = 255;

  search::BudgetTracker& tracker;
  PieceSet set;
  Pattern pattern;
  std::size_t columns;
  bool hold;
  bool soft_drop;
  Word keep;
  /// The cells that are given, and those that pieces must fill.
  Stack given;
  Stack open;
  std::size_t open_cells;
  /// How many pieces from the front of a queue can come into play.
  std::size_t pieces_in_reach;
  Queues queues;
  std::unique_ptr<Movement> movement;
};

}  // namespace settle::pc
