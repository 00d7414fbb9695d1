// The number of starts depends on the presses under which a board is at rest. With none it is 1.
// Along one axis it is a product of binomials, H or V. In a corner the board is a staircase, and
// the count is P*H + Q*V - P*Q, where P and Q count the orders of the row sums and the column sums;
// contest/GravityPuzzle.cpp has the proof. The cases cover each of these classes at each size, and
// the boards on which one term of the formula is easy to get wrong.
#include "judge/cases/picture_cases.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <set>
#include <utility>

#include "judge/problems/picture_problem.hpp"

namespace settle::judge {
namespace {

constexpr Size kLargestPicture{kMaxPictureSide, kMaxPictureSide};

/// The boards that are at rest under just these presses.
struct RestingClass {
  std::string_view presses;
  std::string_view aim;
};

constexpr std::array<RestingClass, 9> kRestingClasses{{{"", "at-rest-under-no-press"},
                                                       {"L", "at-rest-under-left-only"},
                                                       {"R", "at-rest-under-right-only"},
                                                       {"U", "at-rest-under-up-only"},
                                                       {"D", "at-rest-under-down-only"},
                                                       {"UL", "staircase-top-left"},
                                                       {"UR", "staircase-top-right"},
                                                       {"DL", "staircase-bottom-left"},
                                                       {"DR", "staircase-bottom-right"}}};

Picture filled_with(char cell, Size size) {
  Picture picture(size.rows, std::string(size.columns, cell));
  return picture;
}

/// A row with its boxes against the left side.
std::string packed_row(std::size_t boxes, std::size_t length) {
  assert(boxes <= length);
  return std::string(boxes, '#') + std::string(length - boxes, '.');
}

Picture pressed(const Picture& picture, std::string_view presses) {
  return picture_of(tilt::run(tilt::parse_board(text_of(picture)), tilt::parse_moves(presses)));
}

Picture transposed(const Picture& picture) {
  Picture columns(picture[0].size());
  for (const std::string& row : picture) {
    for (std::size_t column = 0; column < row.size(); ++column) columns[column] += row[column];
  }
  return columns;
}

tilt::CountTerms terms_of(const Picture& picture) {
  const tilt::Board board = tilt::parse_board(text_of(picture));
  return tilt::count_terms(board, {.modulus = kContestModulus}).value();
}

std::size_t axes_at_rest(const Picture& picture) {
  const tilt::CountTerms terms = terms_of(picture);
  std::size_t axes = 0;
  if (terms.rests_horizontally) ++axes;
  if (terms.rests_vertically) ++axes;
  return axes;
}

/// Whether P*H + Q*V is less than P*Q once each product is reduced, so that a plain `%` leaves a
/// negative answer.
bool subtraction_goes_negative(const Picture& picture) {
  const auto times = [](const Count& left, const Count& right) {
    return left.value * right.value % kContestModulus;
  };
  const tilt::CountTerms terms = terms_of(picture);
  const BigInt by_rows = times(terms.row_orders, terms.row_fillings);
  const BigInt by_columns = times(terms.column_orders, terms.column_fillings);
  const BigInt overlap = times(terms.row_orders, terms.column_orders);
  return by_rows + by_columns < overlap;
}

class PictureDrafter {
 public:
  explicit PictureDrafter(Random& random) : random_(random) {}

  std::vector<Draft> draft() {
    add_published_examples();
    add_empty_and_full();
    add_single_lines();
    add_single_cells();
    add_resting_classes();
    add_lines_against_different_sides();
    add_special_staircases();
    add_negative_subtractions();
    while (drafts_.size() < kFewestCases) {
      add_case("random-staircase", pressed(scattered(random_size(2, 20)), "DR"));
    }
    return std::move(drafts_);
  }

 private:
  /// Does nothing if the picture is a case already.
  void add_case(std::string_view aim, const Picture& picture) {
    const std::string input = text_of(picture);
    if (inputs_.contains(input)) return;

    inputs_.insert(input);
    drafts_.push_back({.aim = std::string(aim), .input = input});
  }

  Size random_size(std::size_t least, std::size_t most) {
    const std::size_t rows = random_.between(least, most);
    const std::size_t columns = random_.between(least, most);
    return {rows, columns};
  }

  /// A random picture. Each row draws its own number of boxes, which spreads the row sums.
  Picture scattered(Size size) {
    Picture picture;
    while (picture.size() < size.rows) {
      std::string row = packed_row(random_.between(0, size.columns), size.columns);
      random_.shuffle(row);
      picture.push_back(row);
    }
    return picture;
  }

  void add_published_examples() {
    Picture wide = filled_with('.', {10, 12});
    wide[0] = ".##########.";
    for (const Picture& picture : {Picture{"#...", "....", "...."}, Picture{".#."},
                                   Picture{"#.", "##"}, Picture{".##", "..#", "..."}, wide}) {
      add_case("published-example", picture);
      drafts_.back().is_sample = true;
    }
  }

