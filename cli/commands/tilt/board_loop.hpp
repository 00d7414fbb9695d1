#pragma once

#include "support/flags.hpp"

namespace settle::cli {

/// Asks a command's question of its one board, or with --each of every board, under one budget.
class BoardLoop {
 public:
  BoardLoop(const Arguments& arguments, Console& console)
      : arguments_(arguments), console_(console), each_(arguments.has(kEach.name)) {}

  bool has_many() const { return each_; }
  void for_each_board(const std::function<void(const tilt::Board&)>& answer);
  void for_each_pair(const std::function<void(const tilt::StartAndTarget&)>& answer);

  /// What is left for the board at hand.
  const Budget& budget() const { return budget_; }
  /// For answers of several lines: puts a blank line before each but the first.
  void separate();

 private:
  Source open();
  void ask(const std::function<void()>& answer);

  const Arguments& arguments_;
  Console& console_;
  bool each_;
  std::uint64_t boards_ = 0;
  Budget budget_;
};

}  // namespace settle::cli
