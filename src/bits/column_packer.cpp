// Packing by counting. A packed run is determined by how many set bits it has, so no bit needs to
// be moved. One sweep, in the direction of travel, counts the bits of each run and saves the count
// at the barrier that ends the run. A second sweep walks back, picks each count up again, and
// writes ones until the count is used up. For one column that is packed downward:
//
//     before   counting down     filling up     after
//       1        1                 0              .
//       .        1                 1 -> 0         1
//       +        saves 1           loads 1        +
//       1        1                 0              .
//       1        2                 1 -> 0         1
//       .        2   ----------->  2 -> 1         1
//
// All the columns of a strip do this at once, because their counters are bit-sliced: vector b holds
// binary digit b of every column's counter. Adding or subtracting one is then a ripple of carries
// through a few vectors, and nothing branches on the data.
#include "bits/column_packer.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <utility>

#include "bits/cpu.hpp"

namespace settle::bits {
namespace {

/// A counter of this many digits can count the rows of the tallest board.
constexpr std::size_t kMaxCounterBits = 15;

/// The work on one strip. The pointers into the matrices are at the row that bits move away from.
struct Sweep {
  Word* cells;
  const Word* barriers;
  const Word* drains;
  /// Room for one counter a row.
  Word* saved_counts;
  std::ptrdiff_t rows;
  /// The direction of travel: 1 toward the last row, or -1 toward the first.
  std::ptrdiff_t step;
};

/// `Bits` is a template parameter so that the counter stays in registers.
template <class Cpu, std::size_t Bits>
SETTLE_KERNEL void pack_strip(const Sweep sweep) {
  using Vector = typename Cpu::Vector;
  auto* cells = reinterpret_cast<Vector*>(sweep.cells);
  const auto* barriers = reinterpret_cast<const Vector*>(sweep.barriers);
  const auto* drains = reinterpret_cast<const Vector*>(sweep.drains);
  auto* saved = reinterpret_cast<Vector*>(sweep.saved_counts);
  const std::ptrdiff_t end = sweep.rows * sweep.step;

  // NOLINTNEXTLINE(modernize-avoid-c-arrays): std::array would drop the vector attributes.
  Vector counter[Bits] = {};

  // Count. A column at a barrier saves its counter and resets it, and one at a set bit adds one.
  for (std::ptrdiff_t row = 0; row != end; row += sweep.step) {
    const Vector barrier = barriers[row];
    Vector carry = cells[row];
    for (std::size_t bit = 0; bit < Bits; ++bit) {
      const Vector digit = counter[bit] & ~barrier;
      saved[bit] = counter[bit] & barrier;
      counter[bit] = digit ^ carry;
      carry &= digit;
    }
    saved += Bits;
  }

  // Fill. The last runs end at the edge, so their counts are still in the counter.
  Vector filling = ~Vector{};
  for (std::ptrdiff_t row = end; row != 0;) {
    row -= sweep.step;
    saved -= Bits;

    // A column at a barrier loads the saved count, and one that is filling subtracts one.
    const Vector barrier = barriers[row];
    const Vector subtracting = filling & ~barrier;
    Vector borrow = subtracting;
    for (std::size_t bit = 0; bit < Bits; ++bit) {
      const Vector digit = (counter[bit] & ~barrier) | saved[bit];
      counter[bit] = digit ^ borrow;
      borrow &= ~digit;
    }

    // A borrow out of the top digit means that the counter was zero, so that column stops filling.
    // It starts again after the next barrier, unless that is a drain.
    const Vector filled = subtracting ^ borrow;
    const Vector solid_barrier = barrier ^ drains[row];
    cells[row] = filled;
    filling = filled | solid_barrier;
  }
}

template <std::size_t Bits>
void pack_strip_on(CpuKind kind, const Sweep& sweep) {
  on_cpu(kind, [&](auto cpu) SETTLE_KERNEL_LAMBDA { pack_strip<decltype(cpu), Bits>(sweep); });
}

/// Makes a table whose entry i is the kernel for counters of i + 1 digits.
template <std::size_t... Indexes>
constexpr auto kernels_by_counter_bits(std::index_sequence<Indexes...> /*indexes*/) {
  return std::array{&pack_strip_on<Indexes + 1>...};
}

/// The number of binary digits in the length of a strip's longest run, and at least 1. It measures
/// the runs with a bit-sliced counter that gains a digit whenever it overflows.
std::size_t bits_for_longest_run(const StripedMatrix& barriers, std::size_t strip) {
  const std::size_t lanes = barriers.lanes();
  const std::size_t columns_left = barriers.columns() - strip * lanes * 64;
  const std::size_t lanes_used = std::min(lanes, words_for(columns_left));
  const Word* const words = barriers.strip(strip);

  std::size_t bits = 1;
  for (std::size_t lane = 0; lane < lanes_used; ++lane) {
    // The padding past the last column has no barriers, but must not pass for long runs.
    const Word real_columns = low_bits(columns_left - 64 * lane);
    std::array<Word, kMaxCounterBits> length{};
    for (std::size_t row = 0; row < barriers.rows(); ++row) {
      const Word open = ~words[row * lanes + lane] & real_columns;
      Word carry = open;
      for (std::size_t bit = 0; bit < bits; ++bit) {
        const Word digit = length[bit] & open;
        length[bit] = digit ^ carry;
        carry &= digit;
      }
      if (carry != 0) {
        length[bits] = carry;
        ++bits;
      }
    }
  }
  return bits;
}

/// Whether every set bit of `part` is set in `whole`.
[[maybe_unused]] bool is_subset(const StripedMatrix& part, const StripedMatrix& whole) {
  return std::equal(part.words().begin(), part.words().end(), whole.words().begin(),
                    [](Word some, Word all) { return (some & ~all) == 0; });
}

/// Whether no bit is set in both.
[[maybe_unused]] bool are_disjoint(const StripedMatrix& one, const StripedMatrix& other) {
  return std::equal(one.words().begin(), one.words().end(), other.words().begin(),
                    [](Word left, Word right) { return (left & right) == 0; });
}

}  // namespace

ColumnPacker::ColumnPacker(StripedMatrix barriers, StripedMatrix drains)
    : barriers_(std::move(barriers)), drains_(std::move(drains)) {
  assert(barriers_.rows() > 0 && barriers_.columns() > 0);
  assert(width_of(barriers_.rows()) <= kMaxCounterBits);
  assert(drains_.has_size_of(barriers_));
  assert(is_subset(drains_, barriers_));

  for (std::size_t strip = 0; strip < barriers_.strip_count(); ++strip) {
    counter_bits_.push_back(bits_for_longest_run(barriers_, strip));
  }

  const std::size_t most_bits = *std::max_element(counter_bits_.begin(), counter_bits_.end());
  saved_counts_.resize(barriers_.rows() * barriers_.lanes() * most_bits);
}

void ColumnPacker::pack(StripedMatrix& cells, bool toward_first_row) {
  assert(cells.has_size_of(barriers_));
  assert(are_disjoint(cells, barriers_));

  constexpr auto kKernels = kernels_by_counter_bits(std::make_index_sequence<kMaxCounterBits>{});
  const std::size_t entry_row = toward_first_row ? cells.rows() - 1 : 0;
  const std::size_t entry = entry_row * cells.lanes();
  for (std::size_t strip = 0; strip < cells.strip_count(); ++strip) {
    const Sweep sweep{.cells = cells.strip(strip) + entry,
                      .barriers = barriers_.strip(strip) + entry,
                      .drains = drains_.strip(strip) + entry,
                      .saved_counts = saved_counts_.data(),
                      .rows = static_cast<std::ptrdiff_t>(cells.rows()),
                      .step = toward_first_row ? -1 : 1};
    const auto kernel = kKernels[counter_bits_[strip] - 1];
    kernel(cells.cpu(), sweep);
  }
}

}  // namespace settle::bits
