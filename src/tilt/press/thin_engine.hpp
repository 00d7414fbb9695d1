#pragma once

#include "bits/row_packer.hpp"
#include "tilt/press/bit_engine.hpp"

namespace settle::tilt {

/// BitEngine for a board whose short side would leave most of a vector empty. It keeps one layout,
/// which lies flat.
class ThinEngine {
 public:
  static bool suits(Size size);
  explicit ThinEngine(const Board& board);

  void press(Press press);
  const bits::StripedMatrix& state() const { return boxes_; }
  Board board() const;

 private:
  ThinEngine(const Board& board, const bits::StripedMatrix& barriers,
             const bits::StripedMatrix& drains);

  Board start_;
  Axis short_axis_;
  bits::StripedMatrix boxes_;
  bits::ColumnPacker across_;
  bits::RowPacker along_;
};

}  // namespace settle::tilt
