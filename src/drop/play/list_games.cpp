#include "drop/play/list_games.hpp"

#include <algorithm>
#include <exception>
#include <map>
#include <mutex>
#include <optional>
#include <utility>

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"
#include "drop/play/game_player.hpp"
#include "search/thread_pool.hpp"

namespace settle::drop {
namespace {

using GameVisitor = std::function<void(const GameResult&)>;

/// In a list of scores, this height marks a blank line, whose number stands for the cleared rows.
constexpr std::size_t kBlankLine = SIZE_MAX;

/// Hands on the games, and says once if their answers no longer line up with the lines of the text.
class Courier {
 public:
  Courier(const text::Scanner& scanner, const GameVisitor& on_game, const RunOptions& options)
      : scanner_(scanner), on_game_(on_game), options_(options) {}

  void skip_blank(std::uint64_t line) {
    if (first_blank_ == 0) first_blank_ = line;
  }

  void deliver(const GameResult& game) {
    if (first_blank_ != 0 && !noted_) note_blank();
    on_game_(game);
  }

  /// `lines_before` the text that the scores came from.
  void deliver(std::vector<Score>& scores, std::uint64_t lines_before) {
    for (const Score& score : scores) {
      score.height == kBlankLine ? skip_blank(lines_before + score.lines)
                                 : deliver({GameForm::kList, score.height, score.lines});
    }
    scores.clear();
  }

  void pause() const {
    if (options_.on_pause) options_.on_pause();
  }

 private:
  void note_blank() {
    noted_ = true;
    scanner_.note(formatted("{}: line {} is blank; a blank line is no game, and gets no answer",
                            escape(scanner_.name()), first_blank_));
  }

  const text::Scanner& scanner_;
  const GameVisitor& on_game_;
  const RunOptions& options_;
  std::uint64_t first_blank_ = 0;
  bool noted_ = false;
};

enum class LineKind { kGame, kBlank, kFence };

/// Plays the rest of a line.
LineKind play_line(text::Scanner& scanner, GamePlayer& player) {
  player.restart();
  while (true) {
    player.play_plain_moves(scanner, GameForm::kList);
    const text::Field move = scanner.next_field();
    if (move.text.empty()) break;
    if (move.text.starts_with("```") && player.moves_played() == 0) {
      scanner.skip_rest_of_line();
      return LineKind::kFence;
    }
    if (move.text.size() == 1 && is_letter(move.text[0]) &&
        scanner.line_ahead().find_first_of("0123456789") == 1) {
      scanner.fail(move.spot, quote(move.text) + " stands apart from its column",
                   "write a list such as Q0,I2, or start a counted game with the number of blocks");
    }
    if (!is_letter(move.text[0])) {
      scanner.fail(move.spot, quote(move.text) + " is not a move",
                   "write a piece's letter and then its column, as in Q0,I2; a counted game must "
                   "be alone in its file");
    }
    // The letter may have taken several bytes, so the column is placed by the move.
    player.play(scanner, {move.text.substr(0, 1), move.spot}, {move.text.substr(1), move.spot}, "");
  }
  scanner.accept('\n');
  return player.moves_played() != 0 ? LineKind::kGame : LineKind::kBlank;
}

/// Plays the lines at hand for their scores alone, or if there are none, one line of any length.
void score_some(text::Scanner& scanner, GamePlayer& player, std::vector<Score>& scores) {
  if (player.score_plain_lines(scanner, scores)) return;
  const std::uint64_t line = scanner.spot().line;
  const LineKind kind = play_line(scanner, player);
  if (kind == LineKind::kGame) scores.push_back({player.well().height(), player.well().lines()});
  if (kind == LineKind::kBlank) scores.push_back({kBlankLine, line});
}

/// In bytes.
constexpr std::size_t kShortBatch = 4096;

/// Threads take turns to read a buffer of lines, play them side by side, and deliver the scores in
/// the text's order.
class ParallelScorer {
 public:
  ParallelScorer(text::Scanner& scanner, Courier& courier) : scanner_(scanner), courier_(courier) {}

  /// Returns at the end of the text, after a short batch, or at a line that is not whole in the
  /// buffer.
  void work(GamePlayer player) {
    text::Scanner::Buffer buffer;
    try {
      while (true) {
        std::unique_lock reading = lock_without_sleeping(reading_);
        const std::string_view lines = stopped_ ? std::string_view() : scanner_.take_lines(buffer);
        if (lines.empty()) break;
        const std::uint64_t number = batches_read_++;
        // A short batch means that the writer may be waiting, and an error in it could not end
        // another thread's read.
        if (lines.size() > kShortBatch) reading.unlock();
        stopped_ = stopped_ || lines.size() <= kShortBatch;
        finish(number, play(player, lines));
      }
    } catch (...) {
      stopped_ = true;
      throw;
    }
    stopped_ = true;
  }

