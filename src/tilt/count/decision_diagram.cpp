// The two ways to build a DecisionDiagram: from a list of counts, and from a diagram of counts.
#include "tilt/count/decision_diagram.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace settle::tilt {
namespace {

using bits::Word;
using Branches = search::TrackedVector<Branch>;

/// The segment counts, over the cells before some level, from which a start can still win. Each
/// record is a key and then the node that those counts lead to. The records are sorted by key.
using PartialCounts = search::TrackedVector<Word>;

/// Negative, zero or positive, as for memcmp.
int compare_keys(const Word* left, const Word* right, std::size_t words) {
  for (std::size_t i = 0; i < words; ++i) {
    if (left[i] != right[i]) return left[i] < right[i] ? -1 : 1;
  }
  return 0;
}

/// The partial counts after the last cell, which are the winning counts with their presses.
PartialCounts whole_counts(const search::StateSet& set, Detail detail) {
  const std::size_t words = set.shape().key_words;
  search::TrackedVector<const Word*> records(set.tracker());
  records.reserve(set.size());
  set.for_each([&](const Word* record) { records.push_back(record); });
  std::sort(records.begin(), records.end(), [words](const Word* left, const Word* right) {
    return compare_keys(left, right, words) < 0;
  });

  PartialCounts partials(set.tracker());
  partials.reserve(records.size() * (words + 1));
  for (const Word* record : records) {
    partials.insert(partials.end(), record, record + words);
    partials.push_back(detail == Detail::kByPresses ? record[words] : 1);
  }
  return partials;
}

/// Where a cell lies along the axis of a diagram.
struct CellInSegment {
  std::size_t segment;
  std::size_t cells_before;
};

/// Walks the partial counts after a cell, and gives them as they were before it, supposing that it
/// was empty or that it held a box. Counts that do not allow that are skipped. Taking a box out of
/// the same segment of every key keeps the keys sorted.
class Cursor {
 public:
  Cursor(const PartialCounts& partials, const SegmentCountsCodec& codec, CellInSegment cell,
         bool holds_box)
      : next_(partials.data()),
        end_(next_ + partials.size()),
        codec_(codec),
        cell_(cell),
        holds_box_(holds_box),
        key_(codec.key_words()) {
    advance();
  }

  bool done() const { return node_ == kNoWin; }
  /// The counts before the cell, and the node after it.
  const Word* key() const { return key_.data(); }
  Node node() const { return static_cast<Node>(node_); }

  void advance() {
    const std::size_t words = key_.size();
    while (next_ != end_ && !is_possible(codec_.get(next_, cell_.segment))) next_ += words + 1;
    if (next_ == end_) {
      node_ = kNoWin;
      return;
    }

    bits::copy_words(key_.data(), next_, words);
    if (holds_box_) codec_.remove_box(key_.data(), cell_.segment);
    node_ = next_[words];
    next_ += words + 1;
  }

 private:
  /// Whether the segment can have so many boxes up to and including this cell.
  bool is_possible(std::size_t boxes) const {
    return holds_box_ ? boxes != 0 : boxes <= cell_.cells_before;
  }

