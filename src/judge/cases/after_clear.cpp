#include "judge/cases/after_clear.hpp"

#include <map>

#include "base/format.hpp"
#include "judge/cases/game_builder.hpp"

namespace settle::judge {
namespace {

/// Plays many untidy games, and keeps the shortest that shows each thing.
class ClearWatcher {
 public:
  ClearWatcher(const DropProblem& problem, Random& random) : problem_(problem), random_(random) {}

  std::vector<AimedGame> run() {
    constexpr std::size_t kMovesTried = 1'000'000;
    constexpr std::size_t kMostBlocks = 46;
    const std::size_t games =
        std::min<std::size_t>(kMovesTried * 4 /
                                  (kMostBlocks * std::min<std::size_t>(problem_.pieces.size(), 12) *
                                   problem_.rules.columns),
                              1500);
    for (std::size_t round = 0; round < games; ++round) {
      GameBuilder builder(problem_, random_);
      for (std::size_t blocks = random_.below(5); blocks != 0; --blocks) builder.play_random();
      const std::size_t slips = random_.between(5, 20);
      while (builder.game().size() < kMostBlocks &&
             ((random_.one_in(slips) && builder.play_random()) || builder.play_tidy())) {
        continue;
      }
      watch(builder.game());
      for (std::size_t bridges = 0; bridges < 6; ++bridges) watch(bridged_game());
    }
    std::vector<AimedGame> aimed;
    for (auto& [key, game] : shortest_) aimed.push_back({key.first, std::move(game)});
    return aimed;
  }

 private:
  struct Clear {
    std::size_t rows;
    bool above_gaps;
  };

  /// Clears a row high up. Only what that row needs is built under it, so it bridges deep pits.
  Game bridged_game() {
    GameBuilder builder(problem_, random_);
    for (std::size_t blocks = random_.below(4); blocks != 0; --blocks) builder.play_random();
    const std::size_t piece = random_.pick(problem_.pieces);
    const drop::Shape& shape = problem_.rules.pieces[piece].shape;
    const drop::Move last{piece, random_.below(problem_.rules.columns + 1 - shape.width())};
    return builder.build_clear(last, builder.height() + random_.below(6), shape.completable_rows())
               ? builder.game()
               : Game{};
  }

  void watch(const Game& game) {
    drop::Well well(problem_.rules);
    std::optional<Clear> last;
    std::vector<std::size_t> tops(well.columns());
    for (auto move = game.begin(); move != game.end(); ++move) {
      const drop::Shape& shape = problem_.shape(*move);
      const drop::Landing landing = well.drop(shape, move->column).value_or(drop::Landing{});
      for (std::size_t i = 0; i < shape.width(); ++i) {
        tops[move->column + i] = landing.row + shape.top(i);
      }
      if (landing.cleared == 0) continue;
      const Game played(game.begin(), move + 1);
      const Clear clear{bits::count_ones(landing.cleared),
                        landing.row + bits::lowest_one(landing.cleared) != 0};
      if (last && last->above_gaps) {
        keep(formatted("clears-{}-above-gaps-and-then-{}", last->rows, clear.rows),
             bits::lowest_one(landing.cleared) + 4 * (landing.row % 3), played);
      }
      if (landing.row < 20) {
        keep("clears-at-each-height", landing.row + bits::lowest_one(landing.cleared), played);
      }
      for (std::size_t column = 0; column < tops.size(); ++column) {
        const std::size_t guess = tops[column] - clear.rows;
        tops[column] = well.column_height(column);
        if (guess > tops[column]) {
          probe(well, played, column, guess, column - move->column < shape.width());
        }
      }
      last = clear;
    }
  }

  /// Drops blocks into a column whose top has fallen below the `guess`, which is its old top less
  /// the rows that went.
  void probe(const drop::Well& well, const Game& played, std::size_t column, std::size_t guess,
             bool under_block) {
    constexpr std::size_t kDeepest = 4;
    // Wide wells have too many columns for a case each.
    const std::size_t lane = column * std::min<std::size_t>(well.columns(), 10) / well.columns();
    for (std::size_t tries = 0; tries < 12; ++tries) {
      const std::size_t piece = random_.pick(problem_.pieces);
      const drop::Shape& shape = problem_.rules.pieces[piece].shape;
      const std::size_t own = random_.below(shape.width());
      if (own > column || column - own + shape.width() > well.columns()) continue;
      const drop::Move move{piece, column - own};
      const std::size_t reached = well.landing_row(shape, move.column) + shape.bottom(own);
      if (reached >= guess) continue;
      // Where only the height is printed, the block must end up carrying the top of the stack.
      Game game = played;
      drop::Well after = well;
      do game.push_back(move);
      while (after.drop(shape, move.column) && !problem_.counted &&
             after.height() <= well.height() && game.size() < played.size() + 20);
      const std::size_t depth = std::min(guess - reached, kDeepest);
      keep(formatted("falls-{}-deep-after-a-clear", depth),
           depth == 1 ? 2 * lane + (under_block ? 1 : 0) : lane, game);
    }
  }

  void keep(const std::string& aim, std::size_t kind, const Game& game) {
    const auto known = shortest_.find({aim, kind});
    if ((known == shortest_.end() || game.size() < known->second.size()) &&
        problem_.admits({game})) {
      shortest_[{aim, kind}] = game;
    }
  }

  const DropProblem& problem_;
  Random& random_;
  std::map<std::pair<std::string, std::size_t>, Game> shortest_;
};

}  // namespace

std::vector<AimedGame> games_after_clears(const DropProblem& problem, Random& random) {
  return ClearWatcher(problem, random).run();
}

}  // namespace settle::judge
