// The inputs of the drop problems as values, with their bounds and their answers.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "judge/problems/problem.hpp"

namespace settle::judge {

using Game = std::vector<drop::Move>;
using Games = std::vector<Game>;

/// A drop problem's rules and bounds, for one choice of pieces and well.
struct GameProblem {
  /// The problem must have a well. Throws InputError if its format cannot name one of the pieces.
  explicit GameProblem(const Assignment& assignment);

  /// Whether an input is one counted game, rather than any number of list games.
  bool is_counted() const { return format.form == drop::GameForm::kCounted; }

  const drop::Shape& shape(std::size_t piece) const { return rules.pieces[piece].shape; }
  const drop::Shape& shape(const drop::Move& move) const { return shape(move.piece); }

  /// The number of columns in which the piece is not over the side.
  std::size_t columns_for(std::size_t piece) const;

  /// Whether the games make an input within the problem's bounds.
  bool admits(const Games& games) const;

  /// The input that holds these games. There must be at least one, and none may be empty.
  std::string text_of(const Games& games) const;

  /// Throws InputError.
  Games games_in(const std::string& input) const;

  const GameFormat& format;
  drop::Rules rules;
  /// No stack is taller than this after a move.
  std::size_t most_rows;
  /// Whether a block may pass `most_rows` until its rows clear. It may when that number is the
  /// well's ceiling, and not just the statement's promise.
  bool may_stick_out;
  /// The indexes of the pieces that cases may play: those that fit and whose shapes are known.
  std::vector<std::size_t> pieces;
};

// The functions below fill columns of the problem table.

std::string final_wells(const Assignment& assignment, Source input);
std::string final_heights(const Assignment& assignment, Source input);
bool games_are_within_bounds(const Assignment& assignment, const std::string& input);

}  // namespace settle::judge
