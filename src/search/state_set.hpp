// A set of search states that several threads can fill at once.
#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "search/state_table.hpp"

namespace settle::search {

/// Names a record of a StateSet: its shard, and its index there.
struct StateId {
  static constexpr std::size_t kShardBits = 4;

  std::size_t shard = 0;
  std::size_t index = 0;

  /// Both in one word, of which they take at most the low 36 bits.
  Word packed() const {
    assert(shard >> kShardBits == 0);
    assert(Word{index} <= UINT32_MAX);
    return Word{index} << kShardBits | shard;
  }
  static StateId unpacked(Word word) {
    return {.shard = static_cast<std::size_t>(word & bits::low_bits(kShardBits)),
            .index = static_cast<std::size_t>(word >> kShardBits)};
  }
};

/// Records spread by their hash over several tables, called shards. Threads that keep to different
/// shards need no locks. The number of shards never depends on the number of threads, so neither
/// does the order of the records.
class StateSet {
 public:
  static constexpr std::size_t kMostShards = std::size_t{1} << StateId::kShardBits;
  /// A set that expects fewer records than this has one shard, and any other has kMostShards.
  static constexpr std::size_t kFewestForShards = 4096;

  /// The set can grow past the `expected` number of records, but it keeps its number of shards.
  StateSet(BudgetTracker& tracker, RecordShape shape, std::size_t expected)
      : memory_(std::make_unique<BumpAllocator>(tracker)), shape_(shape) {
    const std::size_t count = expected < kFewestForShards ? 1 : kMostShards;
    for (std::size_t i = 0; i < count; ++i) shards_.emplace_back(*memory_, shape, expected / count);
  }

  /// The top bits of a hash choose the shard. A StateTable makes no use of them.
  static std::size_t shard_bits_of(Word hash) {
    return static_cast<std::size_t>(hash >> (64 - StateId::kShardBits));
  }

  BudgetTracker& tracker() const { return memory_->tracker(); }
  RecordShape shape() const { return shape_; }
  std::size_t shard_count() const { return shards_.size(); }
  std::size_t shard_of(Word hash) const { return shard_bits_of(hash) & (shards_.size() - 1); }
  StateTable& shard(std::size_t index) { return shards_[index]; }
  const StateTable& shard(std::size_t index) const { return shards_[index]; }
  Word* record(StateId id) const { return shards_[id.shard].record(id.index); }

  std::size_t size() const {
    std::size_t total = 0;
    for (const StateTable& table : shards_) total += table.size();
    return total;
  }

  /// Finds or adds the record with this key. The entry's index counts within its shard.
  StateTable::Entry insert(const Word* key) {
    const Word hash = hash_words(key, shape_.key_words);
    return shards_[shard_of(hash)].insert(key, hash);
  }

  /// The record with this key, or null.
  const Word* find(const Word* key) const {
    const Word hash = hash_words(key, shape_.key_words);
    const StateTable& table = shards_[shard_of(hash)];
    const std::optional<std::size_t> index = table.find(key, hash);
    return index ? table.record(*index) : nullptr;
  }

  /// Calls `visit(record)` for each record: shard by shard, and in order of insertion within each.
  template <class Visit>
  void for_each(const Visit& visit) const {
    for (const StateTable& table : shards_) {
      for (std::size_t index = 0; index < table.size(); ++index) visit(table.record(index));
    }
  }

 private:
  /// It is on the heap so that the shards' pointers to it survive a move of the set.
  std::unique_ptr<BumpAllocator> memory_;
  RecordShape shape_;
  std::vector<StateTable> shards_;
};

}  // namespace settle::search