  const Word* next_;
  const Word* end_;
  const SegmentCountsCodec& codec_;
  CellInSegment cell_;
  bool holds_box_;
  std::vector<Word> key_;
  Word node_ = kNoWin;
};

/// Compares the keys at two cursors. One that is done comes last.
int compare_cursors(const Cursor& left, const Cursor& right, std::size_t words) {
  if (left.done()) return 1;
  if (right.done()) return -1;
  return compare_keys(left.key(), right.key(), words);
}

/// Returns the level that reads `cell`, and replaces `before` with the partial counts before it.
/// Those are a merge of two sorted passes over the counts `after` it: one for an empty cell, and
/// one for a box. A key that both passes give has two children, and any other has one.
Branches step_back(const PartialCounts& after, const SegmentCountsCodec& codec, CellInSegment cell,
                   PartialCounts& before) {
  search::BudgetTracker& tracker = after.get_allocator().tracker();
  const std::size_t words = codec.key_words();
  Cursor if_empty(after, codec, cell, /*holds_box=*/false);
  Cursor if_box(after, codec, cell, /*holds_box=*/true);

  // The table interns the branches. It does not hold kNoWin, so its record n is node n + 1.
  search::BumpAllocator memory(tracker);
  search::StateTable nodes(memory, {.key_words = 1, .value_words = 0});
  Branches level(1, Branch{kNoWin, kNoWin}, tracker);

  before.clear();
  before.resize(2 * after.size());
  Word* record = before.data();
  while (!if_empty.done() || !if_box.done()) {
    const int comparison = compare_cursors(if_empty, if_box, words);
    bits::copy_words(record, comparison <= 0 ? if_empty.key() : if_box.key(), words);

    NodePair children;
    if (comparison <= 0) {
      children.first = if_empty.node();
      if_empty.advance();
    }
    if (comparison >= 0) {
      children.second = if_box.node();
      if_box.advance();
    }

    const Word key = children.packed();
    const search::StateTable::Entry entry = nodes.insert(&key);
    if (entry.is_new) level.push_back({children.first, children.second});
    record[words] = entry.index + 1;
    record += words + 1;
  }
  before.resize(static_cast<std::size_t>(record - before.data()));
  return level;
}

/// Reads one cell of the segment that `level` counts, so that the level counts only the cells that
/// are left. An empty cell takes the last child away from each node, and a box takes the first:
///
///   children for 0, 1 or 2 boxes to come     (a b c)
///   after an empty cell, and after a box     (a b)  (b c)
///
/// After the segment's last cell a node has only one child, and gives way to it. Returns what each
/// old node has become.
Branches read_cell(NodeTable& level, search::BudgetTracker& tracker) {
  NodeTable shorter(level.arity() - 1, tracker);
  const bool is_last_cell = shorter.arity() == 1;
  Branches branches(level.size(), tracker);
  for (Node node = 0; node < level.size(); ++node) {
    for (std::size_t boxes = 0; boxes < 2; ++boxes) {
      const auto child_at = [&](std::size_t count) { return level.child(node, count + boxes); };
      branches[node][boxes] = is_last_cell ? child_at(0) : shorter.add(child_at);
    }
  }
  level = std::move(shorter);
  return branches;
}

/// Carries the reading of a cell up by one level. `below` says what the children of this level's
/// nodes have become, and the result says the same of the nodes themselves.
Branches carry_up(NodeTable& level, const Branches& below) {
  search::BudgetTracker& tracker = below.get_allocator().tracker();
  NodeTable rebuilt(level.arity(), tracker);
  Branches branches(level.size(), tracker);
  for (Node node = 0; node < level.size(); ++node) {
    for (std::size_t boxes = 0; boxes < 2; ++boxes) {
      const auto child_at = [&](std::size_t count) {
        return below[level.child(node, count)][boxes];
      };
      branches[node][boxes] = rebuilt.add(child_at);
    }
  }
  level = std::move(rebuilt);
  return branches;
}

}  // namespace

/// This builds the levels from the last cell to the first. What a partial start can still do
/// depends only on its counts so far, so each level is made from a list of those.
DecisionDiagram::DecisionDiagram(const BackwardSearch& found, Axis axis,
                                 std::span<const std::size_t> order, Detail detail,
                                 search::BudgetTracker& tracker)
    : levels_(order.size(), Branches(tracker)) {
  const Segments& segments = found.segments(axis);
  const SegmentCountsCodec& codec = found.codec(axis);
  const auto segment_by_cell = segments.index_by_cell();

  PartialCounts partials = whole_counts(found.along(axis), detail);
  PartialCounts earlier(tracker);
  for (std::size_t left = order.size(); left > 0; --left) {
    tracker.check();
    const std::size_t cell = order[left - 1];
    const std::size_t segment = segment_by_cell[cell];
    const std::size_t cells_before = (cell - segments.list[segment].first) / segments.step;
    levels_[left - 1] =
        step_back(partials, codec, {.segment = segment, .cells_before = cells_before}, earlier);
    std::swap(partials, earlier);
  }

  // Before the first cell, the only possible counts are all zeros.
  assert(partials.size() <= codec.key_words() + 1);
  root_ = partials.empty() ? kNoWin : static_cast<Node>(partials.back());
}

/// This builds the levels from the first cell to the last. A node of the result is a node at the
/// top of `counts`, which is rewritten after each cell to count only the cells still to come.
DecisionDiagram::DecisionDiagram(CountDiagram counts, const Segments& segments,
                                 std::span<const std::size_t> order, search::BudgetTracker& tracker)
    : root_(counts.root) {
  const auto segment_by_cell = segments.index_by_cell();
  // The levels of `counts` above this one belong to segments that have been read to their end.
  std::size_t top = 0;
  for (const std::size_t cell : order) {
    tracker.check();
    const auto place =
        std::find(counts.segments.begin(), counts.segments.end(), segment_by_cell[cell]);
    const auto own_level = static_cast<std::size_t>(place - counts.segments.begin());

    Branches branches = read_cell(counts.levels[own_level], tracker);
    for (std::size_t level = own_level; level > top; --level) {
      branches = carry_up(counts.levels[level - 1], branches);
    }
    levels_.push_back(std::move(branches));

    const bool has_segment_ended = counts.levels[own_level].arity() == 1;
    if (has_segment_ended) {
      assert(own_level == top);
      ++top;
    }
  }
}

}  // namespace settle::tilt
