#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "bits/column_packer.hpp"

namespace settle::bits {

/// What ColumnPacker does, along the rows of a matrix that has too few of them to fill its vectors
/// when transposed. Each word is packed as a column of 64 by itself, and the runs that cross from
/// one word to the next are packed one by one.
class RowPacker {
 public:
  RowPacker(const BitMatrix& barriers, const BitMatrix& drains);

  void pack(StripedMatrix& cells, bool toward_first_column);

 private:
  /// Its bits are numbered along `words_`.
  struct Run {
    std::uint32_t begin;
    std::uint32_t end;
    bool drain_before;
    bool drain_after;
  };

  ColumnPacker packer_within_words(const BitMatrix& barriers, const BitMatrix& drains);

  std::size_t row_words_;
  /// The rows end to end, then zeros. It is one word larger than `folded_`.
  std::vector<Word> words_;
  StripedMatrix folded_;
  std::vector<Run> long_runs_;
  /// The cells of the other runs.
  std::vector<Word> inner_;
  std::vector<std::uint32_t> counts_;
  ColumnPacker packer_;
};

}  // namespace settle::bits
