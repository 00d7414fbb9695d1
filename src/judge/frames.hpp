// Cropping the frames of a well, for reports and handouts.
#pragma once

#include <cstddef>
#include <vector>

#include "settle/picture.hpp"

namespace settle::judge {

/// The greatest number of rows, over all the frames, from the floor to the highest filled cell.
std::size_t tallest_stack(const std::vector<Frame>& frames);

/// Gives the frame that many rows, by cutting off its top or adding empty rows there.
void set_rows(Frame& frame, std::size_t rows);

void cut_lowest_rows(Frame& frame, std::size_t count);

}  // namespace settle::judge
