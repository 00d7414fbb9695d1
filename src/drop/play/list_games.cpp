// Reading list games, on one thread or several, and delivering their results in order.
#include "drop/play/list_games.hpp"

#include <algorithm>
#include <atomic>
#include <cassert>
#include <map>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"
#include "drop/play/game_player.hpp"
#include "search/thread_pool.hpp"

namespace settle::drop {
namespace {

using GameVisitor = std::function<void(const GameResult&)>;

// Blank lines travel among the scores, so that the note about them comes in its place. Their height
// is one that no stack has, and their `lines` is the line's number.
constexpr std::size_t kHeightOfBlankLine = SIZE_MAX;
Score blank_line_marker(std::uint64_t line) { return {kHeightOfBlankLine, line}; }
bool marks_blank_line(const Score& score) { return score.height == kHeightOfBlankLine; }

/// Hands results to the caller. After a blank line the answers no longer line up with the lines of
/// the text, so it makes one note before the first that does not.
class ResultSink {
 public:
  ResultSink(const text::Scanner& scanner, const GameVisitor& on_game, const RunOptions& options)
      : scanner_(scanner), on_game_(on_game), options_(options) {}

  void skip_blank(std::uint64_t line) {
    if (first_blank_line_ == 0) first_blank_line_ = line;
  }

  void deliver(const GameResult& game) {
    if (first_blank_line_ != 0 && !has_noted_) note_blank();
    on_game_(game);
  }

  /// `lines_before` is how many lines lie above the part of the text that the scores came from.
  void deliver(const std::vector<Score>& scores, std::uint64_t lines_before) {
    for (const Score& score : scores) {
      if (marks_blank_line(score)) {
        skip_blank(lines_before + score.lines);
      } else {
        deliver({.form = GameForm::kList, .height = score.height, .lines = score.lines});
      }
    }
  }

  /// Tells the caller that the next read may block, so that it can flush its output.
  void pause() const {
    if (options_.on_pause) options_.on_pause();
  }

 private:
  void note_blank() {
    has_noted_ = true;
    scanner_.note(formatted("{}: line {} is blank; a blank line is no game, and gets no answer",
                            escape(scanner_.name()), first_blank_line_));
  }

  const text::Scanner& scanner_;
  const GameVisitor& on_game_;
  const RunOptions& options_;
  std::uint64_t first_blank_line_ = 0;
  bool has_noted_ = false;
};

/// Fails, with advice, on a field that looks like part of a counted game.
void check_list_move(text::Scanner& scanner, const text::Field& move) {
  if (!is_letter(move.text[0])) {
    scanner.fail(move.spot, quote(move.text) + " is not a move",
                 "write a piece's letter and then its column, as in Q0,I2; a counted game must "
                 "be alone in its file");
  }
  if (move.text.size() == 1 && scanner.line_ahead().find_first_of("0123456789") == 1) {
    scanner.fail(move.spot, quote(move.text) + " stands apart from its column",
                 "write a list such as Q0,I2, or start a counted game with the number of blocks");
  }
}

enum class LineKind { kGame, kBlank, kMarkdownFence };

/// Plays one line, of any length and spelling, and moves past its end.
LineKind play_line(text::Scanner& scanner, GamePlayer& player) {
  player.restart();
  while (true) {
    player.play_plain_moves(scanner, GameForm::kList);

    const text::Field move = scanner.next_field();
    if (move.text.empty()) break;
    if (move.text.starts_with("```") && player.moves_played() == 0) {
      scanner.skip_rest_of_line();
      return LineKind::kMarkdownFence;
    }
    check_list_move(scanner, move);

    // A full-width letter takes several bytes, so the column's own offset is not known.
    const text::Field name{move.text.substr(0, 1), move.spot};
    const text::Field column{move.text.substr(1), move.spot};
    player.play(scanner, name, column, "");
  }
  scanner.accept('\n');
  return player.moves_played() != 0 ? LineKind::kGame : LineKind::kBlank;
}

/// Scores the plain lines at hand, or if there are none, one line of any kind.
void score_some(text::Scanner& scanner, GamePlayer& player, std::vector<Score>& scores) {
  const bool scored_any = player.score_plain_lines(scanner, scores);
  if (scored_any) return;

  const std::uint64_t line = scanner.spot().line;
  const LineKind kind = play_line(scanner, player);
  if (kind == LineKind::kGame) scores.push_back({player.well().height(), player.well().lines()});
  if (kind == LineKind::kBlank) scores.push_back(blank_line_marker(line));
}

/// A read that gives no more than this suggests a writer that is waiting for answers.
constexpr std::size_t kShortBatchBytes = 4096;

/// Threads take turns to read a batch of lines, and play their batches side by side. Batches are
/// numbered as they are read. Whichever thread finishes the next one due delivers it, and any that
/// were waiting behind it, so results and errors come in the order of the text.
///
///     thread A    read 0   play 0 . . . . . . . .   deliver 0, 1
///     thread B             read 1   play 1   read 2   play 2 . . .   deliver 2
class ParallelScorer {
 public:
  ParallelScorer(text::Scanner& scanner, ResultSink& sink) : scanner_(scanner), sink_(sink) {}

