// Finds a profile in one pass down the rows, 64 cells at a time.
//
// A row's sum is a population count, and the row is at rest under L or R if that many cells at one
// end are all full.
//
// Adding up the columns would take a step for each cell. But their sums matter only if the board is
// at rest under U or D, and then each column is one run of boxes that touches the top or the
// bottom. So a column's sum follows from the last row in which it differs from the row above. If it
// turns empty in row i, its run came from the top and has i boxes. If it turns full there, its run
// goes on to the bottom and has `rows - i`.
//
//   row 0   # # # .     Columns 0, 1 and 2 turn full: 3 - 0 boxes, unless they change again.
//   row 1   # # . .     Column 2 turns empty: 1 box.
//   row 2   # . . .     Column 1 turns empty: 2 boxes.
//   sums    3 2 1 0
//
// Such a column changes at most twice, and the XOR of two rows finds the changes a word at a time.
// The same comparison tests for rest: under U no cell below the top row turns full, and under D no
// cell turns empty.
#include "tilt/count/profile.hpp"

#include <cassert>
#include <utility>

#include "base/word.hpp"
#include "bits/cpu.hpp"
#include "tilt/model/board_data.hpp"

namespace settle::tilt {
namespace {

using bits::Word;

/// Whether every cell from `begin` up to `end` holds a box.
SETTLE_KERNEL bool is_full(const std::vector<Word>& row, std::size_t begin, std::size_t end) {
  constexpr Word kAllOnes = ~Word{0};
  if (begin == end) return true;

  // The cells outside the range are taken as full.
  const std::size_t first = begin / 64;
  const std::size_t last = (end - 1) / 64;
  const Word before = bits::low_bits(begin % 64);
  const Word after = ~bits::low_bits(end - 64 * last);
  if (first == last) return (row[first] | before | after) == kAllOnes;

  Word common = (row[first] | before) & (row[last] | after);
  for (std::size_t i = first + 1; i < last; ++i) common &= row[i];
  return common == kAllOnes;
}

/// Takes the rows from the top, and keeps track of the presses that would leave them as they are.
class ProfileScan {
 public:
  explicit ProfileScan(Size size) : size_(size), column_sums_(size.columns) {}

  /// Once this is false, the remaining rows cannot change the profile.
  bool can_rest() const { return rests_left_ || rests_right_ || rests_up_ || rests_down_; }

  /// For the top row, `above` is empty cells.
  SETTLE_KERNEL void take(const std::vector<Word>& row, const std::vector<Word>& above) {
    assert(row.size() == above.size());
    std::size_t boxes = 0;
    for (const Word word : row) boxes += bits::count_ones(word);
    rests_left_ = rests_left_ && is_full(row, 0, boxes);
    rests_right_ = rests_right_ && is_full(row, size_.columns - boxes, size_.columns);

    Word turned_full = 0;
    Word turned_empty = 0;
    for (std::size_t i = 0; i < row.size(); ++i) {
      turned_full |= row[i] & ~above[i];
      turned_empty |= above[i] & ~row[i];
    }
    const bool is_top_row = row_sums_.empty();
    rests_up_ = rests_up_ && (turned_full == 0 || is_top_row);
    rests_down_ = rests_down_ && turned_empty == 0;

    const bool has_changes = (turned_full | turned_empty) != 0;
    if ((rests_up_ || rests_down_) && has_changes) update_column_sums(row, above);
    row_sums_.push_back(boxes);
  }

  Profile finish() && {
    Profile profile{.size = size_, .sums = {}};
    if (rests_left_ || rests_right_) profile.sums[kHorizontal] = std::move(row_sums_);
    if (rests_up_ || rests_down_) profile.sums[kVertical] = std::move(column_sums_);
    return profile;
  }

 private:
  void update_column_sums(const std::vector<Word>& row, const std::vector<Word>& above) {
    const std::size_t rows_above = row_sums_.size();
    for (std::size_t i = 0; i < row.size(); ++i) {
      const Word changed = row[i] ^ above[i];
      bits::for_each_one(&changed, 1, [&](std::size_t bit) {
        const std::size_t column = 64 * i + bit;
        const bool turned_full = bits::test_bit(row.data(), column);
        column_sums_[column] = turned_full ? size_.rows - rows_above : rows_above;
      });
    }
  }

  Size size_;
  LineSums row_sums_;
  LineSums column_sums_;
  bool rests_left_ = true;
  bool rests_right_ = true;
  bool rests_up_ = true;
  bool rests_down_ = true;
};

}  // namespace

Profile profile_of(const Board& board) {
  const Size size = board.size();
  const std::vector<std::size_t> codes = board.data().codes_of(Role::kBox);
  std::vector<Word> row(bits::words_for(size.columns));
  std::vector<Word> above(row.size());

  ProfileScan scan(size);
  for (std::size_t index = 0; index < size.rows && scan.can_rest(); ++index) {
    std::swap(row, above);
    board.data().grid.select_row(index, codes, row.data());
    bits::with_bit_instructions([&](auto /*cpu*/) SETTLE_KERNEL_LAMBDA { scan.take(row, above); });
  }
  return std::move(scan).finish();
}

}  // namespace settle::tilt
