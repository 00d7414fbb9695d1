#include "drop/play/plain_moves.hpp"

#include <algorithm>

#include "base/ascii.hpp"
#include "text/scanner.hpp"

namespace settle::drop {
namespace {

std::size_t digit_at(const char* next) {
  return static_cast<unsigned char>(*next) - std::size_t{'0'};
}
bool ends_field(char symbol) {
  return text::is_separator(symbol) || symbol == '\n' || symbol == '\r';
}

/// Reads a whole field of one or two digits and moves past it. Any other field gives a column that
/// no well has.
SETTLE_KERNEL std::size_t take_column(const char*& next, char usual_end) {
  std::size_t column = digit_at(next);
  if (column > 9) return kMaxColumns;
  if (*++next == usual_end) [[likely]]
    return column;
  if (digit_at(next) <= 9) column = 10 * column + digit_at(next++);
  return *next == usual_end || ends_field(*next) ? column : kMaxColumns;
}

}  // namespace

PlainMoves::PlainMoves(const Rules& rules) : rules_(rules), names_(rules) {
  const std::size_t ceiling = rules.ceiling.value_or(kMaxRows);
  blocks_.reserve(rules.pieces.size());
  for (const Piece& piece : rules.pieces) {
    blocks_.emplace_back(piece.shape);
    if (piece.shape.height() <= std::min(SmallBlock::kMaxHeight, ceiling)) {
      tallest_block_ = std::max(tallest_block_, piece.shape.height());
    }
  }
  highest_base_ = ceiling - tallest_block_;
  for (std::size_t piece = 0; piece < blocks_.size(); ++piece) {
    if (rules.can_play(rules.pieces[piece])) allow(piece);
  }
  for (char name = '0'; name <= 'z'; ++name) {
    const std::optional<std::size_t> piece = names_.find({&name, 1});
    if (!piece || !is_letter_or_digit(name)) continue;
    by_symbol_[name] = static_cast<std::uint32_t>(*piece + 1);
    if (is_letter(name)) by_letter_[name] = by_symbol_[name];
  }
}

void PlainMoves::allow(std::size_t piece) {
  const Shape& shape = rules_.pieces[piece].shape;
  if (shape.height() <= tallest_block_ && shape.width() <= rules_.columns) {
    blocks_[piece].columns = rules_.columns + 1 - shape.width();
  }
}

template <class Take>
SETTLE_KERNEL const char* PlainMoves::read_listed(const char* next, const Take& take) const {
  while (true) {
    const std::size_t piece = by_letter_[static_cast<unsigned char>(*next)];
    if (piece == 0) [[unlikely]] {
      if (!text::is_separator(*next)) return next;
      ++next;
      continue;
    }
    const char* end = next + 1;
    if (!take(piece - 1, take_column(end, ','))) [[unlikely]]
      return next;
    next = end;
    if (*next == ',') [[likely]] {
      asm("");  // As a branch, this does not make the next move wait for this one's bytes.
      ++next;
    }
  }
}

/// Each move is taken with the white space before it, which is where the one before has left off.
template <class Take>
SETTLE_KERNEL void PlainMoves::read_counted(TextCursor& cursor, std::uint64_t most,
                                            const Take& take) const {
  TextCursor at = cursor;
  for (; at.moves != most; ++at.moves) {
    const char* name = at.next + 1;
    if (*at.next != '\n') [[unlikely]] {
      if (*at.next == '\r' ? *name++ != '\n' : *at.next != ' ') break;
    }
    std::size_t piece = by_symbol_[static_cast<unsigned char>(*name)];
    const char* next = name + 1;
    if (*next != ' ') [[unlikely]] {
      for (next = name; is_letter_or_digit(*next);) ++next;
      if (next != name + 1) {
        piece = names_.find({name, static_cast<std::size_t>(next - name)}).value_or(SIZE_MAX) + 1;
      }
      if (!text::is_separator(*next)) break;
    }
    if (piece == 0 || !take(piece - 1, take_column(++next, '\n'))) [[unlikely]]
      break;
    if (name[-1] == '\n') {
      ++at.lines;
      at.line_start = name;
    }
    at.next = next;
  }
  cursor = at;
}

template <class Take>
SETTLE_KERNEL void PlainMoves::read_either(GameForm form, TextCursor& cursor, std::uint64_t most,
                                           const Take& take) const {
  if (form == GameForm::kCounted) return read_counted(cursor, most, take);
  std::uint64_t moves = cursor.moves;
  cursor.next =
      read_listed(cursor.next, [&](std::size_t piece, std::size_t column) SETTLE_KERNEL_LAMBDA {
        return moves != most && take(piece, column) && ++moves != 0;
      });
  cursor.moves = moves;
}

template <class Use>
void PlainMoves::with_small_well(const Use& use) const {
  const auto run = [&]<std::size_t Columns, std::size_t Height>() {
    bits::with_bit_instructions([&]<class Cpu>(Cpu /*cpu*/) SETTLE_KERNEL_LAMBDA {
      use(static_cast<SmallWell<Cpu, Columns, Height>*>(nullptr));
    });
  };
  if (rules_.columns > 16) return run.template operator()<kMaxColumns, SmallBlock::kMaxHeight>();
  if (tallest_block_ > 3) return run.template operator()<16, SmallBlock::kMaxHeight>();
  run.template operator()<16, 3>();
}

void PlainMoves::read(GameForm form, TextCursor& cursor, std::uint64_t most,
                      const std::function<bool(Move)>& take) const {
  read_either(form, cursor, most, [&](std::size_t piece, std::size_t column) {
    return take({piece, column});
  });
}

void PlainMoves::play(GameForm form, TextCursor& cursor, std::uint64_t most, Well& well) const {
  with_small_well([&]<class Small>(Small* /*kind*/) SETTLE_KERNEL_LAMBDA {
    typename Small::Rows rows{};
    Small small(rows, well, highest_base_);
    read_either(form, cursor, most,
                [&, blocks = blocks_.data()](std::size_t piece, std::size_t column)
                    SETTLE_KERNEL_LAMBDA { return small.drop(blocks[piece], column); });
    small.write_to(well);
  });
}

void PlainMoves::score_lines(TextCursor& cursor, const Well& start,
                             std::vector<Score>& scores) const {
  // A SmallWell cannot tell the height of a stack whose top it has cleared down to empty rows that
  // it does not keep.
  constexpr std::size_t kTallestStart = 100;
  if (start.height() > kTallestStart) return;
  with_small_well([&]<class Small>(Small* /*kind*/) SETTLE_KERNEL_LAMBDA {
    std::array<typename Small::Rows, 2> rows{};
    const Small first(rows[0], start, highest_base_);
    Small well(rows[1], start, highest_base_);
    const auto drop = [&, blocks = blocks_.data()](std::size_t piece, std::size_t column)
                          SETTLE_KERNEL_LAMBDA { return well.drop(blocks[piece], column); };
    for (const char* next = cursor.next; true; well.restart_as(first)) {
      while (text::is_separator(*next)) ++next;
      if (!is_letter(*next)) return;
      do {
        next = read_listed(next, drop);
      } while (is_letter(*next) && well.forget_lower_rows());
      // A lone '\r' ends a line too, unless it is the last byte at hand and a '\n' may be still to
      // come.
      if (*next != '\n' && (*next != '\r' || next[1] == '\0')) return;
      next += next[0] == '\r' && next[1] == '\n' ? 2 : 1;
      scores.push_back({well.height(), well.lines()});
      cursor.next = next;
      ++cursor.lines;
    }
  });
}

}  // namespace settle::drop
