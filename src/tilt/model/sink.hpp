#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace settle::tilt {

// When the goal is to sink some colours, all that matters of a box is whether it has one of them.
inline constexpr std::uint8_t kSinkKind = 1;
inline constexpr std::uint8_t kKeepKind = 2;

/// The colours in `text`, without its commas. Throws InputError if there is none, or one that is
/// not `available`.
std::string sink_colours(std::string_view text, std::string_view available);

/// Throws InputError unless boxes can be asked for in this colour, after the `earlier` ones.
void check_new_colour(char colour, std::string_view earlier);

}  // namespace settle::tilt
