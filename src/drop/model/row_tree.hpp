#pragma once

#include <array>
#include <cstddef>
#include <deque>
#include <span>
#include <vector>

#include "settle/drop.hpp"

namespace settle::drop {

/// The lower rows of a tall stack. A block can fall down a shaft to any of them, and a clear can
/// uncover a column that is empty to the floor, so both take logarithmic time here instead of a
/// walk over the stack.
class RowTree {
 public:
  static constexpr std::size_t kLeafRows = 64;

  std::size_t size() const { return size_; }
  Row get(std::size_t index) const;
  void set(std::size_t index, Row row);
  void erase(std::size_t index);
  void append(std::span<const Row, kLeafRows> rows);
  /// One more than the index of the highest row with a cell in `column`, or 0 if there is none.
  std::size_t height_of(std::size_t column) const;

 private:
  struct Summary {
    std::size_t rows = 0;
    /// The union of the rows.
    Row cells = 0;
  };
  struct Position {
    std::size_t leaf;
    std::size_t offset;
  };

  std::size_t first_leaf_node() const { return nodes_.size() / 2; }
  Position locate(std::size_t index) const;
  void summarise(std::size_t leaf, std::size_t rows);
  void repack();

  std::size_t size_ = 0;
  /// Rows past a leaf's count are 0.
  std::deque<std::array<Row, kLeafRows>> leaves_;
  /// A complete binary tree over the leaves, with the root at 1.
  std::vector<Summary> nodes_;
};

}  // namespace settle::drop
