// The C++ that the programs of every problem package share. A package's programs stand alone, so
// they are put together as text.
#pragma once

namespace settle::judge {

inline constexpr const char* kPackageHeaders = R"(#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <map>
#include <sstream>
#include <string>
#include <vector>
)";

/// The package format wants a validator to exit with 42 for a valid input, and with 43 otherwise.
inline constexpr const char* kValidatorTools = R"(
void require(bool holds, const char* what) {
  if (holds) return;
  std::cerr << "expected " << what << '\n';
  std::exit(43);
}

std::string next_line() {
  std::string line;
  require(std::getline(std::cin, line) && !std::cin.eof(), "a whole line");
  return line;
}

size_t number(const std::string& text, size_t least, size_t most) {
  require(!text.empty() && text.size() < 9 && text.find_first_not_of("0123456789") == std::string::npos, "a number");
  const size_t value = std::stoul(text);
  require(std::to_string(value) == text && value >= least && value <= most, "a number within its bounds");
  return value;
}
)";

}  // namespace settle::judge
