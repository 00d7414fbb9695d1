#include <gtest/gtest.h>

#include <iostream>
#include <settle/settle.hpp>

int main(int argc, char** argv) {
  constexpr int kSkipped = 77;
  try {
    std::cout << "kernels: " << settle::cpu_kernels() << '\n';
  } catch (const settle::InputError& error) {
    std::cout << error.what() << '\n';
    return kSkipped;
  }
  testing::InitGoogleTest(&argc, argv);
  const int status = RUN_ALL_TESTS();
  return testing::UnitTest::GetInstance()->test_to_run_count() == 0 ? 1 : status;
}
