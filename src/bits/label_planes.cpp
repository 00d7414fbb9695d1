// Labels as one list for each of their bits, so that pdep and pext deal or collect a whole word of
// the matrix at once.
#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

#include "bits/label_list.hpp"
#include "bits/transpose.hpp"

#ifdef __x86_64__

namespace settle::bits {
namespace {

/// Something for each of two words of a row, or for each of two planes.
using Two = std::array<Word, 2>;

/// The bits of each value under the mask, side by side. The intrinsics for this and the next cannot
/// be used in code that gets its target only when it is inlined.
SETTLE_KERNEL Two extract(Two values, Word mask) {
  Two packed{};
  for (std::size_t i = 0; i < 2; ++i) {
    asm("pext %2, %1, %0" : "=r"(packed[i]) : "r"(values[i]), "r"(mask));
  }
  return packed;
}

/// The low bits of each value, spread over the mask.
SETTLE_KERNEL Two deposit(Two values, Word mask) {
  Two spread{};
  for (std::size_t i = 0; i < 2; ++i) {
    asm("pdep %2, %1, %0" : "=r"(spread[i]) : "r"(values[i]), "r"(mask));
  }
  return spread;
}

/// As on_cpu, for the processors that have those instructions.
template <class Kernel>
void on_cpu_with_pext(CpuKind cpu, const Kernel& kernel) {
  if (cpu == CpuKind::kAvx512) return on_avx512(kernel);
  on_avx2(kernel);
}

/// Calls `visit(masks, whether they are the first)` on parts that have few enough bits for one load
/// at any byte.
template <class Visit>
SETTLE_KERNEL void in_short_parts(const Word* masks, const Visit& visit) {
  constexpr Word kLowHalf = 0xFFFFFFFF;
  const Two whole{masks[0], masks[1]};
  if (count_ones(whole[0]) + count_ones(whole[1]) <= 56) [[likely]]
    return visit(whole, true);
  visit(Two{whole[0] & kLowHalf, 0}, true);
  visit(Two{whole[0] & ~kLowHalf, 0}, false);
  visit(Two{0, whole[1] & kLowHalf}, false);
  visit(Two{0, whole[1] & ~kLowHalf}, false);
}

/// Where a word is in a striped matrix.
template <class Cpu>
SETTLE_KERNEL std::size_t offset_of(std::size_t row, std::size_t word, std::size_t strip_words) {
  return word / Cpu::kLanes * strip_words + row * Cpu::kLanes + word % Cpu::kLanes;
}

/// Calls `visit(row, word, offset)` for every second word of a matrix.
template <class Cpu, class Visit>
SETTLE_KERNEL void for_each_two_words(const StripedMatrix& matrix, const Visit& visit) {
  const std::size_t rows = matrix.rows();
  const std::size_t words = words_for(matrix.columns());
  const std::size_t strip_words = matrix.strip_words();
  if (words <= 2) {
    for (std::size_t row = 0; row < rows; ++row) visit(row, 0, row * Cpu::kLanes);
    return;
  }
  for (std::size_t row = 0; row < rows; ++row) {
    for (std::size_t word = 0; word < words; word += 2) {
      visit(row, word, offset_of<Cpu>(row, word, strip_words));
    }
  }
}

/// Appends to two lists at once.
struct Collector {
  std::uint8_t* next = nullptr;
  std::size_t list_bytes = 0;
  std::size_t open_bits = 0;
  Two open{};

  /// `left` and `right` are the two planes of the words that have these masks.
  SETTLE_KERNEL void collect(const Word* masks, const Word* left, const Word* right) {
    in_short_parts(masks, [&](Two part, bool /*is_first*/) SETTLE_KERNEL_LAMBDA {
      const std::size_t middle = open_bits + count_ones(part[0]);
      const std::size_t end = middle + count_ones(part[1]);
      const Two low = extract({left[0], left[1]}, part[0]);
      const Two high = extract({right[0], right[1]}, part[1]);
      for (std::size_t plane = 0; plane < 2; ++plane) {
        const Word bits = open[plane] | low[plane] << open_bits | high[plane] << middle;
        std::memcpy(next + plane * list_bytes, &bits, sizeof bits);
        open[plane] = bits >> (end & 56);
      }
      next += end / 8;
      open_bits = end % 8;
    });
  }
};

class LabelPlanes final : public LabelList {
 public:
  LabelPlanes(std::size_t labels, std::size_t label_bits)
      : lists_(2 * divide_up(label_bits, 2)),
        list_bytes_(labels / 8 + 16),
        bytes_(lists_ * list_bytes_) {}

