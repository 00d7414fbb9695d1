// Growing, trimming and joining the two sides of a beam search.
#include "drop/search/beam.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <deque>
#include <utility>

#include "bits/cpu.hpp"
#include "drop/model/rules.hpp"
#include "drop/step/step.hpp"

namespace settle::drop {
namespace {

using bits::Word;
using search::StateSet;

/// The beam's heuristic, in which lower is better. A low, level stack without holes is the
/// likeliest to be cleared, and also the likeliest to have been built.
std::size_t untidiness(const Plan& plan, const Word* key, std::size_t layer) {
  constexpr std::size_t kCostOfRow = 4;
  constexpr std::size_t kCostUnderSkyline = 2;
  constexpr std::size_t kCostOfHole = 6;

  std::size_t cost = 0;
  // The columns that reach this row or a higher one.
  Row skyline = 0;
  for (std::size_t height = plan.rows_at(layer); height > 0; --height) {
    const Row cells = plan.row_in(key, height - 1);
    skyline |= cells;
    if (skyline == 0) continue;

    const Row holes = skyline & ~cells;
    // Summed over the rows, these are the differences in height between neighbouring columns.
    const Row edges = (skyline ^ (skyline >> 1)) & (full_row(plan.columns()) >> 1);
    cost += kCostOfRow + kCostUnderSkyline * bits::count_ones(skyline) +
            kCostOfHole * bits::count_ones(holes) + bits::count_ones(edges);
  }
  return cost;
}

std::size_t final_height(const Plan& plan, const Word* key) {
  std::size_t height = plan.rows_at(plan.blocks());
  while (height != 0 && plan.row_in(key, height - 1) == 0) --height;
  return height;
}

/// The layers that have been grown from one side. A record is a stack and a Link to the layer
/// before, and every layer is kept so that a game can be read back through the links.
class BeamSide {
 public:
  BeamSide(const Plan& plan, const ColumnSums& sums, Side side, search::BudgetTracker& tracker)
      : plan_(plan), sums_(sums), side_(side), tracker_(tracker) {
    layers_.emplace_back(tracker, shape_after(0), 1);
  }

  const StateSet& front() const { return layers_.back(); }
  std::size_t steps() const { return layers_.size() - 1; }
  std::size_t next_block() const { return plan_.block_after(side_, steps()); }

  /// Adds a stack to grow from.
  void seed(const Word* key) {
    assert(steps() == 0);
    layers_.front().insert(key);
  }

  search::Expander::Expand next_step() const {
    return with_links(make_stepper(plan_, sums_, next_block(), side_, front(), Pruning{}));
  }

  void advance(search::Expander& expander) {
    constexpr std::size_t kUsualGrowth = 3;
    StateSet next(tracker_, shape_after(steps() + 1), kUsualGrowth * front().size());
    expander.insert_successors({front()}, next, next_step(), search::keep_first);
    layers_.push_back(std::move(next));
  }

  /// Trims the front to its `width` tidiest stacks. Costs are small numbers, so a histogram finds
  /// the cut in linear time. Among equals the earliest stay, which makes the result repeatable.
  void keep_tidiest(std::size_t width) {
    assert(front().size() > width);
    struct Rated {
      std::size_t cost;
      const Word* record;
    };
    search::TrackedVector<Rated> rated(tracker_);
    rated.reserve(front().size());
    std::vector<std::size_t> stacks_of_cost;
    const std::size_t layer = plan_.layer_after(side_, steps());
    front().for_each([&](const Word* record) {
      tracker_.tick();
      const std::size_t cost = bits::with_bit_instructions(
          [&](auto /*cpu*/) { return untidiness(plan_, record, layer); });
      rated.push_back({cost, record});
      if (cost >= stacks_of_cost.size()) stacks_of_cost.resize(cost + 1);
      ++stacks_of_cost[cost];
    });

    std::size_t cut = 0;
    std::size_t room_at_cut = width;
    while (stacks_of_cost[cut] < room_at_cut) {
      room_at_cut -= stacks_of_cost[cut];
      ++cut;
    }

    StateSet kept(tracker_, front().shape(), width);
    const std::size_t link_word = front().shape().key_words;
    for (const Rated& stack : rated) {
      if (stack.cost > cut || (stack.cost == cut && room_at_cut == 0)) continue;
      if (stack.cost == cut) --room_at_cut;
      Word* const copy = kept.insert(stack.record).record;
      copy[link_word] = stack.record[link_word];
    }
    assert(kept.size() == width);

    layers_.pop_back();
    layers_.push_back(std::move(kept));
  }

  /// Fills in the columns of the blocks between this side's end and a record of the front.
  void read_back(const Word* record, std::vector<std::size_t>& columns) const {
    for (std::size_t step = steps(); step > 0; --step) {
      const Link link = Link::unpacked(record[layers_[step].shape().key_words]);
      columns[plan_.block_after(side_, step - 1)] = link.column;
      record = layers_[step - 1].record(link.neighbour);
    }
  }

