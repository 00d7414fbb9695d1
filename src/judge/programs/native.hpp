// C and C++: their columns of the language table.
#pragma once

#include <string_view>

#include "judge/programs/recipe.hpp"

namespace settle::judge {

inline constexpr std::string_view kKnownC = R"(#include <stdio.h>
int main(void) {
  int a, b;
  if (scanf("%d %d", &a, &b) != 2) return 1;
  printf("%d\n", a * b);
  return 0;
}
)";

inline constexpr std::string_view kKnownCpp = R"(#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#endif
#include <iostream>
int main() {
  int a, b;
  std::cin >> a >> b;
  std::cout << a * b << std::endl;
}
)";

extern const ClassDriver kCppClassDriver;

void locate_gcc(Toolchain& tools);
Recipe c_recipe(const Build& build);
Recipe cpp_recipe(const Build& build);

}  // namespace settle::judge
