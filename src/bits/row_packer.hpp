// Gravity along the rows of a flat bit matrix. Transposing such a matrix for a ColumnPacker would
// give it too few columns to fill a vector.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/word.hpp"
#include "bits/bit_matrix.hpp"
#include "bits/column_packer.hpp"
#include "bits/striped_matrix.hpp"

namespace settle::bits {

/// Does to rows what ColumnPacker does to columns. Each thread needs its own.
class RowPacker {
 public:
  /// The matrices must have the same size, and every drain must also be a barrier.
  RowPacker(const BitMatrix& barriers, const BitMatrix& drains);

  /// `cells` must have the barriers' size and no set bit on a barrier.
  void pack(StripedMatrix& cells, bool toward_first_column);

 private:
  /// The cells from `begin` up to `end`, which are bit numbers in `words_`.
  struct Run {
    std::uint32_t begin;
    std::uint32_t end;
    bool drain_before;
    bool drain_after;

    /// Whether the run and its drains lie within one word.
    bool is_short() const;
  };

  struct Runs {
    std::vector<Run> long_runs;
    /// A mask over `words_` of the cells of all the short runs.
    std::vector<Word> short_cells;
  };

  static Runs find_runs(const BitMatrix& barriers, const BitMatrix& drains, std::size_t words);

  void take_out_long_runs();
  void pack_short_runs(bool toward_first_column);
  void put_back_long_runs(bool toward_first_column);

  /// The matrix that is being packed: its rows end to end, and then zeros.
  std::vector<Word> words_;
  /// The same bits, with each word as a column. It leaves out the last word, which is padding.
  StripedMatrix folded_;
  Runs runs_;
  /// The number of set bits in each long run.
  std::vector<std::uint32_t> counts_;
  ColumnPacker short_run_packer_;
};

}  // namespace settle::bits
