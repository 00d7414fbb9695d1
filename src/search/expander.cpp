// Cuts a frontier into rounds and tasks. The header explains the two phases of a round.
#include "search/expander.hpp"

#include <bit>
#include <cassert>
#include <utility>

namespace settle::search {
namespace {

std::size_t size_of(const Frontier& frontier) {
  std::size_t size = 0;
  for (std::size_t shard = 0; shard < frontier.set.shard_count(); ++shard) {
    assert(frontier.begin[shard] <= frontier.end[shard]);
    assert(frontier.end[shard] <= frontier.set.shard(shard).size());
    size += frontier.end[shard] - frontier.begin[shard];
  }
  return size;
}

/// Appends up to `count` states of a frontier to the empty `states`, after skipping `to_skip` of
/// them. The shards are taken in order.
void gather(const Frontier& from, std::size_t to_skip, std::size_t count,
            std::vector<State>& states) {
  assert(states.empty());
  for (std::size_t shard = 0; shard < from.set.shard_count(); ++shard) {
    const std::size_t skipped = std::min(to_skip, from.end[shard] - from.begin[shard]);
    to_skip -= skipped;

    const StateTable& table = from.set.shard(shard);
    for (std::size_t index = from.begin[shard] + skipped;
         index < from.end[shard] && states.size() < count; ++index) {
      states.push_back({.record = table.record(index), .id = {shard, index}});
    }
  }
}

}  // namespace

void Outbox::open(const StateSet& destination) {
  shape_ = destination.shape();
  shard_mask_ = destination.shard_count() - 1;
  for (std::size_t shard = 0; shard < storage_.size(); ++shard) {
    nexts_[shard] = storage_[shard].data();
    ends_[shard] = nexts_[shard] + storage_[shard].size();
  }
}

void Outbox::grow(std::size_t shard) {
  constexpr std::size_t kFewestNewEntries = 8;
  const std::size_t used = entries(shard).size();
  const std::size_t added = used / 2 + kFewestNewEntries * (shape_.words() + 1);
  TrackedVector<Word> larger(used + added, storage_[shard].get_allocator());
  std::copy_n(storage_[shard].data(), used, larger.data());

  storage_[shard] = std::move(larger);
  nexts_[shard] = storage_[shard].data() + used;
  ends_[shard] = storage_[shard].data() + storage_[shard].size();
}

void Expander::run(const Frontier& from, const StateSet& destination, const Expand& expand,
                   const Receive& receive, const Finished& finished) {
  constexpr std::size_t kTasksPerRound = 16;
  constexpr std::size_t kFewestTasksWorthThreads = 4;
  const std::size_t total = size_of(from);
  const std::size_t task_size =
      std::bit_floor(std::max<std::size_t>(task_words_ / from.set.shape().words(), 1));
  const bool worth_sharing = total >= kFewestTasksWorthThreads * task_size;

  for (std::size_t first = 0; first < total; first += kTasksPerRound * task_size) {
    tracker_.check();
    const std::size_t tasks = std::min(kTasksPerRound, bits::divide_up(total - first, task_size));
    while (outboxes_.size() < tasks) outboxes_.emplace_back(tracker_);

    const auto fill_outbox = [&](std::size_t task, std::size_t worker) {
      std::vector<State> states;
      states.reserve(std::min(task_size, total));
      gather(from, first + task * task_size, task_size, states);
      outboxes_[task].open(destination);
      expand(states, outboxes_[task], worker);
    };
    tracker_.pool().run(tasks, fill_outbox, worth_sharing);

    const auto fill_shard = [&](std::size_t shard, std::size_t /*worker*/) {
      for (std::size_t task = 0; task < tasks; ++task) {
        receive(shard, outboxes_[task].entries(shard));
      }
    };
    tracker_.pool().run(destination.shard_count(), fill_shard, worth_sharing);

    if (finished()) return;
  }
}

}  // namespace settle::search
