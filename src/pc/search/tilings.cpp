#include "pc/search/tilings.hpp"

#include "base/format.hpp"
#include "base/random.hpp"

namespace settle::pc {
namespace {

std::size_t first_cell(bits::DoubleWord cells) {
  const auto low = static_cast<Word>(cells);
  return low != 0 ? bits::lowest_one(low) : 64 + bits::lowest_one(static_cast<Word>(cells >> 64));
}

}  // namespace

Tilings::Tilings(const Job& job, const Filter& is_allowed)
    : job_(job),
      cell_numbers_(job.open.height),
      candidates_(job.open_cells),
      edges_(job.tracker),
      ends_(2, 0, job.tracker) {
  if (job.open_cells > kMostTiledCells) {
    throw InputError(
        formatted("here there are {} cells to fill, and the limit for listing solutions is {}",
                  job.open_cells, kMostTiledCells));
  }
  number_cells();
  for (std::uint32_t figure = 0; figure < job.set.figures.size(); ++figure) {
    if (!is_allowed && (job.pattern.pieces >> job.set.figures[figure].piece & 1) == 0) continue;
    for (std::uint32_t x = 0; x + job.set.figures[figure].shape.width() <= job.columns; ++x) {
      add_tiles({figure, x, 0}, 0, 0, 0, is_allowed);
    }
  }
  search::BumpAllocator memory(job.tracker);
  search::StateTable known(memory, {job.open_cells > 64 ? 2U : 1U, 1}, 4096);
  root_ = node_of(job.open_cells == 0 ? 0 : ~Cells{0} >> (128 - job.open_cells), known);
}

/// Column by column. A split piece can reach any row, but never a far column, so this keeps the
/// remainders few.
void Tilings::number_cells() {
  std::uint8_t next = 0;
  for (std::size_t x = 0; x < job_.columns; ++x) {
    for (std::size_t y = 0; y < job_.open.height; ++y) {
      if ((job_.open.rows[y] >> x & 1) != 0) cell_numbers_[y][x] = next++;
    }
  }
}

/// Places the figure's rows from `own_row` up, in rows from `y` up.
void Tilings::add_tiles(Tile tile, std::size_t own_row, std::size_t y, Cells cells,
                        const Filter& is_allowed) {
  const drop::Shape& shape = job_.set.figures[tile.figure].shape;
  job_.tracker.tick(4);
  if (own_row == shape.height()) {
    if (is_allowed && !is_allowed(tile)) return;
    job_.tracker.charge(2 * (sizeof(Candidate) + sizeof(Tile)));
    candidates_[first_cell(cells)].push_back({cells, static_cast<std::uint32_t>(tiles_.size())});
    return tiles_.push_back(tile);
  }
  const Row own = shape.row(own_row) << tile.x;
  for (; y < job_.open.height; ++y) {
    if ((own & ~job_.open.rows[y]) == 0) {
      Cells more = cells;
      bits::for_each_one(&own, 1, [&](std::size_t x) { more |= Cells{1} << cell_numbers_[y][x]; });
      add_tiles({tile.figure, tile.x, tile.rows | Word{1} << y}, own_row + 1, y + 1, more,
                is_allowed);
    }
    // Only a row that will be full can be skipped.
    if (own_row != 0 && (job_.open.rows[y] | job_.given.rows[y]) != job_.full_row()) return;
  }
}

std::uint32_t Tilings::node_of(Cells left, search::StateTable& known) {
  if (left == 0) return 0;
  const auto key = bits::load<std::array<Word, 2>>(&left);
  const search::StateTable::Entry entry = known.insert(key.data());
  Word& node = entry.record[job_.open_cells > 64 ? 2 : 1];
  if (!entry.is_new) return static_cast<std::uint32_t>(node);
  job_.tracker.tick(16);
  const std::size_t first = pending_.size();
  for (const Candidate& candidate : candidates_[first_cell(left)]) {
    if ((candidate.cells & ~left) != 0) continue;
    if (const std::uint32_t next = node_of(left ^ candidate.cells, known); next != kDead) {
      pending_.push_back({candidate.tile, next});
    }
  }
  node = pending_.size() == first ? kDead : ends_.size() - 1;
  if (node == kDead) return kDead;
  if (edges_.size() > UINT32_MAX / 2) job_.tracker.stop(StopReason::kMemory);
  edges_.insert(edges_.end(), pending_.begin() + static_cast<std::ptrdiff_t>(first),
                pending_.end());
  ends_.push_back(static_cast<std::uint32_t>(edges_.size()));
  pending_.resize(first);
  return static_cast<std::uint32_t>(node);
}

class Tilings::Walker {
 public:
  /// The start of some tilings.
  struct Prefix {
    std::vector<Tile> tiles;
    std::uint32_t node;
    std::uint32_t supply;
  };

