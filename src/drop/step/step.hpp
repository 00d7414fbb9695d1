// A step over one block, in either direction and for stacks of any size, behind one function type.
// The searches call it for a batch of stacks at a time, so the indirection costs nothing.
#pragma once

#include <cassert>
#include <cstddef>
#include <functional>
#include <span>

#include "drop/step/column_sums.hpp"
#include "drop/step/plan.hpp"
#include "drop/step/pruning.hpp"
#include "search/expander.hpp"

namespace settle::drop {

/// Where a stack came from: a stack of the layer that was stepped from, and the block's column.
struct Link {
  static constexpr std::size_t kColumnBits = 8;

  search::StateId neighbour;
  std::size_t column = 0;

  bits::Word packed() const {
    assert(column < kMaxColumns);
    assert(bits::width_of(neighbour.packed()) + kColumnBits <= 64);
    return (neighbour.packed() << kColumnBits) | column;
  }
  static Link unpacked(bits::Word word) {
    return {.neighbour = search::StateId::unpacked(word >> kColumnBits),
            .column = static_cast<std::size_t>(word & bits::low_bits(kColumnBits))};
  }
};

/// Puts the successors of some stacks in an outbox. Each gets the count of the stack that it came
/// from, widened to `count_words`, or with kLinkInsteadOfCount a packed Link to that stack.
using Stepper = std::function<void(std::span<const search::State> stacks, search::Outbox& outbox,
                                   std::size_t count_words)>;
inline constexpr std::size_t kLinkInsteadOfCount = 0;

/// Steps over one block: forward if `side` is kStart, and otherwise backward. It must be given
/// records of `from`, and it keeps references to `plan` and `sums`.
Stepper make_stepper(const Plan& plan, const ColumnSums& sums, std::size_t block, Side side,
                     const search::StateSet& from, Pruning pruning);

/// The stepper as an Expander takes it, giving each successor a Link.
search::Expander::Expand with_links(Stepper step);

/// The tables of ColumnSums may have this many entries for each stack of a layer. Building them
/// then costs about as much as a few steps, so a small search does not pay for large tables.
inline constexpr std::size_t kSumsPerStack = 64;

/// How many words of records one task of a drop search takes.
inline constexpr std::size_t kTaskWords = 2048;

}  // namespace settle::drop
