#pragma once

#include <cstddef>

#include "base/word.hpp"
#include "bits/bit_matrix.hpp"
#include "os/pages.hpp"

namespace settle::bits {

/// A bit matrix cut into upright strips one vector wide, so that a sweep down the rows reads memory in order.
class StripedMatrix {
 public:
  StripedMatrix(std::size_t rows, std::size_t columns);
  explicit StripedMatrix(const BitMatrix& matrix);

  BitMatrix to_matrix() const;
  /// `result` must have this matrix's columns as its rows, and its rows as its columns.
  void transpose_into(StripedMatrix& result) const;
  StripedMatrix transposed() const;

  std::size_t rows() const { return rows_; }
  std::size_t columns() const { return columns_; }
  std::size_t lanes() const { return lanes_; }
  std::size_t strip_count() const { return strip_count_; }
  /// One vector a row, padded with empty rows to a multiple of 64.
  Word* strip(std::size_t index) { return words_.data() + index * strip_words_; }
  const Word* strip(std::size_t index) const { return words_.data() + index * strip_words_; }

  /// The word that holds a cell.
  Word word_at(std::size_t row, std::size_t column) const { return words_[index_of(row, column / 64)]; }

  /// Calls `visit(first_column, word)` along a row, padding included.
  template <class Visit>
  void for_each_word(std::size_t row, const Visit& visit) const {
    const std::size_t lanes = lanes_;
    for (std::size_t index = 0; index < strip_count_; ++index) {
      const Word* words = strip(index) + row * lanes;
      for (std::size_t lane = 0; lane < lanes; ++lane) visit(64 * (index * lanes + lane), words[lane]);
    }
  }

  /// Calls `visit` with the column of each set bit of a row, in order.
  template <class Visit>
  void for_each_one(std::size_t row, const Visit& visit) const {
    for_each_word(row, [&](std::size_t first, Word word) {
      // Through bits::for_each_one and one more lambda, GCC 12 presses coloured boards nearly three times as slowly.
      for (; word != 0; word &= word - 1) visit(first + lowest_one(word));
    });
  }

  friend bool operator==(const StripedMatrix&, const StripedMatrix&) = default;

 private:
  std::size_t index_of(std::size_t row, std::size_t word) const {
    return word / lanes_ * strip_words_ + row * lanes_ + word % lanes_;
  }

  std::size_t rows_;
  std::size_t columns_;
  std::size_t lanes_;
  std::size_t strip_count_;
  std::size_t strip_words_;
  os::PageVector<Word> words_;
};

}  // namespace settle::bits