  /// Each thread calls this with its own player. All return at the end of the text, after a short
  /// batch, at a line that is not whole in the buffer, or once any has thrown.
  void work(GamePlayer player) {
    try {
      play_batches(player);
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
    /// Its line number counts from the start of the batch.
    std::optional<InputError> error;
  };

  /// Spins first, since the holder needs only microseconds, which is less than it takes to sleep
  /// and be woken.
  static std::unique_lock<std::mutex> lock_soon(std::mutex& mutex) {
    constexpr int kTries = 500;
    for (int tries = 0; tries < kTries; ++tries) {
      std::unique_lock lock(mutex, std::try_to_lock);
      if (lock.owns_lock()) return lock;
      std::this_thread::yield();
    }
    return std::unique_lock(mutex);
  }

  void play_batches(GamePlayer& player) {
    text::Scanner::Buffer buffer;
    while (true) {
      std::unique_lock reading = lock_soon(reading_);
      if (stopped_) return;
      const std::string_view lines = scanner_.take_lines(buffer);
      if (lines.empty()) return;
      const std::uint64_t number = batches_read_;
      ++batches_read_;

      // After a short batch the next read may block, and an error in this batch could not
      // interrupt it. So no thread reads on.
      if (lines.size() <= kShortBatchBytes) {
        stopped_ = true;
      } else {
        reading.unlock();
      }
      finish(number, play(player, lines));
    }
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
    const std::unique_lock delivering = lock_soon(delivering_);
    assert(number >= batches_delivered_);
    waiting_.emplace(number, std::move(finished));

    while (!waiting_.empty() && waiting_.begin()->first == batches_delivered_) {
      // If delivering throws, the batch is gone but not counted, so no later one gets its turn.
      const Batch batch = std::move(waiting_.begin()->second);
      waiting_.erase(waiting_.begin());
      deliver(batch);
      lines_played_ += batch.lines;
      ++batches_delivered_;
    }
  }

  void deliver(const Batch& batch) {
    const std::uint64_t lines_before = first_line_ - 1 + lines_played_;
    sink_.deliver(batch.scores, lines_before);
    sink_.pause();
    if (!batch.error) return;

    Place place = batch.error->place();
    place.line += lines_before;
    throw InputError(batch.error->cause(), batch.error->mend(), place, batch.error->diagnosis());
  }

  text::Scanner& scanner_;
  ResultSink& sink_;
  const std::uint64_t first_line_ = scanner_.spot().line;
  std::atomic<bool> stopped_ = false;

  /// Guards the scanner and `batches_read_`.
  std::mutex reading_;
  std::uint64_t batches_read_ = 0;

  /// Guards the sink and the members below.
  std::mutex delivering_;
  std::map<std::uint64_t, Batch> waiting_;
  std::uint64_t batches_delivered_ = 0;
  std::uint64_t lines_played_ = 0;
};

/// Whether the text is long, and a good batch of whole lines starts here.
bool is_worth_threads(const text::Scanner& scanner) {
  constexpr std::uint64_t kLongTextBytes = 512 << 10;
  const bool is_long = std::max(scanner.size_hint(), scanner.spot().offset) > kLongTextBytes;
  return is_long && scanner.buffered().size() > kShortBatchBytes && scanner.spot().column == 1;
}

void run_for_scores(text::Scanner& scanner, const Rules& rules, ResultSink& sink,
                    const RunOptions& options) {
  GamePlayer player(rules, options);
  search::ThreadPool pool(options.budget.threads);
  std::vector<Score> scores;
  while (scanner.peek() != text::kEnd) {
    if (is_worth_threads(scanner) && pool.size() > 1) {
      ParallelScorer scorer(scanner, sink);
      pool.run(pool.size(),
               [&](std::size_t /*task*/, std::size_t /*worker*/) { scorer.work(player); });
      scanner.skip_lines(0, scorer.lines_played());
      if (scanner.peek() == text::kEnd) return;
    }

    scores.clear();
    score_some(scanner, player, scores);
    sink.deliver(scores, 0);
    if (!scanner.has_line()) sink.pause();
  }
}

void run_for_wells(text::Scanner& scanner, const Rules& rules, ResultSink& sink,
                   const RunOptions& options) {
  GamePlayer player(rules, options);
  const Well& well = player.well();
  while (scanner.peek() != text::kEnd) {
    const std::uint64_t line = scanner.spot().line;
    const LineKind kind = play_line(scanner, player);
    if (kind == LineKind::kGame) {
      sink.deliver({GameForm::kList, well.height(), well.lines(), &well});
    }
    if (kind == LineKind::kBlank) sink.skip_blank(line);
    if (!scanner.has_line()) sink.pause();
  }
}

}  // namespace

void run_list_games(text::Scanner& scanner, const Rules& rules, const GameVisitor& on_game,
                    const RunOptions& options) {
  ResultSink sink(scanner, on_game, options);
  if (options.wells || options.on_step) {
    run_for_wells(scanner, rules, sink, options);
  } else {
    run_for_scores(scanner, rules, sink, options);
  }
}

}  // namespace settle::drop
