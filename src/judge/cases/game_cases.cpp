// Aimed cases for the drop problems. Each aim is tried a bounded number of times and left out if it
// never comes off, since a set may make it impossible: no known SKKU-tris block can clear two rows
// that are apart.
#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <utility>

#include "judge/cases/after_clear.hpp"
#include "judge/cases/case_list.hpp"
#include "judge/cases/game_builder.hpp"

namespace settle::judge {
namespace {

using Recipe = std::function<bool(GameBuilder&)>;

class GameDrafter {
 public:
  GameDrafter(const DropProblem& problem, Random& random) : problem_(problem), random_(random) {}

  std::vector<Draft> draft() {
    if (problem_.pieces.empty()) throw InputError("no piece of the set fits the well");
    add_published();
    add_single_pieces();
    add_clears();
    add_tall_stacks();
    add_long_games();
    if (!problem_.counted && !games_.empty()) add_several_games();
    fill_up();
    add_after_clears();
    // A problem package needs a sample, and the published one may not be legal under a teacher's
    // rules.
    drafts_[0].published = true;
    return std::move(drafts_);
  }

 private:
  bool add(const std::string& aim, const Games& games) {
    std::string input = problem_.text_of(games);
    if (!seen_.insert(input).second) return false;
    drafts_.push_back({aim, std::move(input)});
    games_.push_back(games[0]);
    return true;
  }

  void add(const std::string& aim, std::size_t count, std::size_t tries, const Recipe& recipe) {
    for (; count != 0 && tries != 0; --tries) {
      GameBuilder builder(problem_, random_);
      if (recipe(builder) && !builder.game().empty() && add(aim, {builder.game()})) --count;
    }
  }

  void add_published() {
    const std::vector<std::string> counted{"6 1 0 3 1 4 5 5 8 8 3 7 0"};
    const std::vector<std::string> lists{"I0,I4,Q8", "T1,Z3,I4", "Q0,I2,I6,I0,I6,I6,Q2,Q4"};
    for (const std::string& input : problem_.counted ? counted : lists) {
      try {
        const Games games = problem_.games_in(input);
        if (problem_.admits(games) && add("published-example", games)) {
          drafts_.back().published = true;
        }
      } catch (const InputError&) {
        continue;  // A teacher's rules may lack its pieces or its room.
      }
    }
  }

  void add_single_pieces() {
    constexpr std::size_t kMostPieces = 40;
    for (std::size_t i = 0; i < std::min(problem_.pieces.size(), kMostPieces); ++i) {
      const std::size_t piece = problem_.pieces[i];
      const std::string name = "block-" + problem_.rules.pieces[piece].name;
      const std::size_t last = problem_.rules.columns - problem_.rules.pieces[piece].shape.width();
      add(name + "-in-first-column", 1, 1, [&](GameBuilder& game) {
        return game.play({piece, 0});
      });
      add(name + "-in-last-column", 1, 1, [&](GameBuilder& game) {
        return game.play({piece, last});
      });
      add(name + "-on-itself", 1, 1, [&](GameBuilder& game) {
        return game.play({piece, last / 2}) && game.play({piece, last / 2});
      });
      add(name + "-over-uneven-ground", 4, 40, [&](GameBuilder& game) {
        for (std::size_t blocks = random_.between(2, 6); blocks != 0; --blocks) game.play_random();
        return game.play_anywhere(piece) && game.play_anywhere(piece) && game.play_random();
      });
    }
  }

  /// `base_of` picks the row for the last block from its shape. `rows` of 0 takes any number.
  template <class BaseOf>
  bool build_clear(GameBuilder& game, std::size_t rows, const BaseOf& base_of) {
    const std::size_t piece = random_.pick(problem_.pieces);
    const drop::Shape& shape = problem_.rules.pieces[piece].shape;
    std::uint32_t gone = shape.completable_rows();
    const std::size_t wanted = rows != 0 ? rows : random_.between(1, bits::count_ones(gone));
    if (bits::count_ones(gone) < wanted) return false;
    while (bits::count_ones(gone) > wanted) gone &= ~(1U << random_.below(shape.height()));
    const std::size_t column = random_.below(problem_.rules.columns + 1 - shape.width());
    return game.build_clear({piece, column}, base_of(shape), gone);
  }

  bool build_low_clear(GameBuilder& game, std::size_t rows) {
    return build_clear(
        game, rows, [&](const drop::Shape& /*shape*/) { return game.height() + random_.below(3); });
  }

  /// A wrong clear may show only in where the next blocks land.
  bool follow_up(GameBuilder& game) {
    for (std::size_t blocks = random_.below(4); blocks != 0; --blocks) game.play_random();
    return true;
  }

  void add_clears() {
    constexpr std::size_t kTries = 1500;
    constexpr std::size_t kMostRows = 5;
    const auto add_clear = [&](const std::string& aim, std::size_t count, std::size_t rows,
                               const Recipe& did_it) {
      add(aim, count, kTries, [&](GameBuilder& game) {
        return build_low_clear(game, rows) && did_it(game) && follow_up(game);
      });
    };
    for (std::size_t rows = 1; rows <= kMostRows; ++rows) {
      add_clear(rows == 1 ? "clears-1-row" : "clears-" + std::to_string(rows) + "-rows-at-once", 8,
                rows,
                [rows](GameBuilder& game) { return game.events().most_rows_at_once == rows; });
    }
    add_clear("clears-rows-that-are-apart", 6, 2,
              [](GameBuilder& game) { return game.events().cleared_rows_apart; });
    add_clear("clears-above-an-unfinished-row", 6, 0,
              [](GameBuilder& game) { return game.events().cleared_above_other_rows; });
    add_clear("clear-uncovers-a-hole", 6, 0,
              [](GameBuilder& game) { return game.events().uncovered_hole; });
    add_clear("block-falls-into-an-uncovered-hole", 10, 0,
              [](GameBuilder& game) { return game.play_into_uncovered_hole(); });
    add_clear("clears-twice", 6, 0, [&](GameBuilder& game) { return build_low_clear(game, 0); });
    add("ends-on-an-empty-board", 3, 200, [&](GameBuilder& game) {
      constexpr std::size_t kMostBlocks = 30;
      while (game.game().size() < kMostBlocks && game.play_tidy() && game.height() != 0) continue;
      if (game.height() != 0 || game.game().empty()) return false;
      perfect_clears_.push_back(game.game());
      return true;
    });
  }

