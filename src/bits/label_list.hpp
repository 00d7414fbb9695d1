#pragma once

#include <cstddef>

#include "bits/striped_matrix.hpp"

namespace settle::bits {

/// A label of a few bits for each set bit of a matrix, in the order of its rows. Each bit of the labels has a list of
/// its own, so a whole word of the matrix is dealt or collected at once.
class LabelList {
 public:
  LabelList(std::size_t label_bits, std::size_t most_labels);

  std::size_t get(std::size_t index) const;
  void set(std::size_t index, std::size_t label);

  /// Room for two bits of each label in place, their words in turn, and for that transposed.
  struct Planes {
    StripedMatrix beside;
    StripedMatrix above;
  };
  static Planes planes_for(const StripedMatrix& cells);

  /// Takes the list from the order of `cells` to that of `transposed`.
  void transpose(const StripedMatrix& cells, const StripedMatrix& transposed, Planes& planes);
  /// Drops the labels of the cells that are not also in `kept`.
  void keep(const StripedMatrix& cells, const StripedMatrix& kept);

 private:
  /// The lists go in pairs, word by word, since two cost little more than one.
  Word* pair(std::size_t index) { return words_.data() + index * pair_words_; }

  std::size_t pairs_;
  std::size_t pair_words_;
  os::PageVector<Word> words_;
  os::PageVector<Word> spare_;
};

}  // namespace settle::bits
