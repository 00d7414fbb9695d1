#include "drop/step/step.hpp"

#include <memory>

#include "drop/step/backward_step.hpp"
#include "drop/step/forward_step.hpp"
#include "search/path_counts.hpp"

namespace settle::drop {
namespace {

template <class Bits, class Rule>
Stepper stepper_over(std::shared_ptr<const Rule> rule, search::RecordShape from) {
  return [rule = std::move(rule), from](std::span<const search::State> stacks,
                                        search::Outbox& outbox, std::size_t count_words) {
    const auto expand = [&](auto /*cpu*/) SETTLE_KERNEL_LAMBDA {
      for (const search::State& state : stacks) {
        const auto stack = bits::from_words<Bits>(state.record, from.key_words);
        const Row lefts = rule->columns_for(stack);
        if (lefts == 0) continue;
        rule->step(stack, lefts, [&](const Bits& next, std::size_t column) SETTLE_KERNEL_LAMBDA {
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

Stepper make_stepper(const Plan& plan, const ColumnSums& sums, std::size_t block, Side side,
                     const search::StateSet& from, Pruning pruning) {
  std::optional<ColumnSums::Layer> own_sums;
  if (sums.is_ready()) own_sums.emplace(sums, block, side, from.size());
  return bits::with_type_for(plan.bits_while_landing(block), [&]<class Bits>(const Bits& /*zero*/) {
    if (side == Side::kStart) {
      return stepper_over<Bits>(
          std::make_shared<const ForwardStep<Bits>>(plan, std::move(own_sums), block, pruning),
          from.shape());
    }
    return stepper_over<Bits>(
        std::make_shared<const BackwardStep<Bits>>(plan, std::move(own_sums), block, pruning),
        from.shape());
  });
}

}  // namespace settle::drop