  Walker(const Tilings& graph, const Supplies& supplies) : graph_(graph), supplies_(supplies) {}

  /// Calls `reach(tiles, node, supply)` where a tiling is whole or has `depth` tiles, until that
  /// returns false.
  template <class Reach>
  void walk(const Prefix& prefix, std::size_t depth, const Reach& reach) {
    tiles_ = prefix.tiles;
    RowOrder order{};
    for (const Tile& tile : tiles_) add_to(order, tile);
    extend(prefix.node, prefix.supply, order, depth, reach);
  }

 private:
  /// For each row, those that must go before it. A piece is placed after the rows that it skips,
  /// and before its own.
  using RowOrder = std::array<Word, kMaxLines>;

  /// Returns false if the rows would have to wait for each other.
  bool add_to(RowOrder& order, const Tile& tile) const {
    Word earlier = tile.skipped_rows();
    for (Word rest = earlier; rest != 0; rest &= rest - 1) earlier |= order[bits::lowest_one(rest)];
    if ((earlier & tile.rows) != 0) return false;
    for (std::size_t row = 0; row < graph_.job_.open.height; ++row) {
      if (((order[row] | Word{1} << row) & tile.rows) != 0) order[row] |= earlier;
    }
    return true;
  }

  template <class Reach>
  bool extend(std::uint32_t node, std::uint32_t supply, const RowOrder& order, std::size_t depth,
              const Reach& reach) {
    if (++steps_ % 1024 == 0) graph_.job_.tracker.check();
    if (node == 0 || tiles_.size() == depth) return reach(tiles_, node, supply);
    for (const Edge edge : graph_.edges_of(node)) {
      const Tile& tile = graph_.tiles_[edge.tile];
      const std::uint32_t more = supplies_.with(supply, graph_.job_.piece_of(tile));
      if (more == Supplies::kNone) continue;
      const bool is_split = tile.skipped_rows() != 0;
      RowOrder& stricter = orders_[tiles_.size()];
      if (is_split) std::copy_n(order.begin(), graph_.job_.open.height, stricter.begin());
      if (is_split && !add_to(stricter, tile)) continue;
      tiles_.push_back(tile);
      if (!extend(edge.node, more, is_split ? stricter : order, depth, reach)) return false;
      tiles_.pop_back();
    }
    return true;
  }

  const Tilings& graph_;
  const Supplies& supplies_;
  std::vector<Tile> tiles_;
  std::vector<RowOrder> orders_ = std::vector<RowOrder>(kMaxPieces + 2);
  alignas(64) std::size_t steps_ = 0;
};

void Tilings::for_each(const Visitor& visit, bool in_parallel) const {
  if (!exist()) return;
  constexpr std::size_t kEnoughTasks = 4000;
  search::ThreadPool& pool = job_.tracker.pool();
  const Supplies supplies(job_.queues, job_.pieces_in_reach, job_.set.pieces.size(), job_.tracker);
  std::vector<Walker> walkers(pool.size(), Walker(*this, supplies));
  std::vector<Walker::Prefix> tasks{{{}, root_, 0}};
  for (std::size_t depth = 1; tasks.size() < kEnoughTasks && depth < job_.pieces_in_reach;
       ++depth) {
    for (const Walker::Prefix& task : std::exchange(tasks, {})) {
      walkers[0].walk(
          task, depth,
          [&](const std::vector<Tile>& tiles, std::uint32_t node, std::uint32_t supply) {
            return tasks.push_back({tiles, node, supply}), true;
          });
    }
  }
  Random(1).shuffle(tasks);

  std::atomic<bool> ended = false;
  pool.run(
      tasks.size(),
      [&](std::size_t task, std::size_t worker) {
        if (ended) return;
        if (task % 16 == 0) {
          job_.tracker.set_fraction(static_cast<double>(task) / static_cast<double>(tasks.size()));
        }
        std::size_t visits = 0;
        walkers[worker].walk(
            tasks[task], SIZE_MAX,
            [&](const std::vector<Tile>& tiles, std::uint32_t /*node*/, std::uint32_t /*supply*/) {
              if (visits++ % 64 == 0) job_.tracker.check();
              if (!visit(tiles, worker)) ended = true;
              return !ended.load(std::memory_order_relaxed);
            });
      },
      in_parallel);
  job_.tracker.set_fraction(0);
}

}  // namespace settle::pc
