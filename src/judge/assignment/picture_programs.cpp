// The model solution is the contest entry itself, which the build turns into a string.
#include "judge/assignment/picture_programs.hpp"

#include "base/format.hpp"
#include "gravity_puzzle_class.hpp"
#include "judge/assignment/package_code.hpp"

namespace settle::judge {
namespace {

constexpr const char* kPictureValidatorMain = R"(
int main() {
  size_t width = 0;
  for (size_t rows = number(next_line(), 1, 50); rows > 0; --rows) {
    const std::string row = next_line();
    if (width == 0) width = row.size();
    require(width >= 1 && width <= 50 && row.size() == width && row.find_first_not_of("#.") == std::string::npos, "a row");
  }
  require(std::cin.peek() == EOF, "the end");
  return 42;
}
)";

}  // namespace

std::string picture_solution(const Assignment& /*assignment*/) {
  return kGravityPuzzleClass + std::string(gravity_puzzle_driver());
}

std::string picture_validator(const Assignment& /*assignment*/) {
  return formatted("{}{}{}", kPackageHeaders, kValidatorTools, kPictureValidatorMain);
}

}  // namespace settle::judge
