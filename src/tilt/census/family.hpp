// The family of positions that a census counts: its layouts of walls and holes, and its boxes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/word.hpp"
#include "settle/census.hpp"

namespace settle::tilt {

using bits::Word;

/// Walls and holes, with a bit for each cell, row by row.
struct LayoutBits {
  Word walls = 0;
  Word holes = 0;
};

/// Boxes, in the same form. All that matters of a box's colour is whether it is one to sink.
struct BoxBits {
  Word sinking = 0;
  Word kept = 0;
};

/// Turning or mirroring a layout does not change its counts. So of each set of layouts that are
/// alike, only one is solved, and it is weighted by the size of the set.
struct WeightedLayout {
  LayoutBits layout;
  /// 0 if another layout stands for this one.
  std::size_t weight = 0;
};

/// Work folders store the description and the layouts' numbers, and `Extent::work` decides their
/// number of parts. So none of these three may ever change.
class CensusFamily {
 public:
  static constexpr std::size_t kMostCells = 64;
  static constexpr std::size_t kMostBoxes = 16;

  /// Estimates of how large the family is.
  struct Extent {
    double positions = 0;
    /// The cost of solving it, where one position that is not spared by symmetry costs about 1.
    double work = 0;
    /// The most states that one layout keeps in memory.
    double most_states = 0;
  };

  /// Throws InputError.
  explicit CensusFamily(const CensusOptions& options);

  Size size() const { return size_; }
  /// How many boxes to sink a position has in all, and how many others.
  Range sinking() const;
  Range kept() const;
  /// One line of text, which is the same for equal families however they were asked for.
  const std::string& description() const { return description_; }
  const Extent& extent() const { return extent_; }

  /// The layouts are numbered from 0 up to this.
  std::uint64_t layouts() const { return layouts_; }
  WeightedLayout layout(std::uint64_t number) const;

  /// In how many ways the colours can be given to so many boxes to sink and so many to keep, once
  /// they stand on the board.
  BigInt ways_to_colour(std::size_t sinking, std::size_t kept) const;
  /// A position as text, with '/' between its rows. Its boxes are coloured in one of those ways.
  std::string spell(LayoutBits layout, BoxBits boxes) const;

 private:
  /// The layouts that have the hole in one cell and one number of walls. They are numbered in a
  /// run.
  struct Block {
    std::size_t hole;
    /// How many of the family's cells for the hole this one stands for.
    std::size_t hole_weight;
    std::size_t walls;
    std::uint64_t first_number;
  };

  std::size_t cells() const { return size_.rows * size_.columns; }
  std::string set_boxes(const CensusOptions& options);
  void set_only_layout(const Board& board);
  void set_all_layouts(const AllLayouts& all);
  void add_to_extent(double layouts, double share_solved, std::size_t obstacles);
  std::size_t weight_of(Word walls, const Block& block) const;

  Size size_;
  /// The ranges of the colours to sink and of the others, each sorted by colour.
  std::vector<BoxRange> sinking_ranges_;
  std::vector<BoxRange> kept_ranges_;
  /// If the family has one given layout, it has no symmetries or blocks.
  std::optional<LayoutBits> only_layout_;
  std::vector<std::vector<std::size_t>> symmetries_;
  std::vector<Block> blocks_;
  std::uint64_t layouts_ = 0;
  std::string description_;
  Extent extent_;
};

}  // namespace settle::tilt
