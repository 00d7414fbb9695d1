#include "tilt/press/state_space.hpp"

namespace settle::tilt {

std::unique_ptr<StateSpace> make_space(const Layout& layout, search::BudgetTracker& tracker) {
  std::uint64_t open_cells = 0;
  std::uint64_t squared_lengths = 0;
  for (const Segment& segment : layout.segments[kHorizontal].list) open_cells += segment.length;
  for (const Segments& segments : layout.segments) {
    for (const Segment& segment : segments.list) {
      squared_lengths += std::uint64_t{segment.length} * segment.length;
    }
  }
  const std::uint64_t dense_bits = open_cells * layout.kind_bits;
  const std::uint64_t sparse_bits =
      layout.boxes * (bits::width_of(layout.segments[kHorizontal].board_cells) + layout.kind_bits);
  // A dense press costs the square of each segment's length, shared by a few hundred states.
  constexpr std::uint64_t kDenseStepsPerBox = 4096;
  constexpr std::uint64_t kMostDenseBits = 1 << 14;
  const bool dense = dense_bits <= std::min(2 * sparse_bits + 128, kMostDenseBits) &&
                     squared_lengths * layout.kind_bits <= kDenseStepsPerBox * layout.boxes;
  return dense ? make_dense_space(layout, tracker) : make_sparse_space(layout, tracker);
}

}  // namespace settle::tilt
