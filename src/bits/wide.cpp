#include "bits/wide.hpp"

namespace settle::bits {

void apply_shared(WordOperation operation, const Word* value, std::size_t words, std::size_t count,
                  Word* result) {
  with_bit_instructions(
      [&](auto /*cpu*/) SETTLE_KERNEL_LAMBDA { apply(operation, value, words, count, result); });
}

std::size_t count_ones_shared(const Word* value, std::size_t words) {
  return with_bit_instructions([&](auto /*cpu*/) SETTLE_KERNEL_LAMBDA {
    std::size_t count = 0;
    for (std::size_t i = 0; i < words; ++i) count += count_ones(value[i]);
    return count;
  });
}

}  // namespace settle::bits
