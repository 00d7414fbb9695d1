// A LabelList with a byte for each label, which moves them one at a time. On a processor without
// the pext and pdep instructions, that takes half as long as moving bit planes.
//
// Transposing is a counting sort by column. The rows of the transposed matrix tell how many labels
// each column has, and so where its part of the new list starts:
//
//     a . b      old list   a b c d
//     c d .      new list   a c | d | b
//                column     0     1   2
#include <cassert>
#include <cstdint>
#include <vector>

#include "bits/cpu.hpp"
#include "bits/label_list.hpp"
#include "os/pages.hpp"

namespace settle::bits {
namespace {

/// Calls `visit(first column, index in the matrix's words)` for each word of a row.
template <class Visit>
SETTLE_KERNEL void for_each_word_of_row(const StripedMatrix& matrix, std::size_t row,
                                        const Visit& visit) {
  constexpr std::size_t kLanes = Portable::kLanes;
  assert(matrix.lanes() == kLanes);

  const std::size_t strips = matrix.strip_count();
  const std::size_t strip_words = matrix.strip_words();
  for (std::size_t strip = 0; strip < strips; ++strip) {
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
      visit(64 * (strip * kLanes + lane), strip * strip_words + row * kLanes + lane);
    }
  }
}

constexpr Word without_lowest_one(Word word) { return word & (word - 1); }

class LabelBytes final : public LabelList {
 public:
  explicit LabelBytes(std::size_t labels) : labels_(labels), sorted_(labels) {}

  std::size_t get(std::size_t index) const override {
    assert(index < labels_.size());
    return labels_[index];
  }

  void set(std::size_t index, std::size_t label) override {
    assert(index < labels_.size() && width_of(label) <= kMaxLabelBits);
    labels_[index] = static_cast<std::uint8_t>(label);
  }

  void transpose(const StripedMatrix& cells, const StripedMatrix& transposed) override {
    assert(transposed.rows() == cells.columns() && transposed.columns() == cells.rows());
    next_of_column_.resize(transposed.rows());
    // A store of a byte may alias any member, so the loops work on local copies of the pointers.
    std::uint8_t** const next_of_column = next_of_column_.data();

    // Find where the labels of each column start.
    std::uint8_t* start = sorted_.data();
    const auto count_word = [&](std::size_t /*first*/, std::size_t index) SETTLE_KERNEL_LAMBDA {
      start += count_ones(transposed.words()[index]);
    };
    for (std::size_t column = 0; column < transposed.rows(); ++column) {
      next_of_column[column] = start;
      for_each_word_of_row(transposed, column, count_word);
    }
    assert(start <= sorted_.data() + sorted_.size());

    // Append each label to those of its column.
    const std::uint8_t* from = labels_.data();
    const Word* const words = cells.strip(0);
    const auto sort_word = [&](std::size_t first, std::size_t index) SETTLE_KERNEL_LAMBDA {
      for (Word rest = words[index]; rest != 0; rest = without_lowest_one(rest)) {
        const std::size_t column = first + lowest_one(rest);
        std::uint8_t* const to = next_of_column[column];
        next_of_column[column] = to + 1;
        *to = *from;
        ++from;
      }
    };
    for (std::size_t row = 0; row < cells.rows(); ++row) {
      for_each_word_of_row(cells, row, sort_word);
    }
    labels_.swap(sorted_);
  }

  void keep(const StripedMatrix& cells, const StripedMatrix& kept) override {
    assert(kept.has_size_of(cells));

    // Every label is copied, but `to` moves on only past those that stay. That needs no branch.
    const std::uint8_t* from = labels_.data();
    std::uint8_t* to = labels_.data();
    const auto filter_word = [&](std::size_t /*first*/, std::size_t index) SETTLE_KERNEL_LAMBDA {
      const Word staying = kept.words()[index];
      for (Word rest = cells.words()[index]; rest != 0; rest = without_lowest_one(rest)) {
        *to = *from;
        ++from;
        to += (staying >> lowest_one(rest)) & 1;
      }
    };
    for (std::size_t row = 0; row < cells.rows(); ++row) {
      for_each_word_of_row(cells, row, filter_word);
    }
  }

 private:
  os::PageVector<std::uint8_t> labels_;
  /// Scratch memory, in which `transpose` builds the new list.
  os::PageVector<std::uint8_t> sorted_;
  /// Where in `sorted_` the next label of each column goes.
  std::vector<std::uint8_t*> next_of_column_;
};

}  // namespace

std::unique_ptr<LabelList> make_label_bytes(std::size_t labels) {
  return std::make_unique<LabelBytes>(labels);
}

}  // namespace settle::bits
