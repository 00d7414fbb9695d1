#include "commands/tilt/board_loop.hpp"

#include "base/format.hpp"
#include "support/answers.hpp"

namespace settle::cli {

Source BoardLoop::open() {
  Source source = open_board(arguments_, kBoard.name, console_);
  // Whoever feeds a pipe or a terminal may be waiting for each answer.
  if (each_ && source.size_hint == 0) {
    source.read = [this, read = std::move(source.read)](char* buffer, std::size_t capacity) {
      console_.flush();
      return read(buffer, capacity);
    };
  }
  return source;
}

void BoardLoop::ask(const std::function<void()>& answer) {
  if (boards_++ == 0) budget_ = budget_of(arguments_, console_);
  budget_.seconds_spent = arguments_.seconds_spent();
  if (!each_) return answer();
  try {
    // An answer that needs no search would never look at the budget.
    if (*budget_.cancel) throw SearchStopped(StopReason::kCancelled, "the search was cancelled");
    if (budget_.timeout_seconds > 0 && budget_.seconds_spent > budget_.timeout_seconds) {
      throw SearchStopped(StopReason::kTime, "the search ran out of time");
    }
    answer();
  } catch (const InputError& error) {
    throw InputError(formatted("board {}: {}", boards_, error.cause()), error.mend(), error.place(),
                     error.diagnosis());
  } catch (const SearchStopped& stopped) {
    throw SearchStopped(stopped.reason(), formatted("board {}: {}", boards_, stopped.what()));
  }
}

void BoardLoop::for_each_board(const std::function<void(const tilt::Board&)>& answer) {
  const tilt::Legend legend = legend_of(arguments_);
  const auto visit = [&](const tilt::Board& board) {
    ask([&] { answer(board); });
    return true;
  };
  each_ ? tilt::read_boards(open(), visit, legend)
        : static_cast<void>(visit(tilt::read_board(open(), legend)));
}

void BoardLoop::for_each_pair(const std::function<void(const tilt::StartAndTarget&)>& answer) {
  const tilt::Legend legend = legend_of(arguments_);
  const auto visit = [&](const tilt::StartAndTarget& pair) {
    ask([&] { answer(pair); });
    return true;
  };
  each_ ? tilt::read_starts_and_targets(open(), visit, legend)
        : static_cast<void>(visit(tilt::read_start_and_target(open(), legend)));
}

void BoardLoop::separate() {
  if (boards_ > 1 && !wants_json(arguments_)) console_.write_line("");
}

}  // namespace settle::cli
