#include "bits/column_packer.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "bits/cpu.hpp"

namespace settle::bits {
namespace {

constexpr std::size_t kMaxCounterBits = 15;

/// One strip, entered at the row that bits move away from.
struct Sweep {
  Word* cells;
  const Word* barriers;
  const Word* drains;
  Word* counts;
  std::ptrdiff_t rows;
  /// 1 or -1.
  std::ptrdiff_t step;
};

/// The counters are bit-sliced: vector b holds bit b of the counter of every column.
template <class Cpu, std::size_t Bits>
SETTLE_KERNEL void pack_strip(const Sweep sweep) {
  using Vector = typename Cpu::Vector;
  auto* cells = reinterpret_cast<Vector*>(sweep.cells);
  const auto* barriers = reinterpret_cast<const Vector*>(sweep.barriers);
  const auto* drains = reinterpret_cast<const Vector*>(sweep.drains);
  auto* counts = reinterpret_cast<Vector*>(sweep.counts);
  Vector counter[Bits] =
      {};  // NOLINT(modernize-avoid-c-arrays): std::array would drop the vector attributes.
  const std::ptrdiff_t end = sweep.rows * sweep.step;

  // Each barrier takes the count of the run that ends at it.
  for (std::ptrdiff_t row = 0; row != end; row += sweep.step, counts += Bits) {
    const Vector barrier = barriers[row];
    Vector carry = cells[row];
    for (std::size_t bit = 0; bit < Bits; ++bit) {
      const Vector kept = counter[bit] & ~barrier;
      counts[bit] = counter[bit] & barrier;
      counter[bit] = kept ^ carry;
      carry &= kept;
    }
  }

  // Walking back, a column deals one bit a row until its counter runs below zero.
  Vector dealing = ~Vector{};
  for (std::ptrdiff_t row = end; row != 0;) {
    row -= sweep.step;
    counts -= Bits;
    const Vector barrier = barriers[row];
    Vector borrow = dealing & ~barrier;
    const Vector wanted = borrow;
    for (std::size_t bit = 0; bit < Bits; ++bit) {
      const Vector value = (counter[bit] & ~barrier) | counts[bit];
      counter[bit] = value ^ borrow;
      borrow &= ~value;
    }
    const Vector dealt = wanted ^ borrow;
    cells[row] = dealt;
    dealing = dealt | (barrier ^ drains[row]);
  }
}

template <std::size_t Bits>
void pack_strip_on(CpuKind kind, const Sweep& sweep) {
  on_cpu(kind, [&](auto cpu) SETTLE_KERNEL_LAMBDA { pack_strip<decltype(cpu), Bits>(sweep); });
}

template <std::size_t... Indexes>
constexpr auto kernels_by_counter_bits(std::index_sequence<Indexes...> /*indexes*/) {
  return std::array{&pack_strip_on<Indexes + 1>...};
}

/// The bit width of the longest run in a strip whose first `columns` columns are in use; at
/// least 1.
std::size_t bits_for_longest_run(const StripedMatrix& barriers, std::size_t strip,
                                 std::size_t columns) {
  std::size_t bits = 1;
  for (std::size_t lane = 0; lane < std::min(barriers.lanes(), words_for(columns)); ++lane) {
    std::array<Word, kMaxCounterBits> length{};
    for (std::size_t row = 0; row < barriers.rows(); ++row) {
      const Word open =
          ~barriers.strip(strip)[row * barriers.lanes() + lane] & low_bits(columns - 64 * lane);
      Word carry = open;
      for (std::size_t bit = 0; bit < bits; ++bit) {
        const Word kept = length[bit] & open;
        length[bit] = kept ^ carry;
        carry &= kept;
      }
      if (carry != 0) length[bits++] = carry;
    }
  }
  return bits;
}

}  // namespace

ColumnPacker::ColumnPacker(StripedMatrix barriers, StripedMatrix drains)
    : barriers_(std::move(barriers)), drains_(std::move(drains)) {
  for (std::size_t strip = 0; strip < barriers_.strip_count(); ++strip) {
    const std::size_t columns_left = barriers_.columns() - strip * barriers_.lanes() * 64;
    counter_bits_.push_back(bits_for_longest_run(barriers_, strip, columns_left));
  }
  counts_.resize(barriers_.rows() * barriers_.lanes() *
                 *std::max_element(counter_bits_.begin(), counter_bits_.end()));
}

void ColumnPacker::pack(StripedMatrix& cells, bool toward_first_row) {
  constexpr auto kKernels = kernels_by_counter_bits(std::make_index_sequence<kMaxCounterBits>{});
  const std::size_t entry = toward_first_row ? (cells.rows() - 1) * cells.lanes() : 0;
  for (std::size_t strip = 0; strip < cells.strip_count(); ++strip) {
    kKernels[counter_bits_[strip] - 1](
        cells.cpu(),
        {cells.strip(strip) + entry, barriers_.strip(strip) + entry, drains_.strip(strip) + entry,
         counts_.data(), static_cast<std::ptrdiff_t>(cells.rows()), toward_first_row ? -1 : 1});
  }
}

}  // namespace settle::bits
