// Hands what was typed to the library's options, and has the settings that several games share.
#pragma once

#include <settle/settle.hpp>

#include "support/command.hpp"

namespace settle::cli {

/// The variable of the environment that gives the real shapes of the stand-in blocks.
inline constexpr const char* kRealShapesVariable = "SETTLE_PIECES";

/// For read_option and read_options. The result refers to both arguments.
GivenValues given_in(const Arguments& arguments, Console& console);

std::uint64_t seed_of(const Arguments& arguments, Console& console);

/// It has no budget yet. `usual_modulus` holds if neither --exact nor --mod is given.
CountOptions count_options_of(const Arguments& arguments, Console& console,
                              std::optional<std::uint64_t> usual_modulus);

/// The pieces and the well, from the flags and the environment.
drop::Setup setup_of(const Arguments& arguments, Console& console);

}  // namespace settle::cli
