#include "search/expander.hpp"

namespace settle::search {
namespace {

/// Lists `count` states of a frontier from the one at `first`, counting through the shards in
/// order.
void gather(const Frontier& from, std::size_t first, std::size_t count,
            std::vector<State>& states) {
  states.clear();
  for (std::size_t shard = 0; shard < from.set.shard_count(); ++shard) {
    const std::size_t skipped = std::min(first, from.end[shard] - from.begin[shard]);
    first -= skipped;
    const StateTable& table = from.set.shard(shard);
    for (std::size_t index = from.begin[shard] + skipped;
         index < from.end[shard] && states.size() < count; ++index) {
      states.push_back({table.record(index), {shard, index}});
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
  const std::size_t used = entries(shard).size();
  TrackedVector<Word> larger(used + used / 2 + 8 * (shape_.words() + 1),
                             storage_[shard].get_allocator());
  std::copy_n(storage_[shard].data(), used, larger.data());
  storage_[shard] = std::move(larger);
  nexts_[shard] = storage_[shard].data() + used;
  ends_[shard] = storage_[shard].data() + storage_[shard].size();
}

void Expander::run(const Frontier& from, const StateSet& destination, const Expand& expand,
                   const Receive& receive, const Finished& finished) {
  constexpr std::size_t kTasksPerRound = 16;
  // Fewer tasks than this are not worth starting a thread for.
  constexpr std::size_t kFewestSharedTasks = 4;
  std::size_t total = 0;
  for (std::size_t shard = 0; shard < from.set.shard_count(); ++shard) {
    total += from.end[shard] - from.begin[shard];
  }
  const std::size_t task_size =
      std::bit_floor(std::max<std::size_t>(task_words_ / from.set.shape().words(), 1));
  const bool shared = total >= kFewestSharedTasks * task_size;
  const auto run_tasks = [&](std::size_t tasks, const ThreadPool::Job& job) {
    tracker_.pool().run(tasks, job, shared);
  };

  for (std::size_t first = 0; first < total; first += kTasksPerRound * task_size) {
    tracker_.check();
    const std::size_t tasks = std::min(kTasksPerRound, bits::divide_up(total - first, task_size));
    while (outboxes_.size() < tasks) outboxes_.emplace_back(tracker_);
    run_tasks(tasks, [&](std::size_t task, std::size_t worker) {
      std::vector<State> states;
      states.reserve(std::min(task_size, total));
      gather(from, first + task * task_size, task_size, states);
      outboxes_[task].open(destination);
      expand(states, outboxes_[task], worker);
    });
    run_tasks(destination.shard_count(), [&](std::size_t shard, std::size_t /*worker*/) {
      for (std::size_t task = 0; task < tasks; ++task) {
        receive(shard, outboxes_[task].entries(shard));
      }
    });
    if (finished()) return;
  }
}

}  // namespace settle::search
