#include "drop/step/half_sums.hpp"

#include <algorithm>

namespace settle::drop {
namespace {

/// A field holds a total with one more block on top.
std::size_t field_bits_for(Cells total) {
  return bits::width_of(static_cast<bits::Word>(total) + kMaxShapeSide) + 1;
}

}  // namespace

bool HalfSums::suits(std::span<const Cells> totals) {
  double gifts = 1;
  std::size_t field_bits = 0;
  for (const Cells total : totals) {
    if (total < 0) return false;
    gifts *= static_cast<double>(total + 1);
    field_bits += field_bits_for(total);
  }
  return totals.size() <= kMostColumns && gifts < (1 << kIndexBits) && field_bits <= 64;
}

HalfSums::HalfSums(std::span<const Cells> totals, const std::vector<BlockKind>& kinds,
                   bits::Word bag, GuardedFields bags, search::BudgetTracker& tracker)
    : kinds_(kinds),
      bag_(bag),
      bag_fields_(bags),
      ends_({0, 1}, tracker),
      bags_(1, 0, tracker),
      ways_(kinds.size(), search::TrackedVector<Way>(1, Way{}, tracker)) {
  Gift unit{1, 1};
  for (const Cells total : totals) {
    units_.push_back(unit);
    total_ = total_ + gift(units_.size() - 1, total);
    sums_.guards |= unit.fields << (field_bits_for(total) - 1);
    unit = {unit.fields << field_bits_for(total), unit.index * static_cast<std::size_t>(total + 1)};
  }
  for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
    for (std::size_t left = 0; left + kinds[kind].cells.size() <= columns(); ++left) {
      Place& place = places_.emplace_back(Place{{}, kind, left});
      for (std::size_t own = 0; own < kinds[kind].cells.size(); ++own) {
        place.gift = place.gift + gift(left + own, kinds[kind].cells[own]);
      }
    }
  }
}

bool HalfSums::grow(std::size_t most_entries) {
  while (done_.index != total_.index) {
    if (ends_.size() + bags_.size() > std::min<std::size_t>(most_entries, UINT32_MAX / 2)) {
      return false;
    }
    // An odometer: the first column that is below its total gains a cell, and those before it start
    // again.
    const auto unit = std::find_if(units_.begin(), units_.end(),
                                   [&](Gift one) { return fits(done_ + one, total_); });
    done_ = {(done_.fields & ~(unit->fields - 1)) + unit->fields, done_.index + 1};
    for (const Place& place : places_) {
      if (fits(place.gift, done_)) add_last_block(place);
    }
    ends_.push_back(static_cast<std::uint32_t>(bags_.size()));
  }
  return true;
}

void HalfSums::add_last_block(const Place& place) {
  const std::size_t before = done_.index - place.gift.index;
  for (std::size_t entry = ends_[before]; entry != ends_[before + 1]; ++entry) {
    const bits::Word bag = bags_[entry] + kinds_[place.kind].one;
    if (!bag_fields_.fits(bag, bag_)) continue;
    bags_.get_allocator().tracker().tick(bags_.size() - ends_.back());
    const auto own = static_cast<std::size_t>(
        std::find(bags_.begin() + ends_.back(), bags_.end(), bag) - bags_.begin());
    if (own == bags_.size()) {
      bags_.push_back(bag);
      const auto code = static_cast<std::uint16_t>(ways_[0][entry].code + kinds_[place.kind].code);
      for (search::TrackedVector<Way>& ways : ways_) ways.push_back({code, 0});
    }
    ways_[place.kind][own].columns |= static_cast<std::uint16_t>(1U << place.column);
  }
}

}  // namespace settle::drop
