// The input of gravity-puzzle as a value, with its bounds and its answer.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "settle/judge.hpp"

namespace settle::judge {

/// A board as rows of '#' and '.', from the top.
using Picture = std::vector<std::string>;

inline constexpr std::size_t kMaxPictureSide = 50;

/// The input that holds the picture: the number of rows, and then the rows.
std::string text_of(const Picture& picture);

Picture picture_of(const tilt::Board& board);

/// Throws InputError.
Picture picture_in(const std::string& input);

// The functions below fill columns of the problem table.

std::string number_of_starts(const Assignment& assignment, Source input);
bool picture_is_within_bounds(const Assignment& assignment, const std::string& input);

}  // namespace settle::judge
