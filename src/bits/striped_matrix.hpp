// The layout that the vector kernels work on. A bit matrix is cut into upright strips, each one
// vector wide, and the strips are stored one after another. A sweep down the rows of a strip then
// reads memory in order. With vectors of two words, the words of a matrix are numbered like this:
//
//                 strip 0      strip 1
//     row 0        0    1     128  129
//     row 1        2    3     130  131
//     ...
//     row 63     126  127     254  255
//
// A lane is one word's place in a vector, and a tile is 64 rows of one lane. The matrix is padded
// with zeros to whole strips and whole tiles, so no kernel has a ragged edge to handle.
#pragma once

#include <cassert>
#include <cstddef>
#include <span>

#include "base/word.hpp"
#include "bits/bit_matrix.hpp"
#include "bits/cpu.hpp"
#include "os/pages.hpp"

namespace settle::bits {

class StripedMatrix {
 public:
  /// Makes a matrix of zeros.
  StripedMatrix(std::size_t rows, std::size_t columns);
  explicit StripedMatrix(const BitMatrix& matrix);

  BitMatrix to_matrix() const;
  /// These copy all the rows from or to words that are laid out as in a BitMatrix.
  void copy_rows_from(const Word* rows);
  void copy_rows_to(Word* rows) const;

  /// `result` must be another matrix, with as many rows as this has columns and the reverse.
  void transpose_into(StripedMatrix& result) const;
  StripedMatrix transposed() const;

  std::size_t rows() const { return rows_; }
  std::size_t columns() const { return columns_; }
  bool has_size_of(const StripedMatrix& other) const {
    return rows_ == other.rows_ && columns_ == other.columns_;
  }

  /// The kind of kernel that it is laid out for. Its transpose has the same kind.
  CpuKind cpu() const { return cpu_; }
  /// The width of a strip, in words.
  std::size_t lanes() const { return lanes_; }
  std::size_t strip_count() const { return strip_count_; }
  /// The number of words in a strip, with its padding.
  std::size_t strip_words() const { return strip_words_; }
  std::span<const Word> words() const { return words_; }

  /// The first word of a strip. The later strips follow it without a gap.
  Word* strip(std::size_t index) {
    assert(index < strip_count_);
    return words_.data() + index * strip_words_;
  }
  const Word* strip(std::size_t index) const {
    assert(index < strip_count_);
    return words_.data() + index * strip_words_;
  }

  friend bool operator==(const StripedMatrix&, const StripedMatrix&) = default;

 private:
  /// Calls `visit(index here, index in a BitMatrix, number of words)` for each row of each strip.
  template <class Visit>
  void for_each_strip_row(const Visit& visit) const;

  std::size_t rows_;
  std::size_t columns_;
  CpuKind cpu_;
  std::size_t lanes_;
  std::size_t strip_count_;
  std::size_t strip_words_;
  os::PageVector<Word> words_;
};

}  // namespace settle::bits
