// The shared, out-of-line loops for integers of more than kMostInlinedWords words.
#include "bits/wide.hpp"

namespace settle::bits {

void apply_shared(WordOperation operation, const Word* value, std::size_t words, std::size_t shift,
                  Word* result) {
  with_bit_instructions(
      [&](auto /*cpu*/) SETTLE_KERNEL_LAMBDA { apply(operation, value, words, shift, result); });
}

std::size_t count_ones_shared(const Word* value, std::size_t words) {
  return with_bit_instructions([&](auto /*cpu*/) SETTLE_KERNEL_LAMBDA {
    std::size_t count = 0;
    for (std::size_t i = 0; i < words; ++i) count += count_ones(value[i]);
    return count;
  });
}

}  // namespace settle::bits
