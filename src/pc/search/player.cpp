#include "pc/search/player.hpp"

namespace settle::pc {

bool suits_tilings(const Job& job) {
  const auto rows = static_cast<std::size_t>(
      std::count_if(job.open.rows.begin(), job.open.rows.end(), [](Row row) { return row != 0; }));
  const std::size_t pieces =
      job.set.common_size == 0 ? job.queues.length() : job.open_cells / job.set.common_size;
  if (job.open_cells > 64 || pieces > 11) return false;
  return rows <= 4 || (rows <= 6 && pieces <= 9);
}

Player::Player(const Job& job) : job_(job) {}

std::vector<Word> Player::key_of(const Stack& stack, std::size_t first, std::size_t next) const {
  std::vector<Word> key(failed_->shape().key_words + 1);
  key[0] = ends_[std::min(next, queue_->size())] << 16 | first << 8 | stack.height;
  for (std::size_t row = 0, bit = 64; row < stack.height; ++row, bit += job_.columns) {
    key[bit / 64] |= stack.rows[row] << bit % 64;
    key[bit / 64 + 1] |= stack.rows[row] >> 1 >> (63 - bit % 64);
  }
  return key;
}

/// Where no row is empty on both sides of a line between columns, no piece can cross it, however
/// rows clear. That holds only for pieces whose cells hang together.
bool Player::can_be_filled(const Stack& stack) const {
  if (!job_.set.is_connected || job_.set.common_size == 0) return true;
  Row walls = job_.full_row() >> 1;
  for (std::size_t row = 0; row < stack.height; ++row) {
    walls &= stack.rows[row] | stack.rows[row] >> 1;
  }
  for (; walls != 0; walls &= walls - 1) {
    std::size_t empty = 0;
    for (std::size_t row = 0; row < stack.height; ++row) {
      empty += bits::count_ones(~stack.rows[row] & (walls ^ (walls - 1)));
    }
    if (empty % job_.set.common_size != 0) return false;
  }
  return true;
}

/// Low places that cover no hole are likeliest.
std::vector<Player::Choice> Player::choices_for(const Stack& stack, std::size_t piece) const {
  std::array<Locks, 4> locks;
  const std::size_t figures = job_.movement->find_locks(stack, piece, locks);
  std::vector<Choice> choices;
  for (const Locks& own : std::span(locks).first(figures)) {
    const drop::Shape& shape = job_.set.figures[own.figure].shape;
    for (std::size_t y = 0; y < own.corners.height; ++y) {
      bits::for_each_one(&own.corners.rows[y], 1, [&](std::size_t x) {
        std::size_t cost = 2 * y + shape.height();
        for (std::size_t row = y == 0 ? 1 : 0; row < shape.height(); ++row) {
          cost +=
              4 * bits::count_ones((shape.row(row) & ~(row == 0 ? 0 : shape.row(row - 1))) << x &
                                   ~stack.rows[y + row - 1]);
        }
        choices.push_back({cost, own.figure, x, y});
      });
    }
  }
  std::stable_sort(choices.begin(), choices.end(),
                   [](const Choice& left, const Choice& right) { return left.cost < right.cost; });
  return choices;
}

bool Player::place(const Stack& stack, Word rows_left, std::size_t placed, std::size_t kept,
                   std::size_t next) {
  Stack after;
  for (const Choice& choice : choices_for(stack, placed)) {
    const drop::Shape& shape = job_.set.figures[choice.figure].shape;
    Tile tile{static_cast<std::uint32_t>(choice.figure), static_cast<std::uint32_t>(choice.x)};
    Word left_after = rows_left;
    after.height = 0;
    std::size_t row = 0;
    for (Word rest = rows_left; rest != 0; rest &= rest - 1, ++row) {
      const Row own = row - choice.y < shape.height() ? shape.row(row - choice.y) << choice.x : 0;
      if (own != 0) tile.rows |= rest & -rest;
      if ((stack.rows[row] | own) == job_.full_row()) {
        left_after ^= rest & -rest;
      } else {
        after.rows[after.height++] = stack.rows[row] | own;
      }
    }
    tiles_.push_back(tile);
    if (play(after, left_after, kept, next)) return true;
    tiles_.pop_back();
  }
  return false;
}

/// `first` is the first piece not yet placed, and the queue's piece at `next` the second.
bool Player::play(const Stack& stack, Word rows_left, std::size_t first, std::size_t next) {
  if (stack.height == 0) {
    return saves_ == 0 || (job_.hold && first != Job::kNoPiece && (saves_ >> first & 1) != 0);
  }
  if (first == Job::kNoPiece || !can_be_filled(stack)) return false;
  if (++steps_ % 256 == 0) job_.tracker.add_states(256), job_.tracker.check();
  const std::vector<Word> key = key_of(stack, first, next);
  if (failed_->find(key.data()) != nullptr) return false;
  const std::size_t second = next < queue_->size() ? (*queue_)[next] : Job::kNoPiece;
  if (place(stack, rows_left, first, second, next + 1)) return true;
  if (job_.hold && second != Job::kNoPiece && second != first &&
      place(stack, rows_left, second, first, next + 1)) {
    return true;
  }
  failed_->insert(key.data());
  return false;
}

std::optional<std::vector<Tile>> Player::solve(const Queue& queue, Word saves) {
  constexpr std::size_t kMostKept = 1 << 22;
  if (!failed_ || failed_->size() + numbers_.size() > kMostKept) {
    failed_.emplace(job_.tracker, search::RecordShape{2 + job_.given.height * job_.columns / 64, 0},
                    256);
    numbers_.clear();
  }
  const auto number_of = [&](Word head, Word tail) {
    return numbers_.emplace(std::pair(head, tail), numbers_.size() + 1).first->second;
  };
  ends_.assign(queue.size() + 1, number_of(saves, 0));
  for (std::size_t index = queue.size(); index-- > 0;) {
    ends_[index] = number_of(queue[index], ends_[index + 1]);
  }
  queue_ = &queue;
  saves_ = saves;
  tiles_.clear();
  Stack stack;
  Word rows_left = 0;
  for (std::size_t row = 0; row < job_.given.height; ++row) {
    if (job_.given.rows[row] == job_.full_row()) continue;
    stack.rows[stack.height++] = job_.given.rows[row];
    rows_left |= Word{1} << row;
  }
  return play(stack, rows_left, queue.empty() ? Job::kNoPiece : queue[0], 1) ? std::optional(tiles_)
                                                                             : std::nullopt;
}

}  // namespace settle::pc
