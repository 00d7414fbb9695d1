#include "tilt/press/thin_engine.hpp"

#include <algorithm>

namespace settle::tilt {
namespace {

Axis short_axis_of(Size size) { return size.rows < size.columns ? kVertical : kHorizontal; }

}  // namespace

bool ThinEngine::suits(Size size) {
  const auto [short_side, long_side] = std::minmax(size.rows, size.columns);
  return short_side < 64 && long_side >= 256;
}

ThinEngine::ThinEngine(const Board& board)
    : ThinEngine(board,
                 cells_along(short_axis_of(board.size()), board.data(), {Role::kWall, Role::kHole}),
                 cells_along(short_axis_of(board.size()), board.data(), {Role::kHole})) {}

ThinEngine::ThinEngine(const Board& board, const bits::StripedMatrix& barriers,
                       const bits::StripedMatrix& drains)
    : start_(board),
      short_axis_(short_axis_of(board.size())),
      boxes_(cells_along(short_axis_, board.data(), {Role::kBox})),
      across_(barriers, drains),
      along_(barriers.to_matrix(), drains.to_matrix()) {}

void ThinEngine::press(Press press) {
  axis_of(press) == short_axis_ ? across_.pack(boxes_, toward_first(press))
                                : along_.pack(boxes_, toward_first(press));
}

Board ThinEngine::board() const {
  return with_boxes(
      start_, short_axis_ == kVertical ? boxes_.to_matrix() : boxes_.transposed().to_matrix());
}

}  // namespace settle::tilt