  void add_empty_and_full() {
    for (const Size size : {Size{1, 1}, Size{1, 4}, Size{4, 1}, Size{2, 3}, kLargestPicture}) {
      add_case("empty", filled_with('.', size));
      add_case("full", filled_with('#', size));
    }
  }

  void add_single_lines() {
    constexpr std::array<std::size_t, 3> kLengths{2, 5, kMaxPictureSide};
    for (const std::size_t length : kLengths) {
      for (const std::string_view presses : {"", "UL", "DR"}) {
        Picture line = scattered({1, length});
        // This keeps the line from being empty or full.
        line[0].replace(0, 2, "#.");
        add_case("one-row", pressed(line, presses));
        add_case("one-column", pressed(transposed(line), presses));
      }
    }
  }

  void add_single_cells() {
    Picture one_box = filled_with('.', kLargestPicture);
    one_box[1][1] = '#';
    Picture one_gap = filled_with('#', kLargestPicture);
    one_gap[1][1] = '.';

    for (const std::string_view corner : {"UL", "DR"}) {
      add_case("one-box-50x50", pressed(one_box, corner));
      add_case("one-gap-50x50", pressed(one_gap, corner));
    }
  }

  /// A random picture that is at rest under the presses, and along no other axis.
  Picture resting_under(std::string_view presses, Size size) {
    const bool is_vertical = presses == "U" || presses == "D";
    while (true) {
      Picture picture = scattered(size);
      // A vertical press keeps the column sums, so those are the ones to spread.
      if (is_vertical) picture = transposed(scattered({size.columns, size.rows}));
      picture = pressed(picture, presses);
      if (axes_at_rest(picture) == presses.size()) return picture;
    }
  }

  void add_resting_classes() {
    for (const auto& [presses, aim] : kRestingClasses) {
      for (const Size size : {Size{3, 3}, Size{3, 4}, Size{4, 3}, random_size(4, 7),
                              random_size(8, 16), random_size(30, 49)}) {
        add_case(aim, resting_under(presses, size));
      }
      add_case(std::string(aim) + "-50x50", resting_under(presses, kLargestPicture));
    }
  }

  /// Every line is packed against a side, but not all against the same one. A program that tests
  /// each line by itself takes such a board to be at rest.
  void add_lines_against_different_sides() {
    for (const Size size : {Size{2, 3}, Size{4, 4}, random_size(5, 12)}) {
      Picture picture;
      for (std::size_t row = 0; row < size.rows; ++row) {
        std::string line = packed_row(random_.between(1, size.columns - 1), size.columns);
        if (row % 2 != 0) std::reverse(line.begin(), line.end());
        picture.push_back(line);
      }
      add_case("rows-rest-against-different-sides", picture);
      add_case("columns-rest-against-different-sides", transposed(picture));
    }
  }

  /// P and Q are multinomials, so these vary how many sums are equal.
  void add_special_staircases() {
    constexpr std::array<std::size_t, 4> kSides{4, 6, 12, kMaxPictureSide};
    for (const std::size_t side : kSides) {
      Picture distinct;
      Picture in_pairs;
      Picture rectangle;
      for (std::size_t row = 0; row < side; ++row) {
        distinct.push_back(packed_row(row, side));
        in_pairs.push_back(packed_row(row - row % 2, side));
        rectangle.push_back(packed_row(row < side / 2 ? side / 2 + 1 : 0, side));
      }
      add_case("all-sums-differ", distinct);
      add_case("repeated-row-and-column-sums", pressed(in_pairs, "UR"));
      add_case("rectangle-in-a-corner", rectangle);

      // The smallest boards keep their full lines in the middle, and the others against a side.
      const bool stays_in_middle = side == kSides[0];
      const std::string empty(side, '.');
      const std::string full(side, '#');
      const Picture full_rows{empty, full, full, empty};
      const Picture full_columns(side - 1, '.' + packed_row(2, side - 1));
      add_case("full-rows-only", stays_in_middle ? full_rows : pressed(full_rows, "D"));
      add_case("full-columns-only", stays_in_middle ? full_columns : pressed(full_columns, "R"));
    }
  }

  void add_negative_subtractions() {
    constexpr std::size_t kCases = 8;
    constexpr std::size_t kSmallCases = 6;
    std::size_t found = 0;
    while (found < kCases) {
      const std::size_t longest_side = found < kSmallCases ? 12 : kMaxPictureSide;
      const Picture picture = pressed(scattered(random_size(7, longest_side)), "UL");
      if (subtraction_goes_negative(picture)) {
        add_case("subtraction-goes-negative", picture);
        ++found;
      }
    }
  }

  Random& random_;
  std::vector<Draft> drafts_;
  std::set<std::string> inputs_;
};

}  // namespace

std::vector<Draft> draft_pictures(const Assignment& /*assignment*/, Random& random) {
  return PictureDrafter(random).draft();
}

}  // namespace settle::judge