  std::size_t get(std::size_t index) const override;
  void set(std::size_t index, std::size_t label) override;
  void transpose(const StripedMatrix& cells, const StripedMatrix& transposed) override;
  void keep(const StripedMatrix& cells, const StripedMatrix& kept) override;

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

std::size_t LabelPlanes::get(std::size_t index) const {
  std::size_t label = 0;
  for (std::size_t bit = 0; bit < lists_; ++bit) {
    label |= (std::size_t{bytes_[bit * list_bytes_ + index / 8]} >> index % 8 & 1) << bit;
  }
  return label;
}

void LabelPlanes::set(std::size_t index, std::size_t label) {
  for (std::size_t bit = 0; bit < lists_; ++bit) {
    std::uint8_t& byte = list(bit)[index / 8];
    byte ^= static_cast<std::uint8_t>(((std::size_t{byte} >> index % 8 ^ label >> bit) & 1)
                                      << index % 8);
  }
}

void LabelPlanes::deal(std::size_t first_bit, const StripedMatrix& cells) {
  // One more block of rows may be read, under an empty mask.
  planes_.resize(
      std::max(planes_.size(), 2 * cells.strip_count() * cells.strip_words() + 64 * cells.lanes()));
  on_cpu_with_pext(cells.cpu(), [&]<class Cpu>(Cpu /*cpu*/) SETTLE_KERNEL_LAMBDA {
    std::size_t taken = 0;
    for_each_two_words<Cpu>(
        cells, [&taken, lists = list(first_bit), list_bytes = list_bytes_, masks = cells.strip(0),
                planes = planes_.data(), strip_words = cells.strip_words()](
                   std::size_t row, std::size_t word, std::size_t offset) SETTLE_KERNEL_LAMBDA {
          Word* const left = planes + offset_of<Cpu>(row, 2 * word, strip_words);
          Word* const right = planes + offset_of<Cpu>(row, 2 * word + 2, strip_words);
          in_short_parts(masks + offset, [&](Two part, bool is_first) SETTLE_KERNEL_LAMBDA {
            const Two bits{load<Word>(lists + taken / 8) >> taken % 8,
                           load<Word>(lists + list_bytes + taken / 8) >> taken % 8};
            const Two low = deposit(bits, part[0]);
            const Two high =
                deposit({bits[0] >> count_ones(part[0]), bits[1] >> count_ones(part[0])}, part[1]);
            for (std::size_t plane = 0; plane < 2; ++plane) {
              left[plane] = (is_first ? 0 : left[plane]) | low[plane];
              right[plane] = (is_first ? 0 : right[plane]) | high[plane];
            }
            taken += count_ones(part[0]) + count_ones(part[1]);
          });
        });
  });
}

void LabelPlanes::transpose(const StripedMatrix& cells, const StripedMatrix& transposed) {
  for (std::size_t bit = 0; bit < lists_; bit += 2) {
    deal(bit, cells);
    on_cpu_with_pext(cells.cpu(), [&]<class Cpu>(Cpu /*cpu*/) SETTLE_KERNEL_LAMBDA {
      constexpr std::size_t kTileWords = 64 * Cpu::kLanes;
      Word* const planes = planes_.data();
      const std::size_t strip_words = cells.strip_words();
      // Each tile is transposed where it lies.
      for (std::size_t at = 0;
           at < divide_up(2 * words_for(cells.columns()), Cpu::kLanes) * strip_words;
           at += kTileWords) {
        transpose_tiles<Cpu>(planes + at, planes + at);
      }
      Collector collector{list(bit), list_bytes_};
      for_each_two_words<Cpu>(
          transposed, [&, masks = transposed.strip(0)](std::size_t row, std::size_t word,
                                                       std::size_t offset) SETTLE_KERNEL_LAMBDA {
            const Word* const left =
                planes + offset_of<Cpu>(64 * word + row % 64, row / 64 * 2, strip_words);
            collector.collect(masks + offset, left, left + kTileWords);
          });
    });
  }
}

void LabelPlanes::keep(const StripedMatrix& cells, const StripedMatrix& kept) {
  for (std::size_t bit = 0; bit < lists_; bit += 2) {
    deal(bit, cells);
    on_cpu_with_pext(cells.cpu(), [&]<class Cpu>(Cpu /*cpu*/) SETTLE_KERNEL_LAMBDA {
      Collector collector{list(bit), list_bytes_};
      for_each_two_words<Cpu>(
          cells, [&](std::size_t row, std::size_t word, std::size_t offset) SETTLE_KERNEL_LAMBDA {
            const Two masks{cells.strip(0)[offset] & kept.strip(0)[offset],
                            cells.strip(0)[offset + 1] & kept.strip(0)[offset + 1]};
            collector.collect(masks.data(),
                              &planes_[offset_of<Cpu>(row, 2 * word, cells.strip_words())],
                              &planes_[offset_of<Cpu>(row, 2 * word + 2, cells.strip_words())]);
          });
    });
  }
}

}  // namespace

std::unique_ptr<LabelList> make_label_planes(std::size_t labels, std::size_t label_bits) {
  return std::make_unique<LabelPlanes>(labels, label_bits);
}

}  // namespace settle::bits

#endif
