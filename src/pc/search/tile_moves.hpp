// The moves within one tiling: once some of its tiles are placed, which can come next?
//
// The well depends only on which tiles are placed, and not on their order. So the answers are
// memoised by that subset, and shared by all the queues and orders that lead to it. A subset is a
// Word with a bit for each tile.
#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "pc/model/well.hpp"
#include "pc/search/job.hpp"
#include "pc/search/reach_cache.hpp"

namespace settle::pc {

/// One object serves many tilings in turn, so that its memory is reused. Each thread needs its own.
class TileMoves {
 public:
  explicit TileMoves(const Job& job)
      : job_(job), well_(job.target.columns), reach_(job.rules, job.target.columns) {}

  /// Starts on a tiling, which must stay alive until the next call.
  void begin(std::span<const Tile> tiles);

  Word all_tiles() const { return all_tiles_; }

  /// The tiles that a piece can be placed as, right after those of `placed`.
  Word next_tiles(Word placed, std::size_t piece) {
    assert(piece < job_.rules.set.pieces.size());
    const Word candidates = tiles_of_piece_[piece] & ~placed;
    return candidates == 0 ? 0 : placeable(placed, candidates);
  }

  /// Whether the other tiles can be placed in some order, if the pieces come as they are needed.
  bool can_finish(Word placed) {
    if (placed == all_tiles_) return true;
    Subset& known = subset(placed);
    if (known.outlook == Outlook::kUnknown) known.outlook = find_outlook(placed);
    return known.outlook == Outlook::kCanFinish;
  }

 private:
  enum class Outlook : std::uint8_t { kUnknown, kDeadEnd, kCanFinish };

  /// What is known of one subset. A tile is tested only when a search first asks for it.
  struct Subset {
    Word tested = 0;
    /// Those of `tested` that can come next.
    Word placeable = 0;
    /// In `dense_subsets_`, the tiling that this is about. An entry with an older number counts as
    /// empty, so the table need not be wiped between tilings.
    std::uint32_t tiling = 0;
    Outlook outlook = Outlook::kUnknown;
  };

  /// Up to this many tiles, the subsets are an array with an entry for each.
  static constexpr std::size_t kMostTilesForArray = 12;

  // Nearly every question is answered from memory, so the look-ups are here to be inlined.

  /// The reference stays valid until the next tiling begins.
  Subset& subset(Word placed) {
    assert((placed & ~all_tiles_) == 0);
    if (tiles_.size() > kMostTilesForArray) return sparse_subset(placed);

    Subset& known = dense_subsets_[static_cast<std::size_t>(placed)];
    if (known.tiling != tiling_) known = {.tiling = tiling_};
    return known;
  }

  /// Those of `candidates` that can come next.
  Word placeable(Word placed, Word candidates) {
    assert((placed & candidates) == 0);
    Subset& known = subset(placed);
    const Word untested = candidates & ~known.tested;
    if (untested != 0) test_tiles(placed, untested, known);
    return known.placeable & candidates;
  }

  Subset& sparse_subset(Word placed);
  void test_tiles(Word placed, Word tiles, Subset& known);
  Outlook find_outlook(Word placed);
  bool can_place(Word placed, const Tile& tile);

  const Job& job_;
  std::span<const Tile> tiles_;
  Word all_tiles_ = 0;
  std::array<Word, kMaxPieces> tiles_of_piece_{};

  std::uint32_t tiling_ = 0;
  std::vector<Subset> dense_subsets_;
  std::unordered_map<Word, Subset> sparse_subsets_;

  /// If `has_well_`, the well after the subset `well_is_after_`. Tests of one subset come in runs.
  Well well_;
  Word well_is_after_ = 0;
  bool has_well_ = false;

  ReachCache reach_;
  std::size_t steps_ = 0;
};

}  // namespace settle::pc
