// Java: its columns of the language table.
#pragma once

#include <string_view>

#include "judge/programs/recipe.hpp"

namespace settle::judge {

inline constexpr std::string_view kKnownJava = R"(public class Known {
  public static void main(String[] arguments) {
    java.util.Scanner input = new java.util.Scanner(System.in);
    System.out.println(input.nextInt() * input.nextInt());
  }
}
)";

extern const ClassDriver kJavaClassDriver;

void locate_java(Toolchain& tools);
Recipe java_recipe(const Build& build);

}  // namespace settle::judge