 private:
  search::RecordShape shape_after(std::size_t steps) const {
    return {.key_words = plan_.key_words(plan_.layer_after(side_, steps)), .value_words = 1};
  }

  const Plan& plan_;
  const ColumnSums& sums_;
  Side side_;
  search::BudgetTracker& tracker_;
  std::deque<StateSet> layers_;
};

/// Whether a stack of one word has no full row, and has as many cells as some clears would leave.
bool could_be_final(const Plan& plan, Word key) {
  const auto all_cells = static_cast<std::size_t>(plan.cells_entered(plan.blocks()));
  const std::size_t cells = bits::count_ones(key);
  if (cells > all_cells || (all_cells - cells) % plan.columns() != 0) return false;

  for (std::size_t row = 0; row < plan.rows_at(plan.blocks()); ++row) {
    if (plan.row_in(&key, row) == full_row(plan.columns())) return false;
  }
  return true;
}

/// Seeds `late` with every stack that meets the goal. Returns false if they would be more than
/// about `width`.
bool seed_with_goals(BeamSide& late, const Plan& plan, std::size_t width) {
  if (plan.goal().stack) {
    late.seed(plan.key_of(*plan.goal().stack, plan.blocks()).data());
    return true;
  }

  // There are 2^key_bits keys, and about one in `columns` has a possible number of cells.
  const std::size_t key_bits = plan.rows_at(plan.blocks()) * plan.columns();
  if (key_bits >= bits::width_of(width * plan.columns())) return false;
  for (Word key = 0; key <= bits::low_bits(key_bits); ++key) {
    if (could_be_final(plan, key)) late.seed(&key);
  }
  return true;
}

/// A game through the fronts of both sides, which must be one block apart.
std::optional<std::vector<std::size_t>> game_through(const BeamSide& side, const BeamSide& other,
                                                     search::Expander& expander) {
  // The first meeting of the lowest shard is the same for any number of threads.
  struct Meeting {
    const Word* record = nullptr;
    Word link = 0;
  };
  std::array<Meeting, StateSet::kMostShards> meetings{};
  const auto keep_first_meeting = [&](std::size_t shard, const Word* met, const Word* link) {
    if (meetings[shard].record == nullptr) meetings[shard] = {met, *link};
  };
  expander.look_up_successors({side.front()}, other.front(), side.next_step(), keep_first_meeting);

  for (const Meeting& meeting : meetings) {
    if (meeting.record == nullptr) continue;
    std::vector<std::size_t> columns(side.steps() + 1 + other.steps());
    const Link link = Link::unpacked(meeting.link);
    columns[side.next_block()] = link.column;
    side.read_back(side.front().record(link.neighbour), columns);
    other.read_back(meeting.record, columns);
    return columns;
  }
  return std::nullopt;
}

/// The game with the lowest final stack, for a side that has come all the way from the start.
std::optional<std::vector<std::size_t>> lowest_game_in(const BeamSide& early, const Plan& plan) {
  assert(early.steps() == plan.blocks());
  const Word* lowest = nullptr;
  early.front().for_each([&](const Word* record) {
    if (lowest == nullptr || final_height(plan, record) < final_height(plan, lowest)) {
      lowest = record;
    }
  });
  if (lowest == nullptr) return std::nullopt;

  std::vector<std::size_t> columns(plan.blocks());
  early.read_back(lowest, columns);
  return columns;
}

}  // namespace

BeamResult beam_search(const Plan& plan, const ColumnSums& sums, std::size_t width, Side leading,
                       search::BudgetTracker& tracker) {
  assert(plan.blocks() != 0 && width != 0);
  BeamResult result{.exhaustive = !plan.is_capped()};
  if (plan.is_hopeless()) return result;

  search::Expander expander(tracker, kTaskWords);
  BeamSide early(plan, sums, Side::kStart, tracker);
  BeamSide late(plan, sums, Side::kGoal, tracker);
  early.seed(plan.key_of(plan.start(), 0).data());
  const bool is_two_sided = seed_with_goals(late, plan, width);
  BeamSide& leader = is_two_sided && leading == Side::kGoal ? late : early;

  for (std::size_t placed = 0; placed < plan.blocks(); ++placed) {
    tracker.set_depth(placed);
    const bool is_late_smaller = is_two_sided && late.front().size() < early.front().size();
    BeamSide& smaller = is_late_smaller ? late : early;
    if (smaller.front().size() == 0) return result;
    if (is_two_sided && placed + 1 == plan.blocks()) {
      result.columns = game_through(smaller, is_late_smaller ? early : late, expander);
      return result;
    }

    if (smaller.front().size() <= width) {
      smaller.advance(expander);
    } else {
      result.exhaustive = false;
      leader.keep_tidiest(width);
      leader.advance(expander);
    }
  }

  result.columns = lowest_game_in(early, plan);
  return result;
}

}  // namespace settle::drop
