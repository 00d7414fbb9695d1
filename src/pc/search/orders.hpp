// Which queues can place the tiles of one tiling. The trie of queues is walked with the set of all
// that hold allows so far: a subset of the tiles, and a piece in hand.
#pragma once

#include <unordered_map>

#include "pc/queues/open_queues.hpp"
#include "pc/search/job.hpp"

namespace settle::pc {

/// It keeps scratch memory, so each thread needs its own.
class alignas(64) OrderFinder {
 public:
  /// A range of queues that are covered, and the piece that they leave over.
  using Visitor = std::function<void(std::uint64_t first, std::uint64_t count, std::size_t save)>;

  explicit OrderFinder(const Job& job) : job_(job) {}

  /// A queue may be visited more than once. With `open`, ranges that hold no open queue are passed
  /// over.
  void cover(std::span<const Tile> tiles, const OpenQueues* open, const Visitor& visit);

  struct Step {
    std::size_t tile;
    bool hold;
  };
  /// An order in which the queue places the tiles, with hold pressed as late as can be.
  std::optional<std::vector<Step>> order_for(std::span<const Tile> tiles, const Queue& queue);

  /// The well after a subset of the last tiles. `rows_left` gets a bit for each original row that
  /// is still there.
  void build_stack(Word placed, Stack& stack, Word& rows_left) const;

 private:
  struct Hand {
    Word placed;
    std::size_t held;

    friend bool operator==(const Hand&, const Hand&) = default;
  };
  /// What is known of one subset: which tiles were tested as the next, which fit, and whether all
  /// can still be placed.
  struct Subset {
    Word tested = 0;
    Word fitting = 0;
    std::uint32_t tiling = 0;
    std::int8_t can_finish = -1;
  };
  struct Reached {
    bits::DoubleWord stack = 0;
    std::uint32_t position = UINT32_MAX;
    bool is_reached = false;
  };

  void begin(std::span<const Tile> tiles);
  Subset& subset(Word placed);
  Word fitting(Word placed, Word candidates);
  bool fits(Word placed, const Tile& tile);
  bool is_reached(std::size_t figure, std::size_t x, std::size_t y);
  bool can_finish(Word placed);
  void add_hands(std::size_t first, Word placed, std::size_t piece, std::size_t held);
  void finish(Hand hand, bool is_whole, std::uint64_t first_queue, std::uint64_t count);
  void walk(std::uint32_t node, std::uint64_t first_queue, std::uint64_t count,
            std::size_t first_hand);
  bool extend_order(const Queue& queue, std::size_t next, Hand hand, bool has_held,
                    std::vector<Step>& steps, std::vector<std::vector<Hand>>& failed);

  static constexpr std::size_t kMostListedTiles = 12;

  const Job& job_;
  std::span<const Tile> tiles_;
  Word all_ = 0;
  std::array<Word, kMaxPieces> tiles_of_piece_{};
  std::uint32_t tiling_ = 0;
  std::vector<Subset> listed_subsets_;
  std::unordered_map<Word, Subset> other_subsets_;
  std::vector<Reached> reached_;
  Stack stack_;
  Word stack_is_after_ = 0;
  Word rows_left_ = 0;
  bool has_stack_ = false;
  std::array<Locks, 4> locks_;
  /// Those of each level of the walk, one after another.
  std::vector<Hand> hands_;
  const OpenQueues* open_ = nullptr;
  const Visitor* visit_ = nullptr;
  bool looks_ahead_ = false;
  std::size_t steps_ = 0;
};

}  // namespace settle::pc
