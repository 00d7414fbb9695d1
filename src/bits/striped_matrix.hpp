#pragma once

#include <cstddef>
#include <span>

#include "base/word.hpp"
#include "bits/bit_matrix.hpp"
#include "bits/cpu.hpp"
#include "os/pages.hpp"

namespace settle::bits {

/// A bit matrix cut into upright strips one vector wide, so that a sweep down the rows reads memory
/// in order.
class StripedMatrix {
 public:
  StripedMatrix(std::size_t rows, std::size_t columns);
  explicit StripedMatrix(const BitMatrix& matrix);

  BitMatrix to_matrix() const;
  /// The words are laid out as a BitMatrix has them.
  void copy_rows_from(const Word* rows);
  void copy_rows_to(Word* rows) const;
  /// `result` must have this matrix's columns as its rows, and its rows as its columns.
  void transpose_into(StripedMatrix& result) const;
  StripedMatrix transposed() const;

  std::size_t rows() const { return rows_; }
  std::size_t columns() const { return columns_; }
  /// The kernels that suit it, and its transpose too.
  CpuKind cpu() const { return cpu_; }
  std::size_t lanes() const { return lanes_; }
  std::size_t strip_count() const { return strip_count_; }
  std::size_t strip_words() const { return strip_words_; }
  std::span<const Word> words() const { return words_; }
  /// One vector a row, padded with empty rows to a multiple of 64.
  Word* strip(std::size_t index) { return words_.data() + index * strip_words_; }
  const Word* strip(std::size_t index) const { return words_.data() + index * strip_words_; }

  friend bool operator==(const StripedMatrix&, const StripedMatrix&) = default;

 private:
  /// Calls `visit(index here, index in a BitMatrix, words)` for each row of each strip.
  template <class Visit>
  void for_each_index(const Visit& visit) const;

  std::size_t rows_;
  std::size_t columns_;
  CpuKind cpu_;
  std::size_t lanes_;
  std::size_t strip_count_;
  std::size_t strip_words_;
  os::PageVector<Word> words_;
};

}  // namespace settle::bits
