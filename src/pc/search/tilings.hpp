// The ways to cut the open cells into pieces, whatever their order: an exact cover. Filling always
// the first open cell leaves few different remainders, so these are solved once each and form a
// graph in which every path is a tiling.
#pragma once

#include "pc/search/job.hpp"
#include "search/state_table.hpp"

namespace settle::pc {

inline constexpr std::size_t kMostTiledCells = 128;

class Tilings {
 public:
  using Filter = std::function<bool(const Tile&)>;
  /// Returns false to end the search.
  using Visitor = std::function<bool(std::span<const Tile> tiling, std::size_t worker)>;

  /// Throws InputError past kMostTiledCells.
  explicit Tilings(const Job& job, const Filter& is_allowed = {});

  bool exist() const { return root_ != kDead; }

  /// Visits those that some queue has the pieces for, and whose rows could clear in some order.
  /// They come mixed, so that the first are unlike each other; on one thread, always in the same
  /// order.
  void for_each(const Visitor& visit, bool in_parallel = true) const;

 private:
  using Cells = bits::DoubleWord;
  class Walker;

  struct Edge {
    std::uint32_t tile;
    std::uint32_t node;
  };
  struct Candidate {
    Cells cells;
    std::uint32_t tile;
  };

  void number_cells();
  void add_tiles(Tile tile, std::size_t own_row, std::size_t y, Cells cells,
                 const Filter& is_allowed);
  std::uint32_t node_of(Cells left, search::StateTable& known);
  std::span<const Edge> edges_of(std::uint32_t node) const {
    return {edges_.data() + ends_[node], edges_.data() + ends_[node + 1]};
  }

  static constexpr std::uint32_t kDead = UINT32_MAX;

  const Job& job_;
  /// By row and column.
  std::vector<std::array<std::uint8_t, 64>> cell_numbers_;
  std::vector<Tile> tiles_;
  /// By their first cell.
  std::vector<std::vector<Candidate>> candidates_;
  search::TrackedVector<Edge> edges_;
  /// Node 0 has nothing left.
  search::TrackedVector<std::uint32_t> ends_;
  std::vector<Edge> pending_;
  std::uint32_t root_ = kDead;
};

}  // namespace settle::pc
