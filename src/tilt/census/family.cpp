// Checks a census's options, numbers its layouts, and estimates its size.
#include "tilt/census/family.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <iterator>
#include <set>
#include <utility>
#include <variant>

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"
#include "settle/error.hpp"
#include "tilt/model/sink.hpp"
#include "tilt/model/symmetry.hpp"

namespace settle::tilt {
namespace {

/// The binomial coefficient, for n up to 64, where all of them fit in a word.
std::uint64_t choose(std::size_t n, std::size_t k) {
  constexpr std::size_t kRows = CensusFamily::kMostCells + 1;
  static const auto kPascal = [] {
    std::array<std::array<std::uint64_t, kRows>, kRows> rows{};
    for (std::size_t row = 0; row < kRows; ++row) {
      rows[row][0] = 1;
      for (std::size_t i = 1; i <= row; ++i) rows[row][i] = rows[row - 1][i - 1] + rows[row - 1][i];
    }
    return rows;
  }();

  assert(n < kRows);
  return k > n ? 0 : kPascal[n][k];
}

/// Throws InputError unless the cells fit in a word.
Size checked_size(const CensusOptions& options) {
  constexpr std::size_t kMost = CensusFamily::kMostCells;
  const Board* given = std::get_if<Board>(&options.layout);
  const Size size = given != nullptr ? given->size() : std::get<AllLayouts>(options.layout).size;
  // Dividing cannot overflow, as multiplying could.
  if (size.rows == 0 || size.columns == 0 || size.columns > kMost / size.rows) {
    throw InputError(formatted("a census takes boards of 1 to {} cells", kMost));
  }
  return size;
}

Range total_of(const std::vector<BoxRange>& ranges) {
  Range total;
  for (const BoxRange& range : ranges) {
    total.least += range.count.least;
    total.most += range.count.most;
  }
  return total;
}

/// In how many ways a row of `boxes` boxes can be coloured, with each colour's count in its range.
BigInt ways_within(const std::vector<BoxRange>& ranges, std::size_t boxes) {
  // `ways[n]` is for n boxes and the colours so far. The next colour chooses its own among them.
  std::vector<BigInt> ways(boxes + 1);
  ways[0] = 1;
  for (const BoxRange& range : ranges) {
    std::vector<BigInt> next(boxes + 1);
    for (std::size_t all = 0; all <= boxes; ++all) {
      for (std::size_t own = range.count.least; own <= std::min(range.count.most, all); ++own) {
        next[all] = next[all] + ways[all - own] * choose(all, own);
      }
    }
    ways = std::move(next);
  }
  return ways[boxes];
}

/// The first of those ways: each colour has its least, and the earliest colours take the rest.
std::string first_colouring(const std::vector<BoxRange>& ranges, std::size_t boxes) {
  std::string letters;
  std::size_t spare = boxes - std::min(boxes, total_of(ranges).least);
  for (const BoxRange& range : ranges) {
    const std::size_t extra = std::min(spare, range.count.most - range.count.least);
    letters.append(range.count.least + extra, range.colour);
    spare -= extra;
  }
  return letters;
}

/// The set of `walls` cells, other than the hole, that has this rank among all such sets. In the
/// combinatorial number system, the places p1 < p2 < ... have the rank C(p1, 1) + C(p2, 2) + ...,
/// so the highest place is the largest whose term fits, and so on down.
Word walls_of_rank(std::uint64_t rank, std::size_t walls, std::size_t cells, std::size_t hole) {
  assert(rank < choose(cells - 1, walls));
  Word chosen = 0;
  std::size_t place = cells - 1;
  for (std::size_t left = walls; left != 0; --left) {
    while (choose(place, left) > rank) --place;
    rank -= choose(place, left);

    const std::size_t cell = place < hole ? place : place + 1;
    chosen |= Word{1} << cell;
  }
  return chosen;
}

}  // namespace

CensusFamily::CensusFamily(const CensusOptions& options) : size_(checked_size(options)) {
  const std::string boxes_description = set_boxes(options);
  if (const Board* given = std::get_if<Board>(&options.layout)) {
    set_only_layout(*given);
  } else {
    set_all_layouts(std::get<AllLayouts>(options.layout));
  }
  description_ += boxes_description;

  if (extent_.positions == 0) throw InputError("the walls and boxes do not fit on the board");
}

/// Returns the boxes' part of the description.
std::string CensusFamily::set_boxes(const CensusOptions& options) {
  std::vector<BoxRange> ranges = options.boxes;
  std::sort(ranges.begin(), ranges.end(),
            [](const BoxRange& left, const BoxRange& right) { return left.colour < right.colour; });

  std::string colours;
  for (BoxRange& range : ranges) {
    check_new_colour(range.colour, colours);
    colours += range.colour;
    if (range.count.least > range.count.most) {
      throw InputError("a range of boxes ends before it starts", {}, {argument_names::kBoxes});
    }
    // Too many stay too many, but their sum can no longer overflow.
    range.count.most = std::min(range.count.most, kMostBoxes + 1);
  }

  const std::string sink = sink_colours(options.sink, colours);
  std::string description;
  for (const BoxRange& range : ranges) {
    const bool sinks = contains(sink, range.colour);
    std::vector<BoxRange>& own_kind = sinks ? sinking_ranges_ : kept_ranges_;
    own_kind.push_back(range);
    description += formatted(" {} {}={}-{}", sinks ? "sink" : "keep", range.colour,
                             range.count.least, range.count.most);
  }

  if (sinking().most + kept().most > kMostBoxes) {
    throw InputError("a census takes at most " + counted(kMostBoxes, "box") + " in all", {},
                     {argument_names::kBoxes});
  }
  return description;
}

void CensusFamily::set_only_layout(const Board& board) {
  LayoutBits layout;
  for (std::size_t cell = 0; cell < cells(); ++cell) {
    const Role role = board.at(cell / size_.columns, cell % size_.columns).role;
    if (role == Role::kWall) layout.walls |= Word{1} << cell;
    if (role == Role::kHole) layout.holes |= Word{1} << cell;
  }
  if (layout.holes == 0) {
    throw InputError("the layout has no hole to sink boxes in", "mark one with @",
                     {argument_names::kLayout});
  }

  only_layout_ = layout;
  layouts_ = 1;
  description_ = "layout " + spell(layout, {});
  add_to_extent(/*layouts=*/1, /*share_solved=*/1, bits::count_ones(layout.walls | layout.holes));
}

void CensusFamily::set_all_layouts(const AllLayouts& all) {
  if (all.hole && (all.hole->row >= size_.rows || all.hole->column >= size_.columns)) {
    throw InputError("the hole is not on the board", "rows and columns count from 0");
  }
  const std::size_t most_walls = std::min(all.walls.most, cells() - 1);
  const std::string hole_text =
      all.hole ? formatted("{},{}", all.hole->row, all.hole->column) : "anywhere";
  description_ = formatted("size {}x{} walls {}-{} hole {}", size_.rows, size_.columns,
                           all.walls.least, most_walls, hole_text);

  symmetries_ = symmetries_of(size_);
  for (std::size_t hole = 0; hole < cells(); ++hole) {
    // A hole that may be anywhere is tried only in the first of each set of cells that are alike.
    std::set<std::size_t> alike;
    for (const std::vector<std::size_t>& symmetry : symmetries_) alike.insert(symmetry[hole]);
    const std::size_t tried =
        all.hole ? all.hole->row * size_.columns + all.hole->column : *alike.begin();
    if (hole != tried) continue;

    const std::size_t hole_weight = all.hole ? 1 : alike.size();
    const double share_solved =
        static_cast<double>(alike.size()) / static_cast<double>(symmetries_.size() * hole_weight);
    for (std::size_t walls = all.walls.least; walls <= most_walls; ++walls) {
      blocks_.push_back(
          {.hole = hole, .hole_weight = hole_weight, .walls = walls, .first_number = layouts_});
      // A family that overflows this sum is refused for its size before any layout is asked for.
      const std::uint64_t layouts = choose(cells() - 1, walls);
      layouts_ += layouts;
      add_to_extent(static_cast<double>(layouts) * static_cast<double>(hole_weight), share_solved,
                    walls + 1);
    }
  }
}

/// Adds some layouts, each with so many walls and holes, of which symmetry leaves a share to solve.
void CensusFamily::add_to_extent(double layouts, double share_solved, std::size_t obstacles) {
  constexpr double kWorkForPlacement = 2;
  constexpr double kWorkForLayout = 500;
  const std::size_t open = cells() - obstacles;
  // Each line is a segment, and each obstacle cuts at most one more.
  const std::size_t segments = std::min(std::max(size_.rows, size_.columns) + obstacles, open);

  double states = 0;
  for (std::size_t to_sink = 0; to_sink <= sinking().most; ++to_sink) {
    for (std::size_t to_keep = kept().least; to_keep <= kept().most; ++to_keep) {
      const std::size_t boxes = to_sink + to_keep;
      const auto placements = static_cast<double>(choose(open, boxes));
      const auto lanes = static_cast<double>(choose(boxes, to_sink));
      const auto colours =
          static_cast<double>(ways_to_colour(to_sink, to_keep).to_uint64().value_or(UINT64_MAX));
      extent_.positions += layouts * placements * colours * lanes;
      if (to_sink >= sinking().least) {
        extent_.work += layouts * share_solved * placements * (lanes + kWorkForPlacement);
      }

      // By stars and bars, an axis has at most C(segments + boxes - 1, boxes) classes. Each has its
      // lanes, and an entry for each segment in the table that adds a box.
      const std::size_t places = std::clamp<std::size_t>(segments + boxes, 1, kMostCells + 1) - 1;
      const double classes = std::min(placements, static_cast<double>(choose(places, boxes)));
      states += 2 * classes * (lanes + static_cast<double>(segments));
    }
  }
  extent_.most_states = std::max(extent_.most_states, states);
  extent_.work += layouts * share_solved * kWorkForLayout;
}

Range CensusFamily::sinking() const { return total_of(sinking_ranges_); }
Range CensusFamily::kept() const { return total_of(kept_ranges_); }

WeightedLayout CensusFamily::layout(std::uint64_t number) const {
  assert(number < layouts_);
  if (only_layout_) return {.layout = *only_layout_, .weight = 1};

  const auto comes_before = [](std::uint64_t own, const Block& block) {
    return own < block.first_number;
  };
  const Block& block =
      *std::prev(std::upper_bound(blocks_.begin(), blocks_.end(), number, comes_before));
  const Word walls = walls_of_rank(number - block.first_number, block.walls, cells(), block.hole);
  return {.layout = {.walls = walls, .holes = Word{1} << block.hole},
          .weight = weight_of(walls, block)};
}

/// The symmetries that keep the hole in place map a block's layouts onto each other, and the one
/// with the smallest `walls` stands for the rest. By the orbit-stabiliser theorem, their number is
/// that of those symmetries, divided by the number that keep the walls in place too.
std::size_t CensusFamily::weight_of(Word walls, const Block& block) const {
  // The first symmetry is the identity, which keeps everything.
  std::size_t keeping_hole = 1;
  std::size_t keeping_all = 1;
  for (std::size_t index = 1; index < symmetries_.size(); ++index) {
    const std::vector<std::size_t>& symmetry = symmetries_[index];
    if (symmetry[block.hole] != block.hole) continue;

    Word image = 0;
    bits::for_each_one(&walls, 1, [&](std::size_t cell) { image |= Word{1} << symmetry[cell]; });
    if (image < walls) return 0;
    ++keeping_hole;
    if (image == walls) ++keeping_all;
  }

  assert(keeping_hole % keeping_all == 0);
  return block.hole_weight * keeping_hole / keeping_all;
}

BigInt CensusFamily::ways_to_colour(std::size_t sinking, std::size_t kept) const {
  return ways_within(sinking_ranges_, sinking) * ways_within(kept_ranges_, kept);
}

std::string CensusFamily::spell(LayoutBits layout, BoxBits boxes) const {
  std::string symbols(cells(), '.');
  bits::for_each_one(&layout.walls, 1, [&](std::size_t cell) { symbols[cell] = '+'; });
  bits::for_each_one(&layout.holes, 1, [&](std::size_t cell) { symbols[cell] = '@'; });

  const auto put_boxes = [&](Word cells, const std::vector<BoxRange>& ranges) {
    const std::string letters = first_colouring(ranges, bits::count_ones(cells));
    std::size_t box = 0;
    bits::for_each_one(&cells, 1, [&](std::size_t cell) {
      assert(box < letters.size());
      symbols[cell] = letters[box];
      ++box;
    });
  };
  put_boxes(boxes.sinking, sinking_ranges_);
  put_boxes(boxes.kept, kept_ranges_);

  std::string text;
  for (std::size_t row = 0; row < size_.rows; ++row) {
    if (row != 0) text += '/';
    text.append(symbols, row * size_.columns, size_.columns);
  }
  return text;
}

}  // namespace settle::tilt
