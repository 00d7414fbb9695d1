// The three stages for one layout: making the seeds and links, the search back, and the count.
#include "tilt/census/layout_solver.hpp"

#include <cassert>
#include <span>

#include "bits/cpu.hpp"
#include "settle/error.hpp"

namespace settle::tilt {
namespace {

constexpr Word lowest_bit(Word word) { return word & -word; }
constexpr Word without_lowest_bit(Word word) { return word & (word - 1); }

/// Puts boxes to sink back into a colouring. `sunk` has the bits that they have in the result.
Word with_sunk_boxes(Word colouring, Word sunk) {
  for (Word left = sunk; left != 0; left = without_lowest_bit(left)) {
    const Word box = lowest_bit(left);
    const Word before = colouring & (box - 1);
    const Word after = colouring & ~(box - 1);
    colouring = before | box | after << 1;
  }
  return colouring;
}

/// Colours the boxes in `cells`, taken in row order.
BoxBits coloured(Word cells, Word colouring) {
  BoxBits boxes;
  for (Word left = cells; left != 0; left = without_lowest_bit(left)) {
    Word& own_kind = (colouring & 1) != 0 ? boxes.sinking : boxes.kept;
    own_kind |= lowest_bit(left);
    colouring >>= 1;
  }
  return boxes;
}

}  // namespace

LayoutSolver::LayoutSolver(const CensusFamily& family, const Lanes& lanes,
                           search::BudgetTracker& tracker)
    : family_(family),
      lanes_(lanes),
      tracker_(tracker),
      most_sinking_(family.sinking().most),
      classes_{AxisClasses(kHorizontal, family.size(), lanes.most_boxes(), tracker),
               AxisClasses(kVertical, family.size(), lanes.most_boxes(), tracker)},
      presses_(lanes.most_boxes() + 1, search::TrackedVector<Presses>(tracker)),
      first_link_(tracker),
      links_(tracker),
      queue_(tracker) {
  const Size size = family.size();
  for (std::size_t row = 0; row < size.rows; ++row) {
    for (std::size_t column = 0; column < size.columns; ++column) {
      bit_by_columns_[row * size.columns + column] = Word{1} << (column * size.rows + row);
    }
  }
}

SETTLE_KERNEL void LayoutSolver::count_step() {
  constexpr std::size_t kStepsBetweenChecks = 1 << 16;
  ++steps_;
  if (steps_ % kStepsBetweenChecks == 0) tracker_.check();
}

/// `cell` must come after all the boxes of `before` in row order.
SETTLE_KERNEL LayoutSolver::Arrangement LayoutSolver::with_box(const Arrangement& before,
                                                               std::size_t cell) const {
  const Word own_bit = bit_by_columns_[cell];
  const std::size_t earlier_by_columns = bits::count_ones(before.cells_by_columns & (own_bit - 1));
  const auto class_along = [&](Axis axis) SETTLE_KERNEL_LAMBDA {
    return classes_[axis].with_box(before.boxes, before.classes[axis], cell);
  };
  return {.boxes = before.boxes + 1,
          .classes = {class_along(kHorizontal), class_along(kVertical)},
          .order = before.order * (before.boxes + 1) + earlier_by_columns,
          .cells_by_columns = before.cells_by_columns | own_bit};
}

SETTLE_KERNEL LayoutSolver::Arrangement LayoutSolver::arrangement_of(Word cells) const {
  Arrangement arrangement;
  for (Word left = cells; left != 0; left = without_lowest_bit(left)) {
    arrangement = with_box(arrangement, bits::lowest_one(left));
  }
  return arrangement;
}

/// The result is valid until `scratch_` is next used.
SETTLE_KERNEL LayoutSolver::Values LayoutSolver::values_of(const Arrangement& arrangement) {
  const std::size_t boxes = arrangement.boxes;
  const std::size_t width = lanes_.of(boxes).size();
  return {.by_rows = presses_along_[kHorizontal][boxes] + arrangement.classes[kHorizontal] * width,
          .by_columns = presses_along_[kVertical][boxes] + arrangement.classes[kVertical] * width,
          .across = lanes_.across(boxes, arrangement.order, scratch_)};
}

/// Records a press that sinks the boxes in `sunk` and leaves `after`. `own` is the values of the
/// class that was pressed. The loop is over the lanes of `after`, and puts the sunk boxes back as
/// boxes to sink. So it never comes to a lane in which this press loses the game.
void LayoutSolver::add_seeds(Axis axis, std::size_t boxes, Presses* own, Word sunk,
                             const Arrangement& after) {
  const std::vector<Lanes::Colouring>& colourings = lanes_.of(after.boxes);
  const Values values = values_of(after);
  const std::size_t most_left = most_sinking_ - bits::count_ones(sunk);
  for (std::size_t lane = 0; lane < colourings.size(); ++lane) {
    if (bits::count_ones(colourings[lane]) > most_left) break;
    const unsigned rest = values.fewest(lane);
    if (rest == kNever) continue;

    const Word left_along_axis = colourings[axis == kHorizontal ? lane : values.across[lane]];
    const std::size_t own_lane = lanes_.lane_of(boxes, with_sunk_boxes(left_along_axis, sunk));
    own[own_lane] = std::min(own[own_lane], static_cast<Presses>(rest + 1));
  }
}

/// Records a press that sinks nothing and leaves `after`. Each lane of the class that was pressed,
/// whose values are `own`, leads to a lane of the class of `after` along the other axis.
SETTLE_KERNEL void LayoutSolver::add_links(Axis axis, const Presses* own,
                                           const Arrangement& after) {
  const std::size_t boxes = after.boxes;
  const std::size_t width = lanes_.of(boxes).size();
  const Presses* const all = presses_[boxes].data();
  const Presses* const next =
      presses_along_[across(axis)][boxes] + after.classes[across(axis)] * width;
  const auto first_from = static_cast<std::uint32_t>(own - all);
  const auto first_to = static_cast<std::size_t>(next - all);
  const Lanes::Lane* const column_lanes = lanes_.across(boxes, after.order, scratch_);

  // A local count can stay in a register, since no store in the loop can alias it.
  std::uint32_t count = link_count_;
  assert(count + width <= links_.size());
  for (std::uint32_t lane = 0; lane < width; ++lane) {
    const std::uint32_t from_lane = axis == kHorizontal ? lane : column_lanes[lane];
    const std::uint32_t to_lane = axis == kHorizontal ? column_lanes[lane] : lane;
    std::uint32_t& first = first_link_[first_to + to_lane];
    links_[count] = {.from = first_from + from_lane, .next = first};
    first = count;
    ++count;
  }
  link_count_ = count;
}

/// Plays one press on one class, for all its lanes at once.
SETTLE_KERNEL void LayoutSolver::add_press(Axis axis, std::size_t boxes, std::uint32_t index,
                                           AxisClasses::End end) {
  // The path to the root gives the boxes from the last to the first. The n boxes of a segment
  // fill the n cells at its end. Which box takes which does not matter here, since they keep their
  // order.
  const AxisClasses& classes = classes_[axis];
  Word cells = 0;
  Word sunk = 0;
  std::size_t ancestor = index;
  for (std::size_t box = boxes; box != 0; --box) {
    const AxisClasses::Class own = classes.at(box, ancestor);
    const AxisClasses::Segment& segment = classes.segment(own.segment);
    if (segment.drains[end]) {
      sunk |= Word{1} << (box - 1);
    } else {
      const std::size_t offset = end == AxisClasses::kFirstEnd
                                     ? own.in_segment - 1U
                                     : segment.cells.size() - own.in_segment;
      cells |= Word{1} << segment.cells[offset];
    }
    ancestor = own.parent;
  }

  const bool loses_in_every_lane = bits::count_ones(sunk) > most_sinking_;
  if (loses_in_every_lane) return;

  const Arrangement after = arrangement_of(cells);
  Presses* const values = presses_along_[axis][boxes] + index * lanes_.of(boxes).size();
  if (sunk != 0) {
    add_seeds(axis, boxes, values, sunk, after);
  } else {
    add_links(axis, values, after);
  }
}

/// Lists the states that have a value so far, by that value. None is above `longest_ + 1`.
void LayoutSolver::sort_seeds(std::size_t boxes) {
  const Presses* const presses = presses_[boxes].data();
  for (std::vector<std::uint32_t>& seeds : seeds_) seeds.clear();
  seeds_.resize(longest_ + 2U);
  for (std::uint32_t state = 0; state < presses_[boxes].size(); ++state) {
    if (presses[state] == kNever) continue;
    assert(presses[state] < seeds_.size());
    seeds_[presses[state]].push_back(state);
  }
}

/// The breadth-first search. Seeds have all sorts of values, so each joins the queue when the
/// search gets to its value, unless a shorter way has reached it by then. States of value 0 are
/// left out: they have nothing to sink, and nor has any state that links to them.
void LayoutSolver::search_back(std::size_t boxes) {
  constexpr std::size_t kFewestStatesWorthChecks = 1 << 20;
  Presses* const presses = presses_[boxes].data();
  sort_seeds(boxes);
  // A state is queued at most once. The spare place is for the write below that may not count.
  queue_.resize(presses_[boxes].size() + 1);

  // The states from `begin` to `end` in the queue are those that need `distance` presses.
  std::size_t begin = 0;
  std::size_t end = 0;
  for (std::size_t distance = 1; distance < seeds_.size() || begin != end; ++distance) {
    // There must be room below kNever for the next distance, and for the bin that `count` adds.
    if (distance + 2 >= kNever) {
      throw InputError("a position takes more presses than the limit of 65,000");
    }
    if (queue_.size() > kFewestStatesWorthChecks) tracker_.check();

    std::span<const std::uint32_t> seeds;
    if (distance < seeds_.size()) seeds = seeds_[distance];
    for (const std::uint32_t seed : seeds) {
      if (presses[seed] != distance) continue;
      queue_[end] = seed;
      ++end;
    }
    if (begin != end) longest_ = std::max(longest_, static_cast<Presses>(distance));

    const auto next = static_cast<Presses>(distance + 1);
    const std::size_t layer_end = end;
    for (; begin < layer_end; ++begin) {
      const std::uint32_t reached = queue_[begin];
      for (std::uint32_t link = first_link_[reached]; link != kNoLink; link = links_[link].next) {
        // A branch here would be unpredictable. So the state is always written to the queue, and
        // stays there only if this way to it is shorter.
        const std::uint32_t from = links_[link].from;
        queue_[end] = from;
        end += static_cast<std::size_t>(presses[from] > next);
        presses[from] = std::min(presses[from], next);
      }
    }
  }
}

/// Makes room for the states of so many boxes, marks those that are won, and returns their number.
std::size_t LayoutSolver::reset_states(std::size_t boxes) {
  const std::vector<Lanes::Colouring>& colourings = lanes_.of(boxes);
  const std::size_t width = colourings.size();
  const std::size_t horizontal_states = width * classes_[kHorizontal].count(boxes);
  const std::size_t states = horizontal_states + width * classes_[kVertical].count(boxes);
  // A state has two links, and they are numbered in 32 bits.
  if (states > UINT32_MAX / 4) tracker_.stop(StopReason::kMemory);

  presses_[boxes].assign(states, kNever);
  presses_along_[kHorizontal][boxes] = presses_[boxes].data();
  presses_along_[kVertical][boxes] = presses_[boxes].data() + horizontal_states;
  if (states == 0) return 0;

  // If there is a lane with nothing to sink, it is the first of each class.
  if (colourings[0] == 0) {
    for (std::size_t state = 0; state < states; state += width) presses_[boxes][state] = 0;
  }

  first_link_.assign(states, kNoLink);
  links_.resize(2 * states);
  link_count_ = 0;
  return states;
}

void LayoutSolver::solve(LayoutBits layout) {
  const Word all_cells = bits::low_bits(family_.size().rows * family_.size().columns);
  open_ = all_cells & ~(layout.walls | layout.holes);
  longest_ = 0;
  for (AxisClasses& classes : classes_) classes.set_layout(layout);

  for (std::size_t boxes = 0; boxes <= lanes_.most_boxes(); ++boxes) {
    const std::size_t states = reset_states(boxes);
    if (states == 0) continue;

    bits::with_bit_instructions([&](auto /*cpu*/) SETTLE_KERNEL_LAMBDA {
      for (const Axis axis : kAxes) {
        const std::size_t classes = classes_[axis].count(boxes);
        for (std::uint32_t index = 0; index < classes; ++index) {
          count_step();
          add_press(axis, boxes, index, AxisClasses::kFirstEnd);
          add_press(axis, boxes, index, AxisClasses::kLastEnd);
        }
      }
    });
    search_back(boxes);
  }
}

/// Calls `visit(cells, boxes, values)` for each set of open cells that the family has enough boxes
/// for, until that returns false. This is a depth-first search that adds the cells in row order, so
/// each arrangement is made from an earlier one in constant time. It keeps its own stack, so that
/// it can be inlined into a kernel.
template <class Visit>
SETTLE_KERNEL void LayoutSolver::for_each_arrangement(const Visit& visit) {
  struct Level {
    Arrangement arrangement;
    Word cells = 0;
    /// The cells that are still to be tried for the next box.
    Word untried = 0;
  };
  const std::size_t least = family_.sinking().least + family_.kept().least;
  const std::size_t most = lanes_.most_boxes();
  const auto visit_if_enough = [&](const Arrangement& own, Word cells) SETTLE_KERNEL_LAMBDA {
    if (own.boxes < least) return true;
    return visit(cells, own.boxes, values_of(own));
  };

  if (!visit_if_enough(Arrangement{}, 0) || most == 0) return;

  std::array<Level, CensusFamily::kMostBoxes + 1> stack{};
  Level* top = stack.data();
  top->untried = open_;
  while (top->untried != 0 || top != stack.data()) {
    if (top->untried == 0) {
      --top;
      continue;
    }

    count_step();
    const Arrangement own = with_box(top->arrangement, bits::lowest_one(top->untried));
    const Word cells = top->cells | lowest_bit(top->untried);
    const Word later_cells = without_lowest_bit(top->untried);
    top->untried = later_cells;
    if (!visit_if_enough(own, cells)) return;

    if (own.boxes != most) {
      ++top;
      *top = {.arrangement = own, .cells = cells, .untried = later_cells};
    }
  }
}

void LayoutSolver::count(const TallyVisitor& visit) {
  // Each lane has its own histogram, so that no increment waits for the one before. To index it
  // without a test, kNever is replaced by the number just past the longest.
  const auto never_bin = static_cast<Presses>(longest_ + 1);
  const std::size_t bins = never_bin + 1U;
  std::vector<std::vector<std::uint64_t>> histograms;
  for (std::size_t boxes = 0; boxes <= lanes_.most_boxes(); ++boxes) {
    histograms.emplace_back(bins * lanes_.of(boxes).size());
    for (Presses& presses : presses_[boxes]) presses = std::min(presses, never_bin);
  }

  const auto add = [&](Word /*cells*/, std::size_t boxes, Values values) SETTLE_KERNEL_LAMBDA {
    // These two are copies, so that the compiler knows that the increments cannot change them.
    const std::size_t width = lanes_.of(boxes).size();
    const std::size_t stride = bins;
    std::uint64_t* histogram = histograms[boxes].data();
    for (std::size_t lane = 0; lane < width; ++lane) {
      ++histogram[values.fewest(lane)];
      histogram += stride;
    }
    return true;
  };
  const auto add_all = [&](auto /*cpu*/) SETTLE_KERNEL_LAMBDA { for_each_arrangement(add); };
  bits::with_bit_instructions(add_all);

  for (std::size_t boxes = 0; boxes < histograms.size(); ++boxes) {
    visit_histograms(boxes, histograms[boxes], visit);
  }
}

/// Visits the bins that are not empty, in the lanes that a game can start in.
void LayoutSolver::visit_histograms(std::size_t boxes, const std::vector<std::uint64_t>& histograms,
                                    const TallyVisitor& visit) const {
  const std::size_t bins = longest_ + 2U;
  const std::size_t least_sinking = family_.sinking().least;
  for (std::size_t lane = 0; lane < lanes_.of(boxes).size(); ++lane) {
    const std::size_t sinking = bits::count_ones(lanes_.of(boxes)[lane]);
    if (sinking < least_sinking) continue;

    for (std::size_t bin = 0; bin < bins; ++bin) {
      const std::uint64_t positions = histograms[lane * bins + bin];
      if (positions == 0) continue;
      visit({.sinking = sinking,
             .kept = boxes - sinking,
             .presses = presses_or_never(bin),
             .positions = positions});
    }
  }
}

void LayoutSolver::find_examples(std::vector<Presses> wanted, const ExampleVisitor& visit) {
  const std::size_t least_sinking = family_.sinking().least;
  for_each_arrangement([&](Word cells, std::size_t boxes, Values values) {
    for (std::size_t lane = 0; lane < lanes_.of(boxes).size(); ++lane) {
      const Word colouring = lanes_.of(boxes)[lane];
      const Presses presses = presses_or_never(values.fewest(lane));
      const auto place = std::find(wanted.begin(), wanted.end(), presses);
      if (place == wanted.end() || bits::count_ones(colouring) < least_sinking) continue;

      visit(presses, coloured(cells, colouring));
      wanted.erase(place);
    }
    return !wanted.empty();
  });
}

}  // namespace settle::tilt
