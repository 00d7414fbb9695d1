#include "tilt/solve/shortest_path.hpp"

#include <algorithm>
#include <atomic>

#include "base/quote.hpp"
#include "search/expander.hpp"
#include "tilt/solve/shortest_ways.hpp"

namespace settle::tilt {
namespace {

/// The first word of a state's value: how it was first reached. Any further words count the
/// shortest ways to it.
class Arrival {
 public:
  explicit Arrival(Word word) : word_(word) {}
  Arrival(search::StateId parent, Axis axis, bool to_first, bool sank)
      : word_(parent.packed() << 3 | Word{axis} << 2 | static_cast<Word>(to_first) << 1 |
              static_cast<Word>(sank)) {}

  Word word() const { return word_; }
  search::StateId parent() const { return search::StateId::unpacked(word_ >> 3); }
  Axis axis() const { return static_cast<Axis>(word_ >> 2 & 1); }
  Press press() const { return press_along(axis(), (word_ & 2) != 0); }

  /// If no box sank, a press along the same axis gives what it would have given one step earlier.
  bool leaves_open(Axis next) const { return next != axis() || (word_ & 1) != 0; }

 private:
  Word word_;
};

class Search {
 public:
  Search(const Layout& layout, const Kinds& start, const std::optional<Kinds>& target,
         std::size_t count_words, search::BudgetTracker& tracker)
      : layout_(layout),
        tracker_(tracker),
        spaces_(tracker.pool().size()),
        key_words_(space(0).key_words()),
        count_words_(count_words),
        sinking_(!target),
        matches_(target && std::count(target->begin(), target->end(), kAnyKind) != 0
                     ? space(0).matcher(*target)
                     : nullptr),
        goal_(target && !matches_ ? space(0).encode(*target) : std::vector<Word>(key_words_)),
        seen_(tracker, {key_words_, 1 + count_words}, search::StateSet::kFewestForShards) {
    Word* value = seen_.insert(space(0).encode(start).data()).record + key_words_;
    std::fill_n(value, 1 + count_words, 0);
    value[0] = Arrival({}, kHorizontal, false, true).word();
    if (count_words != 0) value[1] = 1;
  }

  /// Whether the result is void because the counts need more words.
  bool overflowed() const { return overflowed_; }

  std::optional<ShortestPath> run() {
    constexpr std::size_t kTaskWords = 8192;
    search::Expander expander(tracker_, kTaskWords);
    search::Watermark begin{};
    for (std::size_t depth = 0; begin != search::watermark_of(seen_) && !overflowed_; ++depth) {
      tracker_.set_depth(depth + 1);
      tracker_.set_known("no solution within " + counted(depth, "press"), depth);
      const search::Frontier layer{seen_, begin};
      layer_ends_.push_back(layer.end);
      expander.insert_successors(
          layer, seen_,
          [this](auto states, search::Outbox& outbox, std::size_t worker) {
            expand(states, outbox, space(worker));
          },
          [&](std::size_t shard, const search::StateTable::Entry& entry, const Word* value) {
            if (count_words_ == 0 || entry.index < layer.end[shard]) return;
            if (bits::add_words(entry.record + key_words_ + 1, value + 1, count_words_)) {
              overflowed_ = true;
            }
          },
          [&] { return count_words_ == 0 && seen_.find(goal_.data()) != nullptr; });
      if (const Word* goal = seen_.find(goal_.data())) return path_to(goal, depth + 1);
      begin = layer.end;
    }
    return std::nullopt;
  }

  /// After a run that has found a path.
  bool list_paths(const std::function<bool(const std::vector<Press>&)>& visit) {
    ShortestWays ways(
        space(0), goal_,
        [this](const Word* key, Fate fate) { return filed_under(key, fate, space(0)); }, tracker_);
    for (std::size_t depth = layer_ends_.size() - 1; depth-- > 0;) {
      ways.add_earlier_layer({seen_, layer_ends_[depth], layer_ends_[depth + 1]});
    }
    ways.list(visit);
    return true;
  }

 private:
  /// Where a goal has many states, they are all filed under one key, the empty board's. Null for a
  /// state that is lost.
  const Word* filed_under(const Word* key, Fate fate, const StateSpace& own_space) const {
    if (fate == Fate::kLost) return nullptr;
    if (!matches_) {
      return sinking_ && fate == Fate::kSomeSank && !own_space.has_odd_kind(key) ? goal_.data()
                                                                                 : key;
    }
    if (matches_(key)) return goal_.data();
    return bits::same_words(key, goal_.data(), key_words_) ? nullptr : key;
  }

  StateSpace& space(std::size_t worker) {
    if (!spaces_[worker]) spaces_[worker] = make_space(layout_, tracker_);
    return *spaces_[worker];
  }

  void expand(std::span<const search::State> states, search::Outbox& outbox,
              StateSpace& own_space) const {
    std::vector<const Word*> keys(states.size());
    std::vector<search::StateId> ids(states.size());
    for (const Axis axis : kAxes) {
      std::size_t count = 0;
      for (const search::State& state : states) {
        keys[count] = state.record;
        ids[count] = state.id;
        count += Arrival(state.record[key_words_]).leaves_open(axis) ? 1 : 0;
      }
      own_space.press_both_ways(
          axis, std::span(keys).first(count),
          [&](std::size_t i, bool to_first, const Word* key, Fate fate) {
            const Word* filed = filed_under(key, fate, own_space);
            if (filed == nullptr) return;
            Word* value = outbox.add(filed);
            value[0] = Arrival(ids[i], axis, to_first, fate == Fate::kSomeSank).word();
            bits::copy_words(value + 1, keys[i] + key_words_ + 1, count_words_);
          });
    }
  }

  ShortestPath path_to(const Word* record, std::size_t length) const {
    ShortestPath path{std::vector<Press>(length), std::nullopt};
    if (count_words_ != 0) path.count = BigInt::from_words({record + key_words_ + 1, count_words_});
    while (length-- > 0) {
      const Arrival arrival(record[key_words_]);
      path.presses[length] = arrival.press();
      record = seen_.record(arrival.parent());
    }
    return path;
  }

  const Layout& layout_;
  search::BudgetTracker& tracker_;
  std::vector<std::unique_ptr<StateSpace>> spaces_;
  std::size_t key_words_;
  std::size_t count_words_;
  bool sinking_;
  std::function<bool(const Word*)> matches_;
  std::vector<Word> goal_;
  std::vector<search::Watermark> layer_ends_{{}};
  search::StateSet seen_;
  std::atomic<bool> overflowed_ = false;
};

}  // namespace

std::optional<ShortestPath> find_shortest_path(const Layout& layout, const Kinds& start,
                                               const std::optional<Kinds>& target, bool count,
                                               search::BudgetTracker& tracker) {
  for (std::size_t count_words = count ? 1 : 0;; count_words *= 2) {
    Search search(layout, start, target, count_words, tracker);
    std::optional<ShortestPath> path = search.run();
    if (!search.overflowed()) return path;
  }
}

bool list_shortest_paths(const Layout& layout, const Kinds& start,
                         const std::optional<Kinds>& target,
                         const std::function<bool(const std::vector<Press>&)>& visit,
                         search::BudgetTracker& tracker) {
  Search search(layout, start, target, 0, tracker);
  return search.run() && search.list_paths(visit);
}

}  // namespace settle::tilt
