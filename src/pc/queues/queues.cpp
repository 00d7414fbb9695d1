// Expands the syntax tree of a pattern into the trie of its queues.
//
// The cursors of a pattern form a nondeterministic automaton, since several branches may begin
// alike, and the subset construction makes it deterministic: a node of the trie is the set of
// cursors that some start of a queue leads to. Each queue then has exactly one path, however many
// branches give it, so counting paths counts distinct queues. What may follow a start depends only
// on its cursors, so each set is expanded once and memoised.
//
// Every cursor can go on to the end of its branch. Cutting the queues is therefore just stopping
// at that depth, and no path is a dead end.
#include "pc/queues/queues.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "base/word.hpp"
#include "pc/queues/pattern_cursor.hpp"
#include "settle/error.hpp"

namespace settle::pc {

class Queues::Builder {
 public:
  Builder(Queues& queues, const Pattern& pattern, search::BudgetTracker& tracker)
      : queues_(queues), pattern_(pattern), tracker_(tracker) {}

  void build() {
    Cursors start;
    for (std::size_t branch = 0; branch < pattern_.branches.size(); ++branch) {
      start.emplace_back(pattern_, branch);
    }

    const Node root = node_for(std::move(start), 0);
    assert(root.id == queues_.root());
    queues_.size_ = root.count;
  }

 private:
  /// At most one for each branch, in the order of the branches, so equal sets are equal vectors.
  using Cursors = std::vector<PatternCursor>;

  struct Node {
    std::uint32_t id;
    /// The number of paths from it to the end.
    std::uint64_t count;
  };

  /// Estimates for the budget: the work of making a node, and the size of its entry in the memo.
  static constexpr std::size_t kWorkPerNode = 64;
  static constexpr std::size_t kBytesPerNode = 128;

  Cursors after(const Cursors& cursors, std::size_t piece) const {
    Cursors next;
    for (const PatternCursor& cursor : cursors) {
      if (cursor.allows(piece)) next.push_back(cursor.after(pattern_, piece));
    }
    return next;
  }

  /// The node for the cursors that a start of `depth` pieces leads to. A cursor tells how many
  /// pieces came before it, so the depth need not be part of the memo's key.
  Node node_for(Cursors cursors, std::size_t depth) {
    // All queues end in one node, which has no cursors.
    const bool is_end = depth == queues_.length_;
    if (is_end) cursors.clear();

    const auto known = nodes_.find(cursors);
    if (known != nodes_.end()) return known->second;
    tracker_.tick(kWorkPerNode);

    std::vector<Branch> edges;
    std::uint64_t count = is_end ? 1 : 0;
    bits::for_each_one(&pattern_.pieces, 1, [&](std::size_t piece) {
      Cursors next = after(cursors, piece);
      if (next.empty()) return;

      const Node child = node_for(std::move(next), depth + 1);
      edges.push_back({.piece = static_cast<std::uint32_t>(piece),
                       .node = child.id,
                       .offset = count,
                       .count = child.count});
      count += child.count;
      if (count > kMaxQueues) {
        throw InputError("the pattern is past the limit of 4,294,967,296 queues");
      }
    });
    assert(count != 0);

    return add_node(std::move(cursors), edges, count);
  }

  Node add_node(Cursors&& cursors, const std::vector<Branch>& edges, std::uint64_t count) {
    // The edges count twice, since their vector grows by doubling.
    tracker_.charge(kBytesPerNode + sizeof(PatternCursor) * cursors.size() +
                    2 * sizeof(Branch) * edges.size());

    const Node node{.id = queues_.node_count(), .count = count};
    queues_.branches_.insert(queues_.branches_.end(), edges.begin(), edges.end());
    queues_.first_branch_.push_back(queues_.branches_.size());
    nodes_.emplace(std::move(cursors), node);
    return node;
  }

  Queues& queues_;
  const Pattern& pattern_;
  search::BudgetTracker& tracker_;
  std::map<Cursors, Node> nodes_;
};

Queues::Queues(const Pattern& pattern, std::size_t length, search::BudgetTracker& tracker)
    : length_(std::min(length, pattern.length)) {
  assert(!pattern.branches.empty());
  Builder(*this, pattern, tracker).build();
}

Queue Queues::at(std::uint64_t number) const {
  assert(number < size_);
  Queue queue;
  std::uint32_t node = root();
  while (queue.size() < length_) {
    // Here `number` counts among the queues through `node`, and one edge's range holds it.
    const Branch* edge = branches(node).data();
    while (number >= edge->offset + edge->count) ++edge;

    queue.push_back(static_cast<std::uint8_t>(edge->piece));
    number -= edge->offset;
    node = edge->node;
  }
  return queue;
}

}  // namespace settle::pc
