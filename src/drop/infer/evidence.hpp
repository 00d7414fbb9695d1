#pragma once

#include "settle/infer.hpp"

namespace settle::drop {

/// One game and how it ended.
struct Evidence {
  std::vector<Move> moves;
  /// Without the board, only its height is known.
  std::optional<std::vector<Row>> board{};
  std::size_t height = 0;
};

/// The `unknown` pieces of the rules may have any shape. Throws InputError.
std::vector<Evidence> read_evidence(Sample sample, const Rules& rules,
                                    const std::vector<std::size_t>& unknown);

/// Replays games millions of times, so it restates the rules on a plain array.
class Replayer {
 public:
  explicit Replayer(const Rules& rules)
      : columns_(rules.columns), ceiling_(rules.ceiling.value_or(kMaxRows)) {}

  /// Whether the game is legal and ends as it should, with a shape for each piece. No block may be
  /// over the side.
  bool agrees(const Evidence& game, const std::vector<const Shape*>& shapes);

 private:
  void clear_from(std::size_t base);

  std::size_t columns_;
  std::size_t ceiling_;
  std::vector<Row> rows_;
  std::size_t height_ = 0;
  std::array<std::size_t, kMaxColumns> tops_{};
};

}  // namespace settle::drop
