// A matrix of bits in the plain layout, row by row. The kernels use StripedMatrix instead.
#pragma once

#include <cassert>
#include <cstddef>

#include "base/word.hpp"
#include "os/pages.hpp"

namespace settle::bits {

/// Column c of a row is bit c % 64 of the row's word c / 64. Each row starts a new word, and the
/// bits past its last column are 0, so whole words can be counted and compared.
class BitMatrix {
 public:
  /// Makes a matrix of zeros.
  BitMatrix(std::size_t rows, std::size_t columns)
      : rows_(rows), columns_(columns), row_words_(words_for(columns)), words_(rows * row_words_) {}

  std::size_t rows() const { return rows_; }
  std::size_t columns() const { return columns_; }
  std::size_t row_words() const { return row_words_; }

  /// The first word of a row. The later rows follow it without a gap.
  Word* row(std::size_t index) {
    assert(index <= rows_);
    return words_.data() + index * row_words_;
  }
  const Word* row(std::size_t index) const {
    assert(index <= rows_);
    return words_.data() + index * row_words_;
  }

  bool test(std::size_t row_index, std::size_t column) const {
    assert(row_index < rows_ && column < columns_);
    return test_bit(row(row_index), column);
  }
  void set(std::size_t row_index, std::size_t column) {
    assert(row_index < rows_ && column < columns_);
    set_bit(row(row_index), column);
  }

  /// The number of set bits.
  std::size_t count() const {
    std::size_t ones = 0;
    for (const Word word : words_) ones += count_ones(word);
    return ones;
  }

  void reserve_rows(std::size_t rows) { words_.reserve(rows * row_words_); }

  /// Adds a row of zeros, which then has this index.
  void insert_row(std::size_t index) {
    assert(index <= rows_);
    words_.insert(start_of_row(index), row_words_, 0);
    ++rows_;
  }

  void erase_row(std::size_t index) {
    assert(index < rows_);
    words_.erase(start_of_row(index), start_of_row(index + 1));
    --rows_;
  }

  friend bool operator==(const BitMatrix&, const BitMatrix&) = default;

 private:
  os::PageVector<Word>::iterator start_of_row(std::size_t index) {
    return words_.begin() + static_cast<std::ptrdiff_t>(index * row_words_);
  }

  std::size_t rows_;
  std::size_t columns_;
  std::size_t row_words_;
  os::PageVector<Word> words_;
};

}  // namespace settle::bits
