// Counting paths a layer at a time. A layer is a StateSet whose values are the numbers of ways to
// reach its states. All the counts of a layer have the same number of words, lowest word first, and
// later layers get more words when the counts turn out to need them.
#pragma once

#include <algorithm>
#include <atomic>
#include <cassert>
#include <cstddef>
#include <span>

#include "search/expander.hpp"
#include "settle/big_int.hpp"

namespace settle::search {

/// A layer of one state, reached in one way. With no `count_words`, this layer and those made from
/// it only list their states.
inline StateSet first_layer(BudgetTracker& tracker, const Word* key, std::size_t key_words,
                            std::size_t count_words = 1) {
  StateSet layer(tracker, {.key_words = key_words, .value_words = count_words}, /*expected=*/1);
  Word* count = layer.insert(key).record + key_words;
  std::fill_n(count, count_words, 0);
  if (count_words != 0) count[0] = 1;
  return layer;
}

/// The number of ways to reach the state in `record`.
inline BigInt count_in(const Word* record, RecordShape shape) {
  return BigInt::from_words({record + shape.key_words, shape.value_words});
}

/// Copies the count of a record to a successor's `count`, which may be wider.
inline void pass_count(const Word* record, RecordShape shape, Word* count,
                       std::size_t count_words) {
  assert(count_words >= shape.value_words);
  bits::copy_words(count, record + shape.key_words, shape.value_words);
  for (std::size_t i = shape.value_words; i < count_words; ++i) count[i] = 0;
}

/// The layer after `from`, with equal states merged and their counts added. It should have about
/// `expected` states. `expand(states, outbox, count_words)` adds the successors of some states,
/// with counts of that width. If a sum overflows, the layer is made again with wider counts, so
/// `expand` may see a state more than once.
template <class Expand>
StateSet next_layer(Expander& expander, const StateSet& from, std::size_t key_words,
                    std::size_t expected, const Expand& expand) {
  std::size_t count_words = from.shape().value_words;
  while (true) {
    StateSet layer(from.tracker(), {.key_words = key_words, .value_words = count_words}, expected);
    std::atomic<bool> overflowed = false;
    const auto expand_at_width = [&](std::span<const State> states, Outbox& outbox,
                                     std::size_t /*worker*/) {
      expand(states, outbox, count_words);
    };
    const auto add_count = [&overflowed, key_words, count_words](std::size_t /*shard*/,
                                                                 const StateTable::Entry& entry,
                                                                 const Word* count) {
      const bool carries = bits::add_words(entry.record + key_words, count, count_words);
      if (carries) overflowed = true;
    };
    expander.insert_successors({from}, layer, expand_at_width, add_count,
                               [&] { return overflowed.load(); });
    if (!overflowed) return layer;

    // The width grows geometrically, so that few layers have to be made twice.
    count_words += 1 + count_words / 4;
  }
}

}  // namespace settle::search
