#pragma once

#include "base/word.hpp"
#include "settle/census.hpp"

namespace settle::tilt {

using bits::Word;

/// Walls and holes, with a bit for each cell, row by row.
struct Floor {
  Word walls = 0;
  Word holes = 0;
};

/// The positions that a census counts. Layouts are numbered, and of those that are alike under
/// symmetry one stands for all.
class CensusFamily {
 public:
  static constexpr std::size_t kMostBoxes = 16;

  /// Throws InputError.
  explicit CensusFamily(const CensusOptions& options);

  Size size() const { return size_; }
  /// The totals of the boxes to sink, and of the others.
  Range sinking() const { return total(true); }
  Range kept() const { return total(false); }
  /// The same for equal families, however they were asked for.
  const std::string& description() const { return description_; }

  std::uint64_t layouts() const { return layouts_; }
  /// The layout, and how many it stands for: 0 if another stands for it.
  std::pair<Floor, std::size_t> layout(std::uint64_t number) const;

  /// In how many ways so many boxes can be given their colours.
  BigInt colourings(std::size_t sinking, std::size_t kept) const;
  /// Rows with '/' between them.
  std::string spell(Floor floor, Word sinking, Word kept) const;

  /// Roughly: all the positions, those that are solved after symmetry, and the most that one layout
  /// keeps in memory.
  struct Extent {
    double positions = 0;
    double solved = 0;
    double most_states = 0;
  };
  const Extent& extent() const { return extent_; }

 private:
  /// The layouts with the hole in one cell and one number of walls.
  struct Block {
    std::size_t hole;
    std::size_t hole_images;
    std::size_t walls;
    std::uint64_t first;
  };

  void add_blocks(const AllLayouts& options);
  void measure(double layouts, double share_solved, std::size_t obstacles);
  Range total(bool sinks) const;
  BigInt ways_to_colour(bool sinks, std::size_t boxes) const;
  std::string letters_for(bool sinks, std::size_t boxes) const;

  Size size_;
  std::vector<BoxRange> boxes_;
  std::string sink_;
  std::optional<Floor> fixed_;
  std::vector<std::vector<std::size_t>> symmetries_;
  std::vector<Block> blocks_;
  std::uint64_t layouts_ = 0;
  std::string description_;
  Extent extent_;
};

}  // namespace settle::tilt
