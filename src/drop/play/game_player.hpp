#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "drop/io/piece_names.hpp"
#include "drop/play/plain_moves.hpp"
#include "settle/drop.hpp"
#include "text/scanner.hpp"

namespace settle::drop {

/// Plays moves as they are read, and explains those that cannot be played.
class GamePlayer {
 public:
  GamePlayer(const Rules& rules, const RunOptions& options);

  const Well& well() const { return well_; }
  std::uint64_t moves_played() const { return moves_; }
  void restart();

  /// `gap` is what the form puts between a name and its column, for quoting the move.
  void play(const text::Scanner& scanner, const text::Field& name, const text::Field& column,
            std::string_view gap);

  /// The fast path: plays up to `most` buffered moves for as long as they are plainly written and
  /// legal.
  void play_plain_moves(text::Scanner& scanner, GameForm form, std::uint64_t most = UINT64_MAX);
  /// The same for whole list games, whose wells are not kept. Returns whether there were any.
  bool score_plain_lines(text::Scanner& scanner, std::vector<Score>& scores) const;

 private:
  bool try_move(Move move);
  void check_memory() const;

  const Rules& rules_;
  const RunOptions& options_;
  const Well start_;
  Well well_;
  std::uint64_t moves_ = 0;
  PlainMoves plain_;
};

}  // namespace settle::drop
