// The dense encoding, which presses hundreds of states at once by bit slicing.
//
// The open cells are numbered in reading order. A key has one plane for each bit of a kind, and a
// plane has one bit for each open cell: bit b of the kind in open cell i is bit
// b * (open cells) + i of the key.
//
// A batch of keys is transposed, so that one vector, a slice, holds the same bit of every key:
//
//                cell 0 1 2                      state A B C D
//     state A         . 1 .          slice 0           . 1 . .
//     state B         1 . 1    ->    slice 1           1 . . 1
//     state C         . . 1          slice 2           . 1 1 1
//     state D         . 1 1
//
// A bitwise operation on slices then acts on every state. A press is a fixed sequence of such
// operations, with no branch that depends on a state, and a second transpose gives the new keys.
#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <vector>

#include "bits/cpu.hpp"
#include "bits/transpose.hpp"
#include "tilt/press/state_space.hpp"

namespace settle::tilt {
namespace {

/// The open cells of one segment, starting at the end that the boxes move toward.
struct SegmentWalk {
  const std::uint32_t* first;
  /// This is 1 or -1.
  std::ptrdiff_t step;
  std::size_t length;

  std::size_t operator[](std::size_t offset) const {
    assert(offset < length);
    return first[static_cast<std::ptrdiff_t>(offset) * step];
  }
};

/// Packs one plane of a segment toward `cells[0]`. `filled[i]` has the states with a box in cell i.
///
/// The cells are taken from the far end inward. In the states where a cell is empty, everything
/// behind it moves up by one. Nothing has yet moved into or out of that cell when its turn comes,
/// so `filled` needs no updating.
///
///     . a . b   ->   . a b .   ->   . a b .   ->   a b . .
///         ^            ^            ^
template <class Cpu>
SETTLE_KERNEL void close_gaps(const typename Cpu::Vector* filled, typename Cpu::Vector* cells,
                              std::size_t length) {
  assert(length > 0);
  for (std::size_t behind = length - 1; behind > 0; --behind) {
    const std::size_t gap = behind - 1;
    const typename Cpu::Vector stays = filled[gap];
    for (std::size_t i = gap; i + 1 < length; ++i) {
      cells[i] = (cells[i] & stays) | (cells[i + 1] & ~stays);
    }
    cells[length - 1] &= stays;
  }
}

/// Takes the low bit of each word. A state that is lost has also had a box sink, so the sum of the
/// two bits is its fate.
constexpr Fate fate_of_low_bits(Word sank, Word lost) {
  return static_cast<Fate>((sank & 1) + (lost & 1));
}
static_assert(fate_of_low_bits(0, 0) == Fate::kNoneSank);
static_assert(fate_of_low_bits(1, 0) == Fate::kSomeSank);
static_assert(fate_of_low_bits(1, 1) == Fate::kLost);

/// A batch has one state for each bit of a vector.
std::size_t dense_batch_size() { return 64 * bits::lanes_of(bits::chosen_cpu()); }

class DenseSpace final : public StateSpace {
 public:
  DenseSpace(const Layout& layout, search::BudgetTracker& tracker)
      : StateSpace(bits::words_for(layout.count_open_cells() * layout.kind_bits),
                   dense_batch_size(), tracker),
        layout_(layout),
        before_(key_words() * dense_batch_size(), 0, tracker),
        after_(before_),
        scratch_(2 * before_.size(), tracker) {
    // The horizontal segments cover the open cells in reading order.
    open_cells_ = cells_by_segment(kHorizontal);
    assert(std::is_sorted(open_cells_.begin(), open_cells_.end()));

    for (const Axis axis : kAxes) {
      for (const std::size_t cell : cells_by_segment(axis)) {
        const auto found = std::lower_bound(open_cells_.begin(), open_cells_.end(), cell);
        segment_cells_[axis].push_back(static_cast<std::uint32_t>(found - open_cells_.begin()));
      }
    }
  }

  std::vector<Word> encode(const Kinds& kinds) const override {
    assert(kinds.size() == layout_.board_cells());
    std::vector<Word> key(key_words());
    for (std::size_t i = 0; i < open_cells_.size(); ++i) {
      const Word kind = kinds[open_cells_[i]];
      assert(bits::width_of(kind) <= layout_.kind_bits);
      bits::for_each_one(&kind, 1, [&](std::size_t plane) {
        bits::set_bit(key.data(), plane * open_cells_.size() + i);
      });
    }
    return key;
  }

