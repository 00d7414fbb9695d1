// Growing and joining layers that are split into groups by their column sums.
//
// A step first lists its edges, which are the pairs of a group and a column that the sums allow, in
// the order of the groups that they lead to. Each of those groups is then built by one thread, from
// its edges in order, so the result does not depend on the number of threads.
#include "drop/search/grouped_count.hpp"

#include <algorithm>
#include <cassert>
#include <iterator>
#include <memory>
#include <utility>
#include <variant>

#include "drop/search/group_merger.hpp"
#include "drop/search/progress.hpp"

namespace settle::drop {
namespace {

using bits::DoubleWord;
using bits::Word;
using search::TrackedVector;
using SumsKey = ColumnSums::Key;

struct Group {
  SumsKey key = 0;
  Records records;
};

/// A group, and a column for the next block.
struct Edge {
  /// The key of the group that it leads to.
  SumsKey key = 0;
  /// The index of the group that it leaves.
  std::uint32_t from = 0;
  std::uint32_t column = 0;
};

Records copy_into(search::BumpAllocator& memory, Records records) {
  if (records.empty()) return {};
  Word* const copy = memory.take(records.size());
  std::copy(records.begin(), records.end(), copy);
  return {copy, records.size()};
}

/// The last layer that has been grown from one side, and the step from it.
class GroupedFront {
 public:
  GroupedFront(const Plan& plan, const ColumnSums& sums, Side side, Pruning pruning,
               search::BudgetTracker& tracker)
      : plan_(plan),
        sums_(sums),
        side_(side),
        pruning_(pruning),
        tracker_(tracker),
        memory_(std::make_unique<search::BumpAllocator>(tracker)),
        groups_(tracker) {
    const bool is_early = side == Side::kStart;
    const std::vector<Row>& stack = is_early ? plan.start() : plan.goal().stack.value();
    std::vector<Word> record = plan.key_of(stack, plan.layer_after(side, 0));
    assert(record.size() <= GroupRecord::kStackWords);
    record.resize(GroupRecord::kWords);
    record[GroupRecord::kCount] = 1;
    groups_.push_back({is_early ? 0 : sums.final_key(), copy_into(*memory_, record)});

    while (mergers_.size() < tracker.pool().size()) mergers_.emplace_back(tracker);
  }

  bool is_empty() const { return groups_.empty(); }

  /// The side with less of this takes the next step. It is the work of that step times its growth
  /// since the last: a side that is growing fast will not be the one to cross the middle, so a step
  /// there buys little.
  double projected_work() {
    const auto next = static_cast<double>(work());
    return next * next / static_cast<double>(last_work_);
  }

  void advance(const GroupedFront& other) {
    auto memory = std::make_unique<search::BumpAllocator>(tracker_);
    const TrackedVector<Edge> edges = edges_toward(other);
    // Each new group is put at the index of its first edge, which keeps them in order.
    TrackedVector<Group> next(edges.size(), tracker_);
    for_each_next_group(edges, [&](std::size_t edge, std::size_t worker) {
      next[edge] = {edges[edge].key, copy_into(*memory, mergers_[worker].records())};
      tracker_.add_states(next[edge].records.size() / GroupRecord::kWords);
    });
    std::erase_if(next, [](const Group& group) { return group.records.empty(); });

    groups_.assign(next.begin(), next.end());
    memory_ = std::move(memory);
    ++steps_;
    step_.reset();
    last_work_ = work_;
    work_ = 0;
  }

  /// The number of games through this front and `other`, which must be one block away.
  BigInt join(const GroupedFront& other) {
    assert(steps_ + 1 + other.steps_ == plan_.blocks());
    const TrackedVector<Edge> edges = edges_toward(other);
    std::vector<BigInt> games(mergers_.size());
    for_each_next_group(edges, [&](std::size_t edge, std::size_t worker) {
      const Records theirs = other.records_of(edges[edge].key);
      games[worker] = games[worker] + mergers_[worker].games_through(theirs);
    });

    BigInt total;
    for (const BigInt& part : games) total = total + part;
    return total;
  }

 private:
  /// Work is measured in stacks made. Each group costs about this much besides.
  static constexpr std::size_t kWorkOfGroup = 100;

  /// About what the next step costs. The first call for a layer also makes the step, so it must not
  /// come from a worker thread.
  std::size_t work() {
    if (work_ == 0) work_ = sample_work();
    return work_;
  }

