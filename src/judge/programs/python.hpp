// Python: its columns of the language table.
#pragma once

#include <string_view>

#include "judge/programs/recipe.hpp"

namespace settle::judge {

inline constexpr std::string_view kKnownPython = R"(import collections
a, b = map(int, input().split())
print(a * b)
)";

extern const ClassDriver kPythonClassDriver;

void locate_python(Toolchain& tools);
Recipe python_recipe(const Build& build);

}  // namespace settle::judge
