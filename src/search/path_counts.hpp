// Layers whose values count the ways to reach each state, in as many words as the counts turn out
// to need.
#pragma once

#include <algorithm>
#include <atomic>

#include "search/expander.hpp"
#include "settle/big_int.hpp"

namespace settle::search {

/// A layer of one state, reached in one way.
inline StateSet first_layer(BudgetTracker& tracker, const Word* key, std::size_t key_words,
                            std::size_t count_words = 1) {
  StateSet layer(tracker, {key_words, count_words}, 1);
  Word* count = layer.insert(key).record + key_words;
  std::fill_n(count, count_words, 0);
  if (count_words != 0) count[0] = 1;
  return layer;
}

inline BigInt count_in(const Word* record, RecordShape shape) {
  return BigInt::from_words({record + shape.key_words, shape.value_words});
}

/// Passes the count of a record on to a successor, whose count may be wider.
inline void pass_count(const Word* record, RecordShape shape, Word* count,
                       std::size_t count_words) {
  bits::copy_words(count, record + shape.key_words, shape.value_words);
  for (std::size_t i = shape.value_words; i < count_words; ++i) count[i] = 0;
}

/// The layer after `from`, with equal states merged and their counts added. `expand` is as for an
/// Expander, with the width of the new counts as a last argument. If a sum overflows, the layer is
/// made again with wider counts.
template <class Expand>
StateSet next_layer(Expander& expander, const StateSet& from, std::size_t key_words,
                    std::size_t expected, const Expand& expand) {
  for (std::size_t count_words = from.shape().value_words;; count_words += 1 + count_words / 4) {
    StateSet layer(from.tracker(), {key_words, count_words}, expected);
    std::atomic<bool> overflowed = false;
    expander.insert_successors(
        {from}, layer,
        [&](std::span<const State> states, Outbox& outbox, std::size_t /*worker*/) {
          expand(states, outbox, count_words);
        },
        [&overflowed, key_words, count_words](std::size_t /*shard*/, const StateTable::Entry& entry,
                                              const Word* count) {
          if (bits::add_words(entry.record + key_words, count, count_words)) overflowed = true;
        },
        [&] { return overflowed.load(); });
    if (!overflowed) return layer;
  }
}

}  // namespace settle::search
