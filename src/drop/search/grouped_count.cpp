#include "drop/search/grouped_count.hpp"

#include <algorithm>
#include <iterator>
#include <memory>
#include <variant>

#include "base/format.hpp"
#include "drop/search/group_merger.hpp"

namespace settle::drop {
namespace {

using bits::DoubleWord;
using bits::Word;
using search::TrackedVector;

struct Group {
  Word key = 0;
  Records records;
};

/// A group, and a column for the next block.
struct Edge {
  /// Of the group that it leads to.
  Word key = 0;
  std::uint32_t from = 0;
  std::uint32_t column = 0;
};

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
    std::vector<Word> record = plan.key_of(is_early ? plan.start() : plan.goal().stack.value(),
                                           is_early ? 0 : plan.blocks());
    record.resize(2);
    record.push_back(1);
    groups_.push_back({is_early ? 0 : sums.final_key(), stored(record, *memory_)});
    while (mergers_.size() < tracker.pool().size()) mergers_.emplace_back(tracker);
  }

  bool is_empty() const { return groups_.empty(); }

  /// About what the next step costs, in stacks made. Steps differ widely, so it is judged by a
  /// sample.
  std::size_t work() {
    constexpr std::size_t kSamples = 128;
    constexpr std::size_t kWorkOfGroup = 100;
    if (work_ != 0) return work_;
    std::size_t words = 0;
    for (const Group& group : groups_) words += group.records.size();
    const std::size_t stride = (words / kRecordWords / kSamples + 1) * kRecordWords;
    std::size_t tries = 0;
    std::size_t at = 0;
    mergers_[0].clear();
    for (const Group& group : groups_) {
      for (; at < group.records.size(); at += stride) {
        for (Row lefts = columns_for(group); lefts != 0; lefts &= lefts - 1, ++tries) {
          mergers_[0].add_successors(rule(), group.records.subspan(at, kRecordWords),
                                     bits::lowest_one(lefts));
        }
      }
      at -= group.records.size();
    }
    work_ = (tries / 2 + mergers_[0].records().size() / kRecordWords) * (stride / kRecordWords) +
            kWorkOfGroup * groups_.size();
    return work_;
  }

  /// A side that is growing fast will not be the one to cross the middle, so a step there buys
  /// little.
  double reluctance() {
    const auto cost = static_cast<double>(work());
    return cost * cost / static_cast<double>(last_work_);
  }

  void advance(const GroupedFront& other) {
    auto memory = std::make_unique<search::BumpAllocator>(tracker_);
    const TrackedVector<Edge> edges = edges_toward(other);
    TrackedVector<Group> next(edges.size(), tracker_);
    for_each_next_group(edges, [&](std::size_t edge, std::size_t worker) {
      next[edge] = {edges[edge].key, stored(mergers_[worker].records(), *memory)};
      tracker_.add_states(next[edge].records.size() / kRecordWords);
    });
    std::erase_if(next, [](const Group& group) { return group.records.empty(); });
    groups_.assign(next.begin(), next.end());
    memory_ = std::move(memory);
    ++steps_;
    rule_.reset();
    last_work_ = std::exchange(work_, 0);
  }

  /// `other` must be one block away.
  BigInt join(const GroupedFront& other) {
    const TrackedVector<Edge> edges = edges_toward(other);
    std::vector<BigInt> games(mergers_.size());
    for_each_next_group(edges, [&](std::size_t edge, std::size_t worker) {
      games[worker] =
          games[worker] + mergers_[worker].games_through(other.records_of(edges[edge].key));
    });
    BigInt total;
    for (const BigInt& part : games) total = total + part;
    return total;
  }

 private:
  static constexpr std::size_t kPerTask = 128;

  static Records stored(Records records, search::BumpAllocator& memory) {
    if (records.empty()) return {};
    Word* const copy = memory.take(records.size());
    return {copy, std::copy(records.begin(), records.end(), copy)};
  }

  std::size_t block_of(std::size_t step) const {
    return side_ == Side::kStart ? step : plan_.blocks() - 1 - step;
  }
  std::size_t block() const { return block_of(steps_); }

  /// What a step adds to a key, for each column.
  std::vector<Word> key_changes(std::size_t step) const {
    std::vector<Word> changes;
    for (std::size_t column = 0; column + plan_.shape(block_of(step)).width() <= plan_.columns();
         ++column) {
      changes.push_back(side_ == Side::kStart ? sums_.key_of(block_of(step), column)
                                              : -sums_.key_of(block_of(step), column));
    }
    return changes;
  }

  const EitherStep& rule() {
    if (rule_) return *rule_;
    ColumnSums::Layer sums(sums_, block(), side_, groups_.size());
    if (side_ == Side::kStart) {
      return rule_.emplace(std::in_place_index<0>, plan_, std::move(sums), block(), pruning_);
    }
    return rule_.emplace(std::in_place_index<1>, plan_, std::move(sums), block(), pruning_);
  }

  Row columns_for(const Group& group) {
    return std::visit(
        [&](const auto& own) {
          return own.columns_for(bits::from_words<DoubleWord>(group.records.data(), 2));
        },
        rule());
  }

  Records records_of(Word key) const {
    const auto group = std::partition_point(groups_.begin(), groups_.end(),
                                            [key](const Group& one) { return one.key < key; });
    return group != groups_.end() && group->key == key ? group->records : Records();
  }

