// The hash tables of states, beside std::map.
#include "search/state_set.hpp"

#include <gmock/gmock.h>

#include <array>
#include <map>
#include <vector>

#include "base/random.hpp"

namespace settle::search {
namespace {

TEST(StateTables, NumberTheirKeysAsAMapDoes) {
  Random random(1);
  BudgetTracker tracker({});
  BumpAllocator memory(tracker);
  StateTable table(memory, {.key_words = 2, .value_words = 0});
  std::map<std::array<Word, 2>, std::size_t> numbers;
  for (int i = 0; i < 50'000; ++i) {
    // The second word varies only in its top byte, which a weak hash would lose.
    const std::array<Word, 2> key{random.below(200), Word{random.below(200)} << 56};
    ASSERT_EQ(table.find(key.data(), hash_words(key.data(), 2)).has_value(), numbers.contains(key));

    const auto [known, is_new] = numbers.emplace(key, numbers.size());
    const StateTable::Entry entry = table.insert(key.data());
    ASSERT_EQ(entry.index, known->second);
    ASSERT_EQ(entry.is_new, is_new);
  }
}

TEST(StateTables, KeepTheirRecordsInPlaceAsTheyGrow) {
  // The wider records are larger than a whole chunk would otherwise be.
  for (const std::size_t value_words : {1, 3000}) {
    BudgetTracker tracker({});
    BumpAllocator memory(tracker);
    StateTable table(memory, {.key_words = 1, .value_words = value_words});
    std::vector<const Word*> records;
    for (Word key = 0; key < 300; ++key) {
      Word* const record = table.insert(&key).record;
      record[value_words] = 7 * key;
      records.push_back(record);
    }

    for (std::size_t index = 0; index < records.size(); ++index) {
      ASSERT_EQ(table.record(index), records[index]);
      ASSERT_EQ(records[index][0], index);
      ASSERT_EQ(records[index][value_words], 7 * index);
    }
  }
}

TEST(StateSets, FindAndVisitEachRecordWithOneShardOrMany) {
  constexpr Word kKeys = 1000;
  for (const std::size_t expected : {std::size_t{1}, StateSet::kFewestForShards}) {
    BudgetTracker tracker({});
    StateSet set(tracker, {.key_words = 1, .value_words = 0}, expected);
    EXPECT_EQ(set.shard_count(), expected == 1 ? 1 : StateSet::kMostShards);
    for (Word key = 0; key < kKeys; ++key) set.insert(&key);

    std::vector<int> visits(kKeys);
    set.for_each([&](const Word* record) {
      ++visits.at(*record);
      EXPECT_EQ(set.find(record), record);
    });
    EXPECT_THAT(visits, testing::Each(1));
    EXPECT_EQ(set.size(), kKeys);
    EXPECT_EQ(set.find(&kKeys), nullptr);
  }
}

TEST(StateSets, TheLargestIdSurvivesPacking) {
  const StateId id{.shard = StateSet::kMostShards - 1, .index = UINT32_MAX};
  EXPECT_EQ(id.packed(), bits::low_bits(36));
  EXPECT_EQ(StateId::unpacked(id.packed()).shard, id.shard);
  EXPECT_EQ(StateId::unpacked(id.packed()).index, id.index);
}

}  // namespace
}  // namespace settle::search