  /// Steps differ too widely to judge by the size of the layer, so evenly spaced stacks are
  /// stepped.
  std::size_t sample_work() {
    constexpr std::size_t kSamples = 128;
    std::size_t words = 0;
    for (const Group& group : groups_) words += group.records.size();
    const std::size_t stacks_per_sample = words / GroupRecord::kWords / kSamples + 1;

    GroupMerger& merger = mergers_[0];
    merger.clear();
    std::size_t tries = 0;
    // The offset of the next sample, which carries over from one group into the next.
    std::size_t at = 0;
    for (const Group& group : groups_) {
      for (; at < group.records.size(); at += stacks_per_sample * GroupRecord::kWords) {
        const Records sample = group.records.subspan(at, GroupRecord::kWords);
        for (Placements rest = placements_for(group); rest != 0; rest = without_lowest(rest)) {
          merger.add_successors(step(), sample, bits::lowest_one(rest));
          ++tries;
        }
      }
      at -= group.records.size();
    }

    // Trying a column costs about half as much as storing and merging a stack.
    const std::size_t made = merger.records().size() / GroupRecord::kWords;
    return (tries / 2 + made) * stacks_per_sample + kWorkOfGroup * groups_.size();
  }

  const EitherStep& step() {
    if (step_) return *step_;
    const std::size_t block = plan_.block_after(side_, steps_);
    ColumnSums::Filter filter(sums_, block, side_, groups_.size());
    if (side_ == Side::kStart) {
      step_.emplace(std::in_place_type<ForwardStep<DoubleWord>>, plan_, std::move(filter), block,
                    pruning_);
    } else {
      step_.emplace(std::in_place_type<BackwardStep<DoubleWord>>, plan_, std::move(filter), block,
                    pruning_);
    }
    return *step_;
  }

  /// The placements depend only on the column sums, so the first stack answers for its group.
  Placements placements_for(const Group& group) {
    assert(!group.records.empty());
    const DoubleWord stack = GroupRecord::stack_of(group.records.data());
    return std::visit([&](const auto& direction) { return direction.placements_for(stack); },
                      step());
  }

  /// What the step after `steps` adds to a key, for each column. Going backward it is negative, and
  /// wraps round.
  std::vector<SumsKey> key_changes(std::size_t steps) const {
    const std::size_t block = plan_.block_after(side_, steps);
    std::vector<SumsKey> changes;
    for (std::size_t column = 0; column + plan_.shape(block).width() <= plan_.columns(); ++column) {
      const SumsKey change = sums_.key_of(block, column);
      changes.push_back(side_ == Side::kStart ? change : -change);
    }
    return changes;
  }

  /// Empty if there is no such group.
  Records records_of(SumsKey key) const {
    const auto group = std::partition_point(groups_.begin(), groups_.end(),
                                            [key](const Group& one) { return one.key < key; });
    return group != groups_.end() && group->key == key ? group->records : Records();
  }

  /// Calls `job(index, worker)` for each index below `count`, on threads if the step is worth it.
  template <class Job>
  void share_out(std::size_t count, const Job& job) {
    constexpr std::size_t kJobsPerTask = 128;
    constexpr std::size_t kWorkWorthThreads = 50'000;
    const bool is_long = work() > kWorkWorthThreads;
    assert(step_ || groups_.empty());

    const auto run_task = [&](std::size_t task, std::size_t worker) {
      tracker_.check();
      const std::size_t end = std::min(count, (task + 1) * kJobsPerTask);
      for (std::size_t index = task * kJobsPerTask; index < end; ++index) job(index, worker);
    };
    tracker_.pool().run(bits::divide_up(count, kJobsPerTask), run_task, is_long);
  }

  /// All the edges that the sums allow, in the order of their keys.
  TrackedVector<Edge> list_edges() {
    TrackedVector<Placements> placements(groups_.size(), tracker_);
    share_out(groups_.size(), [&](std::size_t group, std::size_t /*worker*/) {
      placements[group] = placements_for(groups_[group]);
    });

    // A column adds the same to every key, so its edges are in order and need only be merged in.
    TrackedVector<Edge> edges(tracker_);
    const std::vector<SumsKey> changes = key_changes(steps_);
    for (std::uint32_t column = 0; column < changes.size(); ++column) {
      const auto earlier = static_cast<std::ptrdiff_t>(edges.size());
      for (std::uint32_t group = 0; group < groups_.size(); ++group) {
        if (has_cell(placements[group], column)) {
          edges.push_back({groups_[group].key + changes[column], group, column});
        }
      }
      std::inplace_merge(edges.begin(), edges.begin() + earlier, edges.end(),
                         [](const Edge& one, const Edge& other) { return one.key < other.key; });
    }
    return edges;
  }

