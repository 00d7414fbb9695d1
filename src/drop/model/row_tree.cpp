#include "drop/model/row_tree.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "base/word.hpp"

namespace settle::drop {

RowTree::Position RowTree::locate(std::size_t index) const {
  std::size_t node = 1;
  while (node < first_leaf_node()) {
    node *= 2;
    if (index >= nodes_[node].rows) index -= nodes_[node++].rows;
  }
  return {node - first_leaf_node(), index};
}

void RowTree::summarise(std::size_t leaf, std::size_t rows) {
  std::size_t node = first_leaf_node() + leaf;
  nodes_[node] = {rows, 0};
  for (const Row row : leaves_[leaf]) nodes_[node].cells |= row;
  for (node /= 2; node != 0; node /= 2) {
    nodes_[node] = {nodes_[2 * node].rows + nodes_[2 * node + 1].rows,
                    nodes_[2 * node].cells | nodes_[2 * node + 1].cells};
  }
}

Row RowTree::get(std::size_t index) const {
  const Position at = locate(index);
  return leaves_[at.leaf][at.offset];
}

void RowTree::set(std::size_t index, Row row) {
  const Position at = locate(index);
  leaves_[at.leaf][at.offset] = row;
  summarise(at.leaf, nodes_[first_leaf_node() + at.leaf].rows);
}

void RowTree::erase(std::size_t index) {
  const Position at = locate(index);
  auto& leaf = leaves_[at.leaf];
  std::copy(leaf.begin() + at.offset + 1, leaf.end(), leaf.begin() + at.offset);
  leaf.back() = 0;
  --size_;
  summarise(at.leaf, nodes_[first_leaf_node() + at.leaf].rows - 1);
}

void RowTree::append(std::span<const Row, kLeafRows> rows) {
  if (leaves_.size() == first_leaf_node()) repack();
  std::copy(rows.begin(), rows.end(), leaves_.emplace_back().begin());
  size_ += kLeafRows;
  summarise(leaves_.size() - 1, kLeafRows);
}

/// Closes the gaps that erased rows have left, and makes room for at least as many leaves again.
void RowTree::repack() {
  std::size_t packed = 0;
  for (std::size_t leaf = 0; leaf < leaves_.size(); ++leaf) {
    for (std::size_t offset = 0; offset < nodes_[first_leaf_node() + leaf].rows;
         ++offset, ++packed) {
      const Row row = std::exchange(leaves_[leaf][offset], 0);
      leaves_[packed / kLeafRows][packed % kLeafRows] = row;
    }
  }
  leaves_.resize(bits::divide_up(size_, kLeafRows));
  nodes_.assign(2 * std::bit_ceil(2 * leaves_.size()), {});
  for (std::size_t leaf = 0; leaf < leaves_.size(); ++leaf) {
    summarise(leaf, std::min(kLeafRows, size_ - leaf * kLeafRows));
  }
}

std::size_t RowTree::height_of(std::size_t column) const {
  if (size_ == 0 || !bits::test_bit(&nodes_[1].cells, column)) return 0;
  std::size_t node = 1;
  std::size_t rows_below = 0;
  while (node < first_leaf_node()) {
    node *= 2;
    if (bits::test_bit(&nodes_[node + 1].cells, column)) rows_below += nodes_[node++].rows;
  }
  const auto& leaf = leaves_[node - first_leaf_node()];
  std::size_t offset = nodes_[node].rows;
  while (!bits::test_bit(&leaf[offset - 1], column)) --offset;
  return rows_below + offset;
}

}  // namespace settle::drop
