#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "search/state_table.hpp"

namespace settle::tilt {

/// 0 is the node, on every level of a diagram, from which nothing wins.
using Node = std::uint32_t;

/// Of two ends, where 0 is no win.
inline Node fewer_presses(Node one, Node other) {
  return one == 0 || other == 0 ? one + other : std::min(one, other);
}

/// One level of a decision diagram. Nodes with the same children are one node.
class NodeTable {
 public:
  NodeTable(std::size_t arity, search::BudgetTracker& tracker)
      : arity_(arity),
        key_((arity + 1) / 2),
        memory_(std::make_unique<search::BumpAllocator>(tracker)),
        nodes_(std::make_unique<search::StateTable>(*memory_, search::RecordShape{key_.size()})) {
    nodes_->insert(key_.data());
  }

  std::size_t arity() const { return arity_; }
  std::size_t size() const { return nodes_->size(); }
  Node child(Node node, std::size_t index) const {
    return static_cast<Node>(nodes_->record(node)[index / 2] >> index % 2 * 32);
  }

  /// The node whose children are `child_at(0)` and so on.
  template <class ChildAt>
  Node add(const ChildAt& child_at) {
    for (std::size_t i = 0; i < arity_; ++i) {
      key_[i / 2] = i % 2 == 0 ? child_at(i) : key_[i / 2] | bits::Word{child_at(i)} << 32;
    }
    const search::StateTable::Entry entry = nodes_->insert(key_.data());
    if (entry.is_new && entry.index % 65536 == 0) memory_->tracker().check();
    return static_cast<Node>(entry.index);
  }

 private:
  std::size_t arity_;
  std::vector<bits::Word> key_;
  std::unique_ptr<search::BumpAllocator> memory_;
  std::unique_ptr<search::StateTable> nodes_;
};

/// A multi-valued decision diagram that reads the count of each segment, and ends on a number of
/// presses.
struct CountDiagram {
  /// The segment that each level reads.
  std::vector<std::size_t> segments;
  std::vector<NodeTable> levels;
  Node root = 0;
};

}  // namespace settle::tilt
