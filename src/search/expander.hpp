// One step of a breadth-first search, in parallel and yet in a fixed order. Work goes in rounds of
// two phases: tasks turn records into successors, sorted into an outbox by shard; then each shard
// takes in its successors, task by task.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include "search/state_set.hpp"

namespace settle::search {

struct State {
  const Word* record = nullptr;
  StateId id;
};

/// For each shard, how many records it had at some moment.
using Watermark = std::array<std::size_t, StateSet::kMostShards>;

inline Watermark watermark_of(const StateSet& set) {
  Watermark sizes{};
  for (std::size_t shard = 0; shard < set.shard_count(); ++shard) {
    sizes[shard] = set.shard(shard).size();
  }
  return sizes;
}

/// The successors that one task has made. An entry is a hash and then a record.
class alignas(64) Outbox {
 public:
  explicit Outbox(BudgetTracker& tracker)
      : storage_(StateSet::kMostShards, TrackedVector<Word>(tracker)) {}

  void open(const StateSet& destination);

  /// Returns where to write the value.
  Word* add(const Word* key) {
    const Word hash = hash_words(key, shape_.key_words);
    const std::size_t shard = static_cast<std::size_t>(hash >> 60) & shard_mask_;
    const std::size_t entry_words = shape_.words() + 1;
    if (static_cast<std::size_t>(ends_[shard] - nexts_[shard]) < entry_words) grow(shard);
    Word* entry = nexts_[shard];
    nexts_[shard] += entry_words;
    entry[0] = hash;
    bits::copy_words(entry + 1, key, shape_.key_words);
    return entry + 1 + shape_.key_words;
  }

  std::span<const Word> entries(std::size_t shard) const {
    return {storage_[shard].data(),
            static_cast<std::size_t>(nexts_[shard] - storage_[shard].data())};
  }

 private:
  void grow(std::size_t shard);

  RecordShape shape_;
  std::size_t shard_mask_ = 0;
  std::array<Word*, StateSet::kMostShards> nexts_{};
  std::array<Word*, StateSet::kMostShards> ends_{};
  std::vector<TrackedVector<Word>> storage_;
};

/// Calls `visit(hash, record)` for each entry, with the table's memory fetched ahead.
template <class Visit>
void visit_with_prefetch(std::span<const Word> entries, std::size_t entry_words,
                         const StateTable& table, const Visit& visit) {
  const std::size_t record_lead = 8 * entry_words;
  const std::size_t slot_lead = 2 * record_lead;
  for (std::size_t at = 0; at < std::min(slot_lead, entries.size()); at += entry_words) {
    table.prefetch_slot(entries[at]);
  }
  for (std::size_t at = 0; at < entries.size(); at += entry_words) {
    if (at + slot_lead < entries.size()) table.prefetch_slot(entries[at + slot_lead]);
    if (at + record_lead < entries.size()) table.prefetch_record(entries[at + record_lead]);
    visit(entries[at], &entries[at + 1]);
  }
}

/// The records of a set between two watermarks.
struct Frontier {
  const StateSet& set;
  Watermark begin{};
  Watermark end = watermark_of(set);
};

/// A merge that leaves a state as it was first reached.
inline constexpr auto keep_first = [](std::size_t /*shard*/, const StateTable::Entry& /*entry*/,
                                      const Word* /*value*/) {};

class Expander {
 public:
  /// Makes the successors of some states. `worker` is below the size of the tracker's pool.
  using Expand =
      std::function<void(std::span<const State> states, Outbox& outbox, std::size_t worker)>;
  using Finished = std::function<bool()>;

  /// A task takes `task_words` of records: fewer for searches that branch more, so that the
  /// outboxes stay in cache.
  Expander(BudgetTracker& tracker, std::size_t task_words)
      : tracker_(tracker), task_words_(task_words) {}

  /// Adds the successors of `from` to `into`. A new key takes its value; for one that is there
  /// already, `merge(shard, entry, value)` is called. Ends early if `finished`, which is asked
  /// between rounds.
  template <class Merge>
  void insert_successors(const Frontier& from, StateSet& into, const Expand& expand,
                         const Merge& merge, const Finished& finished = {}) {
    const RecordShape shape = into.shape();
    const auto receive = [&, shape](std::size_t shard, std::span<const Word> entries) {
      StateTable& table = into.shard(shard);
      visit_with_prefetch(entries, shape.words() + 1, table, [&](Word hash, const Word* record) {
        const StateTable::Entry entry = table.insert(record, hash);
        if (entry.is_new) {
          bits::copy_words(entry.record + shape.key_words, record + shape.key_words,
                           shape.value_words);
        } else {
          merge(shard, entry, record + shape.key_words);
        }
      });
    };
    std::size_t size_reported = into.size();
    run(from, into, expand, receive, [&] {
      tracker_.add_states(into.size() - std::exchange(size_reported, into.size()));
      return finished && finished();
    });
  }

  /// Stores nothing, but calls `hit(shard, record, value)` for each successor whose key is in
  /// `others`. Successors have values as wide as those of `others`.
  template <class Hit>
  void look_up_successors(const Frontier& from, const StateSet& others, const Expand& expand,
                          const Hit& hit) {
    const RecordShape shape = others.shape();
    const auto receive = [&, shape](std::size_t shard, std::span<const Word> entries) {
      const StateTable& table = others.shard(shard);
      visit_with_prefetch(entries, shape.words() + 1, table, [&](Word hash, const Word* record) {
        if (const auto index = table.find(record, hash)) {
          hit(shard, table.record(*index), record + shape.key_words);
        }
      });
    };
    run(from, others, expand, receive, [] { return false; });
  }

 private:
  using Receive = std::function<void(std::size_t shard, std::span<const Word> entries)>;

  void run(const Frontier& from, const StateSet& destination, const Expand& expand,
           const Receive& receive, const Finished& finished);

  BudgetTracker& tracker_;
  std::size_t task_words_;
  std::vector<Outbox> outboxes_;
};

}  // namespace settle::search
