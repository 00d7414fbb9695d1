// The choice between the two forms of a LabelList.
#include "bits/label_list.hpp"

#include <cassert>

namespace settle::bits {

std::unique_ptr<LabelList> make_label_list(const StripedMatrix& cells,
                                           [[maybe_unused]] std::size_t label_bits) {
  assert(label_bits <= kMaxLabelBits);

  std::size_t labels = 0;
  for (const Word word : cells.words()) labels += count_ones(word);

#ifdef __x86_64__
  if (cells.cpu() != CpuKind::kPortable) return make_label_planes(labels, label_bits);
#endif
  return make_label_bytes(labels);
}

}  // namespace settle::bits
