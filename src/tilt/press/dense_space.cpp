// Bit slicing. Keys are transposed so that one vector, a slice, holds the same bit of hundreds of
// states. A press is then a fixed network of bitwise operations on the slices, with no branch that
// depends on a state.
#include <algorithm>
#include <array>

#include "bits/cpu.hpp"
#include "bits/transpose.hpp"
#include "tilt/press/state_space.hpp"

namespace settle::tilt {
namespace {

/// The cells of one segment as numbers of slices, starting at the end that boxes move to.
struct Run {
  const std::uint32_t* first;
  std::ptrdiff_t step;
  std::size_t length;

  std::size_t operator[](std::size_t offset) const {
    return first[static_cast<std::ptrdiff_t>(offset) * step];
  }
};

/// From the far end inward: in the states where a cell was empty, everything behind it moves up by
/// one.
template <class Cpu>
SETTLE_KERNEL void close_gaps(const typename Cpu::Vector* filled, typename Cpu::Vector* cells,
                              std::size_t length) {
  for (std::size_t gap = length - 1; gap-- > 0;) {
    const typename Cpu::Vector stays = filled[gap];
    for (std::size_t i = gap; i + 1 < length; ++i) {
      cells[i] = (cells[i] & stays) | (cells[i + 1] & ~stays);
    }
    cells[length - 1] &= stays;
  }
}

std::size_t count_open_cells(const Layout& layout) {
  std::size_t cells = 0;
  for (const Segment& segment : layout.segments[kHorizontal].list) cells += segment.length;
  return cells;
}

/// Bit b of the kind in open cell i is bit `b * open_cells + i` of the key.
class DenseSpace final : public StateSpace {
 public:
  DenseSpace(const Layout& layout, search::BudgetTracker& tracker)
      : StateSpace(bits::words_for(count_open_cells(layout) * layout.kind_bits),
                   64 * bits::lanes_of(bits::chosen_cpu()), tracker),
        layout_(layout),
        before_(key_words() * 64 * bits::lanes_of(bits::chosen_cpu()), 0, tracker),
        after_(before_),
        scratch_(2 * before_.size(), tracker) {
    for (const Axis axis : kAxes) {
      const Segments& segments = layout.segments[axis];
      for (const Segment& segment : segments.list) {
        for (std::size_t offset = 0; offset < segment.length; ++offset) {
          const std::size_t cell = segments.cell(segment, offset);
          if (axis == kHorizontal) open_cells_.push_back(cell);
          const auto number =
              std::lower_bound(open_cells_.begin(), open_cells_.end(), cell) - open_cells_.begin();
          slices_[axis].push_back(static_cast<std::uint32_t>(number));
        }
      }
    }
  }

  std::vector<Word> encode(const Kinds& kinds) const override {
    std::vector<Word> key(key_words());
    for (std::size_t i = 0; i < open_cells_.size(); ++i) {
      const Word kind = kinds[open_cells_[i]];
      bits::for_each_one(&kind, 1, [&](std::size_t bit) {
        bits::set_bit(key.data(), bit * open_cells_.size() + i);
      });
    }
    return key;
  }

  Kinds decode(const Word* key) const override {
    Kinds kinds(layout_.segments[kHorizontal].board_cells);
    bits::for_each_one(key, key_words(), [&](std::size_t bit) {
      kinds[open_cells_[bit % open_cells_.size()]] |=
          static_cast<std::uint8_t>(1U << bit / open_cells_.size());
    });
    return kinds;
  }

  std::function<bool(const Word*)> matcher(const Kinds& pattern) const override {
    Kinds wanted = pattern;
    Kinds fixed = pattern;
    std::replace(wanted.begin(), wanted.end(), kAnyKind, std::uint8_t{0});
    for (std::uint8_t& kind : fixed) {
      kind = static_cast<std::uint8_t>(kind == kAnyKind ? 0 : bits::low_bits(layout_.kind_bits));
    }
    return [value = encode(wanted), mask = encode(fixed)](const Word* key) {
      for (std::size_t word = 0; word < mask.size(); ++word) {
        if ((key[word] & mask[word]) != value[word]) return false;
      }
      return true;
    };
  }

  bool has_odd_kind(const Word* key) const override {
    for (std::size_t first = 0; first < open_cells_.size(); first += 64) {
      if ((key[first / 64] & bits::low_bits(open_cells_.size() - first)) != 0) return true;
    }
    return false;
  }

 private:
  void press_batch(Axis axis, std::span<const Word* const> keys, Word* results,
                   Fate* fates) override {
    bits::on_chosen_cpu([&](auto cpu) SETTLE_KERNEL_LAMBDA {
      using Cpu = decltype(cpu);
      slice<Cpu>(keys);
      for (std::size_t way = 0; way < 2; ++way) {
        press_slices<Cpu>(axis, way == 0, keys.size(), fates + way);
        unslice<Cpu>(keys.size(), results + way * key_words());
      }
    });
  }

