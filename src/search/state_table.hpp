#pragma once

#include <cstddef>
#include <cstdint>
#include <mutex>
#include <optional>
#include <vector>

#include "base/word.hpp"
#include "search/budget_tracker.hpp"

namespace settle::search {

using bits::Word;

inline Word hash_words(const Word* words, std::size_t count) {
  const auto mix = [](Word value) {
    const bits::DoubleWord product = bits::DoubleWord{value} * 0x9E3779B97F4A7C15;
    return static_cast<Word>(product) ^ static_cast<Word>(product >> 64);
  };
  Word hash = 0x243F6A8885A308D3;
  for (std::size_t i = 0; i < count; ++i) hash = mix(hash ^ words[i]);
  return mix(hash);
}

/// A record is a key and then a value, each a fixed number of words.
struct RecordShape {
  std::size_t key_words = 1;
  std::size_t value_words = 0;

  std::size_t words() const { return key_words + value_words; }
};

/// Hands out memory that is all freed together. Tables that share one also share its last, partly
/// used huge page.
class BumpAllocator {
 public:
  explicit BumpAllocator(BudgetTracker& tracker)
      : tracker_(tracker), overhead_(tracker, kOverheadBytes) {}

  BudgetTracker& tracker() const { return tracker_; }
  /// Suits any thread.
  Word* take(std::size_t words);

 private:
  /// What a set of states holds besides its records and slots. It adds up when a search keeps a
  /// small set for each step.
  static constexpr std::size_t kOverheadBytes = 768;

  BudgetTracker& tracker_;
  Charge overhead_;
  std::mutex mutex_;
  std::vector<TrackedVector<Word>> slabs_;
  std::size_t used_ = 0;
};

/// A hash set of records, numbered in order of insertion, that never move. Keys are as wide as the
/// puzzle at hand needs, which a map over a fixed key type cannot offer, and a state costs its
/// record and 5 to 11 bytes of index.
class alignas(64) StateTable {
 public:
  StateTable(BumpAllocator& memory, RecordShape shape, std::size_t expected = 0);

  std::size_t size() const { return size_; }
  Word* record(std::size_t index) const {
    return chunks_[index >> chunk_bits_] + (index & bits::low_bits(chunk_bits_)) * shape_.words();
  }

  struct Entry {
    std::size_t index;
    Word* record;
    /// If so, its value is unset.
    bool is_new;
  };
  Entry insert(const Word* key, Word hash) {
    if (size_ == capacity_) grow();
    std::uint32_t& slot = slots_[slot_for(key, hash)];
    if (slot != 0) return {index_in(slot), record(index_in(slot)), false};
    if (size_ >> chunk_bits_ == chunks_.size()) {
      chunks_.push_back(memory_->take(shape_.words() << chunk_bits_));
    }
    Word* added = record(size_);
    bits::copy_words(added, key, shape_.key_words);
    slot = tag_of(hash) | static_cast<std::uint32_t>(size_ + 1);
    return {size_++, added, true};
  }
  Entry insert(const Word* key) { return insert(key, hash_words(key, shape_.key_words)); }

  std::optional<std::size_t> find(const Word* key, Word hash) const {
    const std::uint32_t slot = slots_[slot_for(key, hash)];
    return slot == 0 ? std::nullopt : std::optional(index_in(slot));
  }

  /// A lookup misses the cache twice. These start the two fetches, and are called in this order
  /// some lookups ahead.
  void prefetch_slot(Word hash) const { __builtin_prefetch(&slots_[home_of(hash)]); }
  void prefetch_record(Word hash) const {
    const std::uint32_t slot = slots_[home_of(hash)];
    if (slot != 0 && (slot & ~mask_) == tag_of(hash)) __builtin_prefetch(record(index_in(slot)));
  }

 private:
  // A slot is 0, or holds a record's number plus one in the bits of `mask_` and part of its hash in
  // the rest.
  std::size_t home_of(Word hash) const { return static_cast<std::size_t>(hash >> 28) & mask_; }
  std::uint32_t tag_of(Word hash) const { return static_cast<std::uint32_t>(hash << 4) & ~mask_; }
  std::size_t index_in(std::uint32_t slot) const { return (slot & mask_) - 1; }

  /// The slot that holds `key`, or the empty one where it belongs.
  std::size_t slot_for(const Word* key, Word hash) const {
    for (std::size_t at = home_of(hash);; at = (at + 1) & mask_) {
      const std::uint32_t slot = slots_[at];
      if (slot == 0) return at;
      if ((slot & ~mask_) == tag_of(hash) &&
          bits::same_words(record(index_in(slot)), key, shape_.key_words)) {
        return at;
      }
    }
  }

  void grow();
  void build_index(std::size_t slot_count);

  BumpAllocator* memory_;
  RecordShape shape_;
  std::size_t chunk_bits_;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
  std::uint32_t mask_ = 0;
  std::vector<Word*> chunks_;
  TrackedVector<std::uint32_t> slots_;
};

}  // namespace settle::search
