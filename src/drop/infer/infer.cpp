// A clear takes one cell from every column. So what each column has received, less what it still
// holds, is the same for all columns, wherever the cells lay. That settles how many cells each
// column of an unknown block has (its profile) before any game is played, and leaves only the
// shapes of those profiles to be tried.
#include "settle/infer.hpp"

#include <map>

#include "base/format.hpp"
#include "base/quote.hpp"
#include "drop/infer/evidence.hpp"
#include "drop/step/plan.hpp"
#include "search/budget_tracker.hpp"

namespace settle::drop {
namespace {

using Profile = std::vector<Cells>;
using Choice = std::vector<Shape>;

Profile profile_of(const Shape& shape) {
  Profile profile;
  for (std::size_t column = 0; column < shape.width(); ++column) {
    profile.push_back(cells_in_column(shape.rows(), column));
  }
  return profile;
}

/// Adds the shapes that have the profile's columns from `column` on, and no empty row.
void add_shapes(const Profile& profile, std::size_t column, std::vector<Row>& rows,
                std::vector<Shape>& shapes) {
  if (column == profile.size()) {
    const auto top = std::find(rows.begin(), rows.end(), 0);
    if (std::all_of(top, rows.end(), [](Row row) { return row == 0; })) {
      shapes.emplace_back(std::vector(rows.begin(), top));
    }
    return;
  }
  for (Row cells = 1; cells >> rows.size() == 0; ++cells) {
    if (static_cast<Cells>(bits::count_ones(cells)) != profile[column]) continue;
    for (std::size_t row = 0; row < rows.size(); ++row) rows[row] ^= (cells >> row & 1) << column;
    add_shapes(profile, column + 1, rows, shapes);
    for (std::size_t row = 0; row < rows.size(); ++row) rows[row] ^= (cells >> row & 1) << column;
  }
}

class ShapeSearch {
 public:
  ShapeSearch(const Inference& inference, std::vector<Evidence> games, const InferOptions& options)
      : rules_(inference.rules),
        unknown_(inference.pieces),
        games_(std::move(games)),
        within_(options.within),
        tracker_(options.budget),
        widths_(unknown_.size(), within_.columns),
        due_(unknown_.size() + 1),
        profiles_(unknown_.size()) {
    std::vector<const Evidence*> shortest_first;
    shortest_first.reserve(games_.size());
    for (const Evidence& game : games_) shortest_first.push_back(&game);
    std::stable_sort(shortest_first.begin(), shortest_first.end(),
                     [](const Evidence* left, const Evidence* right) {
                       return left->moves.size() < right->moves.size();
                     });
    for (const Piece& piece : rules_.pieces) known_shapes_.push_back(&piece.shape);
    for (const Evidence* game : shortest_first) tally(*game);
    tracker_.set_known("not every choice of shapes was tried");
  }

  std::vector<Choice> run() {
    Replayer replayer(rules_);
    if (all_agree(0, known_shapes_, replayer)) choose_profile(0);
    return std::move(choices_);
  }

 private:
  /// A game in numbers of cells and of blocks by column.
  struct Tally {
    const Evidence* game;
    /// What the known blocks gave, less what the board holds.
    std::vector<Cells> balance;
    std::vector<std::vector<Cells>> unknown_blocks;
  };

  /// A game can be tested once its last unknown piece is chosen.
  void tally(const Evidence& game) {
    Tally tally{&game, std::vector<Cells>(rules_.columns),
                std::vector(unknown_.size(), std::vector<Cells>(rules_.columns))};
    std::size_t due = 0;
    for (const Move& move : game.moves) {
      const auto index = static_cast<std::size_t>(
          std::find(unknown_.begin(), unknown_.end(), move.piece) - unknown_.begin());
      if (index == unknown_.size()) {
        const Profile profile = profile_of(rules_.pieces[move.piece].shape);
        for (std::size_t i = 0; i < profile.size(); ++i) {
          tally.balance[move.column + i] += profile[i];
        }
        continue;
      }
      ++tally.unknown_blocks[index][move.column];
      widths_[index] = std::min(widths_[index], rules_.columns - move.column);
      due = std::max(due, index + 1);
    }
    for (std::size_t column = 0; column < rules_.columns && game.board; ++column) {
      tally.balance[column] -= cells_in_column(*game.board, column);
    }
    due_[due].push_back(std::move(tally));
  }

