#pragma once

#include <gmock/gmock.h>

#include "support/shell.hpp"

namespace settle {

struct Example {
  std::string command;
  int status;
  std::string out;
  /// Part of standard error; if empty, there must be none.
  std::string err{};
};

inline void expect_all(const std::vector<Example>& examples) {
  for (const Example& example : examples) {
    SCOPED_TRACE(example.command);
    const Ran ran = Shell().run(example.command);
    EXPECT_EQ(ran.status, example.status);
    EXPECT_EQ(ran.out, example.out);
    EXPECT_THAT(ran.err, testing::HasSubstr(example.err));
    EXPECT_EQ(ran.err.empty(), example.err.empty()) << ran.err;
  }
}

}  // namespace settle
