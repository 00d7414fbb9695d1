#include "bits/label_list.hpp"

#include <array>
#include <type_traits>

#include "bits/cpu.hpp"

namespace settle::bits {
namespace {

using Pair = std::array<Word, 2>;

/// The bits of each value under the mask, side by side (pext).
template <class Cpu>
SETTLE_KERNEL Pair extract(Pair values, Word mask) {
  Pair packed{};
  if constexpr (std::is_same_v<Cpu, Portable>) {
    for (std::size_t to = 0; mask != 0; mask &= mask - 1, ++to) {
      for (std::size_t i = 0; i < 2; ++i) packed[i] |= (values[i] >> lowest_one(mask) & 1) << to;
    }
  } else {
    // The intrinsics cannot be used in code that gets its target only when it is inlined.
    for (std::size_t i = 0; i < 2; ++i) asm("pext %2, %1, %0" : "=r"(packed[i]) : "r"(values[i]), "r"(mask));
  }
  return packed;
}

/// The low bits of each value, spread over the mask (pdep).
template <class Cpu>
SETTLE_KERNEL Pair deposit(Pair values, Word mask) {
  Pair spread{};
  if constexpr (std::is_same_v<Cpu, Portable>) {
    for (std::size_t from = 0; mask != 0; mask &= mask - 1, ++from) {
      for (std::size_t i = 0; i < 2; ++i) spread[i] |= (values[i] >> from & 1) << lowest_one(mask);
    }
  } else {
    for (std::size_t i = 0; i < 2; ++i) asm("pdep %2, %1, %0" : "=r"(spread[i]) : "r"(values[i]), "r"(mask));
  }
  return spread;
}

struct PairReader {
  const Word* words;
  std::size_t bit = 0;

  /// Bits past `count` are unspecified.
  SETTLE_KERNEL Pair take(std::size_t count) {
    const Word* const at = words + bit / 64 * 2;
    const Pair taken{at[0] >> bit % 64 | at[2] << 1 << ~bit % 64, at[1] >> bit % 64 | at[3] << 1 << ~bit % 64};
    bit += count;
    return taken;
  }
};

struct PairWriter {
  Word* words;
  std::size_t bit = 0;
  Pair open{};

  SETTLE_KERNEL void put(Pair values, std::size_t count) {
    const Word stays_open = ((bit % 64 + count) >> 6) - 1;
    for (std::size_t i = 0; i < 2; ++i) {
      const Word word = open[i] | values[i] << bit % 64;
      words[bit / 64 * 2 + i] = word;
      open[i] = (word & stays_open) | values[i] >> 1 >> ~bit % 64;
    }
    bit += count;
  }
  SETTLE_KERNEL void finish() { put({}, 0); }
};

/// A StripedMatrix whose shape stays in registers while words are stored.
template <class Cpu, class Words>
struct StripedView {
  Words* words;
  std::size_t strip_words;

  template <class Matrix>
  explicit StripedView(Matrix& matrix) : words(matrix.strip(0)), strip_words(matrix.strip_words()) {}
  SETTLE_KERNEL Words& operator()(std::size_t row, std::size_t word) const {
    return words[word / Cpu::kLanes * strip_words + row * Cpu::kLanes + word % Cpu::kLanes];
  }
};

}  // namespace

LabelList::LabelList(std::size_t label_bits, std::size_t most_labels)
    : pairs_(divide_up(label_bits, 2)), pair_words_(2 * (most_labels / 64 + 2)), words_(pairs_ * pair_words_) {}

std::size_t LabelList::get(std::size_t index) const {
  std::size_t label = 0;
  for (std::size_t bit = 0; bit < 2 * pairs_; ++bit)
    label |= static_cast<std::size_t>(words_[bit / 2 * pair_words_ + index / 64 * 2 + bit % 2] >> index % 64 & 1)
             << bit;
  return label;
}

void LabelList::set(std::size_t index, std::size_t label) {
  for (std::size_t bit = 0; bit < 2 * pairs_; ++bit) {
    Word& word = pair(bit / 2)[index / 64 * 2 + bit % 2];
    word ^= ((word >> index % 64 ^ label >> bit) & 1) << index % 64;
  }
}

LabelList::Planes LabelList::planes_for(const StripedMatrix& cells) {
  const std::size_t columns = 128 * words_for(cells.columns());
  return {{cells.rows(), columns}, {columns, cells.rows()}};
}

void LabelList::transpose(const StripedMatrix& cells, const StripedMatrix& transposed, Planes& planes) {
  for (std::size_t index = 0; index < pairs_; ++index) {
    on_chosen_cpu([&]<class Cpu>(Cpu /*cpu*/) SETTLE_KERNEL_LAMBDA {
      const StripedView<Cpu, const Word> masks(cells);
      const StripedView<Cpu, Word> out(planes.beside);
      PairReader reader{pair(index)};
      for (std::size_t row = 0, rows = cells.rows(), words = words_for(cells.columns()); row < rows; ++row) {
        for (std::size_t word = 0; word < words; ++word) {
          const Word mask = masks(row, word);
          const Pair spread = deposit<Cpu>(reader.take(count_ones(mask)), mask);
          Word* const both = &out(row, 2 * word);
          both[0] = spread[0];
          both[1] = spread[1];
        }
      }
    });
    planes.beside.transpose_into(planes.above);
    on_chosen_cpu([&]<class Cpu>(Cpu /*cpu*/) SETTLE_KERNEL_LAMBDA {
      const StripedView<Cpu, const Word> masks(transposed);
      const StripedView<Cpu, const Word> in(planes.above);
      PairWriter writer{pair(index)};
      for (std::size_t row = 0, rows = transposed.rows(), words = words_for(transposed.columns()); row < rows; ++row) {
        for (std::size_t word = 0; word < words; ++word) {
          const Word mask = masks(row, word);
          const Word* const first = &in(row + row / 64 * 64, word);
          writer.put(extract<Cpu>({first[0], first[64 * Cpu::kLanes]}, mask), count_ones(mask));
        }
      }
      writer.finish();
    });
  }
}

void LabelList::keep(const StripedMatrix& cells, const StripedMatrix& kept) {
  spare_.resize(words_.size());
  spare_.swap(words_);
  for (std::size_t index = 0; index < pairs_; ++index) {
    on_chosen_cpu([&]<class Cpu>(Cpu /*cpu*/) SETTLE_KERNEL_LAMBDA {
      const StripedView<Cpu, const Word> masks(cells);
      const StripedView<Cpu, const Word> others(kept);
      PairReader reader{spare_.data() + index * pair_words_};
      PairWriter writer{pair(index)};
      for (std::size_t row = 0, rows = cells.rows(), words = words_for(cells.columns()); row < rows; ++row) {
        for (std::size_t word = 0; word < words; ++word) {
          const Word mask = masks(row, word);
          const Word staying = mask & others(row, word);
          writer.put(extract<Cpu>(deposit<Cpu>(reader.take(count_ones(mask)), mask), staying), count_ones(staying));
        }
      }
      writer.finish();
    });
  }
}

}  // namespace settle::bits
