// Choosing the integer type and the instruction set for a step, once for each layer of the search.
// plan.hpp explains layers, and forward_step.hpp and backward_step.hpp have the steps themselves.
#include "drop/step/step.hpp"

#include <memory>
#include <optional>
#include <utility>

#include "drop/step/backward_step.hpp"
#include "drop/step/forward_step.hpp"
#include "search/path_counts.hpp"

namespace settle::drop {
namespace {

/// `Direction` is ForwardStep or BackwardStep. It is shared because a std::function is copyable.
template <class Bits, class Direction>
Stepper stepper_over(std::shared_ptr<const Direction> direction, search::RecordShape shape) {
  return
      [direction = std::move(direction), shape](std::span<const search::State> stacks,
                                                search::Outbox& outbox, std::size_t count_words) {
        const auto expand = [&](auto /*cpu*/) SETTLE_KERNEL_LAMBDA {
          for (const search::State& state : stacks) {
            const auto stack = bits::from_words<Bits>(state.record, shape.key_words);
            const Placements placements = direction->placements_for(stack);
            if (placements == 0) continue;

            const auto emit = [&](const Bits& next, std::size_t column) SETTLE_KERNEL_LAMBDA {
              bits::Word* const value = outbox.add(bits::words_of(next).data());
              if (count_words != kLinkInsteadOfCount) {
                search::pass_count(state.record, shape, value, count_words);
              } else {
                *value = Link{state.id, column}.packed();
              }
            };
            direction->step(stack, placements, emit);
          }
        };

        // Very wide stacks spend their time in loops that are not inlined, so a copy of `expand`
        // that is compiled for the bit instructions would gain nothing.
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
  assert(!plan.is_hopeless());
  assert(from.shape().key_words == plan.key_words(side == Side::kStart ? block : block + 1));
  std::optional<ColumnSums::Filter> filter;
  if (sums.is_ready()) filter.emplace(sums, block, side, from.size());

  return bits::with_type_for(plan.bits_while_landing(block), [&]<class Bits>(const Bits& /*zero*/) {
    if (side == Side::kStart) {
      return stepper_over<Bits>(
          std::make_shared<const ForwardStep<Bits>>(plan, std::move(filter), block, pruning),
          from.shape());
    }
    return stepper_over<Bits>(
        std::make_shared<const BackwardStep<Bits>>(plan, std::move(filter), block, pruning),
        from.shape());
  });
}

search::Expander::Expand with_links(Stepper step) {
  return [step = std::move(step)](std::span<const search::State> stacks, search::Outbox& outbox,
                                  std::size_t /*worker*/) {
    step(stacks, outbox, kLinkInsteadOfCount);
  };
}

}  // namespace settle::drop