  /// In order, every key that some more steps could lead to. Nothing is pruned, so some of them
  /// belong to no stack.
  TrackedVector<SumsKey> keys_after(std::size_t more_steps) const {
    TrackedVector<SumsKey> keys(tracker_);
    for (const Group& group : groups_) keys.push_back(group.key);

    for (std::size_t steps = steps_; steps < steps_ + more_steps; ++steps) {
      TrackedVector<SumsKey> next(tracker_);
      for (const SumsKey change : key_changes(steps)) {
        tracker_.check();
        TrackedVector<SumsKey> moved(keys.size(), tracker_);
        std::transform(keys.begin(), keys.end(), moved.begin(),
                       [change](SumsKey key) { return key + change; });
        // The smallest keys may have wrapped below zero, and would spoil the order.
        const auto first = std::find_if(moved.begin(), moved.end(),
                                        [&](SumsKey key) { return key <= sums_.final_key(); });

        TrackedVector<SumsKey> both(tracker_);
        both.reserve(next.size() + moved.size());
        std::set_union(next.begin(), next.end(), first, moved.end(), std::back_inserter(both));
        next = std::move(both);
      }
      keys = std::move(next);
    }
    return keys;
  }

  /// The edges worth following. When the other front is near, few of the groups that the sums allow
  /// can still meet a group that it really has, so the rest are left out.
  TrackedVector<Edge> edges_toward(const GroupedFront& other) {
    constexpr std::size_t kMostBlocksBetween = 3;
    TrackedVector<Edge> edges = list_edges();
    const std::size_t between = plan_.blocks() - 1 - steps_ - other.steps_;
    if (between > kMostBlocksBetween) return edges;

    // Each block between multiplies the keys to be listed by about 4.
    const std::size_t keys_expected = other.groups_.size() << (2 * between);
    if (between != 0 && work() < keys_expected) return edges;

    const TrackedVector<SumsKey> keys = other.keys_after(between);
    std::erase_if(edges, [&](const Edge& edge) {
      return !std::binary_search(keys.begin(), keys.end(), edge.key);
    });
    return edges;
  }

  /// Builds each group that the edges lead to in a worker's merger, and then calls
  /// `visit(first_edge, worker)`.
  template <class Visit>
  void for_each_next_group(const TrackedVector<Edge>& edges, const Visit& visit) {
    share_out(edges.size(), [&](std::size_t first, std::size_t worker) {
      constexpr std::size_t kWordsBetweenChecks = 1 << 14;
      const SumsKey key = edges[first].key;
      const bool starts_group = first == 0 || edges[first - 1].key != key;
      if (!starts_group) return;

      GroupMerger& merger = mergers_[worker];
      merger.clear();
      for (std::size_t edge = first; edge < edges.size() && edges[edge].key == key; ++edge) {
        const Records from = groups_[edges[edge].from].records;
        if (from.size() > kWordsBetweenChecks) tracker_.check();
        merger.add_successors(step(), from, edges[edge].column);
      }
      merger.merge_equal_stacks();
      visit(first, worker);
    });
  }

  const Plan& plan_;
  const ColumnSums& sums_;
  Side side_;
  Pruning pruning_;
  search::BudgetTracker& tracker_;
  std::size_t steps_ = 0;
  /// It owns the records of the groups.
  std::unique_ptr<search::BumpAllocator> memory_;
  /// In the order of their keys. None is empty.
  TrackedVector<Group> groups_;
  /// These two are for the next step, and are worked out when first needed.
  std::optional<EitherStep> step_;
  std::size_t work_ = 0;
  std::size_t last_work_ = kWorkOfGroup;
  /// One for each worker.
  std::vector<GroupMerger> mergers_;
};

bool stacks_fit_records(const Plan& plan) {
  for (std::size_t block = 0; block < plan.blocks(); ++block) {
    if (plan.bits_while_landing(block) >= 64 * GroupRecord::kStackWords) return false;
  }
  return true;
}

}  // namespace

std::optional<BigInt> count_in_groups(const Plan& plan, const ColumnSums& sums, Pruning pruning,
                                      search::BudgetTracker& tracker) {
  assert(sums.is_ready() && plan.blocks() != 0);
  if (!stacks_fit_records(plan)) return std::nullopt;

  GroupedFront early(plan, sums, Side::kStart, pruning, tracker);
  GroupedFront late(plan, sums, Side::kGoal, pruning, tracker);
  try {
    for (std::size_t placed = 0; !early.is_empty() && !late.is_empty(); ++placed) {
      report_blocks_placed(tracker, plan, placed);
      const bool goes_forward =
          !pruning.backward || (pruning.forward && early.projected_work() <= late.projected_work());
      GroupedFront& front = goes_forward ? early : late;
      const GroupedFront& other = goes_forward ? late : early;
      if (placed + 1 == plan.blocks()) return front.join(other);
      front.advance(other);
    }
  } catch (const CountOverflow&) {
    return std::nullopt;
  }
  return BigInt(0);
}

}  // namespace settle::drop
