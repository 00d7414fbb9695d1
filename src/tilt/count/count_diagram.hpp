// A multi-valued decision diagram over segment counts. It gives the fewest presses for all the
// counts along one axis at once, without listing them.
//
// Each level reads the count of one segment, and a node has a child for each value of that count.
// Under the last level, a child is a number of presses. Here two segments of one cell each win in 3
// presses if exactly one of them holds a box:
//
//   level 0                  root
//                         0 /    \ 1
//   level 1               A        B
//                      0 / \ 1  0 / \ 1
//   presses           none   3   3   none
//
// Nodes with the same children are stored once. So two prefixes share a node exactly if no counts
// that follow can tell them apart, which is what keeps the diagram small.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "search/state_table.hpp"
#include "tilt/press/segments.hpp"

namespace settle::tilt {

/// The number of a node within its level. Under the last level it is a number of presses.
using Node = std::uint32_t;

/// On every level, the node from which nothing wins. All its children are kNoWin too.
inline constexpr Node kNoWin = 0;

/// What a diagram ends on. For a total alone every win can end on 1, so that more nodes merge.
enum class Detail { kTotalOnly, kByPresses };

/// The better of two numbers of presses, either of which may be kNoWin.
inline Node fewer_presses(Node one, Node other) {
  if (one == kNoWin) return other;
  if (other == kNoWin) return one;
  return std::min(one, other);
}

/// Two nodes that fit in one word, to serve as a key.
struct NodePair {
  Node first = kNoWin;
  Node second = kNoWin;

  bits::Word packed() const { return bits::Word{first} << 32 | second; }
  static NodePair unpacked(bits::Word word) {
    return {.first = static_cast<Node>(word >> 32), .second = static_cast<Node>(word)};
  }
};

/// One level of a diagram. It interns its nodes: those with the same children get the same number.
class NodeTable {
 public:
  /// Each node has `arity` children.
  NodeTable(std::size_t arity, search::BudgetTracker& tracker)
      : arity_(arity),
        key_((arity + 1) / 2),
        memory_(std::make_unique<search::BumpAllocator>(tracker)),
        nodes_(std::make_unique<search::StateTable>(
            *memory_, search::RecordShape{.key_words = key_.size()})) {
    // The key is still all zeros, so this makes kNoWin.
    nodes_->insert(key_.data());
  }

  std::size_t arity() const { return arity_; }
  std::size_t size() const { return nodes_->size(); }
  Node child(Node node, std::size_t index) const {
    assert(node < size() && index < arity_);
    return static_cast<Node>(nodes_->record(node)[index / 2] >> (index % 2 * 32));
  }

  /// Finds or adds the node whose children are `child_at(0)`, `child_at(1)` and so on.
  template <class ChildAt>
  Node add(const ChildAt& child_at) {
    constexpr std::size_t kNodesBetweenChecks = 1 << 16;
    for (std::size_t i = 0; i < arity_; ++i) {
      const bits::Word child = child_at(i);
      key_[i / 2] = i % 2 == 0 ? child : key_[i / 2] | child << 32;
    }

    const search::StateTable::Entry entry = nodes_->insert(key_.data());
    if (entry.is_new && entry.index % kNodesBetweenChecks == 0) memory_->tracker().check();
    return static_cast<Node>(entry.index);
  }

 private:
  std::size_t arity_;
  /// Room for one key, which is a node's children, two to a word and the low half first.
  std::vector<bits::Word> key_;
  std::unique_ptr<search::BumpAllocator> memory_;
  std::unique_ptr<search::StateTable> nodes_;
};

struct CountDiagram {
  /// The segment that each level reads.
  std::vector<std::size_t> segments;
  std::vector<NodeTable> levels;
  Node root = kNoWin;
};

/// A diagram whose equal nodes are not yet merged. Each level lists the children of its node 1,
/// then those of node 2, and so on. The first level has only the root.
using Layers = std::vector<search::TrackedVector<Node>>;

/// Merges the equal nodes of `layers`, whose levels read the segments in `order`. `ends` has the
/// presses for each node under the last layer, starting with kNoWin.
CountDiagram reduced(const Layers& layers, search::TrackedVector<Node> ends,
                     const Segments& segments, std::span<const std::size_t> order);

}  // namespace settle::tilt
