// Runs the tests, unless SETTLE_CPU asks for kernels that this processor cannot run.
#include <gtest/gtest.h>

#include <iostream>
#include <settle/error.hpp>
#include <settle/version.hpp>

int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);

  // CTest is told to count this status as a skipped test.
  constexpr int kSkipped = 77;
  try {
    if (!testing::GTEST_FLAG(list_tests)) settle::cpu_kernels();
  } catch (const settle::InputError& error) {
    std::cout << error.what() << '\n';
    return kSkipped;
  }
  return RUN_ALL_TESTS();
}
