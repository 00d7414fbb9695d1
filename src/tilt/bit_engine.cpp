#include "tilt/bit_engine.hpp"

namespace settle::tilt {

BitEngine::BitEngine(const Board& board)
    : start_(board),
      boxes_{bits::Strips(board.size().columns, board.size().rows), bits::Strips(board.data().select(Role::kBox))} {}

bits::ColumnPacker& BitEngine::packer(Axis axis) {
  if (!packers_[axis]) {
    const BoardData& data = start_.data();
    const auto along_axis = [&](const std::vector<std::size_t>& codes) {
      bits::Strips strips(data.grid.select(codes));
      return axis == kVertical ? std::move(strips) : strips.transposed();
    };
    const std::vector<std::size_t> holes = data.codes_of(Role::kHole);
    std::vector<std::size_t> barriers = data.codes_of(Role::kWall);
    barriers.insert(barriers.end(), holes.begin(), holes.end());
    packers_[axis].emplace(along_axis(barriers), along_axis(holes));
  }
  return *packers_[axis];
}

void BitEngine::press(Press press) {
  const Axis axis = axis_of(press);
  if (axis != axis_) boxes_[axis_].transpose_into(boxes_[axis]);
  axis_ = axis;
  packer(axis).pack(boxes_[axis], toward_first(press));
}

Board BitEngine::board() const {
  return with_boxes(start_, axis_ == kVertical ? state().to_matrix() : state().transposed().to_matrix());
}

}  // namespace settle::tilt
