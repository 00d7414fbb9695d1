// Setting up the relaxation of column sums, and solving it for one stack.
#include "drop/step/column_sums.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "search/state_table.hpp"

namespace settle::drop {
namespace {

/// A word of the memo. The key is stored plus 1, so that a word of 0 is a free slot.
///
///     | key + 1: 48 bits | placements: 16 bits |
struct MemoEntry {
  static constexpr std::size_t kPlacementBits = 2 * HalfSums::kMostColumns;
  static_assert(2 * HalfSums::kIndexBits + kPlacementBits <= 64);

  static bits::Word tag_of(ColumnSums::Key key) { return key + 1; }
  static MemoEntry of(bits::Word tag, Placements placements) {
    assert(tag != 0 && bits::width_of(tag) + kPlacementBits <= 64);
    assert(bits::width_of(placements) <= kPlacementBits);
    return {(tag << kPlacementBits) | placements};
  }

  bool is_free() const { return word == 0; }
  bits::Word tag() const { return word >> kPlacementBits; }
  Placements placements() const { return word & bits::low_bits(kPlacementBits); }

  bits::Word word;
};

/// Room for twice as many answers as there will be questions. In a large layer many stacks share
/// their sums, so there the memo grows more slowly.
std::size_t memo_slots_for(std::size_t stacks) {
  constexpr std::size_t kSmallLayer = 1 << 16;
  return std::bit_ceil(2 * std::min(stacks, kSmallLayer + stacks / 8));
}

/// The multisets that can make the wanted sums in the left half, by hash. A mark is 0 if there is
/// none. Otherwise its upper byte is all ones, which serves as a mask and so saves a branch.
///
///     | 1111 1111 | placements in the left half: 8 bits |
class LeftMarks {
 public:
  using Mark = Row;

  void add(HalfSums::Entry entry) {
    assert(entry.placements <= kPlacementMask);
    marks_[entry.hash % kSize] |= static_cast<std::uint16_t>(entry.placements | kPresent);
  }
  void remove(HalfSums::Entry entry) { marks_[entry.hash % kSize] = 0; }
  Mark find(std::size_t hash) const { return marks_[hash % kSize]; }

  static Placements placements(Mark mark) { return mark & kPlacementMask; }
  /// All the placements of a half if the mark is present, and otherwise none.
  static Placements mask_if_present(Mark mark) { return mark >> HalfSums::kMostColumns; }

 private:
  /// A power of two, so that hashes may wrap round when they are added and subtracted.
  static constexpr std::size_t kSize = 2048;
  static constexpr std::uint16_t kPlacementMask = (1 << HalfSums::kMostColumns) - 1;
  static constexpr std::uint16_t kPresent = kPlacementMask << HalfSums::kMostColumns;

