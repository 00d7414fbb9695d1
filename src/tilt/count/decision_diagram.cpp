#include "tilt/count/decision_diagram.hpp"

#include <algorithm>
#include <utility>

namespace settle::tilt {
namespace {

using bits::Word;
/// Records of a key and then a node.
using Partials = search::TrackedVector<Word>;

int compare(const Word* left, const Word* right, std::size_t words) {
  for (std::size_t i = 0; i < words; ++i) {
    if (left[i] != right[i]) return left[i] < right[i] ? -1 : 1;
  }
  return 0;
}

Partials whole_counts(const search::StateSet& set, bool by_presses) {
  const std::size_t words = set.shape().key_words;
  search::TrackedVector<const Word*> records(set.tracker());
  records.reserve(set.size());
  set.for_each([&](const Word* record) { records.push_back(record); });
  std::sort(records.begin(), records.end(), [words](const Word* left, const Word* right) {
    return compare(left, right, words) < 0;
  });
  Partials partials(set.tracker());
  partials.reserve(records.size() * (words + 1));
  for (const Word* record : records) {
    partials.insert(partials.end(), record, record + words);
    partials.push_back(by_presses ? record[words] : 1);
  }
  return partials;
}

/// Walks the partial counts as they were before one cell, given that it was empty or that it held a
/// box.
class Cursor {
 public:
  Cursor(const Partials& partials, const SegmentCountsCodec& codec, std::size_t segment,
         std::size_t cells_before, bool with_box)
      : next_(partials.data()),
        end_(next_ + partials.size()),
        codec_(codec),
        segment_(segment),
        cells_before_(cells_before),
        with_box_(with_box),
        key_(codec.key_words()) {
    take();
  }

  bool done() const { return node_ == 0; }
  const Word* key() const { return key_.data(); }

  /// Returns the current node, and moves on.
  Word take() {
    const std::size_t words = key_.size();
    const auto is_possible = [&](std::size_t boxes) {
      return with_box_ ? boxes != 0 : boxes <= cells_before_;
    };
    while (next_ != end_ && !is_possible(codec_.get(next_, segment_))) next_ += words + 1;
    if (next_ == end_) return std::exchange(node_, 0);
    bits::copy_words(key_.data(), next_, words);
    if (with_box_) codec_.remove_box(key_.data(), segment_);
    next_ += words + 1;
    return std::exchange(node_, next_[-1]);
  }

 private:
  const Word* next_;
  const Word* end_;
  const SegmentCountsCodec& codec_;
  std::size_t segment_;
  std::size_t cells_before_;
  bool with_box_;
  std::vector<Word> key_;
  Word node_ = 0;
};

/// For each node of a level: what it has become if a cell is empty, and if it holds a box.
using Branches = search::TrackedVector<std::array<Node, 2>>;

/// After a segment's last cell, its nodes give way to their children.
Branches without_a_cell(NodeTable& level, search::BudgetTracker& tracker) {
  NodeTable shorter(level.arity() - 1, tracker);
  Branches branches(level.size(), tracker);
  for (Node node = 0; node < level.size(); ++node) {
    for (std::size_t box = 0; box < 2; ++box) {
      branches[node][box] =
          shorter.arity() == 1
              ? level.child(node, box)
              : shorter.add([&](std::size_t count) { return level.child(node, count + box); });
    }
  }
  level = std::move(shorter);
  return branches;
}

Branches above(NodeTable& level, const Branches& below) {
  search::BudgetTracker& tracker = below.get_allocator().tracker();
  NodeTable both(level.arity(), tracker);
  Branches branches(level.size(), tracker);
  for (Node node = 0; node < level.size(); ++node) {
    for (std::size_t box = 0; box < 2; ++box) {
      branches[node][box] =
          both.add([&](std::size_t count) { return below[level.child(node, count)][box]; });
    }
  }
  level = std::move(both);
  return branches;
}

}  // namespace

/// Built from the last cell to the first. Each level has a sorted list of the segment counts, over
/// the cells before it, from which a start can still win, each with its node. Taking a box out of
/// one segment keeps the keys in order, so the next list is a merge of two passes over this one.
DecisionDiagram::DecisionDiagram(const BackwardSearch& found, Axis axis,
                                 std::span<const std::size_t> order, bool by_presses,
                                 search::BudgetTracker& tracker)
    : levels_(order.size(), search::TrackedVector<std::array<Node, 2>>(tracker)) {
  const Segments& segments = found.segments(axis);
  const SegmentCountsCodec& codec = found.codec(axis);
  const std::size_t words = codec.key_words();
  const auto segment_by_cell = segments.index_by_cell();
  Partials partials = whole_counts(found.along(axis), by_presses);
  Partials earlier(tracker);
  for (std::size_t level = order.size(); level-- > 0;) {
    tracker.check();
    const std::size_t segment = segment_by_cell[order[level]];
    const std::size_t cells_before = (order[level] - segments.list[segment].first) / segments.step;
    Cursor empty(partials, codec, segment, cells_before, false);
    Cursor filled(partials, codec, segment, cells_before, true);
    search::BumpAllocator memory(tracker);
    search::StateTable nodes(memory, {1, 0});
    levels_[level].push_back({0, 0});
    earlier.clear();
    earlier.resize(2 * partials.size());
    Word* out = earlier.data();
    for (; !empty.done() || !filled.done(); out += words + 1) {
      const int first = empty.done() || filled.done() ? (empty.done() ? 1 : -1)
                                                      : compare(empty.key(), filled.key(), words);
      bits::copy_words(out, first <= 0 ? empty.key() : filled.key(), words);
      const std::array branches{static_cast<Node>(first <= 0 ? empty.take() : 0),
                                static_cast<Node>(first >= 0 ? filled.take() : 0)};
      const Word pair = Word{branches[0]} << 32 | branches[1];
      const search::StateTable::Entry node = nodes.insert(&pair);
      if (node.is_new) levels_[level].push_back(branches);
      out[words] = node.index + 1;
    }
    earlier.resize(static_cast<std::size_t>(out - earlier.data()));
    std::swap(partials, earlier);
  }
  root_ = partials.empty() ? 0 : static_cast<Node>(partials[words]);
}

/// Built from the first cell to the last. A node is a diagram over the counts that are still to
/// come. Reading a cell takes the last child from each node of its segment if it is empty, and the
/// first if it holds a box.
DecisionDiagram::DecisionDiagram(CountDiagram counts, const Segments& segments,
                                 std::span<const std::size_t> order, search::BudgetTracker& tracker)
    : root_(counts.root) {
  const auto segment_by_cell = segments.index_by_cell();
  std::size_t top = 0;
  for (const std::size_t cell : order) {
    tracker.check();
    const auto own = static_cast<std::size_t>(
        std::find(counts.segments.begin(), counts.segments.end(), segment_by_cell[cell]) -
        counts.segments.begin());
    Branches branches = without_a_cell(counts.levels[own], tracker);
    for (std::size_t level = own; level-- > top;) branches = above(counts.levels[level], branches);
    if (counts.levels[own].arity() == 1) ++top;
    levels_.push_back(std::move(branches));
  }
}

}  // namespace settle::tilt
