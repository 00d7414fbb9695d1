#include "judge/programs/proof.hpp"

#include "base/format.hpp"
#include "base/quote.hpp"
#include "judge/problems/problem.hpp"
#include "judge/programs/program.hpp"

namespace settle::judge {
namespace {

constexpr const char* kKnownInput = "6 7\n";
constexpr const char* kKnownOutput = "42";

/// Each multiplies two numbers, by way of the libraries that nearly every submission uses.
SourceFiles known_program(Language language) {
  switch (language) {
    case Language::kC:
      return {{"known.c", R"(#include <stdio.h>
int main(void) { int a, b; return scanf("%d %d", &a, &b) != 2 || printf("%d\n", a * b) < 0; })"}};
    case Language::kCpp:
      return {{"known.cpp", R"(#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#endif
#include <iostream>
int main() { int a, b; std::cin >> a >> b; std::cout << a * b << std::endl; })"}};
    case Language::kJava:
      return {{"Known.java", R"(public class Known { public static void main(String[] words) {
  java.util.Scanner input = new java.util.Scanner(System.in); System.out.println(input.nextInt() * input.nextInt()); } })"}};
    case Language::kPython:
      return {{"known.py", "import collections\na, b = map(int, input().split())\nprint(a * b)\n"}};
  }
  return {};
}

[[noreturn]] void fail_proof(const std::string& tool, const std::string& what,
                             const std::string& said) {
  const std::string first_line = said.substr(0, said.find_first_of("\r\n"));
  throw InputError(
      formatted("{} does not work here: a program that is known to be right {}{}", escape(tool),
                what, first_line.empty() ? "" : ": " + escape(first_line)),
      "repair it, or put one that works first on the PATH; nothing was marked", {},
      {Fault::kBrokenToolchain});
}

}  // namespace

void prove_toolchain(Language language, Toolchains& toolchains, const CheckOptions& options) {
  // Tight limits are the problem's own, and no fault of the machine.
  CheckOptions roomy = options;
  roomy.time_limit_seconds = std::max(options.time_limit_seconds, 10.0);
  roomy.memory_limit = std::max(options.memory_limit, CheckOptions().memory_limit);
  const Toolchain& tools = toolchains.of(language);
  const Program program(Problem::kSkkuTris, submission_of(known_program(language)), toolchains,
                        roomy);
  if (const std::optional<Outcome>& error = program.compile_error()) {
    fail_proof(tools.compiler, "does not compile",
               error->errors.empty() ? error->detail : error->errors);
  }
  constexpr std::size_t kMostOutput = 1 << 16;
  const os::ProcessResult run = program.run(kKnownInput, kMostOutput);
  if (run.ending == os::Ending::kSuccess && tidied(run.output) == kKnownOutput) return;
  fail_proof(tools.interpreter.empty() ? tools.compiler : tools.interpreter,
             "does not run as it should", run.first_errors.empty() ? run.detail : run.first_errors);
}

}  // namespace settle::judge
