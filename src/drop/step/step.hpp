#pragma once

#include <cstddef>
#include <functional>
#include <span>

#include "drop/step/column_sums.hpp"
#include "drop/step/plan.hpp"
#include "drop/step/pruning.hpp"
#include "search/expander.hpp"

namespace settle::drop {

/// A value that says where a stack came from.
struct Link {
  search::StateId neighbour;
  std::size_t column = 0;

  bits::Word packed() const { return neighbour.packed() << 8 | column; }
  static Link unpacked(bits::Word word) {
    return {search::StateId::unpacked(word >> 8), static_cast<std::size_t>(word & 0xFF)};
  }
};

/// Expands stacks into an outbox. With `count_words` of 0 each value is a Link; otherwise it is the
/// stack's count.
using Stepper = std::function<void(std::span<const search::State> stacks, search::Outbox& outbox,
                                   std::size_t count_words)>;

/// Steps over one block, away from `side`. It will be given the records of `from`.
Stepper make_stepper(const Plan& plan, const ColumnSums& sums, std::size_t block, Side side,
                     const search::StateSet& from, Pruning pruning);

/// The tables of ColumnSums may get this many times as large as a layer of stacks, and then cost a
/// few steps over it.
inline constexpr std::size_t kSumsPerStack = 64;

/// How many words of records a task of a drop search takes.
inline constexpr std::size_t kTaskWords = 2048;

}  // namespace settle::drop
