#include <algorithm>
#include <array>

#include "tilt/press/state_space.hpp"

namespace settle::tilt {
namespace {

std::size_t field_bits_of(const Layout& layout) {
  return bits::width_of(layout.segments[kHorizontal].board_cells) + layout.kind_bits;
}

/// A box is a field that holds its cell and then its kind. A key is the fields in ascending order,
/// then zeros.
class SparseSpace final : public StateSpace {
 public:
  SparseSpace(const Layout& layout, search::BudgetTracker& tracker)
      : StateSpace(
            bits::divide_up(std::max<std::size_t>(layout.boxes, 1), 64 / field_bits_of(layout)), 1,
            tracker),
        layout_(layout),
        field_bits_(field_bits_of(layout)),
        segment_by_cell_{layout.segments[kHorizontal].index_by_cell(),
                         layout.segments[kVertical].index_by_cell()},
        arrivals_(std::max(layout.segments[kHorizontal].list.size(),
                           layout.segments[kVertical].list.size()),
                  0, tracker) {}

  std::vector<Word> encode(const Kinds& kinds) const override {
    std::vector<Word> boxes;
    for (std::size_t cell = 0; cell < kinds.size(); ++cell) {
      if (kinds[cell] != 0) boxes.push_back(box_at(cell, kinds[cell]));
    }
    std::vector<Word> key(key_words());
    pack(boxes, key.data());
    return key;
  }

  Kinds decode(const Word* key) const override {
    Kinds kinds(layout_.segments[kHorizontal].board_cells);
    for_each_box(key,
                 [&](Word box) { kinds[cell_of(box)] = static_cast<std::uint8_t>(kind_of(box)); });
    return kinds;
  }

  std::function<bool(const Word*)> matcher(const Kinds& pattern) const override {
    const auto wanted = std::count_if(pattern.begin(), pattern.end(), [](std::uint8_t kind) {
      return kind != 0 && kind != kAnyKind;
    });
    return [this, pattern, wanted](const Word* key) {
      std::ptrdiff_t found = 0;
      bool is_allowed = true;
      for_each_box(key, [&](Word box) {
        const std::uint8_t kind = pattern[cell_of(box)];
        found += kind == kind_of(box) ? 1 : 0;
        is_allowed = is_allowed && (kind == kind_of(box) || kind == kAnyKind);
      });
      return is_allowed && found == wanted;
    };
  }

  bool has_odd_kind(const Word* key) const override {
    Word all = 0;
    for_each_box(key, [&](Word box) { all |= box; });
    return all % 2 != 0;
  }

 private:
  Word box_at(std::size_t cell, Word kind) const { return Word{cell} << layout_.kind_bits | kind; }
  std::size_t cell_of(Word box) const { return static_cast<std::size_t>(box >> layout_.kind_bits); }
  Word kind_of(Word box) const { return box & bits::low_bits(layout_.kind_bits); }

  template <class Visit>
  void for_each_box(const Word* key, const Visit& visit) const {
    for (std::size_t word = 0; word < key_words(); ++word) {
      for (Word rest = key[word]; rest != 0; rest >>= field_bits_) {
        visit(rest & bits::low_bits(field_bits_));
      }
    }
  }

  void pack(const std::vector<Word>& boxes, Word* key) const {
    std::fill_n(key, key_words(), 0);
    std::size_t shift = 0;
    for (const Word box : boxes) {
      if (shift + field_bits_ > 64) {
        ++key;
        shift = 0;
      }
      *key |= box << shift;
      shift += field_bits_;
    }
  }

  /// `boxes_` must run from the side that they move to.
  Fate press(Axis axis, bool to_first, Word* result) {
    const Segments& segments = layout_.segments[axis];
    Word sunk_kinds = 0;
    moved_.clear();
    for (const Word box : boxes_) {
      const std::uint32_t index = segment_by_cell_[axis][cell_of(box)];
      const Segment& segment = segments.list[index];
      if (segment.drains(to_first)) {
        sunk_kinds |= kind_of(box);
        continue;
      }
      const std::size_t ahead = arrivals_[index]++;
      moved_.push_back(box_at(segments.cell(segment, to_first ? ahead : segment.length - 1 - ahead),
                              kind_of(box)));
    }
    for (const Word box : boxes_) arrivals_[segment_by_cell_[axis][cell_of(box)]] = 0;
    std::sort(moved_.begin(), moved_.end());
    pack(moved_, result);
    if ((sunk_kinds & layout_.protected_bits) != 0) return Fate::kLost;
    return sunk_kinds != 0 ? Fate::kSomeSank : Fate::kNoneSank;
  }

  void press_batch(Axis axis, std::span<const Word* const> keys, Word* results,
                   Fate* fates) override {
    boxes_.clear();
    for_each_box(keys[0], [&](Word box) { boxes_.push_back(box); });
    fates[0] = press(axis, true, results);
    std::reverse(boxes_.begin(), boxes_.end());
    fates[1] = press(axis, false, results + key_words());
  }

  const Layout& layout_;
  std::size_t field_bits_;
  std::array<search::TrackedVector<std::uint32_t>, 2> segment_by_cell_;
  /// For each segment, the boxes that have come to rest in it during this press.
  search::TrackedVector<std::uint32_t> arrivals_;
  std::vector<Word> boxes_;
  std::vector<Word> moved_;
};

}  // namespace

std::unique_ptr<StateSpace> make_sparse_space(const Layout& layout,
                                              search::BudgetTracker& tracker) {
  return std::make_unique<SparseSpace>(layout, tracker);
}

}  // namespace settle::tilt
