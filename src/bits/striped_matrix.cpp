#include "bits/striped_matrix.hpp"

#include <algorithm>
#include <array>

#include "bits/cpu.hpp"
#include "bits/transpose.hpp"

namespace settle::bits {

StripedMatrix::StripedMatrix(std::size_t rows, std::size_t columns)
    : rows_(rows),
      columns_(columns),
      lanes_(chosen_lanes()),
      strip_count_(divide_up(words_for(columns), lanes_)),
      strip_words_(words_for(rows) * 64 * lanes_),
      words_(strip_count_ * strip_words_) {}

StripedMatrix::StripedMatrix(const BitMatrix& matrix) : StripedMatrix(matrix.rows(), matrix.columns()) {
  for (std::size_t row = 0; row < rows_; ++row) {
    for (std::size_t word = 0; word < matrix.row_words(); ++word) words_[index_of(row, word)] = matrix.row(row)[word];
  }
}

BitMatrix StripedMatrix::to_matrix() const {
  BitMatrix matrix(rows_, columns_);
  for (std::size_t row = 0; row < rows_; ++row) {
    for (std::size_t word = 0; word < matrix.row_words(); ++word) matrix.row(row)[word] = words_[index_of(row, word)];
  }
  return matrix;
}

void StripedMatrix::transpose_into(StripedMatrix& result) const {
  on_chosen_cpu([&](auto cpu) SETTLE_KERNEL_LAMBDA {
    constexpr std::size_t kLanes = decltype(cpu)::kLanes;
    alignas(64) std::array<Word, 64 * kLanes> tiles;  // NOLINT(cppcoreguidelines-pro-type-member-init): output only.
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
