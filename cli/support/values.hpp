// The numbers that flags take. Each throws InputError in the flag's name.
#pragma once

#include <cstdint>
#include <string_view>

#include "support/command.hpp"

namespace settle::cli {

std::uint64_t number(const Arguments& arguments, std::string_view flag, std::uint64_t fallback,
                     std::uint64_t least = 0, std::uint64_t most = UINT64_MAX);
double seconds(const Arguments& arguments, std::string_view flag, double fallback);
/// Such as 512M. The units K, M, G and T are powers of 1024.
std::uint64_t bytes(const Arguments& arguments, std::string_view flag, std::uint64_t fallback);

/// Throws InputError if both flags were given, or, when one is `needed`, neither.
void check_one_of(const Arguments& arguments, std::string_view one, std::string_view other,
                  bool needed = false);

}  // namespace settle::cli
