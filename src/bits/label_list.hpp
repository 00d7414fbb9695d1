#pragma once

#include <cstddef>
#include <cstdint>

#include "bits/striped_matrix.hpp"

namespace settle::bits {

/// A label of a few bits for each set bit of a matrix, in the order of its rows. Each bit of the labels has a list of
/// its own, so whole words of the matrix are dealt or collected at once.
class LabelList {
 public:
  LabelList(std::size_t label_bits, std::size_t most_labels);

  std::size_t get(std::size_t index) const;
  void set(std::size_t index, std::size_t label);

  /// Takes the list from the order of `cells` to that of `transposed`.
  void transpose(const StripedMatrix& cells, const StripedMatrix& transposed);
  /// Drops the labels of the cells that are not also in `kept`.
  void keep(const StripedMatrix& cells, const StripedMatrix& kept);

 private:
  /// Writes the labels' bits from `first_bit` and the next into `planes_`, at their cells.
  void deal(std::size_t first_bit, const StripedMatrix& cells);
  std::uint8_t* list(std::size_t bit) { return bytes_.data() + bit * list_bytes_; }

  /// Even, since two lists at a time cost little more than one.
  std::size_t lists_;
  std::size_t list_bytes_;
  os::PageVector<std::uint8_t> bytes_;
  /// Two matrices, striped as one in which their words take turns.
  os::PageVector<Word> planes_;
};

}  // namespace settle::bits
