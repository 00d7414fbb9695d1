// Converting between the plain and the striped layout, and transposing a striped matrix.
#include "bits/striped_matrix.hpp"

#include <algorithm>
#include <array>
#include <cassert>

#include "bits/cpu.hpp"
#include "bits/transpose.hpp"

namespace settle::bits {
namespace {

/// A vector that is half empty is slower than a full one of half the width, so a matrix that fits
/// AVX2's vectors both ways does not use wider ones.
CpuKind cpu_for_matrix(std::size_t rows, std::size_t columns) {
  constexpr std::size_t kAvx2Bits = 256;
  if (std::max(rows, columns) > kAvx2Bits) return chosen_cpu();
  return std::min(chosen_cpu(), CpuKind::kAvx2);
}

}  // namespace

StripedMatrix::StripedMatrix(std::size_t rows, std::size_t columns)
    : rows_(rows),
      columns_(columns),
      cpu_(cpu_for_matrix(rows, columns)),
      lanes_(lanes_of(cpu_)),
      strip_count_(divide_up(words_for(columns), lanes_)),
      strip_words_(words_for(rows) * 64 * lanes_),
      words_(strip_count_ * strip_words_) {}

StripedMatrix::StripedMatrix(const BitMatrix& matrix)
    : StripedMatrix(matrix.rows(), matrix.columns()) {
  copy_rows_from(matrix.row(0));
}

template <class Visit>
void StripedMatrix::for_each_strip_row(const Visit& visit) const {
  const std::size_t row_words = words_for(columns_);
  const std::size_t lanes = lanes_;
  for (std::size_t row = 0; row < rows_; ++row) {
    std::size_t striped_index = row * lanes;
    for (std::size_t word = 0; word < row_words; word += lanes) {
      visit(striped_index, row * row_words + word, std::min(lanes, row_words - word));
      striped_index += strip_words_;
    }
  }
}

void StripedMatrix::copy_rows_from(const Word* rows) {
  for_each_strip_row([&](std::size_t striped_index, std::size_t plain_index, std::size_t count) {
    copy_words(&words_[striped_index], rows + plain_index, count);
  });
}

void StripedMatrix::copy_rows_to(Word* rows) const {
  for_each_strip_row([&](std::size_t striped_index, std::size_t plain_index, std::size_t count) {
    copy_words(rows + plain_index, &words_[striped_index], count);
  });
}

BitMatrix StripedMatrix::to_matrix() const {
  BitMatrix matrix(rows_, columns_);
  copy_rows_to(matrix.row(0));
  return matrix;
}

// A block is 64 rows of one strip, so it has a tile in each lane. Its tiles are transposed
// together, and then each is copied to its mirrored place. Tiles that lay side by side end up one
// below another, in a single lane:
//
//     A B   ->   A' .
//                B' .
void StripedMatrix::transpose_into(StripedMatrix& result) const {
  assert(&result != this);
  assert(result.rows_ == columns_ && result.columns_ == rows_);
  assert(result.cpu_ == cpu_);

  on_cpu(cpu_, [&](auto cpu) SETTLE_KERNEL_LAMBDA {
    constexpr std::size_t kLanes = decltype(cpu)::kLanes;
    constexpr std::size_t kBlockWords = 64 * kLanes;
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): it is written before it is read.
    alignas(64) std::array<Word, kBlockWords> tiles;

    for (std::size_t index = 0; index < strip_count_; ++index) {
      const std::size_t first_word = index * kLanes;
      const std::size_t lanes_used = std::min(kLanes, words_for(columns_) - first_word);
      for (std::size_t block = 0; block < words_for(rows_); ++block) {
        transpose_tiles<decltype(cpu)>(strip(index) + block * kBlockWords, tiles.data());

        // Block b becomes word b of the result's rows, and word w becomes the result's block w.
        Word* out = result.strip(block / kLanes) + first_word * kBlockWords + block % kLanes;
        for (std::size_t lane = 0; lane < lanes_used; ++lane) {
          for (std::size_t row = 0; row < 64; ++row) out[row * kLanes] = tiles[row * kLanes + lane];
          out += kBlockWords;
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
