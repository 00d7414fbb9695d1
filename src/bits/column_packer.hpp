// Gravity on the columns of a bit matrix. Barriers cut each column into runs, and packing moves the
// set bits of every run to one end of it. A drain is a barrier that swallows what is packed against
// it. Here three columns are packed toward the last row, with + for a barrier and @ for a drain:
//
//     1 1 1        . . .
//     . . .        . 1 .
//     1 + @   ->   . + @
//     . 1 1        1 . .
//     . . .        1 1 1
#pragma once

#include <cstddef>
#include <vector>

#include "base/word.hpp"
#include "bits/striped_matrix.hpp"
#include "os/pages.hpp"

namespace settle::bits {

/// Packs matrices against one fixed set of barriers. The cost does not depend on how far the bits
/// move. A packer keeps scratch memory, so each thread needs its own.
class ColumnPacker {
 public:
  /// The matrices must have the same size, with fewer than 32,768 rows. Every drain must also be a
  /// barrier.
  ColumnPacker(StripedMatrix barriers, StripedMatrix drains);

  /// `cells` must have the barriers' size and no set bit on a barrier.
  void pack(StripedMatrix& cells, bool toward_first_row);

 private:
  StripedMatrix barriers_;
  StripedMatrix drains_;
  /// For each strip, the number of binary digits in the length of its longest run.
  std::vector<std::size_t> counter_bits_;
  /// Scratch memory for one strip: the counts that the first sweep leaves for the second.
  os::PageVector<Word> saved_counts_;
};

}  // namespace settle::bits
