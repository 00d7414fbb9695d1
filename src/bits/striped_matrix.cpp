#include "bits/striped_matrix.hpp"

#include <algorithm>
#include <array>

#include "bits/cpu.hpp"
#include "bits/transpose.hpp"

namespace settle::bits {

StripedMatrix::StripedMatrix(std::size_t rows, std::size_t columns)
    : rows_(rows),
      columns_(columns),
      // A vector that is half empty is slower than one of half the width.
      cpu_(std::max(rows, columns) <= 256 ? std::min(chosen_cpu(), CpuKind::kAvx2) : chosen_cpu()),
      lanes_(lanes_of(cpu_)),
      strip_count_(divide_up(words_for(columns), lanes_)),
      strip_words_(words_for(rows) * 64 * lanes_),
      words_(strip_count_ * strip_words_) {}

StripedMatrix::StripedMatrix(const BitMatrix& matrix)
    : StripedMatrix(matrix.rows(), matrix.columns()) {
  copy_rows_from(matrix.row(0));
}

template <class Visit>
void StripedMatrix::for_each_index(const Visit& visit) const {
  const std::size_t row_words = words_for(columns_);
  const std::size_t lanes = lanes_;
  for (std::size_t row = 0; row < rows_; ++row) {
    for (std::size_t first = 0, index = row * lanes; first < row_words;
         first += lanes, index += strip_words_) {
      visit(index, row * row_words + first, std::min(lanes, row_words - first));
    }
  }
}

void StripedMatrix::copy_rows_from(const Word* rows) {
  for_each_index([&](std::size_t own, std::size_t other, std::size_t count) {
    copy_words(&words_[own], rows + other, count);
  });
}

void StripedMatrix::copy_rows_to(Word* rows) const {
  for_each_index([&](std::size_t own, std::size_t other, std::size_t count) {
    copy_words(rows + other, &words_[own], count);
  });
}

BitMatrix StripedMatrix::to_matrix() const {
  BitMatrix matrix(rows_, columns_);
  copy_rows_to(matrix.row(0));
  return matrix;
}

void StripedMatrix::transpose_into(StripedMatrix& result) const {
  on_cpu(cpu_, [&](auto cpu) SETTLE_KERNEL_LAMBDA {
    constexpr std::size_t kLanes = decltype(cpu)::kLanes;
    alignas(64) std::array<Word, 64 * kLanes>
        tiles;  // NOLINT(cppcoreguidelines-pro-type-member-init): output only.
    for (std::size_t index = 0; index < strip_count_; ++index) {
      const std::size_t lanes_used = std::min(kLanes, words_for(columns_) - index * kLanes);
      for (std::size_t block = 0; block < words_for(rows_); ++block) {
        transpose_tiles<decltype(cpu)>(strip(index) + block * tiles.size(), tiles.data());
        Word* out = result.strip(block / kLanes) + index * kLanes * tiles.size() + block % kLanes;
        for (std::size_t lane = 0; lane < lanes_used; ++lane, out += tiles.size()) {
          for (std::size_t row = 0; row < 64; ++row) out[row * kLanes] = tiles[row * kLanes + lane];
        }
      }
    }
  });
}

StripedMatrix StripedMatrix::transposed() const {
  StripedMatrix result(columns_, rows_);
  transpose_into(result);
  return result;
}

}  // namespace settle::bits