  /// List games of one aim share a case. A height shows little, so others are stopped after every
  /// block.
  void add_after_clears() {
    std::map<std::string, Games> by_aim;
    for (const AimedGame& aimed : games_after_clears(problem_, random_)) {
      if (problem_.counted) {
        add(aimed.aim, {aimed.game});
      } else {
        by_aim[aimed.aim].push_back(aimed.game);
      }
    }
    for (const auto& [aim, games] : by_aim) add(aim, games);
    if (problem_.counted) return;
    constexpr std::size_t kCases = 6;
    constexpr std::size_t kGamesInCase = 12;
    for (std::size_t index = 0; index < kCases; ++index) {
      Games games;
      for (std::size_t round = 0; round < kGamesInCase; ++round) {
        GameBuilder game(problem_, random_);
        for (std::size_t blocks = 0;
             blocks < 60 && ((random_.one_in(6) && game.play_random()) || game.play_tidy());
             ++blocks) {
          if (game.lines() != 0) games.push_back(game.game());
        }
      }
      if (!games.empty()) add("height-after-every-block", games);
    }
  }

  void add_tall_stacks() {
    const auto grow = [](GameBuilder& game) {
      while (!game.events().reached_top && game.play_tall()) continue;
      return game.events().reached_top;
    };
    add("stack-reaches-the-top", 4, 40, grow);
    add("plays-on-beside-a-stack-at-the-top", 4, 40,
        [&](GameBuilder& game) { return grow(game) && game.play_tidy() && follow_up(game); });
    // Out of reach when the blocks allowed cannot pile up that high.
    if (problem_.max_rows > problem_.max_blocks * 2) return;
    const std::size_t tries = problem_.counted ? 1500 : 150;
    const auto ending_at = [&](std::size_t top) {
      return [top](const drop::Shape& shape) { return top - std::min(top, shape.height()); };
    };
    add("clears-a-row-near-the-top", 4, tries, [&](GameBuilder& game) {
      return build_clear(game, 0, ending_at(problem_.max_rows)) && follow_up(game);
    });
    if (!problem_.may_stick_out) return;
    add("block-sticks-out-until-a-clear", 6, 2 * tries, [&](GameBuilder& game) {
      return build_clear(game, 0, ending_at(problem_.max_rows + (random_.one_in(4) ? 2 : 1))) &&
             game.events().stuck_out;
    });
  }

  void add_long_games() {
    const auto play_until = [&](GameBuilder& game, std::size_t blocks, std::size_t careless_below) {
      constexpr std::size_t kStretch = 8;
      while (game.game().size() < blocks) {
        if (game.height() < careless_below && game.play_random()) continue;
        if (!game.play_tidy_stretch(std::min(kStretch, blocks - game.game().size()))) return false;
      }
      return true;
    };
    const std::size_t tries = problem_.counted ? 60 : 6;
    add("longest-game", 4, tries, [&](GameBuilder& game) {
      // Even tidy play reaches the top within a few hundred blocks, so a longer game has to empty
      // the well on its way.
      constexpr std::size_t kMostTidyBlocks = 100;
      while (!perfect_clears_.empty() &&
             game.game().size() + kMostTidyBlocks < problem_.max_blocks) {
        for (const drop::Move move : random_.pick(perfect_clears_)) game.play(move);
      }
      return play_until(game, problem_.max_blocks, 0);
    });
    add("longest-game-begun-carelessly", 4, tries, [&](GameBuilder& game) {
      return play_until(game, problem_.max_blocks, problem_.max_rows / 4);
    });
    add("many-clears", 8, 60, [&](GameBuilder& game) {
      return play_until(game, random_.between(15, 45), 0) && game.lines() >= 3;
    });
  }

  void add_several_games() {
    const std::size_t known = games_.size();
    for (const std::size_t count : {2, 2, 2, 3, 3, 5, 10, 100}) {
      Games games;
      while (games.size() < count) {
        games.push_back(games_[random_.below(count < 10 ? (known + 1) / 2 : known)]);
      }
      add("several-games", games);
    }
  }

  void fill_up() {
    constexpr std::size_t kFewestRandom = 12;
    add("random-game", std::max(kFewestCases, drafts_.size() + kFewestRandom) - drafts_.size(),
        2000, [&](GameBuilder& game) {
          for (std::size_t blocks = random_.between(2, 30); blocks != 0; --blocks) {
            game.play_random();
          }
          return true;
        });
    if (drafts_.empty()) throw InputError("no block of the set can be played in this well");
    // A tiny well has fewer different games than that.
    for (std::size_t i = 0; drafts_.size() < kFewestCases; ++i) {
      drafts_.push_back({"repeat", drafts_[i].input});
    }
  }

  const DropProblem& problem_;
  Random& random_;
  std::vector<Draft> drafts_;
  std::set<std::string> seen_;
  Games games_;
  Games perfect_clears_;
};

}  // namespace

std::vector<Draft> draft_games(const DropProblem& problem, Random& random) {
  return GameDrafter(problem, random).draft();
}

}  // namespace settle::judge