  bool balances(const Tally& tally, std::size_t chosen) const {
    Cells clears = 0;
    for (std::size_t column = 0; column < rules_.columns && tally.game->board; ++column) {
      Cells gone = tally.balance[column];
      for (std::size_t index = 0; index < chosen; ++index) {
        for (std::size_t i = 0; i < profiles_[index].size() && i <= column; ++i) {
          gone += profiles_[index][i] * tally.unknown_blocks[index][column - i];
        }
      }
      if (column == 0) clears = gone;
      if (gone != clears || gone < 0) return false;
    }
    return true;
  }

  void choose_profile(std::size_t index) {
    if (index == unknown_.size()) return try_shapes();
    Profile& profile = profiles_[index];
    // In counting order, a column being a digit from 1 to the height.
    for (profile = {1}; profile.size() <= widths_[index];) {
      tracker_.tick(16);
      if (std::all_of(due_[index + 1].begin(), due_[index + 1].end(),
                      [&](const Tally& tally) { return balances(tally, index + 1); })) {
        choose_profile(index + 1);
      }
      std::size_t digit = 0;
      while (digit < profile.size() && profile[digit] == static_cast<Cells>(within_.rows)) {
        profile[digit++] = 1;
      }
      digit == profile.size() ? profile.push_back(1) : static_cast<void>(++profile[digit]);
    }
  }

  bool all_agree(std::size_t chosen, const std::vector<const Shape*>& shapes,
                 Replayer& replayer) const {
    return std::all_of(due_[chosen].begin(), due_[chosen].end(),
                       [&](const Tally& tally) { return replayer.agrees(*tally.game, shapes); });
  }

  void try_shapes() {
    if (unknown_.empty()) return choices_.resize(1);
    candidates_.assign(unknown_.size(), {});
    for (std::size_t index = 0; index < unknown_.size(); ++index) {
      std::vector<Row> rows(within_.rows);
      add_shapes(profiles_[index], 0, rows, candidates_[index]);
    }
    std::vector<std::vector<Choice>> found(candidates_[0].size());
    tracker_.pool().run(found.size(), [&](std::size_t task, std::size_t /*worker*/) {
      Replayer replayer(rules_);
      std::vector<const Shape*> shapes = known_shapes_;
      try_shape(0, candidates_[0][task], shapes, replayer, found[task]);
    });
    for (std::vector<Choice>& some : found) {
      std::move(some.begin(), some.end(), std::back_inserter(choices_));
    }
  }

  void try_shape(std::size_t index, const Shape& shape, std::vector<const Shape*>& shapes,
                 Replayer& replayer, std::vector<Choice>& found) {
    if (index == 0 || index + 1 < unknown_.size()) tracker_.check();
    shapes[unknown_[index]] = &shape;
    if (!all_agree(index + 1, shapes, replayer)) return;
    if (index + 1 < unknown_.size()) {
      for (const Shape& next : candidates_[index + 1]) {
        try_shape(index + 1, next, shapes, replayer, found);
      }
      return;
    }
    tracker_.charge(2 * sizeof(Shape) * (unknown_.size() + 1));
    Choice& choice = found.emplace_back();
    for (const std::size_t piece : unknown_) choice.push_back(*shapes[piece]);
  }

