// Aimed cases for gravity-puzzle.
#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "judge/cases/case_list.hpp"

namespace settle::judge {
namespace {

Picture pressed(const Picture& picture, std::string_view moves) {
  return picture_in(
      tilt::run(tilt::parse_board(text_of(picture)), tilt::parse_moves(moves)).to_string());
}

Picture transposed(const Picture& picture) {
  Picture columns(picture[0].size());
  for (const std::string& row : picture) {
    for (std::size_t column = 0; column < row.size(); ++column) columns[column] += row[column];
  }
  return columns;
}

tilt::CountTerms terms_of(const Picture& picture) {
  return tilt::count_terms(tilt::parse_board(text_of(picture)), {kContestModulus}).value();
}

/// Whether PH + QV, each already reduced, is less than the reduced PQ, so that a plain `%` leaves a
/// negative answer.
bool subtraction_goes_negative(const Picture& picture) {
  const tilt::CountTerms terms = terms_of(picture);
  const auto times = [](const Count& left, const Count& right) {
    return left.value * right.value % kContestModulus;
  };
  return times(terms.row_orders, terms.row_fillings) +
             times(terms.column_orders, terms.column_fillings) <
         times(terms.row_orders, terms.column_orders);
}

class PictureDrafter {
 public:
  explicit PictureDrafter(Random& random) : random_(random) {}

  std::vector<Draft> draft() {
    add_published();
    add_extremes();
    add_resting_classes();
    add_lines_at_odds();
    add_special_staircases();
    while (drafts_.size() < kFewestCases) {
      add("random-staircase", pressed(scattered(any_size(2, 20)), "DR"));
    }
    return std::move(drafts_);
  }

 private:
  void add(const std::string& aim, const Picture& picture, bool published = false) {
    if (std::string input = text_of(picture); seen_.insert(input).second) {
      drafts_.push_back({aim, std::move(input), published});
    }
  }

  Size any_size(std::size_t least, std::size_t most) {
    return {random_.between(least, most), random_.between(least, most)};
  }

  /// Rows differ in how full they are, which spreads the sums.
  Picture scattered(Size size) {
    Picture picture;
    while (picture.size() < size.rows) {
      std::string row(size.columns, '.');
      std::fill_n(row.begin(), random_.between(0, size.columns), '#');
      random_.shuffle(row);
      picture.push_back(row);
    }
    return picture;
  }

  void add_published() {
    Picture wide(10, std::string(12, '.'));
    wide[0] = ".##########.";
    for (const Picture& picture : {Picture{"#...", "....", "...."}, Picture{".#."},
                                   Picture{"#.", "##"}, Picture{".##", "..#", "..."}, wide}) {
      add("published-example", picture, true);
    }
  }

  void add_extremes() {
    constexpr std::size_t kMost = kMaxPictureSide;
    for (const Size size : {Size{1, 1}, Size{1, 4}, Size{4, 1}, Size{2, 3}, Size{kMost, kMost}}) {
      add("empty", Picture(size.rows, std::string(size.columns, '.')));
      add("full", Picture(size.rows, std::string(size.columns, '#')));
    }
    for (const std::size_t length : {std::size_t{2}, std::size_t{5}, kMost}) {
      for (const std::string_view moves : {"", "UL", "DR"}) {
        Picture row = scattered({1, length});
        row[0].replace(0, 2, "#.");
        add("one-row", pressed(row, moves));
        add("one-column", pressed(transposed(row), moves));
      }
    }
    for (const std::string_view corner : {"UL", "DR"}) {
      Picture picture(kMost, std::string(kMost, '.'));
      picture[1][1] = '#';
      add("one-box-50x50", pressed(picture, corner));
      picture.assign(kMost, std::string(kMost, '#'));
      picture[1][1] = '.';
      add("one-gap-50x50", pressed(picture, corner));
    }
  }

  /// A picture that is at rest under just the axes of `moves`.
  Picture resting_under(std::string_view moves, Size size) {
    while (true) {
      Picture picture = scattered(size);
      if (moves == "U" || moves == "D") picture = transposed(scattered({size.columns, size.rows}));
      picture = pressed(picture, moves);
      const tilt::CountTerms terms = terms_of(picture);
      if ((terms.rests_horizontally ? 1U : 0U) + (terms.rests_vertically ? 1U : 0U) ==
          moves.size()) {
        return picture;
      }
    }
  }

  void add_resting_classes() {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 9> kClasses{
        {{"", "at-rest-under-no-press"},
         {"L", "at-rest-under-left-only"},
         {"R", "at-rest-under-right-only"},
         {"U", "at-rest-under-up-only"},
         {"D", "at-rest-under-down-only"},
         {"UL", "staircase-top-left"},
         {"UR", "staircase-top-right"},
         {"DL", "staircase-bottom-left"},
         {"DR", "staircase-bottom-right"}}};
    for (const auto& [moves, aim] : kClasses) {
      for (const Size size : {Size{3, 3}, Size{3, 4}, Size{4, 3}, any_size(4, 7), any_size(8, 16),
                              any_size(30, 49)}) {
        add(std::string(aim), resting_under(moves, size));
      }
      add(std::string(aim) + "-50x50", resting_under(moves, {kMaxPictureSide, kMaxPictureSide}));
    }
  }

  /// Each line is packed against a side, but not all against the same one, so no press leaves the
  /// board as it is.
  void add_lines_at_odds() {
    for (const Size size : {Size{2, 3}, Size{4, 4}, any_size(5, 12)}) {
      Picture picture;
      for (std::size_t row = 0; row < size.rows; ++row) {
        std::string line(size.columns, '.');
        std::fill_n(line.begin(), random_.between(1, size.columns - 1), '#');
        if (row % 2 != 0) std::reverse(line.begin(), line.end());
        picture.push_back(line);
      }
      add("rows-rest-against-different-sides", picture);
      add("columns-rest-against-different-sides", transposed(picture));
    }
  }

  void add_special_staircases() {
    for (const std::size_t side :
         {std::size_t{4}, std::size_t{6}, std::size_t{12}, kMaxPictureSide}) {
      Picture distinct;
      Picture repeated;
      Picture rectangle;
      const auto row_of = [side](std::size_t boxes) {
        return std::string(boxes, '#') + std::string(side - boxes, '.');
      };
      for (std::size_t row = 0; row < side; ++row) {
        distinct.push_back(row_of(row));
        repeated.push_back(row_of(row / 2 * 2));
        rectangle.push_back(row_of(row < side / 2 ? side / 2 + 1 : 0));
      }
      add("all-sums-differ", distinct);
      add("repeated-row-and-column-sums", pressed(repeated, "UR"));
      add("rectangle-in-a-corner", rectangle);
      add("full-rows-only",
          pressed(Picture{row_of(0), row_of(side), row_of(side), row_of(0)}, side == 4 ? "" : "D"));
      add("full-columns-only",
          pressed(Picture(side - 1, ".##" + std::string(side - 3, '.')), side == 4 ? "" : "R"));
    }
    for (std::size_t found = 0; found < 8;) {
      const Picture picture =
          pressed(scattered(any_size(7, found < 6 ? 12 : kMaxPictureSide)), "UL");
      if (!subtraction_goes_negative(picture)) continue;
      add("subtraction-goes-negative", picture);
      ++found;
    }
  }

  Random& random_;
  std::vector<Draft> drafts_;
  std::set<std::string> seen_;
};

}  // namespace

std::vector<Draft> draft_pictures(Random& random) { return PictureDrafter(random).draft(); }

}  // namespace settle::judge
