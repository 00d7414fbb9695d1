#include "drop/infer/evidence.hpp"

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"
#include "drop/model/rules.hpp"
#include "text/scanner.hpp"

namespace settle::drop {
namespace {

void read_heights(Source output, std::vector<Evidence>& games) {
  text::Scanner scanner(std::move(output));
  const auto skip_space = [&] {
    scanner.skip_while([](int code) { return text::is_separator(code) || code == '\n'; });
  };
  const std::string mend =
      "give one height for each of the input's " + counted(games.size(), "game");
  for (Evidence& game : games) {
    skip_space();
    game.height = scanner.take_number("a height", mend);
  }
  skip_space();
  if (scanner.peek() != text::kEnd) scanner.fail_expecting("the end of the text", mend);
}

}  // namespace

std::vector<Evidence> read_evidence(Sample sample, const Rules& rules,
                                    const std::vector<std::size_t>& unknown) {
  // One cell under no ceiling fits wherever any shape does, so these rules refuse only what is
  // wrong anyway.
  Rules lenient = rules;
  lenient.ceiling.reset();
  for (const std::size_t piece : unknown) {
    lenient.pieces[piece] = {rules.pieces[piece].name, Shape({1}), false,
                             rules.pieces[piece].alias};
  }
  std::vector<Evidence> games(1);
  GameForm form = GameForm::kCounted;
  RunOptions options{{lenient}};
  options.on_step = [&](const Step& step) { games.back().moves.push_back(step.move); };
  run(
      std::move(sample.input),
      [&](const GameResult& game) { form = game.form, games.emplace_back(); }, options);
  games.pop_back();
  if (form == GameForm::kList) {
    read_heights(std::move(sample.output), games);
    return games;
  }
  const Stack board = read_stack(std::move(sample.output));
  if (board.columns == 0 && rules.ceiling) {
    throw InputError("there is no board here", {}, {board.name});
  }
  games[0].board = fitted_rows(board, rules);
  games[0].height = games[0].board->size();
  return games;
}

void Replayer::clear_from(std::size_t base) {
  const auto top = rows_.begin() + static_cast<std::ptrdiff_t>(height_);
  const auto kept =
      std::remove(rows_.begin() + static_cast<std::ptrdiff_t>(base), top, full_row(columns_));
  std::fill(kept, top, 0);
  height_ = static_cast<std::size_t>(kept - rows_.begin());
  for (std::size_t column = 0; column < columns_; ++column) {
    std::size_t& own = tops_[column];
    for (own = std::min(own, height_); own != 0 && !bits::test_bit(&rows_[own - 1], column);) --own;
  }
}

bool Replayer::agrees(const Evidence& game, const std::vector<const Shape*>& shapes) {
  std::fill_n(rows_.begin(), std::exchange(height_, 0), 0);
  std::fill_n(tops_.begin(), columns_, 0);
  rows_.resize(std::max(rows_.size(),
                        std::min(ceiling_, game.moves.size() * kMaxShapeSide) + kMaxShapeSide));
  for (const Move& move : game.moves) {
    const Shape& shape = *shapes[move.piece];
    std::size_t base = 0;
    for (std::size_t i = 0; i < shape.width(); ++i) {
      base = std::max(base + shape.bottom(i), tops_[move.column + i]) - shape.bottom(i);
    }
    for (std::size_t i = 0; i < shape.width(); ++i) tops_[move.column + i] = base + shape.top(i);
    bool clears = false;
    for (std::size_t i = 0; i < shape.height(); ++i) {
      clears |= (rows_[base + i] |= shape.row(i) << move.column) == full_row(columns_);
    }
    height_ = std::max(height_, base + shape.height());
    if (clears) clear_from(base);
    if (height_ > ceiling_) return false;
  }
  return height_ == game.height &&
         (!game.board || std::equal(game.board->begin(), game.board->end(), rows_.begin()));
}

}  // namespace settle::drop