  const Rules& rules_;
  const std::vector<std::size_t>& unknown_;
  std::vector<Evidence> games_;
  Size within_;
  search::BudgetTracker tracker_;
  std::vector<const Shape*> known_shapes_;
  std::vector<std::size_t> widths_;
  /// By how many unknown pieces must be chosen first.
  std::vector<std::vector<Tally>> due_;
  std::vector<Profile> profiles_;
  std::vector<std::vector<Shape>> candidates_;
  std::vector<Choice> choices_;
};

/// On the floor and side by side, blocks show their whole shapes. A column is left free, so that no
/// row goes.
std::vector<std::vector<Move>> telling_games(const Inference& inference) {
  std::vector<std::vector<Move>> games;
  std::size_t column = inference.rules.columns;
  for (std::size_t index = 0; index < inference.pieces.size(); ++index) {
    std::size_t width = 0;
    bool differs = false;
    for (const Choice& choice : inference.choices) {
      width = std::max(width, choice[index].width());
      differs = differs || choice[index] != inference.choices[0][index];
    }
    if (!differs) continue;
    if (column + width >= inference.rules.columns) games.emplace_back(), column = 0;
    games.back().push_back({inference.pieces[index], column});
    column += width;
  }
  return games;
}

std::vector<std::size_t> unknown_pieces(Rules& rules, const std::vector<std::string>& names) {
  std::vector<std::size_t> unknown;
  for (std::size_t piece = 0; piece < rules.pieces.size() && names.empty(); ++piece) {
    if (rules.pieces[piece].stand_in) unknown.push_back(piece);
  }
  for (const std::string& name : names) {
    if (!rules.find(name)) rules.pieces.push_back(parse_piece(name + "=#", "<unknown>"));
    const std::size_t piece = rules.find(name).value_or(0);
    if (std::find(unknown.begin(), unknown.end(), piece) == unknown.end()) unknown.push_back(piece);
  }
  if (unknown.empty()) {
    throw InputError("no piece of this set is a stand-in", "name the pieces that are unknown");
  }
  return unknown;
}

}  // namespace

Rules Inference::rules_with(const std::vector<Shape>& choice) const {
  Rules chosen = rules;
  for (std::size_t index = 0; index < pieces.size(); ++index) {
    chosen.pieces[pieces[index]].shape = choice.at(index);
    chosen.pieces[pieces[index]].stand_in = false;
  }
  return chosen;
}

Inference infer(std::vector<Sample> samples, const InferOptions& options) {
  constexpr std::size_t kMostCells = 25;
  const Size within = options.within;
  if (std::min(within.rows, within.columns) == 0 ||
      std::max(within.rows, within.columns) > kMaxShapeSide ||
      within.rows * within.columns > kMostCells) {
    throw InputError(formatted("shapes are looked for within at most {} cells, not {}x{}",
                               kMostCells, within.rows, within.columns));
  }
  Inference inference{options.setup.resolve(options.unknown.empty() ? "" : options.unknown[0])};
  const std::size_t given = inference.rules.pieces.size();
  const std::vector<std::size_t> unknown = unknown_pieces(inference.rules, options.unknown);
  for (std::size_t added = given; added < inference.rules.pieces.size(); ++added) {
    inference.rules.pieces[added].stand_in = true;
  }
  std::vector<Evidence> games;
  std::vector<bool> played(inference.rules.pieces.size());
  for (Sample& sample : samples) {
    for (Evidence& game : read_evidence(std::move(sample), inference.rules, unknown)) {
      games.push_back(std::move(game));
    }
  }
  for (const Evidence& game : games) {
    for (const Move& move : game.moves) played[move.piece] = true;
  }
  for (const std::size_t piece : unknown) {
    played[piece] ? inference.pieces.push_back(piece)
                  : inference.unplayed.push_back(inference.rules.pieces[piece].name);
  }
  inference.choices = ShapeSearch(inference, std::move(games), options).run();
  inference.telling_games = telling_games(inference);
  return inference;
}

}  // namespace settle::drop
