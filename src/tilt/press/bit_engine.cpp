#include "tilt/press/bit_engine.hpp"

namespace settle::tilt {

bits::StripedMatrix cells_along(Axis axis, const BoardData& data,
                                std::initializer_list<Role> roles) {
  std::vector<std::size_t> codes;
  for (const Role role : roles) {
    for (const std::size_t code : data.codes_of(role)) codes.push_back(code);
  }
  bits::StripedMatrix strips(data.grid.select(codes));
  return axis == kVertical ? std::move(strips) : strips.transposed();
}

BitEngine::BitEngine(const Board& board)
    : start_(board),
      boxes_{bits::StripedMatrix(board.size().columns, board.size().rows),
             bits::StripedMatrix(board.data().select(Role::kBox))} {}

bits::ColumnPacker& BitEngine::packer(Axis axis) {
  if (!packers_[axis]) {
    packers_[axis].emplace(cells_along(axis, start_.data(), {Role::kWall, Role::kHole}),
                           cells_along(axis, start_.data(), {Role::kHole}));
  }
  return *packers_[axis];
}

void BitEngine::turn_to(Axis axis) {
  boxes_[axis_].transpose_into(boxes_[across(axis_)]);
  axis_ = axis;
}

/// They are what is left of a full board.
bits::StripedMatrix BitEngine::safe_cells(Press press) {
  bits::StripedMatrix cells =
      cells_along(axis_of(press), start_.data(), {Role::kEmpty, Role::kBox});
  packer(axis_of(press)).pack(cells, toward_first(press));
  return cells;
}

void BitEngine::press(Press press) {
  const Axis axis = axis_of(press);
  if (axis != axis_) turn_to(axis);
  packer(axis).pack(boxes_[axis], toward_first(press));
}

Board BitEngine::board() const {
  return with_boxes(start_,
                    axis_ == kVertical ? state().to_matrix() : state().transposed().to_matrix());
}

}  // namespace settle::tilt
