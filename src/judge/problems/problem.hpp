// The inputs of the problems as values.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "settle/judge.hpp"

namespace settle::judge {

using Game = std::vector<drop::Move>;
using Games = std::vector<Game>;
/// Rows of '#' and '.'.
using Picture = std::vector<std::string>;

inline constexpr std::size_t kMaxPictureSide = 50;

/// A drop problem's rules and bounds.
struct DropProblem {
  explicit DropProblem(const Assignment& assignment);

  /// Whether the games make an input within the problem's bounds.
  bool admits(const Games& games) const;
  std::string text_of(const Games& games) const;
  /// Throws InputError.
  Games games_in(const std::string& input) const;
  const drop::Shape& shape(const drop::Move& move) const { return rules.pieces[move.piece].shape; }

  drop::Rules rules;
  /// Whether an input is one counted game, rather than list games.
  bool counted;
  std::size_t max_blocks;
  std::size_t max_rows;
  /// Whether a block may pass `max_rows` until its rows clear. It may when that is a ceiling and
  /// not just a promise.
  bool may_stick_out;
  /// The pieces that cases may play.
  std::vector<std::size_t> pieces;
};

std::string text_of(const Picture& picture);
/// Throws InputError.
Picture picture_in(const std::string& input);

/// As `parse_problem` reads it.
std::string name_of(Problem problem);

/// With '\n' for every line end, no white space at the end of a line, and no blank lines at the
/// end.
std::string tidied(std::string_view output);
/// The words of an output, in capitals, with one space after each.
std::string tokens_of(std::string_view output);
/// Whether the two are the same once they are tidied, or with `by_tokens` have the same words.
bool is_alike(std::string_view output, std::string_view answer, bool by_tokens);

/// A teacher's case may follow other rules. Then only the teacher knows its frames, and the answers
/// to smaller inputs.
bool library_agrees(const Assignment& assignment, const Case& one);

}  // namespace settle::judge
