#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "search/state_table.hpp"

namespace settle::search {

/// Names a record of a StateSet.
struct StateId {
  std::size_t shard = 0;
  std::size_t index = 0;

  /// In at most 36 bits.
  Word packed() const { return Word{index} << 4 | shard; }
  static StateId unpacked(Word word) {
    return {static_cast<std::size_t>(word & 15), static_cast<std::size_t>(word >> 4)};
  }
};

/// Records spread over tables by their hash, so that threads can fill them without locks. The
/// number of shards never depends on the number of threads, and so neither does the order of the
/// records.
class StateSet {
 public:
  static constexpr std::size_t kMostShards = 16;
  static constexpr std::size_t kFewestForShards = 4096;

  /// A set that is expected to stay small gets one shard.
  StateSet(BudgetTracker& tracker, RecordShape shape, std::size_t expected)
      : memory_(std::make_unique<BumpAllocator>(tracker)), shape_(shape) {
    const std::size_t count = expected < kFewestForShards ? 1 : kMostShards;
    for (std::size_t i = 0; i < count; ++i) shards_.emplace_back(*memory_, shape, expected / count);
  }

  BudgetTracker& tracker() const { return memory_->tracker(); }
  RecordShape shape() const { return shape_; }
  std::size_t shard_count() const { return shards_.size(); }
  std::size_t shard_of(Word hash) const {
    return static_cast<std::size_t>(hash >> 60) & (shards_.size() - 1);
  }
  StateTable& shard(std::size_t index) { return shards_[index]; }
  const StateTable& shard(std::size_t index) const { return shards_[index]; }
  Word* record(StateId id) const { return shards_[id.shard].record(id.index); }

  std::size_t size() const {
    std::size_t total = 0;
    for (const StateTable& table : shards_) total += table.size();
    return total;
  }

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

  template <class Visit>
  void for_each(const Visit& visit) const {
    for (const StateTable& table : shards_) {
      for (std::size_t index = 0; index < table.size(); ++index) visit(table.record(index));
    }
  }

 private:
  std::unique_ptr<BumpAllocator> memory_;
  RecordShape shape_;
  std::vector<StateTable> shards_;
};

}  // namespace settle::search
