#pragma once

#include <cstddef>
#include <memory>

#include "bits/striped_matrix.hpp"

namespace settle::bits {

/// A label of up to eight bits for each set bit of a matrix, in the order of its rows.
class LabelList {
 public:
  LabelList(const LabelList&) = delete;
  LabelList& operator=(const LabelList&) = delete;
  virtual ~LabelList() = default;

  virtual std::size_t get(std::size_t index) const = 0;
  virtual void set(std::size_t index, std::size_t label) = 0;

  /// Takes the list from the order of `cells` to that of `transposed`.
  virtual void transpose(const StripedMatrix& cells, const StripedMatrix& transposed) = 0;
  /// Drops the labels of the cells that are not also in `kept`.
  virtual void keep(const StripedMatrix& cells, const StripedMatrix& kept) = 0;

 protected:
  LabelList() = default;
};

/// Zeros for the set bits of `cells`, in the form that suits its kernels.
std::unique_ptr<LabelList> make_label_list(const StripedMatrix& cells, std::size_t label_bits);

/// For matrices with the portable kernels.
std::unique_ptr<LabelList> make_label_bytes(std::size_t labels);
/// For matrices with any other kernels, so only on x86-64.
std::unique_ptr<LabelList> make_label_planes(std::size_t labels, std::size_t label_bits);

}  // namespace settle::bits
