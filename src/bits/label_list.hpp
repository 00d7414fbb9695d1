// Small labels, such as colours, for the set bits of a matrix. They are kept as a list in reading
// order, row by row. Packing the rows leaves that order as it is, so the list needs work only when
// the matrix is transposed or some bits vanish:
//
//     a . b       packed    a b .       transposed    a c
//     c d .                 c d .                     b d
//                                                     . .
//     list: abcd            list: abcd                list: acbd
#pragma once

#include <cstddef>
#include <memory>

#include "bits/striped_matrix.hpp"

namespace settle::bits {

inline constexpr std::size_t kMaxLabelBits = 8;

/// The list does not hold its matrix. Each call is given it as `cells`.
class LabelList {
 public:
  LabelList(const LabelList&) = delete;
  LabelList& operator=(const LabelList&) = delete;
  virtual ~LabelList() = default;

  virtual std::size_t get(std::size_t index) const = 0;
  virtual void set(std::size_t index, std::size_t label) = 0;

  /// Reorders the list from the reading order of `cells` to that of its transpose, `transposed`.
  virtual void transpose(const StripedMatrix& cells, const StripedMatrix& transposed) = 0;
  /// Removes the labels of the cells that are not also set in `kept`, and closes the gaps.
  virtual void keep(const StripedMatrix& cells, const StripedMatrix& kept) = 0;

 protected:
  LabelList() = default;
};

/// Makes a list with a zero for each set bit of `cells`, in the form that is fastest for it.
std::unique_ptr<LabelList> make_label_list(const StripedMatrix& cells, std::size_t label_bits);

/// The form for matrices that are laid out for the portable kernels.
std::unique_ptr<LabelList> make_label_bytes(std::size_t labels);
/// The form for all other matrices. It exists only on x86-64.
std::unique_ptr<LabelList> make_label_planes(std::size_t labels, std::size_t label_bits);

}  // namespace settle::bits
