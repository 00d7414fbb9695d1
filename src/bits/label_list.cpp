#include "bits/label_list.hpp"

namespace settle::bits {

std::unique_ptr<LabelList> make_label_list(const StripedMatrix& cells,
                                           [[maybe_unused]] std::size_t label_bits) {
  std::size_t labels = 0;
  for (const Word word : cells.words()) labels += count_ones(word);
#ifdef __x86_64__
  if (cells.cpu() != CpuKind::kPortable) return make_label_planes(labels, label_bits);
#endif
  return make_label_bytes(labels);
}

}  // namespace settle::bits
