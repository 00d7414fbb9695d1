#include "judge/cases/game_builder.hpp"

#include <algorithm>

namespace settle::judge {

using drop::Row;

GameBuilder::GameBuilder(const DropProblem& problem, Random& random)
    : problem_(problem), random_(random), well_(problem.rules), heights_(problem.rules.columns) {}

GameBuilder::Placement GameBuilder::placement_of(drop::Move move) const {
  return {move, well_.landing_row(problem_.shape(move), move.column)};
}

bool GameBuilder::play(drop::Move move) {
  const drop::Shape& shape = problem_.shape(move);
  if (game_.size() == problem_.max_blocks || move.column + shape.width() > heights_.size()) {
    return false;
  }
  const Placement placement = placement_of(move);
  if (!problem_.may_stick_out && placement.base + shape.height() > problem_.max_rows) return false;
  const std::optional<drop::Landing> landing = well_.drop(shape, move.column);
  if (!landing) return false;
  game_.push_back(move);
  for (std::size_t i = 0; i < shape.width(); ++i) {
    heights_[move.column + i] = placement.base + shape.top(i);
  }
  note_events(placement, landing->cleared);
  return true;
}

void GameBuilder::note_events(const Placement& placement, std::uint32_t cleared) {
  const drop::Shape& shape = problem_.shape(placement.move);
  events_.landed_in_uncovered_hole |=
      (uncovered_ >> placement.move.column & bits::low_bits(shape.width())) != 0;
  events_.reached_top |= well_.height() == problem_.max_rows;
  events_.stuck_out |= placement.base + shape.height() > problem_.max_rows;
  if (cleared == 0) return;
  const std::size_t rows = bits::count_ones(cleared);
  events_.most_rows_at_once = std::max(events_.most_rows_at_once, rows);
  events_.cleared_rows_apart |= bits::width_of(cleared) - bits::lowest_one(cleared) != rows;
  events_.cleared_above_other_rows |= placement.base + bits::lowest_one(cleared) != 0;
  uncovered_ = 0;
  for (std::size_t column = 0; column < heights_.size(); ++column) {
    const std::size_t before = std::exchange(heights_[column], well_.column_height(column));
    if (heights_[column] + rows < before) uncovered_ |= Row{1} << column;
  }
  events_.uncovered_hole |= uncovered_ != 0;
}

bool GameBuilder::play_anywhere(std::size_t piece) {
  return play(
      {piece, random_.below(heights_.size() + 1 - problem_.rules.pieces[piece].shape.width())});
}

template <class Score>
bool GameBuilder::play_best(const Score& score) {
  std::optional<drop::Move> best;
  std::size_t best_score = 0;
  // A large set is sampled, so that a move takes about as long whatever the rules.
  constexpr std::size_t kMostPiecesTried = 12;
  for (std::size_t tried = 0; tried < std::min(problem_.pieces.size(), kMostPiecesTried); ++tried) {
    const std::size_t piece = problem_.pieces.size() > kMostPiecesTried
                                  ? random_.pick(problem_.pieces)
                                  : problem_.pieces[tried];
    const drop::Shape& shape = problem_.rules.pieces[piece].shape;
    for (std::size_t column = 0; column + shape.width() <= heights_.size(); ++column) {
      const Placement placement = placement_of({piece, column});
      const std::optional<std::size_t> own =
          placement.base + shape.height() > problem_.max_rows ? std::nullopt : score(placement);
      if (!own || (best && *own <= best_score)) continue;
      best = placement.move;
      best_score = *own;
    }
  }
  return best && play(*best);
}

bool GameBuilder::play_tidy() {
  return play_best([&](const Placement& placement) {
    const drop::Shape& shape = problem_.shape(placement.move);
    std::size_t cost = 3 * placement.base + shape.height() + random_.below(6);
    for (std::size_t i = 0; i < shape.width(); ++i) {
      cost += 8 * (placement.base + shape.bottom(i) - heights_[placement.move.column + i]);
    }
    return std::optional(SIZE_MAX - cost);
  });
}

bool GameBuilder::play_tidy_stretch(std::size_t blocks) {
  constexpr std::size_t kAttempts = 8;
  const std::size_t end = game_.size() + blocks;
  std::optional<GameBuilder> best;
  for (std::size_t attempt = 0; attempt < kAttempts; ++attempt) {
    GameBuilder trial = *this;
    while (trial.game_.size() < end && trial.play_tidy()) continue;
    if (trial.game_.size() == end && (!best || trial.height() < best->height())) {
      best.emplace(std::move(trial));
    }
  }
  if (!best) return false;
  while (game_.size() < end) play(best->game_[game_.size()]);
  return true;
}

bool GameBuilder::play_tall() {
  return play_best([&](const Placement& placement) {
    return std::optional(2 * (placement.base + problem_.shape(placement.move).height()) +
                         random_.below(4));
  });
}

bool GameBuilder::play_into_uncovered_hole() {
  return play_best([&](const Placement& placement) {
    const bool over_hole = (uncovered_ >> placement.move.column &
                            bits::low_bits(problem_.shape(placement.move).width())) != 0;
    return over_hole ? std::optional(SIZE_MAX - 4 * placement.base - random_.below(4))
                     : std::nullopt;
  });
}

/// How much nearer a move brings the clear: by filling missing cells, or by building up to them.
/// Nothing if it covers one of them, gets in the way of the last block, or does not help.
std::optional<std::size_t> GameBuilder::progress_of(const Placement& placement, const Mask& missing,
                                                    const Placement& last) const {
  const drop::Shape& shape = problem_.shape(placement.move);
  const drop::Shape& last_shape = problem_.shape(last.move);
  std::size_t filled = 0;
  bool under_missing = false;
  for (std::size_t i = 0; i < shape.width(); ++i) {
    const std::size_t column = placement.move.column + i;
    const std::size_t top = placement.base + shape.top(i);
    const std::size_t offset = column - last.move.column;
    if (offset < last_shape.width() && top > last.base + last_shape.bottom(offset)) {
      return std::nullopt;
    }
    for (std::size_t row = last.base == 0 ? 0 : last.base - 1; row < missing.size(); ++row) {
      if (!bits::test_bit(&missing[row], column)) continue;
      const bool fills = row < top && row >= placement.base &&
                         bits::test_bit(&shape.rows()[row - placement.base], i);
      if (row < top && !fills) return std::nullopt;
      filled += fills ? 1 : 0;
      under_missing = true;
    }
  }
  if (!under_missing) return std::nullopt;
  constexpr std::size_t kAboveAnyHeight = 1 << 20;
  return filled != 0 ? kAboveAnyHeight + 2 * filled + random_.below(5)
                     : placement.base + shape.height() + random_.below(3);
}

bool GameBuilder::build_clear(drop::Move last, std::size_t base, std::uint32_t rows) {
  const drop::Shape& shape = problem_.shape(last);
  Mask missing(base + shape.height());
  for (std::size_t row = 0; row < shape.height(); ++row) {
    if ((rows >> row & 1) != 0) {
      missing[base + row] = bits::low_bits(heights_.size()) ^ shape.rows()[row] << last.column;
    }
  }
  if (base != 0) {
    const std::size_t support = random_.below(shape.width());
    missing[base + shape.bottom(support) - 1] |= Row{1} << (last.column + support);
  }
  const std::uint64_t lines_before = lines();
  while (lines() == lines_before) {
    for (std::size_t row = base == 0 ? 0 : base - 1; row < missing.size(); ++row) {
      missing[row] &= ~well_.row(row);
    }
    if (std::all_of(missing.begin(), missing.end(), [](Row row) { return row == 0; })) {
      return play(last) && lines() != lines_before;
    }
    if (!play_best([&](const Placement& placement) {
          return progress_of(placement, missing, {last, base});
        })) {
      break;
    }
  }
  return false;
}

}  // namespace settle::judge
