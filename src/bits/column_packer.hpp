#pragma once

#include <cstddef>
#include <vector>

#include "bits/striped_matrix.hpp"
#include "os/pages.hpp"

namespace settle::bits {

/// Packs the set bits of every column to one end of their run, where barriers cut the columns into
/// runs. The cost does not depend on how far bits move: one sweep counts each run's bits, and a
/// second deals them out again.
class ColumnPacker {
 public:
  /// Bits that would be packed against a drain vanish instead. Every drain must also be a barrier.
  ColumnPacker(StripedMatrix barriers, StripedMatrix drains);

  /// `cells` must have the barriers' size and no bit on a barrier.
  void pack(StripedMatrix& cells, bool toward_first_row);

 private:
  StripedMatrix barriers_;
  StripedMatrix drains_;
  /// For each strip, enough bits to count its longest run.
  std::vector<std::size_t> counter_bits_;
  os::PageVector<Word> counts_;
};

}  // namespace settle::bits
