// The sinking game, whose goal is to sink every box of some colours and no other box.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace settle::tilt {

// All that matters about a box in this game is whether it must sink, so a search needs only two
// kinds of box. Each has a bit of its own, and a state is won when no box has the odd one.
inline constexpr std::uint8_t kSinkKind = 1;
inline constexpr std::uint8_t kKeepKind = 2;

/// The colours that `text` names, without any commas, semicolons or blanks between them. Throws
/// InputError if it names none, or one that is not `available`.
std::string sink_colours(std::string_view text, std::string_view available);

/// Checks one more colour in a request for boxes. Throws InputError if it cannot be a colour, or is
/// one of the `earlier` ones.
void check_new_colour(char colour, std::string_view earlier);

}  // namespace settle::tilt
