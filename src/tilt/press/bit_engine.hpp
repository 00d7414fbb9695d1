#pragma once

#include <array>
#include <optional>

#include "bits/column_packer.hpp"
#include "bits/striped_matrix.hpp"
#include "tilt/model/board_data.hpp"
#include "tilt/model/direction.hpp"

namespace settle::tilt {

/// The cells that have one of the roles, with the lines along the axis as columns.
bits::StripedMatrix cells_along(Axis axis, const BoardData& data,
                                std::initializer_list<Role> roles);

/// Presses a board of one colour, a bit a cell. Every press packs columns: for left and right the
/// board is transposed.
class BitEngine {
 public:
  explicit BitEngine(const Board& board);

  void press(Press press);
  /// Where the boxes are. Two of these can be compared if they follow presses along the same axis.
  const bits::StripedMatrix& state() const { return boxes_[axis_]; }
  Board board() const;

  /// That of the last press.
  Axis axis() const { return axis_; }
  /// Prepares for a press along an axis. Until that press, both layouts show the boxes.
  void turn_to(Axis axis);
  /// The lines along the axis are its columns.
  const bits::StripedMatrix& layout(Axis axis) const { return boxes_[axis]; }
  /// The cells from which a press sinks no box, in the layout for its axis.
  bits::StripedMatrix safe_cells(Press press);

 private:
  bits::ColumnPacker& packer(Axis axis);

  Board start_;
  /// By axis. Only the one for `axis_` is current.
  std::array<bits::StripedMatrix, 2> boxes_;
  std::array<std::optional<bits::ColumnPacker>, 2> packers_;
  Axis axis_ = kVertical;
};

}  // namespace settle::tilt
