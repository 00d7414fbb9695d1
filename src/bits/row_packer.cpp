// The rows are laid end to end, and their runs are of two sorts. With words of eight bits:
//
//     . 1 + 1 . + . 1 | . . 1 . + . 1 +
//     \_/   \_/   \___________/   \_/
//    short short      long       short
//
// A short run lies within one word. To pack all of those at once, the words are folded: each
// becomes a column of a matrix of 64 rows, which a ColumnPacker packs with full vectors.
//
// A long run crosses from one word to the next, so there are no more long runs than words. They are
// packed one at a time, by counting their set bits and then writing that many at one end.
#include "bits/row_packer.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "bits/cpu.hpp"
#include "bits/transpose.hpp"

namespace settle::bits {
namespace {

/// Turns each word into a column of a StripedMatrix of 64 rows. The order of the columns does not
/// matter, so every tile is transposed within its lane. Folding again gives the words back.
void fold(const Word* from, Word* to, std::size_t words) {
  on_chosen_cpu([&](auto cpu) SETTLE_KERNEL_LAMBDA {
    constexpr std::size_t kBlockWords = 64 * decltype(cpu)::kLanes;
    assert(words % kBlockWords == 0);
    for (std::size_t at = 0; at < words; at += kBlockWords) {
      transpose_tiles<decltype(cpu)>(from + at, to + at);
    }
  });
}

/// The number of words in a matrix, rounded up to the whole blocks that `fold` works on.
std::size_t words_to_fold(const BitMatrix& matrix) {
  const std::size_t block_words = 64 * lanes_of(chosen_cpu());
  return divide_up(matrix.rows() * matrix.row_words(), block_words) * block_words;
}

/// Calls `visit(word, mask)` for the bits from `begin` up to `end`. If `end` starts a word, that
/// word is visited with an empty mask, so it must exist.
template <class Visit>
SETTLE_KERNEL void for_each_word_of_range(std::size_t begin, std::size_t end, const Visit& visit) {
  assert(begin <= end);
  Word mask = ~Word{0} << (begin % 64);
  for (std::size_t word = begin / 64; word < end / 64; ++word) {
    visit(word, mask);
    mask = ~Word{0};
  }
  visit(end / 64, mask & low_bits(end % 64));
}

/// Makes the packer for folded words. To it, every cell outside the short runs is a barrier.
ColumnPacker make_short_run_packer(const std::vector<Word>& short_cells, const BitMatrix& drains) {
  const std::size_t count = words_to_fold(drains);
  std::vector<Word> words(count);

  StripedMatrix folded_drains(64, count);
  std::copy_n(drains.row(0), drains.rows() * drains.row_words(), words.begin());
  fold(words.data(), folded_drains.strip(0), count);

  StripedMatrix folded_barriers(64, count);
  for (std::size_t i = 0; i < count; ++i) words[i] = ~short_cells[i];
  fold(words.data(), folded_barriers.strip(0), count);

  return {std::move(folded_barriers), std::move(folded_drains)};
}

}  // namespace

// The end of a folded word stops bits as a barrier would, but it cannot stand in for a drain.
bool RowPacker::Run::is_short() const {
  const std::uint32_t first = drain_before ? begin - 1 : begin;
  const std::uint32_t last = drain_after ? end : end - 1;
  return first / 64 == last / 64;
}

RowPacker::Runs RowPacker::find_runs(const BitMatrix& barriers, const BitMatrix& drains,
                                     std::size_t words) {
  assert(drains.rows() == barriers.rows() && drains.columns() == barriers.columns());
  assert(words <= UINT32_MAX / 64);

  Runs runs{.long_runs = {}, .short_cells = std::vector<Word>(words)};
  for (std::size_t row = 0; row < barriers.rows(); ++row) {
    const std::size_t row_start = 64 * row * barriers.row_words();
    std::size_t begin = 0;
    const auto end_run_at = [&](std::size_t end) {
      const Run run{.begin = static_cast<std::uint32_t>(row_start + begin),
                    .end = static_cast<std::uint32_t>(row_start + end),
                    .drain_before = begin != 0 && drains.test(row, begin - 1),
                    .drain_after = end != barriers.columns() && drains.test(row, end)};
      begin = end + 1;
      if (run.begin == run.end) return;

      if (run.is_short()) {
        for_each_word_of_range(run.begin, run.end, [&](std::size_t word, Word mask) {
          runs.short_cells[word] |= mask;
        });
      } else {
        runs.long_runs.push_back(run);
      }
    };
    for_each_one(barriers.row(row), barriers.row_words(), end_run_at);
    end_run_at(barriers.columns());
  }
  return runs;
}

// The extra word is for for_each_word_of_range, which may visit one past the last run.
RowPacker::RowPacker(const BitMatrix& barriers, const BitMatrix& drains)
    : words_(words_to_fold(barriers) + 1),
      folded_(64, words_to_fold(barriers)),
      runs_(find_runs(barriers, drains, words_.size())),
      counts_(runs_.long_runs.size()),
      short_run_packer_(make_short_run_packer(runs_.short_cells, drains)) {
  assert(folded_.cpu() == chosen_cpu());
}

void RowPacker::take_out_long_runs() {
  with_bit_instructions([&](auto /*cpu*/) SETTLE_KERNEL_LAMBDA {
    for (std::size_t i = 0; i < runs_.long_runs.size(); ++i) {
      const Run& run = runs_.long_runs[i];
      std::size_t count = 0;
      for_each_word_of_range(run.begin, run.end, [&](std::size_t word, Word mask) {
        count += count_ones(words_[word] & mask);
      });
      counts_[i] = static_cast<std::uint32_t>(count);
    }

    for (std::size_t i = 0; i < words_.size(); ++i) words_[i] &= runs_.short_cells[i];
  });
}

void RowPacker::pack_short_runs(bool toward_first_column) {
  fold(words_.data(), folded_.strip(0), folded_.columns());
  short_run_packer_.pack(folded_, toward_first_column);
  fold(folded_.strip(0), words_.data(), folded_.columns());
}

void RowPacker::put_back_long_runs(bool toward_first_column) {
  with_bit_instructions([&](auto /*cpu*/) SETTLE_KERNEL_LAMBDA {
    for (std::size_t i = 0; i < runs_.long_runs.size(); ++i) {
      const Run run = runs_.long_runs[i];
      const bool is_drained = toward_first_column ? run.drain_before : run.drain_after;
      if (is_drained) continue;

      const std::size_t begin = toward_first_column ? run.begin : run.end - counts_[i];
      for_each_word_of_range(begin, begin + counts_[i],
                             [&](std::size_t word, Word mask) { words_[word] |= mask; });
    }
  });
}

void RowPacker::pack(StripedMatrix& cells, bool toward_first_column) {
  assert(cells.rows() * words_for(cells.columns()) < words_.size());

  cells.copy_rows_to(words_.data());
  take_out_long_runs();
  pack_short_runs(toward_first_column);
  put_back_long_runs(toward_first_column);
  cells.copy_rows_from(words_.data());
}

}  // namespace settle::bits
