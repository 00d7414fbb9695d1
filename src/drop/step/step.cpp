#include "drop/step/step.hpp"

#include <memory>

#include "drop/step/backward_step.hpp"
#include "drop/step/forward_step.hpp"
#include "search/path_counts.hpp"

namespace settle::drop {
namespace {

template <class Bits, class Rule>
Stepper stepper_over(std::shared_ptr<const Rule> rule, search::RecordShape from) {
  return [rule = std::move(rule), from](std::span<const search::State> stacks, search::Outbox& outbox,
                                        std::size_t count_words) {
    const auto expand = [&](auto /*cpu*/) SETTLE_KERNEL_LAMBDA {
      for (const search::State& state : stacks) {
        rule->step(bits::from_words<Bits>(state.record, from.key_words),
                   [&](const Bits& next, std::size_t column) SETTLE_KERNEL_LAMBDA {
                     bits::Word* value = outbox.add(bits::words_of(next).data());
                     if (count_words != 0) return search::pass_count(state.record, from, value, count_words);
                     *value = Link{state.id, column}.packed();
                   });
      }
    };
    if constexpr (bits::kWordsIn<Bits> <= bits::kMostInlinedWords) {
      bits::with_bit_instructions(expand);
    } else {
      expand(bits::Portable{});
    }
  };
}

}  // namespace

Stepper make_stepper(const Plan& plan, const ColumnSums& sums, std::size_t block, Side side, search::RecordShape from,
                     Pruning pruning) {
  const std::size_t rows =
      std::max({plan.rows_while_landing(block), plan.rows_at(block), plan.rows_at(block + 1), std::size_t{1}});
  return bits::with_type_for(rows * plan.columns(), [&]<class Bits>(const Bits& /*zero*/) {
    if (side == Side::kStart)
      return stepper_over<Bits>(std::make_shared<const ForwardStep<Bits>>(plan, sums, block, pruning), from);
    return stepper_over<Bits>(std::make_shared<const BackwardStep<Bits>>(plan, sums, block, pruning), from);
  });
}

}  // namespace settle::drop
