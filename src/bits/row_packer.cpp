#include "bits/row_packer.hpp"

#include <algorithm>

#include "bits/cpu.hpp"
#include "bits/transpose.hpp"

namespace settle::bits {
namespace {

/// Makes a column of each word, or the other way round. Which column is of no matter, so every word
/// stays in its lane.
void fold(const Word* from, Word* to, std::size_t words) {
  on_chosen_cpu([&](auto cpu) SETTLE_KERNEL_LAMBDA {
    for (std::size_t at = 0; at < words; at += 64 * decltype(cpu)::kLanes) {
      transpose_tiles<decltype(cpu)>(from + at, to + at);
    }
  });
}

std::size_t padded_words(const BitMatrix& matrix) {
  const std::size_t strip_words = 64 * lanes_of(chosen_cpu());
  return divide_up(matrix.rows() * matrix.row_words(), strip_words) * strip_words;
}

/// Calls `visit(word, mask)` for the bits from `begin` up to `end`.
template <class Visit>
SETTLE_KERNEL void for_each_part(std::size_t begin, std::size_t end, const Visit& visit) {
  Word mask = ~Word{0} << begin % 64;
  for (std::size_t word = begin / 64; word < end / 64; ++word, mask = ~Word{0}) visit(word, mask);
  visit(end / 64, mask & ((Word{1} << end % 64) - 1));
}

}  // namespace

RowPacker::RowPacker(const BitMatrix& barriers, const BitMatrix& drains)
    : row_words_(barriers.row_words()),
      words_(padded_words(barriers) + 1),
      folded_(64, words_.size() - 1),
      inner_(words_.size()),
      packer_(packer_within_words(barriers, drains)) {}

ColumnPacker RowPacker::packer_within_words(const BitMatrix& barriers, const BitMatrix& drains) {
  for (std::size_t row = 0; row < barriers.rows(); ++row) {
    const std::size_t first = 64 * row * row_words_;
    std::size_t begin = 0;
    const auto end_run = [&](std::size_t end) {
      const Run run{static_cast<std::uint32_t>(first + begin),
                    static_cast<std::uint32_t>(first + end),
                    begin != 0 && drains.test(row, begin - 1),
                    end != barriers.columns() && drains.test(row, end)};
      begin = end + 1;
      if (run.begin == run.end) return;
      // A drain must be in the word too, to be seen.
      if ((run.begin - (run.drain_before ? 1 : 0)) / 64 !=
          (run.end - (run.drain_after ? 0 : 1)) / 64) {
        return long_runs_.push_back(run);
      }
      for_each_part(run.begin, run.end, [&](std::size_t word, Word mask) { inner_[word] |= mask; });
    };
    for_each_one(barriers.row(row), row_words_, end_run);
    end_run(barriers.columns());
  }
  counts_.resize(long_runs_.size());
  StripedMatrix inner_barriers = folded_;
  StripedMatrix inner_drains = folded_;
  std::transform(inner_.begin(), inner_.end(), words_.begin(), [](Word inner) { return ~inner; });
  fold(words_.data(), inner_barriers.strip(0), folded_.columns());
  std::fill(std::copy_n(drains.row(0), drains.rows() * row_words_, words_.begin()), words_.end(),
            0);
  fold(words_.data(), inner_drains.strip(0), folded_.columns());
  return {std::move(inner_barriers), std::move(inner_drains)};
}

void RowPacker::pack(StripedMatrix& cells, bool toward_first_column) {
  cells.copy_rows_to(words_.data());
  with_bit_instructions([&](auto /*cpu*/) SETTLE_KERNEL_LAMBDA {
    for (std::size_t i = 0; i < long_runs_.size(); ++i) {
      std::size_t count = 0;
      for_each_part(long_runs_[i].begin, long_runs_[i].end,
                    [&](std::size_t word, Word mask) { count += count_ones(words_[word] & mask); });
      counts_[i] = static_cast<std::uint32_t>(count);
    }
    for (std::size_t i = 0; i < words_.size(); ++i) words_[i] &= inner_[i];
  });
  fold(words_.data(), folded_.strip(0), folded_.columns());
  packer_.pack(folded_, toward_first_column);
  fold(folded_.strip(0), words_.data(), folded_.columns());
  with_bit_instructions([&](auto /*cpu*/) SETTLE_KERNEL_LAMBDA {
    for (std::size_t i = 0; i < long_runs_.size(); ++i) {
      const Run run = long_runs_[i];
      if (toward_first_column ? run.drain_before : run.drain_after) continue;
      const std::size_t begin = toward_first_column ? run.begin : run.end - counts_[i];
      for_each_part(begin, begin + counts_[i],
                    [&](std::size_t word, Word mask) { words_[word] |= mask; });
    }
  });
  cells.copy_rows_from(words_.data());
}

}  // namespace settle::bits
