// The two stages of the search for shapes: profiles by counting cells, then shapes by replaying.
#include "drop/infer/shape_search.hpp"

#include <algorithm>
#include <cassert>
#include <iterator>
#include <utility>

#include "drop/model/cells.hpp"
#include "drop/model/plain_well.hpp"
#include "search/budget_tracker.hpp"

namespace settle::drop {
namespace {

using Choice = std::vector<Shape>;
/// A shape for every piece of the set.
using ShapeOfPiece = std::vector<const Shape*>;

/// Bit r of `cells` is the column's cell in row r.
void toggle_column(std::vector<Row>& rows, std::size_t column, Row cells) {
  for (std::size_t row = 0; row < rows.size(); ++row) rows[row] ^= ((cells >> row) & 1) << column;
}

/// Adds every shape of the profile that has the columns before `column` as in `rows`.
void add_shapes(const Profile& profile, std::size_t column, std::vector<Row>& rows,
                std::vector<Shape>& shapes) {
  if (column == profile.size()) {
    // A shape starts at the bottom of the box, and has no empty row.
    const auto top = std::find(rows.begin(), rows.end(), 0);
    if (std::all_of(top, rows.end(), [](Row row) { return row == 0; })) {
      shapes.emplace_back(std::vector(rows.begin(), top));
    }
    return;
  }

  const Row whole_column = bits::low_bits(rows.size());
  for (Row cells = 1; cells <= whole_column; ++cells) {
    if (static_cast<Cells>(bits::count_ones(cells)) != profile[column]) continue;
    toggle_column(rows, column, cells);
    add_shapes(profile, column + 1, rows, shapes);
    toggle_column(rows, column, cells);
  }
}

/// Counts like an odometer whose digits go from 1 to `most`, and which gains a digit when it rolls
/// over. With 2, the order is 1, 2, 11, 21, 12, 22, 111.
void next_profile(Profile& profile, Cells most) {
  for (Cells& digit : profile) {
    if (digit < most) {
      ++digit;
      return;
    }
    digit = 1;
  }
  profile.push_back(1);
}

/// Whether the game is legal and ends as it should. No block may be over the side.
bool ends_as_given(const Evidence& game, const ShapeOfPiece& shapes, PlainWell& well) {
  well.make_empty();
  for (const Move& move : game.moves) {
    const bool is_legal = well.drop(*shapes[move.piece], move.column);
    if (!is_legal) return false;
  }
  if (well.height() != game.height) return false;
  return !game.board || std::equal(game.board->begin(), game.board->end(), well.rows().begin());
}

/// Here `index` always counts among the unknown pieces, and `piece` among all those of the set.
class ShapeSearch {
 public:
  ShapeSearch(const Rules& rules, const std::vector<std::size_t>& unknown,
              const std::vector<Evidence>& games, Size within, const Budget& budget)
      : rules_(rules),
        unknown_(unknown),
        within_(within),
        tracker_(budget),
        most_columns_(unknown.size(), within.columns),
        testable_after_(unknown.size() + 1),
        profiles_(unknown.size()) {
    for (const Piece& piece : rules.pieces) given_shapes_.push_back(&piece.shape);

    // A short game refutes a wrong shape most cheaply.
    std::vector<const Evidence*> shortest_first;
    shortest_first.reserve(games.size());
    for (const Evidence& game : games) shortest_first.push_back(&game);
    std::stable_sort(shortest_first.begin(), shortest_first.end(),
                     [](const Evidence* left, const Evidence* right) {
                       return left->moves.size() < right->moves.size();
                     });
    for (const Evidence* game : shortest_first) add_tally(*game);
    tracker_.set_known("not every choice of shapes was tried");
  }

  std::vector<Choice> run() {
    PlainWell well(rules_);
    if (all_end_as_given(0, given_shapes_, well)) choose_profile(0);
    return std::move(choices_);
  }

 private:
  /// A game reduced to counts.
  struct Tally {
    const Evidence* game;
    /// For each column, the cells that the known blocks gave it, less those that it holds at the
    /// end.
    std::vector<Cells> balance;
    /// For each unknown piece and each column, how often it was dropped there.
    std::vector<std::vector<Cells>> drops;
  };

  void add_tally(const Evidence& game) {
    const std::vector<Cells> zeros(rules_.columns);
    Tally tally{.game = &game, .balance = zeros, .drops = std::vector(unknown_.size(), zeros)};
    std::size_t pieces_needed = 0;
    for (const Move& move : game.moves) {
      const auto found = std::find(unknown_.begin(), unknown_.end(), move.piece);
      if (found == unknown_.end()) {
        const Profile profile = profile_of(rules_.pieces[move.piece].shape);
        for (std::size_t i = 0; i < profile.size(); ++i) {
          tally.balance[move.column + i] += profile[i];
        }
      } else {
        const auto index = static_cast<std::size_t>(found - unknown_.begin());
        ++tally.drops[index][move.column];
        most_columns_[index] = std::min(most_columns_[index], rules_.columns - move.column);
        pieces_needed = std::max(pieces_needed, index + 1);
      }
    }

    if (game.board) {
      for (std::size_t column = 0; column < rules_.columns; ++column) {
        tally.balance[column] -= cells_in_column(*game.board, column);
      }
    }
    testable_after_[pieces_needed].push_back(std::move(tally));
  }

