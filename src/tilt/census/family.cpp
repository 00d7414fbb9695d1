#include "tilt/census/family.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"
#include "settle/error.hpp"
#include "tilt/model/sink.hpp"
#include "tilt/model/symmetry.hpp"

namespace settle::tilt {
namespace {

/// For n up to 64, where all of them fit in a word.
std::uint64_t choose(std::size_t n, std::size_t k) {
  static const auto kPascal = [] {
    std::array<std::array<std::uint64_t, 66>, 65> rows{{{1}}};
    for (std::size_t row = 1; row < rows.size(); ++row) {
      for (std::size_t i = 0; i <= row; ++i) {
        rows[row][i] = rows[row - 1][i] + (i == 0 ? 0 : rows[row - 1][i - 1]);
      }
    }
    return rows;
  }();
  return k > n ? 0 : kPascal[n][k];
}

Size size_of(const CensusOptions& options) {
  const Board* given = std::get_if<Board>(&options.layout);
  return given != nullptr ? given->size() : std::get<AllLayouts>(options.layout).size;
}

Floor floor_of(const Board& board) {
  Floor floor;
  const Size size = board.size();
  for (std::size_t cell = 0; cell < size.rows * size.columns; ++cell) {
    const Role role = board.at(cell / size.columns, cell % size.columns).role;
    floor.walls |= static_cast<Word>(role == Role::kWall) << cell;
    floor.holes |= static_cast<Word>(role == Role::kHole) << cell;
  }
  if (floor.holes == 0) {
    throw InputError("the layout has no hole to sink boxes in", "mark one with @",
                     {argument_names::kLayout});
  }
  return floor;
}

}  // namespace

CensusFamily::CensusFamily(const CensusOptions& options)
    : size_(size_of(options)), boxes_(options.boxes) {
  if (std::min(size_.rows, size_.columns) == 0 || size_.rows > 64 ||
      size_.columns > 64 / size_.rows) {
    throw InputError("a census takes boards of 1 to 64 cells");
  }
  std::string colours;
  std::sort(boxes_.begin(), boxes_.end(),
            [](const BoxRange& left, const BoxRange& right) { return left.colour < right.colour; });
  for (BoxRange& range : boxes_) {
    check_new_colour(range.colour, colours);
    colours += range.colour;
    if (range.count.least > range.count.most) {
      throw InputError("a range of boxes ends before it starts", {}, {argument_names::kBoxes});
    }
    range.count.most = std::min(range.count.most, kMostBoxes + 1);
  }
  sink_ = sink_colours(options.sink, colours);
  if (sinking().most + kept().most > kMostBoxes) {
    throw InputError("a census takes at most " + counted(kMostBoxes, "box") + " in all", {},
                     {argument_names::kBoxes});
  }

  if (const Board* given = std::get_if<Board>(&options.layout)) {
    fixed_ = floor_of(*given);
    description_ = "layout " + spell(*fixed_, 0, 0);
    layouts_ = 1;
    measure(1, 1, bits::count_ones(fixed_->walls | fixed_->holes));
  } else {
    add_blocks(std::get<AllLayouts>(options.layout));
  }
  for (const BoxRange& range : boxes_) {
    description_ += formatted(" {} {}={}-{}", contains(sink_, range.colour) ? "sink" : "keep",
                              range.colour, range.count.least, range.count.most);
  }
  if (extent_.positions == 0) throw InputError("the walls and boxes do not fit on the board");
}

void CensusFamily::add_blocks(const AllLayouts& options) {
  const std::size_t cells = size_.rows * size_.columns;
  if (options.hole && (options.hole->row >= size_.rows || options.hole->column >= size_.columns)) {
    throw InputError("the hole is not on the board", "rows and columns count from 0");
  }
  description_ = formatted(
      "size {}x{} walls {}-{} hole {}", size_.rows, size_.columns, options.walls.least,
      std::min(options.walls.most, cells - 1),
      options.hole ? formatted("{},{}", options.hole->row, options.hole->column) : "anywhere");
  symmetries_ = symmetries_of(size_);
  for (std::size_t hole = 0; hole < cells; ++hole) {
    std::set<std::size_t> images;
    for (const auto& symmetry : symmetries_) images.insert(symmetry[hole]);
    if (options.hole ? hole != options.hole->row * size_.columns + options.hole->column
                     : hole != *images.begin()) {
      continue;
    }
    const std::size_t stands_for = options.hole ? 1 : images.size();
    for (std::size_t walls = options.walls.least; walls <= std::min(options.walls.most, cells - 1);
         ++walls) {
      blocks_.push_back({hole, stands_for, walls, layouts_});
      // A family that overflows this is refused for its size before any layout is asked for.
      layouts_ += choose(cells - 1, walls);
      measure(
          static_cast<double>(choose(cells - 1, walls)) * static_cast<double>(stands_for),
          static_cast<double>(images.size()) / static_cast<double>(symmetries_.size() * stands_for),
          walls + 1);
    }
  }
}

void CensusFamily::measure(double layouts, double share_solved, std::size_t obstacles) {
  const std::size_t open = size_.rows * size_.columns - obstacles;
  const std::size_t segments = std::min(std::max(size_.rows, size_.columns) + obstacles, open);
  double states = 0;
  for (std::size_t sunk = 0; sunk <= sinking().most; ++sunk) {
    for (std::size_t others = kept().least; others <= kept().most; ++others) {
      const std::size_t boxes = sunk + others;
      const auto orders = static_cast<double>(choose(boxes, sunk));
      const auto placements = static_cast<double>(choose(open, boxes));
      extent_.positions +=
          layouts * placements *
          static_cast<double>(colourings(sunk, others).to_uint64().value_or(UINT64_MAX)) * orders;
      const std::size_t places = std::clamp<std::size_t>(segments + boxes, 1, 65) - 1;
      const double classes = std::min(placements, static_cast<double>(choose(places, boxes)));
      states += 2 * classes * (orders + static_cast<double>(segments));
      if (sunk >= sinking().least) {
        extent_.solved += layouts * share_solved * placements * (orders + 2);
      }
    }
  }
  extent_.most_states = std::max(extent_.most_states, states);
  extent_.solved += layouts * share_solved * 500;
}

std::pair<Floor, std::size_t> CensusFamily::layout(std::uint64_t number) const {
  if (fixed_) return {*fixed_, 1};
  const Block& block = *std::prev(
      std::upper_bound(blocks_.begin(), blocks_.end(), number,
                       [](std::uint64_t own, const Block& next) { return own < next.first; }));
  Floor floor{0, Word{1} << block.hole};
  // The combinatorial number system, over the cells other than the hole.
  number -= block.first;
  for (std::size_t left = block.walls, place = size_.rows * size_.columns - 1; left != 0; --left) {
    while (choose(place, left) > number) --place;
    number -= choose(place, left);
    floor.walls |= Word{1} << (place < block.hole ? place : place + 1);
  }
  std::size_t keeping_hole = 0;
  std::size_t keeping_all = 1;
  for (const auto& symmetry : symmetries_) {
    if (symmetry[block.hole] != block.hole || keeping_hole++ == 0) continue;
    Word image = 0;
    bits::for_each_one(&floor.walls, 1,
                       [&](std::size_t cell) { image |= Word{1} << symmetry[cell]; });
    if (image < floor.walls) return {floor, 0};
    keeping_all += image == floor.walls ? 1 : 0;
  }
  return {floor, block.hole_images * keeping_hole / keeping_all};
}

Range CensusFamily::total(bool sinks) const {
  Range sum;
  for (const BoxRange& range : boxes_) {
    if (contains(sink_, range.colour) == sinks) {
      sum = {sum.least + range.count.least, sum.most + range.count.most};
    }
  }
  return sum;
}

BigInt CensusFamily::ways_to_colour(bool sinks, std::size_t boxes) const {
  std::vector<BigInt> ways(boxes + 1);
  ways[0] = 1;
  for (const BoxRange& range : boxes_) {
    if (contains(sink_, range.colour) != sinks) continue;
    for (std::size_t all = boxes + 1; all-- > 0;) {
      BigInt sum;
      for (std::size_t own = range.count.least; own <= std::min(range.count.most, all); ++own) {
        sum = sum + ways[all - own] * choose(all, own);
      }
      ways[all] = sum;
    }
  }
  return ways[boxes];
}

BigInt CensusFamily::colourings(std::size_t sinking, std::size_t kept) const {
  return ways_to_colour(true, sinking) * ways_to_colour(false, kept);
}

std::string CensusFamily::letters_for(bool sinks, std::size_t boxes) const {
  std::string letters;
  std::size_t spare = boxes - std::min(boxes, total(sinks).least);
  for (const BoxRange& range : boxes_) {
    if (contains(sink_, range.colour) != sinks) continue;
    const std::size_t extra = std::min(spare, range.count.most - range.count.least);
    letters.append(range.count.least + extra, range.colour);
    spare -= extra;
  }
  return letters;
}

std::string CensusFamily::spell(Floor floor, Word sinking, Word kept) const {
  std::string text;
  for (std::size_t row = 0; row < size_.rows; ++row) {
    text.append(row == 0 ? "" : "/").append(size_.columns, '.');
  }
  const auto put = [&](Word cells, const std::string& symbols) {
    std::size_t next = 0;
    bits::for_each_one(&cells, 1, [&](std::size_t cell) {
      text[cell + cell / size_.columns] = symbols[next++ % symbols.size()];
    });
  };
  put(floor.walls, "+");
  put(floor.holes, "@");
  put(sinking, letters_for(true, bits::count_ones(sinking)));
  put(kept, letters_for(false, bits::count_ones(kept)));
  return text;
}

}  // namespace settle::tilt
