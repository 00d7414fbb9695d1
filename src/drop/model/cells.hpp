// Counting cells. A clear takes one cell from every column, wherever the cells lie, so counts tell
// much about a game without playing it. The searches and the inference of shapes both rest on this.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "settle/drop.hpp"

namespace settle::drop {

/// A number of cells, or of cleared rows. It is signed so that a shortfall can be negative.
using Cells = std::int64_t;

/// How many cells each column of a shape has, from the left. A T with its stem down has 1, 2, 1.
using Profile = std::vector<Cells>;

Cells cells_in(const std::vector<Row>& rows);
Cells cells_in_column(const std::vector<Row>& rows, std::size_t column);
Profile profile_of(const Shape& shape);

}  // namespace settle::drop