  // State i is row i / kLanes of the tile in lane i % kLanes, so each word of the keys is laid out
  // in plain order.

  template <class Cpu>
  SETTLE_KERNEL void slice(std::span<const Word* const> keys) {
    for (std::size_t word = 0; word < key_words(); ++word) {
      Word* tiles = &before_[word * 64 * Cpu::kLanes];
      for (std::size_t i = 0; i < keys.size(); ++i) tiles[i] = keys[i][word];
      bits::transpose_tiles<Cpu>(tiles, tiles);
    }
  }

  template <class Cpu>
  SETTLE_KERNEL void unslice(std::size_t count, Word* results) {
    const std::size_t words = key_words();
    Word* tiles = scratch_.data();
    for (std::size_t word = 0; word < words; ++word) {
      bits::transpose_tiles<Cpu>(&after_[word * 64 * Cpu::kLanes], tiles);
      for (std::size_t i = 0; i < count; ++i) results[2 * i * words + word] = tiles[i];
    }
  }

  template <class Cpu>
  SETTLE_KERNEL void pack_run(const Run& run) {
    using Vector = typename Cpu::Vector;
    const auto* before = reinterpret_cast<const Vector*>(before_.data());
    auto* after = reinterpret_cast<Vector*>(after_.data());
    auto* filled = reinterpret_cast<Vector*>(scratch_.data());
    Vector* cells = filled + run.length;
    const std::size_t plane = open_cells_.size();
    const std::size_t kind_bits = layout_.kind_bits;
    for (std::size_t i = 0; i < run.length; ++i) {
      filled[i] = before[run[i]];
      for (std::size_t bit = 1; bit < kind_bits; ++bit) filled[i] |= before[bit * plane + run[i]];
    }
    for (std::size_t bit = 0; bit < kind_bits; ++bit) {
      for (std::size_t i = 0; i < run.length; ++i) cells[i] = before[bit * plane + run[i]];
      close_gaps<Cpu>(filled, cells, run.length);
      for (std::size_t i = 0; i < run.length; ++i) after[bit * plane + run[i]] = cells[i];
    }
  }

  template <class Cpu>
  SETTLE_KERNEL void drain_run(const Run& run, typename Cpu::Vector& sank,
                               typename Cpu::Vector& lost) {
    using Vector = typename Cpu::Vector;
    for (std::size_t bit = 0; bit < layout_.kind_bits; ++bit) {
      for (std::size_t i = 0; i < run.length; ++i) {
        const std::size_t index = bit * open_cells_.size() + run[i];
        const Vector boxes = reinterpret_cast<const Vector*>(before_.data())[index];
        reinterpret_cast<Vector*>(after_.data())[index] = Vector{};
        sank |= boxes;
        if ((layout_.protected_bits >> bit & 1) != 0) lost |= boxes;
      }
    }
  }

  template <class Cpu>
  SETTLE_KERNEL void press_slices(Axis axis, bool to_first, std::size_t count, Fate* fates) {
    typename Cpu::Vector sank{};
    typename Cpu::Vector lost{};
    const std::uint32_t* slices = slices_[axis].data();
    for (const Segment& segment : layout_.segments[axis].list) {
      const Run run{to_first ? slices : slices + segment.length - 1, to_first ? 1 : -1,
                    segment.length};
      slices += segment.length;
      if (segment.drains(to_first)) {
        drain_run<Cpu>(run, sank, lost);
      } else {
        pack_run<Cpu>(run);
      }
    }
    for (std::size_t lane = 0; lane < Cpu::kLanes; ++lane) {
      Word sank_bits = sank[lane];
      Word lost_bits = lost[lane];
      for (std::size_t i = lane; i < count; i += Cpu::kLanes, sank_bits >>= 1, lost_bits >>= 1) {
        fates[2 * i] = static_cast<Fate>((sank_bits & 1) + (lost_bits & 1));
      }
    }
  }

  const Layout& layout_;
  std::vector<std::size_t> open_cells_;
  /// By axis: the numbers of the open cells, segment by segment.
  std::array<std::vector<std::uint32_t>, 2> slices_;
  search::TrackedVector<Word> before_;
  search::TrackedVector<Word> after_;
  search::TrackedVector<Word> scratch_;
};

}  // namespace

std::unique_ptr<StateSpace> make_dense_space(const Layout& layout, search::BudgetTracker& tracker) {
  return std::make_unique<DenseSpace>(layout, tracker);
}

}  // namespace settle::tilt
