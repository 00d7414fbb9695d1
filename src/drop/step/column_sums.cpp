#include "drop/step/column_sums.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "search/state_table.hpp"

namespace settle::drop {

using bits::Word;

ColumnSums::ColumnSums(const Plan& plan, search::BudgetTracker& tracker) : tracker_(tracker) {
  if (!plan.goal().stack || plan.is_hopeless()) return;
  const Cells clears = (plan.start_cells() + plan.after(0).cells - plan.goal_cells().least) /
                       static_cast<Cells>(plan.columns());
  for (std::size_t column = 0; column < plan.columns(); ++column) {
    totals_.push_back(clears + plan.goal_cells(column).least -
                      cells_in_column(plan.start(), column));
  }
  const std::array halves{std::span(totals_).first(totals_.size() / 2),
                          std::span(totals_).subspan(totals_.size() / 2)};
  if (!HalfSums::suits(halves[0]) || !HalfSums::suits(halves[1]) || !sort_blocks(plan)) return;
  for (const std::span<const Cells> totals : halves) {
    halves_.emplace_back(totals, kinds_, bag_before_.back(), bag_fields_, tracker);
  }
}

/// Returns false if a bag does not fit in a word.
bool ColumnSums::sort_blocks(const Plan& plan) {
  std::vector<std::size_t> blocks_of_kind;
  for (std::size_t block = 0; block < plan.blocks() && kinds_.size() < 64; ++block) {
    std::vector<Cells> cells;
    for (std::size_t column = 0; column < plan.shape(block).width(); ++column) {
      cells.push_back(cells_in_column(plan.shape(block).rows(), column));
    }
    const auto kind = std::find_if(kinds_.begin(), kinds_.end(),
                                   [&](const BlockKind& other) { return other.cells == cells; });
    kind_of_block_.push_back(static_cast<std::size_t>(kind - kinds_.begin()));
    if (kind == kinds_.end()) kinds_.push_back({std::move(cells)});
    blocks_of_kind.resize(kinds_.size());
    ++blocks_of_kind[kind_of_block_.back()];
  }
  std::size_t bit = 0;
  std::size_t code = 1;
  for (std::size_t kind = 0; kind < kinds_.size(); ++kind) {
    const std::size_t guard = bit + bits::width_of(blocks_of_kind[kind]);
    if (guard >= 64) return false;
    kinds_[kind].one = Word{1} << bit;
    bag_fields_.guards |= Word{1} << guard;
    bit = guard + 1;
    kinds_[kind].code = static_cast<std::uint16_t>(code);
    code *= (blocks_of_kind[kind] + 1) | 1;
  }
  bag_before_.push_back(0);
  for (const std::size_t kind : kind_of_block_) {
    bag_before_.push_back(bag_before_.back() + kinds_[kind].one);
  }
  return true;
}

std::size_t ColumnSums::code_of(Word bag) const {
  std::size_t code = 0;
  for (std::size_t index = kinds_.size(); index-- > 0;) {
    const auto& kind = kinds_[index];
    code += static_cast<std::size_t>(bag >> bits::lowest_one(kind.one)) * kind.code;
    bag &= kind.one - 1;
  }
  return code;
}

Word ColumnSums::key_of(std::size_t block, std::size_t left) const {
  Gifts gifts{};
  for (const Cells cells : kinds_[kind_of_block_[block]].cells) add(gifts, left++, cells);
  return key_of(gifts);
}

void ColumnSums::grow(std::size_t most_entries) {
  if (is_ready_ || halves_.empty() || !halves_[0].grow(most_entries) ||
      !halves_[1].grow(most_entries)) {
    return;
  }
  is_ready_ = list_crossings();
  if (!is_ready_) halves_.clear();
}

/// Returns false if they are so many that the answers would cost more than they save.
bool ColumnSums::list_crossings() {
  constexpr std::size_t kMostCrossings = 1 << 14;
  const std::size_t middle = halves_[0].columns();
  crossings_.push_back({{}, 0, std::vector<std::uint16_t>(kinds_.size())});
  for (std::size_t kind = 0; kind < kinds_.size(); ++kind) {
    const std::vector<Cells>& cells = kinds_[kind].cells;
    for (std::size_t left = middle - std::min(middle, cells.size() - 1);
         left < middle && left + cells.size() <= totals_.size(); ++left) {
      // Those that are added here get their turn too, and so gain any number of these blocks.
      for (std::size_t index = 0; index < crossings_.size();
           ++index) {  // NOLINT(modernize-loop-convert)
        Crossing more = crossings_[index];
        for (std::size_t own = 0; own < cells.size(); ++own) {
          add(more.gifts, left + own, cells[own]);
        }
        more.bag += kinds_[kind].one;
        more.columns[kind] |= static_cast<std::uint16_t>(1U << left);
        if (halves_[0].fits(more.gifts[0], halves_[0].total()) &&
            halves_[1].fits(more.gifts[1], halves_[1].total()) &&
            bag_fields_.fits(more.bag, bag_before_.back())) {
          crossings_.push_back(std::move(more));
        }
        if (crossings_.size() > kMostCrossings) return false;
      }
    }
  }
  std::sort(crossings_.begin(), crossings_.end(), [](const Crossing& one, const Crossing& other) {
    return one.gifts[0].index < other.gifts[0].index;
  });
  return true;
}

ColumnSums::Layer::Layer(const ColumnSums& sums, std::size_t block, Side side, std::size_t stacks)
    : sums_(sums),
      side_(side),
      kind_(sums.kind_of_block_[block]),
      known_(std::bit_ceil(2 * std::min<std::size_t>(stacks, (1 << 16) + stacks / 8)), 0,
             sums.tracker_) {
  const Word bag = side == Side::kStart ? sums.bag_before_.back() - sums.bag_before_[block]
                                        : sums.bag_before_[block + 1];
  for (const Crossing& crossing : sums.crossings_) {
    if (!sums.bag_fields_.fits(crossing.bag, bag)) continue;
    if (groups_.empty() || groups_.back().left.index != crossing.gifts[0].index) {
      groups_.push_back({crossing.gifts[0]});
    }
    options_.push_back(
        {crossing.gifts[1], sums.code_of(bag - crossing.bag), crossing.columns[kind_]});
    groups_.back().end = options_.size();
  }
}

Row ColumnSums::Layer::remembered(const Gifts& wanted) const {
  constexpr std::size_t kAnswerBits = 2 * HalfSums::kMostColumns;
  constexpr std::size_t kMostProbes = 8;
  const Word key = key_of(wanted) + 1;
  const auto home = static_cast<std::size_t>(search::hash_words(&key, 1));
  for (std::size_t probe = 0; probe < kMostProbes; ++probe) {
    Word* const slot = &known_[(home + probe) & (known_.size() - 1)];
    // The C++ library of Emscripten lacks std::atomic_ref. An entry that another thread overwrites
    // is only solved again.
    const Word entry = __atomic_load_n(slot, __ATOMIC_RELAXED);
    if (entry >> kAnswerBits == key) return entry & bits::low_bits(kAnswerBits);
    if (entry != 0) continue;
    const Row columns = solved(wanted);
    __atomic_store_n(slot, key << kAnswerBits | columns, __ATOMIC_RELAXED);
    return columns;
  }
  return solved(wanted);
}

Row ColumnSums::Layer::solved(const Gifts& wanted) const {
  const HalfSums& left = sums_.halves_[0];
  const HalfSums& right = sums_.halves_[1];
  // By the code of a bag: 0 if the left half cannot be made of it, and otherwise its columns there
  // under a byte of ones.
  std::array<std::uint16_t, 2048> lefts{};
  Row columns = 0;
  std::size_t next = 0;
  for (const Group& group : groups_) {
    const std::size_t first = std::exchange(next, group.end);
    if (!left.fits(group.left, wanted[0])) continue;
    const std::span<const HalfSums::Way> ways =
        left.ways(wanted[0].index - group.left.index, kind_);
    if (ways.empty()) continue;
    for (const HalfSums::Way way : ways) {
      lefts[way.code % lefts.size()] |= static_cast<std::uint16_t>(way.columns | 0xFF00);
    }
    for (const Option& option : std::span(options_).subspan(first, group.end - first)) {
      if (!right.fits(option.right, wanted[1])) continue;
      Row met = 0;
      Row own = 0;
      for (const HalfSums::Way way : right.ways(wanted[1].index - option.right.index, kind_)) {
        const Row other = lefts[(option.code - way.code) % lefts.size()];
        met |= other;
        own |= way.columns & other >> 8;
      }
      columns |= (met & 0xFF) | own << left.columns() | (met != 0 ? option.columns : 0);
    }
    for (const HalfSums::Way way : ways) lefts[way.code % lefts.size()] = 0;
  }
  return columns;
}

}  // namespace settle::drop