  /// Whether every column has lost equally many cells, under the first `chosen` profiles.
  bool balances(const Tally& tally, std::size_t chosen) const {
    if (!tally.game->board) return true;

    Cells rows_cleared = 0;
    for (std::size_t column = 0; column < rules_.columns; ++column) {
      Cells lost = tally.balance[column];
      for (std::size_t index = 0; index < chosen; ++index) {
        for (std::size_t i = 0; i < profiles_[index].size() && i <= column; ++i) {
          lost += profiles_[index][i] * tally.drops[index][column - i];
        }
      }
      if (column == 0) rows_cleared = lost;
      if (lost != rows_cleared || lost < 0) return false;
    }
    return true;
  }

  /// The first stage. The pieces before `index` have their profiles.
  void choose_profile(std::size_t index) {
    if (index == unknown_.size()) {
      try_shapes_of_profiles();
      return;
    }

    constexpr std::size_t kWorkOfProfile = 16;
    const std::vector<Tally>& tallies = testable_after_[index + 1];
    Profile& profile = profiles_[index];
    profile = {1};
    while (profile.size() <= most_columns_[index]) {
      tracker_.tick(kWorkOfProfile);
      const bool all_balance = std::all_of(tallies.begin(), tallies.end(), [&](const Tally& tally) {
        return balances(tally, index + 1);
      });
      if (all_balance) choose_profile(index + 1);
      next_profile(profile, static_cast<Cells>(within_.rows));
    }
  }

  /// Replays the games that have become testable with the first `chosen` unknown pieces.
  bool all_end_as_given(std::size_t chosen, const ShapeOfPiece& shapes, PlainWell& well) const {
    const std::vector<Tally>& tallies = testable_after_[chosen];
    return std::all_of(tallies.begin(), tallies.end(), [&](const Tally& tally) {
      return ends_as_given(*tally.game, shapes, well);
    });
  }

  /// The second stage. Each shape of the first piece is a task for the threads.
  void try_shapes_of_profiles() {
    if (unknown_.empty()) {
      // The one way to choose nothing.
      choices_.emplace_back();
      return;
    }

    candidates_.assign(unknown_.size(), {});
    for (std::size_t index = 0; index < unknown_.size(); ++index) {
      std::vector<Row> rows(within_.rows);
      add_shapes(profiles_[index], 0, rows, candidates_[index]);
    }

    std::vector<std::vector<Choice>> found(candidates_[0].size());
    tracker_.pool().run(found.size(), [&](std::size_t task, std::size_t /*worker*/) {
      PlainWell well(rules_);
      ShapeOfPiece shapes = given_shapes_;
      try_shape(0, candidates_[0][task], shapes, well, found[task]);
    });
    for (std::vector<Choice>& of_task : found) {
      std::move(of_task.begin(), of_task.end(), std::back_inserter(choices_));
    }
  }

  /// The pieces before `index` have their shapes in `shapes`.
  void try_shape(std::size_t index, const Shape& shape, ShapeOfPiece& shapes, PlainWell& well,
                 std::vector<Choice>& found) {
    assert(shape.width() <= most_columns_[index]);
    // A check reads the clock, which is too slow for the innermost loop.
    const bool is_last = index + 1 == unknown_.size();
    if (index == 0 || !is_last) tracker_.check();

    shapes[unknown_[index]] = &shape;
    if (!all_end_as_given(index + 1, shapes, well)) return;
    if (!is_last) {
      for (const Shape& next : candidates_[index + 1]) {
        try_shape(index + 1, next, shapes, well, found);
      }
      return;
    }

    // The factor allows for the rows of each shape and for the growth of the vectors.
    tracker_.charge(2 * sizeof(Shape) * (unknown_.size() + 1));
    Choice& choice = found.emplace_back();
    for (const std::size_t piece : unknown_) choice.push_back(*shapes[piece]);
  }

  const Rules& rules_;
  const std::vector<std::size_t>& unknown_;
  Size within_;
  search::BudgetTracker tracker_;
  ShapeOfPiece given_shapes_;
  /// How wide each unknown piece can be without going over the side in some game.
  std::vector<std::size_t> most_columns_;
  /// The games, by how many unknown pieces must be chosen before they can be tested.
  std::vector<std::vector<Tally>> testable_after_;
  /// For each unknown piece, the profile being tried, and the shapes that have it.
  std::vector<Profile> profiles_;
  std::vector<std::vector<Shape>> candidates_;
  std::vector<Choice> choices_;
};

}  // namespace

std::vector<std::vector<Shape>> search_shapes(const Rules& rules,
                                              const std::vector<std::size_t>& unknown,
                                              const std::vector<Evidence>& games, Size within,
                                              const Budget& budget) {
  return ShapeSearch(rules, unknown, games, within, budget).run();
}

}  // namespace settle::drop
