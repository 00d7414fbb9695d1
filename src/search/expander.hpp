// One step of a breadth-first search, in parallel and yet with a fixed order of results.
//
// The work goes in rounds of two phases. First each task expands its own slice of the frontier, and
// sorts the successors into its outbox by the shard that they hash to. Then each shard of the
// destination takes in its successors from all the outboxes, task by task:
//
//                          shard 0   shard 1
//   task 0 -> outbox 0  [    a b   |    c    ]
//   task 1 -> outbox 1  [    d     |   e f   ]
//                            |          |
//                          a b d      c e f
//
// In the first phase a thread writes only to one outbox, and in the second only to one shard, so
// neither needs locks. The slices and the shards do not depend on the number of threads, so the
// order in which a shard meets its states does not either.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "search/state_set.hpp"

namespace settle::search {

/// A record of a frontier, and where its set keeps it.
struct State {
  const Word* record = nullptr;
  StateId id;
};

/// For each shard, how many records it had at some moment. Records are only ever appended, so two
/// watermarks enclose exactly those that were added between them.
using Watermark = std::array<std::size_t, StateSet::kMostShards>;

inline Watermark watermark_of(const StateSet& set) {
  Watermark sizes{};
  for (std::size_t shard = 0; shard < set.shard_count(); ++shard) {
    sizes[shard] = set.shard(shard).size();
  }
  return sizes;
}

/// The records of a set between two watermarks. By default, all of them.
struct Frontier {
  const StateSet& set;
  Watermark begin{};
  Watermark end = watermark_of(set);
};

/// The successors that one task has made, by shard. An entry is the hash of a key and then a
/// record. Outboxes start on cache lines of their own, since different threads write to them.
class alignas(kCacheLineBytes) Outbox {
 public:
  explicit Outbox(BudgetTracker& tracker)
      : storage_(StateSet::kMostShards, TrackedVector<Word>(tracker)) {}

  /// Empties the outbox, and prepares it for records that are bound for `destination`.
  void open(const StateSet& destination);

  /// Adds a successor with this key, and returns where to write its value.
  Word* add(const Word* key) {
    const Word hash = hash_words(key, shape_.key_words);
    const std::size_t shard = StateSet::shard_bits_of(hash) & shard_mask_;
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
  /// For each shard, where its next entry goes and where its storage ends.
  std::array<Word*, StateSet::kMostShards> nexts_{};
  std::array<Word*, StateSet::kMostShards> ends_{};
  std::vector<TrackedVector<Word>> storage_;
};

/// Calls `visit(hash, record)` for each entry, which is a hash and then a record. It prefetches
/// what `table` needs to look up later entries, so that their cache misses overlap.
template <class Visit>
void visit_with_prefetch(std::span<const Word> entries, std::size_t entry_words,
                         const StateTable& table, const Visit& visit) {
  // A record can be found only once its slot has arrived, so slots are fetched twice as far ahead.
  constexpr std::size_t kEntriesAhead = 8;
  const std::size_t record_lead = kEntriesAhead * entry_words;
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

/// A `merge` for `insert_successors` that leaves a state with the value that it first had.
inline constexpr auto keep_first = [](std::size_t /*shard*/, const StateTable::Entry& /*entry*/,
                                      const Word* /*value*/) {};

/// Runs the rounds. It keeps its outboxes from one step to the next, to save allocating them.
class Expander {
 public:
  /// Adds the successors of some states to the outbox. `worker` is below the size of the tracker's
  /// pool, and no two calls with the same one run at once.
  using Expand =
      std::function<void(std::span<const State> states, Outbox& outbox, std::size_t worker)>;
  using Finished = std::function<bool()>;

  /// Each task expands about `task_words` of records. A search with more successors to a state
  /// should ask for fewer, so that the outboxes stay in the cache.
  Expander(BudgetTracker& tracker, std::size_t task_words)
      : tracker_(tracker), task_words_(task_words) {}

  /// Adds the successors of `from` to `into`. A new key is stored with its value. For a key that is
  /// there already, `merge(shard, entry, value)` is called. `finished` is asked after each round,
  /// and ends the step early by returning true.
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
    const auto after_round = [&] {
      const std::size_t size = into.size();
      tracker_.add_states(size - size_reported);
      size_reported = size;
      return finished && finished();
    };
    run(from, into, expand, receive, after_round);
  }

  /// Stores nothing, but calls `hit(shard, record, value)` for each successor whose key is in
  /// `others`, with the record found there and the successor's own value. The two values must be
  /// equally wide.
  template <class Hit>
  void look_up_successors(const Frontier& from, const StateSet& others, const Expand& expand,
                          const Hit& hit) {
    const RecordShape shape = others.shape();
    const auto receive = [&, shape](std::size_t shard, std::span<const Word> entries) {
      const StateTable& table = others.shard(shard);
      visit_with_prefetch(entries, shape.words() + 1, table, [&](Word hash, const Word* record) {
        const std::optional<std::size_t> index = table.find(record, hash);
        if (index) hit(shard, table.record(*index), record + shape.key_words);
      });
    };
    run(from, others, expand, receive, [] { return false; });
  }

 private:
  /// Takes in what one outbox holds for one shard.
  using Receive = std::function<void(std::size_t shard, std::span<const Word> entries)>;

  void run(const Frontier& from, const StateSet& destination, const Expand& expand,
           const Receive& receive, const Finished& finished);

  BudgetTracker& tracker_;
  std::size_t task_words_;
  std::vector<Outbox> outboxes_;
};

}  // namespace settle::search
