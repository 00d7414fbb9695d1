#pragma once

#include <cstddef>

#include "base/word.hpp"
#include "os/pages.hpp"

namespace settle::bits {

/// One bit a cell, row by row. Each row starts a word, and the bits past its last column are 0.
class BitMatrix {
 public:
  BitMatrix(std::size_t rows, std::size_t columns)
      : rows_(rows), columns_(columns), row_words_(words_for(columns)), words_(rows * row_words_) {}

  std::size_t rows() const { return rows_; }
  std::size_t columns() const { return columns_; }
  std::size_t row_words() const { return row_words_; }

  Word* row(std::size_t index) { return words_.data() + index * row_words_; }
  const Word* row(std::size_t index) const { return words_.data() + index * row_words_; }
  bool test(std::size_t row_index, std::size_t column) const {
    return test_bit(row(row_index), column);
  }
  void set(std::size_t row_index, std::size_t column) { set_bit(row(row_index), column); }

  void reserve_rows(std::size_t rows) { words_.reserve(rows * row_words_); }
  /// Adds an empty row, which then has this index.
  void insert_row(std::size_t index) {
    words_.insert(words_.begin() + static_cast<std::ptrdiff_t>(index * row_words_), row_words_, 0);
    ++rows_;
  }

  void erase_row(std::size_t index) {
    const auto first = words_.begin() + static_cast<std::ptrdiff_t>(index * row_words_);
    words_.erase(first, first + static_cast<std::ptrdiff_t>(row_words_));
    --rows_;
  }

  friend bool operator==(const BitMatrix&, const BitMatrix&) = default;

 private:
  std::size_t rows_;
  std::size_t columns_;
  std::size_t row_words_;
  os::PageVector<Word> words_;
};

}  // namespace settle::bits