  Kinds decode(const Word* key) const override {
    Kinds kinds(layout_.board_cells());
    bits::for_each_one(key, key_words(), [&](std::size_t bit) {
      const std::size_t plane = bit / open_cells_.size();
      const std::size_t cell = open_cells_[bit % open_cells_.size()];
      kinds[cell] |= static_cast<std::uint8_t>(1U << plane);
    });
    return kinds;
  }

  /// The odd kinds are those with a bit in plane 0, which is the start of the key.
  bool has_odd_kind(const Word* key) const override {
    for (std::size_t first = 0; first < open_cells_.size(); first += 64) {
      if ((key[first / 64] & bits::low_bits(open_cells_.size() - first)) != 0) return true;
    }
    return false;
  }

  /// The pattern becomes two keys: a mask of the bits that matter, and the values they must have.
  Matcher matcher(const Kinds& pattern) const override {
    const auto every_plane = static_cast<std::uint8_t>(bits::low_bits(layout_.kind_bits));
    Kinds mask_kinds(pattern.size());
    Kinds wanted_kinds(pattern.size());
    for (std::size_t cell = 0; cell < pattern.size(); ++cell) {
      if (pattern[cell] == kAnyKind) continue;
      mask_kinds[cell] = every_plane;
      wanted_kinds[cell] = pattern[cell];
    }

    return [mask = encode(mask_kinds), wanted = encode(wanted_kinds)](const Word* key) {
      for (std::size_t word = 0; word < mask.size(); ++word) {
        if ((key[word] & mask[word]) != wanted[word]) return false;
      }
      return true;
    };
  }

 private:
  /// The board's open cells, one segment after another.
  std::vector<std::size_t> cells_by_segment(Axis axis) const {
    const Segments& segments = layout_.segments[axis];
    std::vector<std::size_t> cells;
    for (const Segment& segment : segments.list) {
      for (std::size_t offset = 0; offset < segment.length; ++offset) {
        cells.push_back(segments.cell(segment, offset));
      }
    }
    return cells;
  }

  void press_batch(Axis axis, std::span<const Word* const> keys, Word* results,
                   Fate* fates) override {
    assert(keys.size() <= dense_batch_size());
    bits::on_chosen_cpu([&](auto cpu) SETTLE_KERNEL_LAMBDA {
      using Cpu = decltype(cpu);
      slice<Cpu>(keys);
      for (std::size_t way = 0; way < 2; ++way) {
        const bool to_first = way == 0;
        press_slices<Cpu>(axis, to_first, keys.size(), fates + way);
        unslice<Cpu>(keys.size(), results + way * key_words());
      }
    });
  }

  /// Transposes the keys into `before_`. The same word of every key is copied into a block of 64
  /// vectors, in plain order, so state i becomes bit i / kLanes of lane i % kLanes of each slice.
  /// If the batch is not full, the other bits are left over from earlier, and are never used.
  template <class Cpu>
  SETTLE_KERNEL void slice(std::span<const Word* const> keys) {
    for (std::size_t word = 0; word < key_words(); ++word) {
      Word* const block = &before_[word * 64 * Cpu::kLanes];
      for (std::size_t i = 0; i < keys.size(); ++i) block[i] = keys[i][word];
      bits::transpose_tiles<Cpu>(block, block);
    }
  }

  /// Transposes `after_` back into keys, which it writes to every other place in `results`.
  template <class Cpu>
  SETTLE_KERNEL void unslice(std::size_t count, Word* results) {
    const std::size_t words = key_words();
    Word* const block = scratch_.data();
    for (std::size_t word = 0; word < words; ++word) {
      bits::transpose_tiles<Cpu>(&after_[word * 64 * Cpu::kLanes], block);
      for (std::size_t i = 0; i < count; ++i) results[2 * i * words + word] = block[i];
    }
  }

