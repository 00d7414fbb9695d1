// Tables of shell commands, each with what it must print.
#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "support/shell.hpp"

namespace settle {

struct Example {
  std::string command;
  int status;
  /// All of standard output.
  std::string out;
  /// A part of standard error. If this is empty, nothing may be written there.
  std::string err{};
};

/// Runs each command in a new, empty folder.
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
