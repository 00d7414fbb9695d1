// Building the knapsack table of one half of the well, a piece at a time.
#include "drop/step/half_sums.hpp"

#include <algorithm>

namespace settle::drop {
namespace {

/// A field holds a column's total with one more block on top, and then its guard.
std::size_t field_bits_for(Cells total) {
  return bits::width_of(static_cast<bits::Word>(total) + kMaxShapeSide) + 1;
}

}  // namespace

bool HalfSums::suits(std::span<const Cells> totals) {
  double vectors = 1;
  std::size_t field_bits = 0;
  for (const Cells total : totals) {
    if (total < 0) return false;
    vectors *= static_cast<double>(total + 1);
    field_bits += field_bits_for(total);
  }
  return totals.size() <= kMostColumns && vectors < (1 << kIndexBits) && field_bits <= 64;
}

// The table starts with one entry: the empty multiset makes the sums of index 0.
HalfSums::HalfSums(std::span<const Cells> totals, const std::vector<BlockKind>& kinds,
                   Multiset all_blocks, GuardedFields multiset_layout,
                   search::BudgetTracker& tracker)
    : kinds_(kinds),
      all_blocks_(all_blocks),
      multiset_layout_(multiset_layout),
      starts_({0, 1}, tracker),
      multisets_(1, Multiset{0}, tracker),
      entries_(kinds.size(), search::TrackedVector<Entry>(1, Entry{}, tracker)) {
  assert(suits(totals));
  lay_out_columns(totals);
  list_placed_blocks();
}

void HalfSums::lay_out_columns(std::span<const Cells> totals) {
  SumVector unit{.fields = 1, .index = 1};
  for (std::size_t column = 0; column < totals.size(); ++column) {
    const std::size_t field_bits = field_bits_for(totals[column]);
    units_.push_back(unit);
    totals_ = totals_ + in_column(column, totals[column]);
    sum_layout_.guards |= unit.fields << (field_bits - 1);

    unit.fields <<= field_bits;
    unit.index *= static_cast<std::size_t>(totals[column] + 1);
  }
}

void HalfSums::list_placed_blocks() {
  for (std::size_t kind = 0; kind < kinds_.size(); ++kind) {
    const Profile& profile = kinds_[kind].profile;
    for (std::size_t left = 0; left + profile.size() <= columns(); ++left) {
      SumVector sums;
      for (std::size_t i = 0; i < profile.size(); ++i) {
        sums = sums + in_column(left + i, profile[i]);
      }
      placed_blocks_.push_back({sums, kind, left});
    }
  }
}

bool HalfSums::grow(std::size_t most_entries) {
  // `starts_` has 32 bits, and the last vector may take the table some way past the limit.
  const std::size_t limit = std::min<std::size_t>(most_entries, UINT32_MAX / 2);
  while (current_.index != totals_.index) {
    if (starts_.size() + multisets_.size() > limit) return false;

    current_ = successor(current_);
    for (const PlacedBlock& block : placed_blocks_) {
      if (fits(block.sums, current_)) add_last_block(block);
    }
    starts_.push_back(static_cast<std::uint32_t>(multisets_.size()));
  }
  return true;
}

/// Counts like an odometer: the first column that is below its total gains a cell, and those before
/// it go back to 0.
inline SumVector HalfSums::successor(SumVector sums) const {
  const auto unit = std::find_if(units_.begin(), units_.end(),
                                 [&](SumVector one) { return fits(sums + one, totals_); });
  assert(unit != units_.end());
  const bits::Word earlier_columns = unit->fields - 1;
  return {.fields = (sums.fields & ~earlier_columns) + unit->fields, .index = sums.index + 1};
}

/// Lists the multisets that make the current sums with `block` as one of them.
void HalfSums::add_last_block(const PlacedBlock& block) {
  const std::size_t rest = current_.index - block.sums.index;
  for (std::size_t source = starts_[rest]; source != starts_[rest + 1]; ++source) {
    const Multiset blocks = multisets_[source] + kinds_[block.kind].one;
    if (!multiset_layout_.fits(blocks, all_blocks_)) continue;

    // Few multisets make the same sums, so a linear search finds one that is listed already.
    multisets_.get_allocator().tracker().tick(multisets_.size() - starts_.back());
    const auto found = std::find(multisets_.begin() + starts_.back(), multisets_.end(), blocks);
    const auto entry = static_cast<std::size_t>(found - multisets_.begin());
    if (entry == multisets_.size()) {
      multisets_.push_back(blocks);
      const auto hash =
          static_cast<std::uint16_t>(entries_[0][source].hash + kinds_[block.kind].hash);
      for (search::TrackedVector<Entry>& entries : entries_) entries.push_back({.hash = hash});
    }
    entries_[block.kind][entry].placements |= static_cast<std::uint16_t>(1U << block.column);
  }
}

}  // namespace settle::drop