  /// Presses `before_` into `after_`, and writes the fates to every other place in `fates`.
  template <class Cpu>
  SETTLE_KERNEL void press_slices(Axis axis, bool to_first, std::size_t count, Fate* fates) {
    // These mark the states in which any box has sunk, and those in which a protected box has.
    typename Cpu::Vector sank{};
    typename Cpu::Vector lost{};

    const std::uint32_t* cells = segment_cells_[axis].data();
    for (const Segment& segment : layout_.segments[axis].list) {
      const SegmentWalk walk{.first = to_first ? cells : cells + segment.length - 1,
                             .step = to_first ? 1 : -1,
                             .length = segment.length};
      cells += segment.length;
      if (segment.drains(to_first)) {
        drain_segment<Cpu>(walk, sank, lost);
      } else {
        pack_segment<Cpu>(walk);
      }
    }

    for (std::size_t lane = 0; lane < Cpu::kLanes; ++lane) {
      Word sank_bits = sank[lane];
      Word lost_bits = lost[lane];
      for (std::size_t state = lane; state < count; state += Cpu::kLanes) {
        fates[2 * state] = fate_of_low_bits(sank_bits, lost_bits);
        sank_bits >>= 1;
        lost_bits >>= 1;
      }
    }
  }

  template <class Cpu>
  SETTLE_KERNEL void pack_segment(const SegmentWalk& walk) {
    using Vector = typename Cpu::Vector;
    assert(2 * walk.length * Cpu::kLanes <= scratch_.size());
    const auto* before = reinterpret_cast<const Vector*>(before_.data());
    auto* after = reinterpret_cast<Vector*>(after_.data());
    auto* filled = reinterpret_cast<Vector*>(scratch_.data());
    Vector* cells = filled + walk.length;
    const std::size_t plane_size = open_cells_.size();
    const std::size_t planes = layout_.kind_bits;

    // A cell has a box if it has a bit in any plane.
    for (std::size_t i = 0; i < walk.length; ++i) {
      filled[i] = before[walk[i]];
      for (std::size_t plane = 1; plane < planes; ++plane) {
        filled[i] |= before[plane * plane_size + walk[i]];
      }
    }

    // Every plane makes the same moves, so the boxes keep their kinds.
    for (std::size_t plane = 0; plane < planes; ++plane) {
      const std::size_t start = plane * plane_size;
      for (std::size_t i = 0; i < walk.length; ++i) cells[i] = before[start + walk[i]];
      close_gaps<Cpu>(filled, cells, walk.length);
      for (std::size_t i = 0; i < walk.length; ++i) after[start + walk[i]] = cells[i];
    }
  }

  /// Empties a segment that ends at a hole, and marks the states that had a box in it.
  template <class Cpu>
  SETTLE_KERNEL void drain_segment(const SegmentWalk& walk, typename Cpu::Vector& sank,
                                   typename Cpu::Vector& lost) {
    using Vector = typename Cpu::Vector;
    const auto* before = reinterpret_cast<const Vector*>(before_.data());
    auto* after = reinterpret_cast<Vector*>(after_.data());

    for (std::size_t plane = 0; plane < layout_.kind_bits; ++plane) {
      const bool is_protected = ((layout_.protected_bits >> plane) & 1) != 0;
      const std::size_t start = plane * open_cells_.size();
      for (std::size_t i = 0; i < walk.length; ++i) {
        const std::size_t index = start + walk[i];
        const Vector boxes = before[index];
        after[index] = Vector{};
        sank |= boxes;
        if (is_protected) lost |= boxes;
      }
    }
  }

  const Layout& layout_;
  /// The board's cell for each open cell.
  std::vector<std::size_t> open_cells_;
  /// For each axis, the numbers of the open cells, one segment after another.
  std::array<std::vector<std::uint32_t>, 2> segment_cells_;
  /// A slice for each bit of a key, before and after a press. The slices of `after_` for the unused
  /// bits of the last word are never written, so those bits are zero in every new key.
  search::TrackedVector<Word> before_;
  search::TrackedVector<Word> after_;
  search::TrackedVector<Word> scratch_;
};

}  // namespace

std::unique_ptr<StateSpace> make_dense_space(const Layout& layout, search::BudgetTracker& tracker) {
  return std::make_unique<DenseSpace>(layout, tracker);
}

}  // namespace settle::tilt