  std::array<std::uint16_t, kSize> marks_{};
};

}  // namespace

ColumnSums::ColumnSums(const Plan& plan, search::BudgetTracker& tracker) : tracker_(tracker) {
  if (!plan.goal().stack || plan.is_hopeless()) return;
  const Cells clears = plan.most_clears();
  for (std::size_t column = 0; column < plan.columns(); ++column) {
    const Cells in_start = cells_in_column(plan.start(), column);
    totals_.push_back(clears + plan.goal_cells(column).least - in_start);
  }

  const std::span<const Cells> left = std::span(totals_).first(totals_.size() / 2);
  const std::span<const Cells> right = std::span(totals_).subspan(left.size());
  if (!HalfSums::suits(left) || !HalfSums::suits(right)) return;
  if (!sort_into_kinds(plan)) return;
  if (!lay_out_multisets()) return;

  blocks_before_.push_back(0);
  for (const std::size_t kind : kind_of_block_) {
    blocks_before_.push_back(blocks_before_.back() + kinds_[kind].one);
  }
  halves_.emplace_back(left, kinds_, all_blocks(), multiset_layout_, tracker);
  halves_.emplace_back(right, kinds_, all_blocks(), multiset_layout_, tracker);
}

/// Returns false, and gives up early, if there are too many kinds for a Multiset.
bool ColumnSums::sort_into_kinds(const Plan& plan) {
  // A field takes at least a bit and a guard.
  constexpr std::size_t kMostKinds = 64 / 2;
  for (std::size_t block = 0; block < plan.blocks(); ++block) {
    Profile profile = profile_of(plan.shape(block));
    const auto kind = std::find_if(kinds_.begin(), kinds_.end(), [&](const BlockKind& other) {
      return other.profile == profile;
    });
    kind_of_block_.push_back(static_cast<std::size_t>(kind - kinds_.begin()));
    if (kind == kinds_.end()) kinds_.push_back({.profile = std::move(profile)});
    if (kinds_.size() > kMostKinds) return false;
  }
  return true;
}

/// Gives each kind a field and a hash. Returns false if the fields do not fit in a word.
bool ColumnSums::lay_out_multisets() {
  std::vector<std::size_t> blocks_of_kind(kinds_.size());
  for (const std::size_t kind : kind_of_block_) ++blocks_of_kind[kind];

  std::size_t first_bit = 0;
  std::size_t place_value = 1;
  for (std::size_t kind = 0; kind < kinds_.size(); ++kind) {
    const std::size_t guard_bit = first_bit + bits::width_of(blocks_of_kind[kind]);
    if (guard_bit >= 64) return false;
    kinds_[kind].one = Multiset{1} << first_bit;
    multiset_layout_.guards |= bits::Word{1} << guard_bit;
    first_bit = guard_bit + 1;

    // The hash reads the counts as a number in mixed radix. Each radix is made odd, so that no
    // place value is 0 modulo a power of two.
    kinds_[kind].hash = static_cast<std::uint16_t>(place_value);
    place_value *= (blocks_of_kind[kind] + 1) | 1;
  }
  return true;
}

/// Takes the fields off from the top.
std::size_t ColumnSums::hash_of(Multiset blocks) const {
  std::size_t hash = 0;
  for (std::size_t kinds_left = kinds_.size(); kinds_left > 0; --kinds_left) {
    const BlockKind& kind = kinds_[kinds_left - 1];
    const auto count = static_cast<std::size_t>(blocks >> bits::lowest_one(kind.one));
    hash += count * kind.hash;
    blocks &= kind.one - 1;
  }
  return hash;
}

void ColumnSums::add_block(WellSums& sums, std::size_t kind, std::size_t column) const {
  const Profile& profile = kinds_[kind].profile;
  for (std::size_t i = 0; i < profile.size(); ++i) add(sums, column + i, profile[i]);
}

ColumnSums::Key ColumnSums::key_of(std::size_t block, std::size_t column) const {
  assert(is_ready_);
  WellSums sums{};
  add_block(sums, kind_of_block_[block], column);
  return key_of(sums);
}

void ColumnSums::grow(std::size_t most_entries) {
  if (is_ready_ || halves_.empty()) return;
  for (HalfSums& half : halves_) {
    const bool is_complete = half.grow(most_entries);
    if (!is_complete) return;
  }

  is_ready_ = list_crossings();
  if (!is_ready_) halves_.clear();
}

/// Returns false if there are so many that the answers would cost more than they save.
bool ColumnSums::list_crossings() {
  const std::size_t middle = halves_[kLeft].columns();
  crossings_.push_back({.placements = std::vector<std::uint16_t>(kinds_.size())});
  for (std::size_t kind = 0; kind < kinds_.size(); ++kind) {
    const std::size_t width = kinds_[kind].profile.size();
    const std::size_t first_across = middle - std::min(middle, width - 1);
    for (std::size_t column = first_across; column < middle && column + width <= totals_.size();
         ++column) {
      if (!add_to_crossings(kind, column)) return false;
    }
  }

  std::sort(crossings_.begin(), crossings_.end(), [](const Crossing& one, const Crossing& other) {
    return one.sums[kLeft].index < other.sums[kLeft].index;
  });
  return true;
}

/// Extends every crossing by any number of one placed block. Returns false if they become too many.
bool ColumnSums::add_to_crossings(std::size_t kind, std::size_t column) {
  constexpr std::size_t kMostCrossings = 1 << 14;
  // NOLINTNEXTLINE(modernize-loop-convert): the loop also visits the crossings that it appends.
  for (std::size_t index = 0; index < crossings_.size(); ++index) {
    Crossing longer = crossings_[index];
    add_block(longer.sums, kind, column);
    longer.blocks += kinds_[kind].one;
    longer.placements[kind] |= static_cast<std::uint16_t>(1U << column);

    const bool is_possible = halves_[kLeft].fits(longer.sums[kLeft], halves_[kLeft].totals()) &&
                             halves_[kRight].fits(longer.sums[kRight], halves_[kRight].totals()) &&
                             multiset_layout_.fits(longer.blocks, all_blocks());
    if (is_possible) crossings_.push_back(std::move(longer));
    if (crossings_.size() > kMostCrossings) return false;
  }
  return true;
}

ColumnSums::Filter::Filter(const ColumnSums& sums, std::size_t block, Side side, std::size_t stacks)
    : sums_(sums),
      side_(side),
      kind_(sums.kind_of_block_[block]),
      memo_(memo_slots_for(stacks), 0, sums.tracker_) {
  assert(sums.is_ready());
  // This block, and those beyond it in the direction of the step.
  const Multiset blocks = side == Side::kStart ? sums.all_blocks() - sums.blocks_before_[block]
                                               : sums.blocks_before_[block + 1];

  for (const Crossing& crossing : sums.crossings_) {
    if (!sums.multiset_layout_.fits(crossing.blocks, blocks)) continue;
    if (left_parts_.empty() || left_parts_.back().sums.index != crossing.sums[kLeft].index) {
      left_parts_.push_back({.sums = crossing.sums[kLeft]});
    }
    right_parts_.push_back({.sums = crossing.sums[kRight],
                            .rest_hash = sums.hash_of(blocks - crossing.blocks),
                            .placements = crossing.placements[kind_]});
    left_parts_.back().end = right_parts_.size();
  }
}

/// Threads race for slots, but each word is read and written whole. An answer that is overwritten,
/// or that finds no slot, is only solved again.
Placements ColumnSums::Filter::memoised(const WellSums& wanted) const {
  constexpr std::size_t kMostProbes = 8;
  const bits::Word tag = MemoEntry::tag_of(key_of(wanted));
  const auto home = static_cast<std::size_t>(search::hash_words(&tag, 1));
  for (std::size_t probe = 0; probe < kMostProbes; ++probe) {
    bits::Word* const slot = &memo_[(home + probe) & (memo_.size() - 1)];
    // The C++ library of Emscripten lacks std::atomic_ref.
    const MemoEntry entry{__atomic_load_n(slot, __ATOMIC_RELAXED)};
    if (entry.tag() == tag) return entry.placements();
    if (!entry.is_free()) continue;

    const Placements answer = solve(wanted);
    __atomic_store_n(slot, MemoEntry::of(tag, answer).word, __ATOMIC_RELAXED);
    return answer;
  }
  return solve(wanted);
}

/// Gathers, over all solutions, the placements of blocks of this step's kind. Such blocks are
/// alike, so this step's block can be any of them.
Placements ColumnSums::Filter::solve(const WellSums& wanted) const {
  const HalfSums& left_half = sums_.halves_[kLeft];
  const HalfSums& right_half = sums_.halves_[kRight];
  LeftMarks marks;
  Placements found = 0;
  std::size_t next_right_part = 0;
  for (const LeftPart& left : left_parts_) {
    const std::size_t first_right_part = next_right_part;
    next_right_part = left.end;
    if (!left_half.fits(left.sums, wanted[kLeft])) continue;
    const std::span<const HalfSums::Entry> left_entries =
        left_half.entries(wanted[kLeft].index - left.sums.index, kind_);
    if (left_entries.empty()) continue;

    for (const HalfSums::Entry entry : left_entries) marks.add(entry);
    for (const RightPart& right :
         std::span(right_parts_).subspan(first_right_part, left.end - first_right_part)) {
      if (!right_half.fits(right.sums, wanted[kRight])) continue;

      // A multiset of the right half is matched by one of the left that has all the other blocks.
      LeftMarks::Mark matches = 0;
      Placements on_right = 0;
      for (const HalfSums::Entry entry :
           right_half.entries(wanted[kRight].index - right.sums.index, kind_)) {
        const LeftMarks::Mark match = marks.find(right.rest_hash - entry.hash);
        matches |= match;
        on_right |= entry.placements & LeftMarks::mask_if_present(match);
      }
      const Placements across = matches != 0 ? right.placements : 0;
      found |= LeftMarks::placements(matches) | across | (on_right << left_half.columns());
    }
    for (const HalfSums::Entry entry : left_entries) marks.remove(entry);
  }
  return found;
}

}  // namespace settle::drop