  std::uint64_t lines_played() const { return lines_played_; }

 private:
  struct Batch {
    std::vector<Score> scores;
    std::uint64_t lines = 0;
    /// Its line counts from the start of the batch.
    std::optional<InputError> error;
  };

  /// The holder needs only microseconds, which is less than it takes to sleep and be woken.
  static std::unique_lock<std::mutex> lock_without_sleeping(std::mutex& mutex) {
    constexpr int kTries = 500;
    std::unique_lock lock(mutex, std::defer_lock);
    for (int tries = 0; tries < kTries && !lock.try_lock(); ++tries) std::this_thread::yield();
    if (!lock) lock.lock();
    return lock;
  }

  Batch play(GamePlayer& player, std::string_view lines) const {
    Batch batch;
    text::Scanner scanner(scanner_.name(), lines);
    try {
      while (scanner.peek() != text::kEnd) score_some(scanner, player, batch.scores);
    } catch (const InputError& error) {
      batch.error = error;
    }
    batch.lines = scanner.spot().line - 1;
    return batch;
  }

  void finish(std::uint64_t number, Batch finished) {
    const std::unique_lock delivering = lock_without_sleeping(delivering_);
    waiting_.emplace(number, std::move(finished));
    while (!waiting_.empty() && waiting_.begin()->first == batches_delivered_) {
      // Taken out first: if delivering it throws, no later batch gets its turn.
      Batch batch = std::move(waiting_.extract(waiting_.begin()).mapped());
      courier_.deliver(batch.scores, first_line_ + lines_played_ - 1);
      courier_.pause();
      if (batch.error) {
        Place place = batch.error->place();
        place.line += first_line_ + lines_played_ - 1;
        throw InputError(batch.error->cause(), batch.error->mend(), place,
                         batch.error->diagnosis());
      }
      lines_played_ += batch.lines;
      ++batches_delivered_;
    }
  }

  text::Scanner& scanner_;
  Courier& courier_;
  const std::uint64_t first_line_ = scanner_.spot().line;
  std::atomic<bool> stopped_ = false;
  std::mutex reading_;
  std::uint64_t batches_read_ = 0;
  std::mutex delivering_;
  std::map<std::uint64_t, Batch> waiting_;
  std::uint64_t batches_delivered_ = 0;
  std::uint64_t lines_played_ = 0;
};

void run_for_scores(text::Scanner& scanner, const Rules& rules, Courier& courier,
                    const RunOptions& options) {
  constexpr std::uint64_t kBytesWorthThreads = 512 << 10;
  GamePlayer player(rules, options);
  search::ThreadPool pool(options.budget.threads);
  std::vector<Score> scores;
  while (scanner.peek() != text::kEnd) {
    const bool is_long = std::max(scanner.size_hint(), scanner.spot().offset) > kBytesWorthThreads;
    if (is_long && scanner.buffered().size() > kShortBatch && pool.size() > 1 &&
        scanner.spot().column == 1) {
      ParallelScorer scorer(scanner, courier);
      pool.run(pool.size(),
               [&](std::size_t /*task*/, std::size_t /*worker*/) { scorer.work(player); });
      scanner.skip_lines(0, scorer.lines_played());
    }
    if (scanner.peek() == text::kEnd) return;
    score_some(scanner, player, scores);
    courier.deliver(scores, 0);
    if (!scanner.has_line()) courier.pause();
  }
}

}  // namespace

void run_list_games(text::Scanner& scanner, const Rules& rules, const GameVisitor& on_game,
                    const RunOptions& options) {
  Courier courier(scanner, on_game, options);
  if (!options.wells && !options.on_step) return run_for_scores(scanner, rules, courier, options);
  GamePlayer player(rules, options);
  const Well& well = player.well();
  while (scanner.peek() != text::kEnd) {
    const std::uint64_t line = scanner.spot().line;
    const LineKind kind = play_line(scanner, player);
    if (kind == LineKind::kGame) {
      courier.deliver({GameForm::kList, well.height(), well.lines(), &well});
    }
    if (kind == LineKind::kBlank) courier.skip_blank(line);
    if (!scanner.has_line()) courier.pause();
  }
}

}  // namespace settle::drop
