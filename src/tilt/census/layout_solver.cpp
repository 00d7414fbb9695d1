#include "tilt/census/layout_solver.hpp"

#include "bits/cpu.hpp"

namespace settle::tilt {

LayoutSolver::LayoutSolver(const CensusFamily& family, const Lanes& lanes,
                           search::BudgetTracker& tracker)
    : family_(family),
      lanes_(lanes),
      tracker_(tracker),
      most_sinking_(family.sinking().most),
      presses_(lanes.most_boxes() + 1, search::TrackedVector<Presses>(tracker)),
      first_link_(tracker),
      links_(tracker),
      queue_(tracker) {
  const Size size = family.size();
  for (std::size_t cell = 0; cell < size.rows * size.columns; ++cell) {
    down_bit_[cell] = Word{1} << (cell % size.columns * size.rows + cell / size.columns);
  }
  for (Classes& classes : axes_) {
    classes.all.resize(presses_.size());
    classes.with.resize(presses_.size(), search::TrackedVector<std::uint32_t>(tracker));
    classes.presses.resize(presses_.size());
  }
}

void LayoutSolver::find_segments(Axis axis, Floor floor) {
  const Size size = family_.size();
  const std::size_t length = axis == kHorizontal ? size.columns : size.rows;
  Classes& classes = axes_[axis];
  classes.segments.clear();
  for (std::size_t line = 0; line < size.rows * size.columns / length; ++line) {
    Word before = 0;
    for (std::size_t offset = 0; offset < length; ++offset) {
      const std::size_t cell =
          axis == kHorizontal ? line * size.columns + offset : offset * size.columns + line;
      const Word own = Word{1} << cell;
      if ((own & open_) != 0) {
        if ((before & open_) == 0) {
          classes.segments.push_back({{}, {(before & floor.holes) != 0, false}});
        }
        classes.segments.back().cells.push_back(static_cast<std::uint8_t>(cell));
        classes.segment_of[cell] = static_cast<std::uint8_t>(classes.segments.size() - 1);
      } else if ((before & open_) != 0) {
        classes.segments.back().drains[1] = (own & floor.holes) != 0;
      }
      before = own;
    }
  }
}

void LayoutSolver::list_classes(Classes& classes) {
  const std::size_t segments = classes.segments.size();
  classes.all[0] = {{kNone, 0, 0}};
  for (std::size_t boxes = 0; boxes < lanes_.most_boxes(); ++boxes) {
    std::vector<Classes::Class>& more = classes.all[boxes + 1];
    search::TrackedVector<std::uint32_t>& with = classes.with[boxes];
    more.clear();
    with.assign(classes.all[boxes].size() * segments, kNone);
    for (std::uint32_t index = 0; index < classes.all[boxes].size(); ++index) {
      const Classes::Class own = classes.all[boxes][index];
      for (std::size_t segment = own.segment; segment < segments; ++segment) {
        const std::size_t held = segment == own.segment ? own.in_segment : 0;
        if (held == classes.segments[segment].cells.size()) continue;
        with[index * segments + segment] = static_cast<std::uint32_t>(more.size());
        more.push_back(
            {index, static_cast<std::uint8_t>(segment), static_cast<std::uint8_t>(held + 1)});
      }
    }
    // A box in an earlier segment is the same as that box first, and the last one after it.
    for (std::uint32_t index = 0; index < classes.all[boxes].size(); ++index) {
      const Classes::Class own = classes.all[boxes][index];
      for (std::size_t segment = 0; segment < own.segment; ++segment) {
        const std::uint32_t sibling = classes.with[boxes - 1][own.parent * segments + segment];
        if (sibling != kNone) {
          with[index * segments + segment] = with[sibling * segments + own.segment];
        }
      }
    }
  }
}

SETTLE_KERNEL LayoutSolver::Arrangement LayoutSolver::with_box(const Arrangement& before,
                                                               std::size_t cell) const {
  const auto class_along = [&](Axis axis) SETTLE_KERNEL_LAMBDA {
    const Classes& classes = axes_[axis];
    return classes.with[before.boxes]
                       [before.classes[axis] * classes.segments.size() + classes.segment_of[cell]];
  };
  return {before.boxes + 1,
          {class_along(kHorizontal), class_along(kVertical)},
          before.order * (before.boxes + 1) + bits::count_ones(before.down & (down_bit_[cell] - 1)),
          before.down | down_bit_[cell]};
}

SETTLE_KERNEL LayoutSolver::Arrangement LayoutSolver::arrangement_of(Word cells) const {
  Arrangement arrangement;
  for (; cells != 0; cells &= cells - 1) {
    arrangement = with_box(arrangement, bits::lowest_one(cells));
  }
  return arrangement;
}

/// `sunk` has a bit for each box that sinks. Positions with fewer boxes are solved already.
void LayoutSolver::add_sinking_press(Axis axis, std::size_t boxes, Presses* own, Word sunk,
                                     const Arrangement& after) {
  const std::vector<Lanes::Lane>& colourings = lanes_.of(after.boxes);
  const Presses* by_rows =
      axes_[kHorizontal].presses[after.boxes] + after.classes[kHorizontal] * colourings.size();
  const Presses* by_columns =
      axes_[kVertical].presses[after.boxes] + after.classes[kVertical] * colourings.size();
  const Lanes::Lane* across = lanes_.across(after.boxes, after.order, scratch_);
  const std::size_t most_left = most_sinking_ - bits::count_ones(sunk);
  for (std::size_t lane = 0;
       lane < colourings.size() && bits::count_ones(colourings[lane]) <= most_left; ++lane) {
    const Presses rest = std::min(by_rows[lane], by_columns[across[lane]]);
    if (rest == kNever) continue;
    Word colouring = colourings[axis == kHorizontal ? lane : across[lane]];
    for (Word gone = sunk; gone != 0; gone &= gone - 1) {
      const Word box = gone & -gone;
      colouring = (colouring & (box - 1)) | box | (colouring & ~(box - 1)) << 1;
    }
    const std::size_t own_lane = lanes_.lane_of(boxes, colouring);
    own[own_lane] = std::min(own[own_lane], static_cast<Presses>(rest + 1));
  }
}

/// If nothing sinks, another press along the same axis gains nothing, so the only way on is the
/// class of the other axis.
SETTLE_KERNEL void LayoutSolver::add_press(Axis axis, std::size_t boxes, std::uint32_t index,
                                           std::size_t way) {
  const Classes& classes = axes_[axis];
  Word cells = 0;
  Word sunk = 0;
  for (std::size_t box = boxes, at = index; box != 0; --box) {
    const Classes::Class own = classes.all[box][at];
    const Run& run = classes.segments[own.segment];
    if (run.drains[way]) {
      sunk |= Word{1} << (box - 1);
    } else {
      cells |=
          Word{1} << run.cells[way == 0 ? own.in_segment - 1U : run.cells.size() - own.in_segment];
    }
    at = own.parent;
  }
  if (bits::count_ones(sunk) > most_sinking_) return;
  const Arrangement after = arrangement_of(cells);
  const std::size_t width = lanes_.of(boxes).size();
  Presses* own = classes.presses[boxes] + index * width;
  if (sunk != 0) return add_sinking_press(axis, boxes, own, sunk, after);

  const Lanes::Lane* turned = lanes_.across(boxes, after.order, scratch_);
  const auto from = static_cast<std::uint32_t>(own - presses_[boxes].data());
  const auto to =
      static_cast<std::size_t>(axes_[across(axis)].presses[boxes] - presses_[boxes].data()) +
      after.classes[across(axis)] * width;
  std::uint32_t count = link_count_;
  for (std::uint32_t lane = 0; lane < width; ++lane) {
    std::uint32_t& first = first_link_[to + (axis == kHorizontal ? turned[lane] : lane)];
    links_[count] = {from + (axis == kHorizontal ? lane : turned[lane]), first};
    first = count++;
  }
  link_count_ = count;
}

void LayoutSolver::sort_seeds(std::size_t boxes) {
  const Presses* const presses = presses_[boxes].data();
  for (std::vector<std::uint32_t>& seeds : seeds_) seeds.clear();
  seeds_.resize(longest_ + 2U);
  for (std::uint32_t state = 0; state < presses_[boxes].size(); ++state) {
    if (presses[state] != kNever) seeds_[presses[state]].push_back(state);
  }
}

/// States that sink a box start with all sorts of distances, and join the search when it gets that
/// far.
void LayoutSolver::search_back(std::size_t boxes) {
  Presses* const presses = presses_[boxes].data();
  sort_seeds(boxes);
  queue_.resize(presses_[boxes].size() + 1);
  std::size_t end = 0;
  for (std::size_t distance = 1, begin = 0; distance < seeds_.size() || begin != end; ++distance) {
    if (distance + 2 >= kNever) {
      throw InputError("a position takes more presses than the limit of 65,000");
    }
    if (queue_.size() > 1 << 20) tracker_.check();
    const auto seeds =
        distance < seeds_.size() ? std::span(seeds_[distance]) : std::span<std::uint32_t>();
    for (const std::uint32_t seed : seeds) {
      if (presses[seed] == distance) queue_[end++] = seed;
    }
    if (begin != end) longest_ = std::max(longest_, static_cast<Presses>(distance));
    const auto next = static_cast<Presses>(distance + 1);
    for (const std::size_t layer_end = end; begin < layer_end; ++begin) {
      for (std::uint32_t link = first_link_[queue_[begin]]; link != kNone;
           link = links_[link].next) {
        const std::uint32_t from = links_[link].from;
        queue_[end] = from;
        end += static_cast<std::size_t>(presses[from] > next);
        presses[from] = std::min(presses[from], next);
      }
    }
  }
}

void LayoutSolver::solve(Floor floor) {
  open_ =
      bits::low_bits(family_.size().rows * family_.size().columns) & ~(floor.walls | floor.holes);
  longest_ = 0;
  for (const Axis axis : kAxes) {
    find_segments(axis, floor);
    list_classes(axes_[axis]);
  }
  for (std::size_t boxes = 0; boxes <= lanes_.most_boxes(); ++boxes) {
    const std::size_t width = lanes_.of(boxes).size();
    const std::size_t states =
        width * (axes_[kHorizontal].all[boxes].size() + axes_[kVertical].all[boxes].size());
    if (states > UINT32_MAX / 4) tracker_.stop(StopReason::kMemory);
    presses_[boxes].assign(states, kNever);
    axes_[kHorizontal].presses[boxes] = presses_[boxes].data();
    axes_[kVertical].presses[boxes] =
        presses_[boxes].data() + width * axes_[kHorizontal].all[boxes].size();
    if (states == 0) continue;
    for (std::size_t state = 0; state < states && lanes_.of(boxes)[0] == 0; state += width) {
      presses_[boxes][state] = 0;
    }
    first_link_.assign(states, kNone);
    links_.resize(2 * states);
    link_count_ = 0;
    bits::with_bit_instructions([&](auto /*cpu*/) SETTLE_KERNEL_LAMBDA {
      for (const Axis axis : kAxes) {
        for (std::size_t press = 0; press < 2 * axes_[axis].all[boxes].size(); ++press) {
          if (++steps_ % 65536 == 0) tracker_.check();
          add_press(axis, boxes, static_cast<std::uint32_t>(press / 2), press % 2);
        }
      }
    });
    search_back(boxes);
  }
}

/// Calls `visit(cells, boxes, by rows, by columns, across)` for each way to put boxes down, until
/// that returns false.
template <class Visit>
SETTLE_KERNEL void LayoutSolver::for_each_arrangement(const Visit& visit) {
  struct Level {
    Arrangement arrangement;
    Word cells = 0;
    Word free = 0;
  };
  const std::size_t least = family_.sinking().least + family_.kept().least;
  const std::size_t most = lanes_.most_boxes();
  const auto reach = [&](const Arrangement& own, Word cells) SETTLE_KERNEL_LAMBDA {
    const std::size_t width = lanes_.of(own.boxes).size();
    return own.boxes < least ||
           visit(cells, own.boxes,
                 axes_[kHorizontal].presses[own.boxes] + own.classes[kHorizontal] * width,
                 axes_[kVertical].presses[own.boxes] + own.classes[kVertical] * width,
                 lanes_.across(own.boxes, own.order, scratch_));
  };
  std::array<Level, CensusFamily::kMostBoxes + 1> levels{{{{}, 0, open_}}};
  if (!reach({}, 0) || most == 0) return;
  for (Level* level = levels.data(); level->free != 0 || level != levels.data();) {
    if (level->free == 0) {
      --level;
      continue;
    }
    if (++steps_ % 65536 == 0) tracker_.check();
    const Arrangement own = with_box(level->arrangement, bits::lowest_one(level->free));
    const Word cells = level->cells | (level->free & -level->free);
    const Word free = level->free &= level->free - 1;
    if (!reach(own, cells)) return;
    if (own.boxes != most) *++level = {own, cells, free};
  }
}

void LayoutSolver::count(const Counter& add) {
  // A tally for each lane, so that no increment waits for the one before. Never is counted just
  // past the longest.
  const std::size_t bins = longest_ + 2U;
  const auto never = static_cast<Presses>(longest_ + 1);
  std::vector<std::vector<std::uint64_t>> tallies;
  for (std::size_t boxes = 0; boxes <= lanes_.most_boxes(); ++boxes) {
    tallies.emplace_back(bins * lanes_.of(boxes).size());
    for (Presses& presses : presses_[boxes]) presses = std::min(presses, never);
  }
  bits::with_bit_instructions([&](auto /*cpu*/) SETTLE_KERNEL_LAMBDA {
    for_each_arrangement([&](Word /*cells*/, std::size_t boxes, const Presses* by_rows,
                             const Presses* by_columns,
                             const Lanes::Lane* across) SETTLE_KERNEL_LAMBDA {
      std::uint64_t* tally = tallies[boxes].data();
      const std::size_t width = lanes_.of(boxes).size();
      const std::size_t step = bins;
      for (std::size_t lane = 0; lane < width; ++lane, tally += step) {
        ++tally[std::min<unsigned>(by_rows[lane], by_columns[across[lane]])];
      }
      return true;
    });
  });
  for (std::size_t boxes = 0; boxes < tallies.size(); ++boxes) {
    for (std::size_t lane = 0; lane < lanes_.of(boxes).size(); ++lane) {
      const std::size_t sinking = bits::count_ones(lanes_.of(boxes)[lane]);
      for (std::size_t bin = 0; bin < bins && sinking >= family_.sinking().least; ++bin) {
        if (const std::uint64_t positions = tallies[boxes][lane * bins + bin]) {
          add(sinking, boxes - sinking, bin == never ? kNever : static_cast<Presses>(bin),
              positions);
        }
      }
    }
  }
}

void LayoutSolver::find(std::vector<Presses> wanted,
                        const std::function<void(Presses, Word, Word)>& found) {
  const std::size_t least = family_.sinking().least;
  for_each_arrangement([&](Word cells, std::size_t boxes, const Presses* by_rows,
                           const Presses* by_columns, const Lanes::Lane* across) {
    for (std::size_t lane = 0; lane < lanes_.of(boxes).size(); ++lane) {
      const Word colouring = lanes_.of(boxes)[lane];
      const Presses least_presses = std::min(by_rows[lane], by_columns[across[lane]]);
      const auto place = std::find(wanted.begin(), wanted.end(),
                                   least_presses > longest_ ? kNever : least_presses);
      if (place == wanted.end() || bits::count_ones(colouring) < least) continue;
      Word sinking = 0;
      std::size_t box = 0;
      bits::for_each_one(&cells, 1,
                         [&](std::size_t cell) { sinking |= (colouring >> box++ & 1) << cell; });
      found(*place, sinking, cells ^ sinking);
      wanted.erase(place);
    }
    return !wanted.empty();
  });
}

}  // namespace settle::tilt
