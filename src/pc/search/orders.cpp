#include "pc/search/orders.hpp"

#include "search/state_table.hpp"

namespace settle::pc {

void OrderFinder::begin(std::span<const Tile> tiles) {
  tiles_ = tiles;
  all_ = bits::low_bits(tiles.size());
  std::fill_n(tiles_of_piece_.begin(), job_.set.pieces.size(), 0);
  for (std::size_t tile = 0; tile < tiles.size(); ++tile) {
    tiles_of_piece_[job_.piece_of(tiles[tile])] |= Word{1} << tile;
  }
  has_stack_ = false;
  if (tiles.size() > kMostListedTiles) return other_subsets_.clear();
  if (++tiling_ == 0) listed_subsets_.clear(), tiling_ = 1;
  if (listed_subsets_.size() <= all_) listed_subsets_.resize(static_cast<std::size_t>(all_) + 1);
}

OrderFinder::Subset& OrderFinder::subset(Word placed) {
  if (tiles_.size() > kMostListedTiles) return other_subsets_[placed];
  Subset& known = listed_subsets_[static_cast<std::size_t>(placed)];
  if (known.tiling != tiling_) known = {0, 0, tiling_, -1};
  return known;
}

void OrderFinder::build_stack(Word placed, Stack& stack, Word& rows_left) const {
  std::copy_n(job_.given.rows.begin(), job_.given.height, stack.rows.begin());
  bits::for_each_one(&placed, 1, [&](std::size_t tile) {
    for_each_row(job_.set, tiles_[tile], [&](std::size_t y, Row cells) { stack.rows[y] |= cells; });
  });
  stack.height = 0;
  rows_left = 0;
  for (std::size_t y = 0; y < job_.given.height; ++y) {
    if (stack.rows[y] == job_.full_row()) continue;
    stack.rows[stack.height++] = stack.rows[y];
    rows_left |= Word{1} << y;
  }
}

bool OrderFinder::is_reached(std::size_t figure, std::size_t x, std::size_t y) {
  const auto search = [&] {
    const std::size_t piece = job_.set.figures[figure].piece;
    job_.movement->find_locks(stack_, piece, locks_);
    return (locks_[figure - locks_[0].figure].corners.rows[y] >> x & 1) != 0;
  };
  if (stack_.height * job_.columns > 128) return search();
  // Tilings that begin alike ask the same again.
  constexpr std::size_t kRemembered = 1 << 13;
  bits::DoubleWord stack = 0;
  for (std::size_t row = 0; row < stack_.height; ++row) {
    stack |= bits::DoubleWord{stack_.rows[row]} << row * job_.columns;
  }
  const auto position = static_cast<std::uint32_t>(figure << 12 | x << 6 | y);
  const std::array<Word, 2> key{static_cast<Word>(stack),
                                static_cast<Word>(stack >> 64) ^ Word{position} << 40};
  reached_.resize(kRemembered);
  Reached& known = reached_[search::hash_words(key.data(), 2) % kRemembered];
  if (known.stack != stack || known.position != position) known = {stack, position, search()};
  return known.is_reached;
}

bool OrderFinder::fits(Word placed, const Tile& tile) {
  if (!has_stack_ || stack_is_after_ != placed) build_stack(placed, stack_, rows_left_);
  has_stack_ = true;
  stack_is_after_ = placed;
  if ((tile.skipped_rows() & rows_left_) != 0) return false;
  const drop::Shape& shape = job_.set.figures[tile.figure].shape;
  const std::size_t y = bits::count_ones(rows_left_ & bits::low_bits(bits::lowest_one(tile.rows)));
  bool rests = y == 0;
  for (std::size_t own = 0; own < shape.height() && !rests; ++own) {
    rests = (stack_.rows[y + own - 1] & shape.row(own) << tile.x) != 0;
  }
  if (!rests) return false;

  Row swept = 0;
  Row in_the_way = 0;
  for (std::size_t row = y; row < stack_.height; ++row) {
    if (row - y < shape.height()) swept |= shape.row(row - y) << tile.x;
    in_the_way |= swept & stack_.rows[row];
  }
  return in_the_way == 0 || (job_.soft_drop && is_reached(tile.figure, tile.x, y));
}

Word OrderFinder::fitting(Word placed, Word candidates) {
  Subset& known = subset(placed);
  for (Word rest = candidates & ~known.tested; rest != 0; rest &= rest - 1) {
    if (fits(placed, tiles_[bits::lowest_one(rest)])) known.fitting |= rest & -rest;
  }
  known.tested |= candidates;
  return known.fitting & candidates;
}

bool OrderFinder::can_finish(Word placed) {
  if (placed == all_) return true;
  Subset& known = subset(placed);
  if (known.can_finish >= 0) return known.can_finish != 0;
  if (++steps_ % 4096 == 0) job_.tracker.check();
  known.can_finish = 0;
  for (Word rest = all_ & ~placed; rest != 0 && known.can_finish == 0; rest &= rest - 1) {
    if (const Word tile = fitting(placed, rest & -rest); tile != 0 && can_finish(placed | tile)) {
      known.can_finish = 1;
    }
  }
  return known.can_finish != 0;
}

/// Adds what placing `piece` can lead to, unless the hands from `first` on have it.
inline void OrderFinder::add_hands(std::size_t first, Word placed, std::size_t piece,
                                   std::size_t held) {
  const Word candidates = tiles_of_piece_[piece] & ~placed;
  for (Word rest = candidates == 0 ? 0 : fitting(placed, candidates); rest != 0; rest &= rest - 1) {
    const Hand hand{placed | (rest & -rest), held};
    if (std::find(hands_.begin() + static_cast<std::ptrdiff_t>(first), hands_.end(), hand) ==
            hands_.end() &&
        (!looks_ahead_ || can_finish(hand.placed))) {
      hands_.push_back(hand);
    }
  }
}

void OrderFinder::finish(Hand hand, bool is_whole, std::uint64_t first_queue, std::uint64_t count) {
  const Word last = all_ ^ hand.placed;
  const bool ends_on_held = !is_whole && hand.held != Job::kNoPiece && std::has_single_bit(last) &&
                            fitting(hand.placed, last & tiles_of_piece_[hand.held]) != 0;
  const std::size_t save = is_whole ? hand.held : Job::kNoPiece;
  if ((is_whole || ends_on_held) && job_.accepts(save)) (*visit_)(first_queue, count, save);
}

void OrderFinder::walk(std::uint32_t node, std::uint64_t first_queue, std::uint64_t count,
                       std::size_t first_hand) {
  if (++steps_ % 65536 == 0) job_.tracker.check();
  const std::size_t end = hands_.size();
  const std::span<const Queues::Branch> branches = job_.queues.branches(node);
  // All the hands of a level have placed equally many.
  const bool is_whole =
      hands_[first_hand].placed == all_ &&
      (!job_.hold || hands_[first_hand].held != Job::kNoPiece || branches.empty());
  if (is_whole || branches.empty()) {
    for (std::size_t index = first_hand; index < end; ++index) {
      finish(hands_[index], is_whole, first_queue, count);
    }
    return;
  }
  for (const Queues::Branch& branch : branches) {
    if (open_ != nullptr && !open_->any(first_queue + branch.offset, branch.count)) continue;
    for (std::size_t index = first_hand; index < end; ++index) {
      const Hand hand = hands_[index];
      if (job_.hold && hand.held == Job::kNoPiece) {
        hands_.push_back({0, branch.piece});
        continue;
      }
      add_hands(end, hand.placed, branch.piece, hand.held);
      if (job_.hold && hand.held != branch.piece) {
        add_hands(end, hand.placed, hand.held, branch.piece);
      }
    }
    if (hands_.size() != end) walk(branch.node, first_queue + branch.offset, branch.count, end);
    hands_.resize(end);
  }
}

void OrderFinder::cover(std::span<const Tile> tiles, const OpenQueues* open, const Visitor& visit) {
  // Dead ends are worth finding ahead only if many queues would walk into them.
  constexpr std::uint64_t kManyQueues = 1000;
  begin(tiles);
  open_ = open;
  visit_ = &visit;
  looks_ahead_ = (open != nullptr ? open->left() : job_.queues.size()) > kManyQueues;
  if (looks_ahead_ && !can_finish(0)) return;
  hands_.assign(1, {0, Job::kNoPiece});
  walk(job_.queues.root(), 0, job_.queues.size(), 0);
}

/// `hand.held` is the first piece not yet placed, and `queue[next]` the second.
bool OrderFinder::extend_order(const Queue& queue, std::size_t next, Hand hand, bool has_held,
                               std::vector<Step>& steps, std::vector<std::vector<Hand>>& failed) {
  if (hand.placed == all_) return job_.accepts(job_.hold ? hand.held : Job::kNoPiece);
  std::vector<Hand>& tried = failed[steps.size()];
  if (std::find(tried.begin(), tried.end(), hand) != tried.end()) return false;
  tried.push_back(hand);
  job_.tracker.check();
  const std::size_t second = next < queue.size() ? queue[next] : Job::kNoPiece;
  for (const bool presses : {false, true}) {
    // Once a piece is in hold, that is the first, and the one at hand is the second.
    const bool takes_second = presses != has_held;
    const std::size_t piece = takes_second ? second : hand.held;
    if (piece == Job::kNoPiece || (presses && !job_.hold)) continue;
    for (Word rest = fitting(hand.placed, tiles_of_piece_[piece] & ~hand.placed); rest != 0;
         rest &= rest - 1) {
      steps.push_back({bits::lowest_one(rest), presses});
      if (extend_order(queue, next + 1,
                       {hand.placed | (rest & -rest), takes_second ? hand.held : second},
                       has_held || presses, steps, failed)) {
        return true;
      }
      steps.pop_back();
    }
  }
  return false;
}

std::optional<std::vector<OrderFinder::Step>> OrderFinder::order_for(std::span<const Tile> tiles,
                                                                     const Queue& queue) {
  begin(tiles);
  std::vector<Step> steps;
  std::vector<std::vector<Hand>> failed(tiles.size());
  return extend_order(queue, 1, {0, queue.empty() ? Job::kNoPiece : queue[0]}, false, steps, failed)
             ? std::optional(steps)
             : std::nullopt;
}

}  // namespace settle::pc
