// Labels as a byte each, moved one at a time. Without pext and pdep, that takes half as long as
// moving bit planes.
#include <cstdint>
#include <vector>

#include "bits/label_list.hpp"

namespace settle::bits {
namespace {

/// Calls `visit(first column, index in the matrix's words)` for each word of a row.
template <class Visit>
SETTLE_KERNEL void for_each_word_of_row(const StripedMatrix& matrix, std::size_t row,
                                        const Visit& visit) {
  constexpr std::size_t kLanes = Portable::kLanes;
  const std::size_t strips = matrix.strip_count();
  const std::size_t strip_words = matrix.strip_words();
  for (std::size_t strip = 0; strip < strips; ++strip) {
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
      visit(64 * (strip * kLanes + lane), strip * strip_words + row * kLanes + lane);
    }
  }
}

class LabelBytes final : public LabelList {
 public:
  explicit LabelBytes(std::size_t labels) : labels_(labels), spare_(labels) {}

  std::size_t get(std::size_t index) const override { return labels_[index]; }
  void set(std::size_t index, std::size_t label) override {
    labels_[index] = static_cast<std::uint8_t>(label);
  }

  /// A counting sort by column.
  void transpose(const StripedMatrix& cells, const StripedMatrix& transposed) override {
    next_of_column_.resize(transposed.rows());
    std::uint8_t** const next_of_column = next_of_column_.data();
    std::uint8_t* to = spare_.data();
    for (std::size_t column = 0; column < transposed.rows(); ++column) {
      next_of_column[column] = to;
      for_each_word_of_row(transposed, column,
                           [&](std::size_t /*first*/, std::size_t index) SETTLE_KERNEL_LAMBDA {
                             to += count_ones(transposed.words()[index]);
                           });
    }
    const std::uint8_t* from = labels_.data();
    const Word* const words = cells.strip(0);
    for (std::size_t row = 0; row < cells.rows(); ++row) {
      for_each_word_of_row(cells, row,
                           [&](std::size_t first, std::size_t index) SETTLE_KERNEL_LAMBDA {
                             for (Word rest = words[index]; rest != 0; rest &= rest - 1) {
                               *next_of_column[first + lowest_one(rest)]++ = *from++;
                             }
                           });
    }
    labels_.swap(spare_);
  }

  void keep(const StripedMatrix& cells, const StripedMatrix& kept) override {
    const std::uint8_t* from = labels_.data();
    std::uint8_t* to = labels_.data();
    for (std::size_t row = 0; row < cells.rows(); ++row) {
      for_each_word_of_row(cells, row,
                           [&](std::size_t /*first*/, std::size_t index) SETTLE_KERNEL_LAMBDA {
                             const Word staying = kept.words()[index];
                             for (Word rest = cells.words()[index]; rest != 0; rest &= rest - 1) {
                               *to = *from++;
                               to += staying >> lowest_one(rest) & 1;
                             }
                           });
    }
  }

 private:
  os::PageVector<std::uint8_t> labels_;
  os::PageVector<std::uint8_t> spare_;
  /// Where in `spare_` the next label of each column goes.
  std::vector<std::uint8_t*> next_of_column_;
};

}  // namespace

std::unique_ptr<LabelList> make_label_bytes(std::size_t labels) {
  return std::make_unique<LabelBytes>(labels);
}

}  // namespace settle::bits
