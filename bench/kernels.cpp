// Benchmarks of the inner loops alone. SETTLE_CPU picks the kernels, as it does for the program.
#include <benchmark/benchmark.h>

#include <unordered_set>

#if __has_include(<boost/unordered/unordered_flat_set.hpp>)
#include <boost/unordered/unordered_flat_set.hpp>
#endif

#include "bits/column_packer.hpp"
#include "samples.hpp"
#include "search/expander.hpp"
#include "tilt/model/board_data.hpp"

namespace settle::bench {
namespace {

void count_items(benchmark::State& state, std::int64_t each_time) {
  state.SetItemsProcessed(state.iterations() * each_time);
}

/// A square board. The benchmark's arguments are its side and its percentage of walls.
std::string board_text(const benchmark::State& state) {
  const auto side = static_cast<std::size_t>(state.range(0));
  Random random(1);
  return scattered_board(random, {side, side}, state.range(1));
}

void pack_columns(benchmark::State& state) {
  const tilt::Board board = tilt::parse_board(board_text(state));
  bits::StripedMatrix boxes(board.data().select(tilt::Role::kBox));
  bits::ColumnPacker packer(bits::StripedMatrix(board.data().select(tilt::Role::kWall)),
                            bits::StripedMatrix(boxes.rows(), boxes.columns()));
  bool upward = false;
  while (state.KeepRunning()) {
    upward = !upward;
    packer.pack(boxes, upward);
  }
  count_items(state, state.range(0) * state.range(0));
}
BENCHMARK(pack_columns)->ArgsProduct({{100, 2000}, {0, 1, 16, 30}});

void transpose(benchmark::State& state) {
  const bits::StripedMatrix boxes(
      tilt::parse_board(board_text(state)).data().select(tilt::Role::kBox));
  bits::StripedMatrix result = boxes;
  while (state.KeepRunning()) boxes.transpose_into(result);
  count_items(state, state.range(0) * state.range(0));
}
BENCHMARK(transpose)->ArgsProduct({{100, 2000}, {16}});

void read_board(benchmark::State& state) {
  const std::string text = board_text(state);
  while (state.KeepRunning()) benchmark::DoNotOptimize(tilt::parse_board(text));
  count_items(state, state.range(0) * state.range(0));
}
BENCHMARK(read_board)->ArgsProduct({{100, 2000}, {16}});

/// The benchmark's argument is the number of blocks in a game.
void play_games(benchmark::State& state) {
  constexpr std::int64_t kBlocks = 300'000;
  Random random(1);
  const std::string text = list_games(random, kBlocks / state.range(0), state.range(0));
  std::size_t heights = 0;
  while (state.KeepRunning()) {
    drop::run(Source::from_text(text),
              [&](const drop::GameResult& game) { heights += game.height; },
              {.wells = false, .budget = {.threads = 1}});
  }
  benchmark::DoNotOptimize(heights);
  count_items(state, kBlocks);
}
BENCHMARK(play_games)->Arg(30)->Arg(3000);

using Key = std::array<bits::Word, 4>;

/// Keys of which about half repeat an earlier one, as in a search.
std::vector<Key> search_keys() {
  constexpr std::size_t kKeys = 3'000'000;
  Random random(1);
  std::vector<Key> keys;
  while (keys.size() < kKeys) keys.push_back({random.below(kKeys * 2 / 3), 1, 2, 3});
  return keys;
}

struct KeyHash {
  using is_avalanching = void;
  std::size_t operator()(const Key& key) const {
    return search::hash_words(key.data(), key.size());
  }
};

/// Inserts keys as a search does: they are hashed into an outbox, which is then emptied into the
/// table.
void insert_states(benchmark::State& state) {
  constexpr std::size_t kBatch = 1000;
  const std::vector<Key> keys = search_keys();
  while (state.KeepRunning()) {
    search::BudgetTracker tracker({});
    search::BumpAllocator memory(tracker);
    search::StateTable table(memory, {Key().size()});
    const search::StateSet shape(tracker, {Key().size()}, 1);
    search::Outbox outbox(tracker);
    for (std::size_t first = 0; first < keys.size(); first += kBatch) {
      outbox.open(shape);
      for (const Key& key : std::span(keys).subspan(first, kBatch)) outbox.add(key.data());
      search::visit_with_prefetch(
          outbox.entries(0), Key().size() + 1, table,
          [&](bits::Word hash, const bits::Word* key) { table.insert(key, hash); });
    }
    benchmark::DoNotOptimize(table.size());
  }
  count_items(state, static_cast<std::int64_t>(keys.size()));
}
BENCHMARK(insert_states)->Unit(benchmark::kMillisecond);

/// The same keys in a library's hash set, for comparison.
template <class Set>
void insert_states_into(benchmark::State& state) {
  const std::vector<Key> keys = search_keys();
  while (state.KeepRunning()) {
    Set set;
    for (const Key& key : keys) set.insert(key);
    benchmark::DoNotOptimize(set.size());
  }
  count_items(state, static_cast<std::int64_t>(keys.size()));
}
using StandardSet = std::unordered_set<Key, KeyHash>;
BENCHMARK(insert_states_into<StandardSet>)->Unit(benchmark::kMillisecond);

#if __has_include(<boost/unordered/unordered_flat_set.hpp>)
using BoostFlatSet = boost::unordered_flat_set<Key, KeyHash>;
BENCHMARK(insert_states_into<BoostFlatSet>)->Unit(benchmark::kMillisecond);
#endif

}  // namespace
}  // namespace settle::bench
