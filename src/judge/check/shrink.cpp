#include "judge/check/shrink.hpp"

#include <algorithm>
#include <utility>

#include "judge/problems/problem.hpp"

namespace settle::judge {
namespace {

using Fails = std::function<bool(const std::string&)>;

template <class List>
List without(List list, std::size_t first, std::size_t count) {
  const auto begin = list.begin() + static_cast<std::ptrdiff_t>(first);
  list.erase(begin, begin + static_cast<std::ptrdiff_t>(count));
  return list;
}

/// Tries to take out runs of items, from half of them down to single ones. `remove(first, count)`
/// says whether it did.
template <class Remove>
bool remove_runs(std::size_t size, const Remove& remove) {
  const std::size_t size_before = size;
  for (std::size_t count = size / 2; count != 0; count = std::min(count / 2, size / 2)) {
    // From the end, since what comes after the fault is the likeliest to be spare.
    for (std::size_t end = size; end >= count && size > count; end -= count) {
      if (remove(end - count, count)) size -= count;
    }
  }
  return size != size_before;
}

class GameShrinker {
 public:
  GameShrinker(const DropProblem& problem, Games games, const Fails& fails)
      : problem_(problem), games_(std::move(games)), fails_(fails) {}

  void run() {
    remove_runs(games_.size(), [&](std::size_t first, std::size_t count) {
      return accept(without(games_, first, count));
    });
    for (std::size_t index = 0; index < games_.size(); ++index) {
      while (remove_blocks(index) || remove_two_blocks(index)) continue;
    }
  }

 private:
  bool accept(Games games) {
    if (!problem_.admits(games) || !fails_(problem_.text_of(games))) return false;
    games_ = std::move(games);
    return true;
  }

  bool accept(std::size_t index, Game game) {
    Games games = games_;
    games[index] = std::move(game);
    return accept(std::move(games));
  }

  bool remove_blocks(std::size_t index) {
    return remove_runs(games_[index].size(), [&](std::size_t first, std::size_t count) {
      return accept(index, without(games_[index], first, count));
    });
  }

  /// Two blocks may hold each other's place, as the two sides of a platform do.
  bool remove_two_blocks(std::size_t index) {
    constexpr std::size_t kMostBlocks = 30;
    const Game game = games_[index];
    for (std::size_t second = 1; second < game.size() && game.size() <= kMostBlocks; ++second) {
      for (std::size_t first = 0; first < second; ++first) {
        if (accept(index, without(without(game, second, 1), first, 1))) return true;
      }
    }
    return false;
  }

  const DropProblem& problem_;
  Games games_;
  const Fails& fails_;
};

void shrink_picture(Picture picture, const Fails& fails) {
  const auto accept = [&](Picture smaller) {
    if (!fails(text_of(smaller))) return false;
    picture = std::move(smaller);
    return true;
  };
  const auto remove_rows = [&](std::size_t first, std::size_t count) {
    return accept(without(picture, first, count));
  };
  const auto remove_columns = [&](std::size_t first, std::size_t count) {
    Picture smaller = picture;
    for (std::string& row : smaller) row.erase(first, count);
    return accept(smaller);
  };
  const auto remove_a_box = [&] {
    constexpr std::size_t kMostCells = 100;
    const std::size_t columns = picture[0].size();
    for (std::size_t cell = 0;
         cell < picture.size() * columns && picture.size() * columns <= kMostCells; ++cell) {
      Picture smaller = picture;
      if (std::exchange(smaller[cell / columns][cell % columns], '.') == '#' && accept(smaller)) {
        return true;
      }
    }
    return false;
  };
  while (remove_runs(picture.size(), remove_rows) ||
         remove_runs(picture[0].size(), remove_columns) || remove_a_box()) {
    continue;
  }
}

}  // namespace

void shrink(const Assignment& assignment, const std::string& input, const Fails& still_fails) {
  if (assignment.problem == Problem::kGravityPuzzle) {
    return shrink_picture(picture_in(input), still_fails);
  }
  const DropProblem problem(assignment);
  GameShrinker(problem, problem.games_in(input), still_fails).run();
}

}  // namespace settle::judge
