#include "search/state_table.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace settle::search {

Word* BumpAllocator::take(std::size_t words) {
  constexpr std::size_t kHugePageWords = std::size_t{1} << 18;
  const std::lock_guard lock(mutex_);
  if (slabs_.empty() || used_ + words > slabs_.back().size()) {
    const std::size_t slab_words =
        std::max(words, slabs_.empty() ? 0 : std::min(4 * slabs_.back().size(), kHugePageWords));
    slabs_.emplace_back(slab_words, tracker_);
    used_ = 0;
  }
  used_ += words;
  return slabs_.back().data() + used_ - words;
}

StateTable::StateTable(BumpAllocator& memory, RecordShape shape, std::size_t expected)
    : memory_(&memory), shape_(shape), slots_(memory.tracker()) {
  constexpr std::size_t kMostChunkWords = 2048;
  constexpr std::size_t kFewestSlots = 16;
  const std::size_t records = std::min(std::max(expected, kFewestSlots),
                                       std::max<std::size_t>(kMostChunkWords / shape.words(), 1));
  chunk_bits_ = bits::width_of(records) - 1;
  build_index(std::bit_ceil(std::max(expected + expected / 3, kFewestSlots)));
}

void StateTable::grow() {
  if (slots_.size() > UINT32_MAX / 2) memory_->tracker().stop(StopReason::kMemory);
  // Rebuilding reads every record, so it is done less often while the index is too small for its
  // waste to matter.
  constexpr std::size_t kSmallIndex = 1 << 15;
  build_index((slots_.size() <= kSmallIndex ? 4 : 2) * slots_.size());
}

/// The index is rebuilt from the records, so the old one can go before the new one is allocated.
void StateTable::build_index(std::size_t slot_count) {
  slots_ = TrackedVector<std::uint32_t>(memory_->tracker());
  slots_.assign(slot_count, 0);
  mask_ = static_cast<std::uint32_t>(slot_count - 1);
  capacity_ = slot_count / 4 * 3;
  constexpr std::size_t kBatch = 64;
  constexpr std::size_t kRecordsBetweenChecks = 1 << 18;
  std::array<Word, kBatch> hashes{};
  for (std::size_t first = 0; first < size_; first += kBatch) {
    if (first % kRecordsBetweenChecks == 0) memory_->tracker().check();
    const std::size_t count = std::min(kBatch, size_ - first);
    for (std::size_t i = 0; i < count; ++i) {
      hashes[i] = hash_words(record(first + i), shape_.key_words);
      prefetch_slot(hashes[i]);
    }
    for (std::size_t i = 0; i < count; ++i) {
      std::size_t at = home_of(hashes[i]);
      while (slots_[at] != 0) at = (at + 1) & mask_;
      slots_[at] = tag_of(hashes[i]) | static_cast<std::uint32_t>(first + i + 1);
    }
  }
}

}  // namespace settle::search