  template <class Job>
  void share_out(std::size_t count, const Job& job) {
    const bool is_long = work() > 50'000;
    tracker_.pool().run(
        bits::divide_up(count, kPerTask),
        [&](std::size_t task, std::size_t worker) {
          tracker_.check();
          for (std::size_t index = task * kPerTask; index < std::min(count, (task + 1) * kPerTask);
               ++index) {
            job(index, worker);
          }
        },
        is_long);
  }

  /// In the order of their keys. Each column adds the same to every key, so its edges are in order
  /// already.
  TrackedVector<Edge> list_edges() {
    TrackedVector<Row> lefts(groups_.size(), tracker_);
    share_out(groups_.size(), [&](std::size_t group, std::size_t /*worker*/) {
      lefts[group] = columns_for(groups_[group]);
    });
    TrackedVector<Edge> edges(tracker_);
    const std::vector<Word> changes = key_changes(steps_);
    for (std::uint32_t column = 0; column < changes.size(); ++column) {
      const auto earlier = static_cast<std::ptrdiff_t>(edges.size());
      for (std::uint32_t group = 0; group < groups_.size(); ++group) {
        if (bits::test_bit(&lefts[group], column)) {
          edges.push_back({groups_[group].key + changes[column], group, column});
        }
      }
      std::inplace_merge(edges.begin(), edges.begin() + earlier, edges.end(),
                         [](const Edge& one, const Edge& other) { return one.key < other.key; });
    }
    return edges;
  }

  /// In order, all keys that some steps could lead to.
  TrackedVector<Word> keys_after(std::size_t steps) const {
    TrackedVector<Word> keys(tracker_);
    for (const Group& group : groups_) keys.push_back(group.key);
    for (std::size_t step = steps_; step < steps_ + steps; ++step) {
      TrackedVector<Word> next(tracker_);
      for (const Word change : key_changes(step)) {
        tracker_.check();
        TrackedVector<Word> moved(keys.size(), tracker_);
        std::transform(keys.begin(), keys.end(), moved.begin(),
                       [change](Word key) { return key + change; });
        // A key that has gone below zero is at the front.
        const auto first = std::find_if(moved.begin(), moved.end(),
                                        [&](Word key) { return key <= sums_.final_key(); });
        TrackedVector<Word> both(tracker_);
        both.reserve(next.size() + moved.size());
        std::set_union(next.begin(), next.end(), first, moved.end(), std::back_inserter(both));
        next = std::move(both);
      }
      keys = std::move(next);
    }
    return keys;
  }

  /// When the other front is near, few of the groups that the sums allow can still meet one that it
  /// really has.
  TrackedVector<Edge> edges_toward(const GroupedFront& other) {
    constexpr std::size_t kNear = 3;
    TrackedVector<Edge> edges = list_edges();
    const std::size_t between = plan_.blocks() - 1 - steps_ - other.steps_;
    if (between > kNear || (between != 0 && work() < (other.groups_.size() << 2 * between))) {
      return edges;
    }
    const TrackedVector<Word> keys = other.keys_after(between);
    std::erase_if(edges, [&](const Edge& edge) {
      return !std::binary_search(keys.begin(), keys.end(), edge.key);
    });
    return edges;
  }

  /// Calls `visit(edge, worker)` with the first edge to each group, whose stacks are then in that
  /// worker's merger.
  template <class Visit>
  void for_each_next_group(const TrackedVector<Edge>& edges, const Visit& visit) {
    share_out(edges.size(), [&](std::size_t first, std::size_t worker) {
      constexpr std::size_t kWordsBetweenChecks = 1 << 14;
      if (first != 0 && edges[first - 1].key == edges[first].key) return;
      mergers_[worker].clear();
      for (std::size_t edge = first; edge < edges.size() && edges[edge].key == edges[first].key;
           ++edge) {
        const Records from = groups_[edges[edge].from].records;
        if (from.size() > kWordsBetweenChecks) tracker_.check();
        mergers_[worker].add_successors(rule(), from, edges[edge].column);
      }
      mergers_[worker].merge_equal_stacks();
      visit(first, worker);
    });
  }

  const Plan& plan_;
  const ColumnSums& sums_;
  Side side_;
  Pruning pruning_;
  search::BudgetTracker& tracker_;
  std::size_t steps_ = 0;
  std::unique_ptr<search::BumpAllocator> memory_;
  /// In the order of their keys, and none empty.
  TrackedVector<Group> groups_;
  /// These two are found when they are first needed, which is before any thread starts.
  std::optional<EitherStep> rule_;
  std::size_t work_ = 0;
  std::size_t last_work_ = 100;
  std::vector<GroupMerger> mergers_;
};

}  // namespace

std::optional<BigInt> count_in_groups(const Plan& plan, const ColumnSums& sums, Pruning pruning,
                                      search::BudgetTracker& tracker) {
  for (std::size_t block = 0; block < plan.blocks(); ++block) {
    if (plan.bits_while_landing(block) >= 128) return std::nullopt;
  }
  GroupedFront early(plan, sums, Side::kStart, pruning, tracker);
  GroupedFront late(plan, sums, Side::kGoal, pruning, tracker);
  try {
    for (std::size_t done = 0; !early.is_empty() && !late.is_empty(); ++done) {
      tracker.set_depth(done);
      tracker.set_known(formatted("{} of the {} blocks had been placed", done, plan.blocks()),
                        done);
      const bool forward =
          !pruning.backward || (pruning.forward && early.reluctance() <= late.reluctance());
      if (done + 1 == plan.blocks()) return forward ? early.join(late) : late.join(early);
      forward ? early.advance(late) : late.advance(early);
    }
  } catch (const CountOverflow&) {
    return std::nullopt;
  }
  return BigInt(0);
}

}  // namespace settle::drop
