// Tests of what is decided from a name alone: whether an argument is a board or a file, and which
// files are an input and its output.
#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "settle/error.hpp"
#include "settle/samples.hpp"
#include "settle/source.hpp"
#include "support/shell.hpp"

namespace settle {
namespace {

TEST(WrittenBoards, HaveASignThatFileNamesLack) {
  for (const char* board : {".#.", "#", "...", "../..", "../#.", "#./###", "01/10", "G.@",
                            "G.B/B.G", "AB/O.", "p.q/...", "dabc../ce..ab", "ABCD/EFGH/IJKL/MNO.",
                            "IIII/OOLL", "XXXXXX____", "xxxx__/xxxx__", "[\"AB\"]"}) {
    EXPECT_TRUE(is_written_board(board)) << board;
  }
  for (const char* path :
       {"lvls/easy",   "LVLS/EASY",   "easy",      "easy.", "puzzle.txt", "puzzle..txt",
        "PUZZLE.TXT",  "lvl01/a.txt", "../ab",     "./a",   "../AB",      "c++/a.txt",
        "board#1.txt", "*.txt",       "a/b",       "1",     "/a/b.",      "my_lv/easy1",
        "c++/abc",     "old/c++",     "LIST/TILT", "@in"}) {
    EXPECT_FALSE(is_written_board(path)) << path;
  }
}

/// Makes empty files in a folder "c", and lists the samples at `path` as "INPUT OUTPUT".
std::vector<std::string> samples_among(const std::vector<std::string>& files,
                                       const std::string& path = "") {
  const Shell shell;
  const std::string folder = shell.path("c/");
  for (const std::string& file : files) {
    std::filesystem::create_directories(std::filesystem::path(folder + file).parent_path());
    shell.write("c/" + file, "");
  }

  std::vector<std::string> pairs;
  for (const SampleFiles& sample : find_samples(folder + path)) {
    const std::string output = sample.output ? sample.output->substr(folder.size()) : "-";
    pairs.push_back(sample.input.substr(folder.size()) + ' ' + output);
  }
  return pairs;
}

TEST(SampleNames, PairInputsWithOutputs) {
  using testing::ElementsAre;
  EXPECT_THAT(samples_among({"a.in", "a.ans", "B.IN", "b.out", "c.in", "._a.in"}),
              ElementsAre("B.IN b.out", "a.in a.ans", "c.in -"));
  EXPECT_THAT(samples_among({"A.in", "A.ans", "a.in", "a.ans"}),
              ElementsAre("A.in A.ans", "a.in a.ans"));
  EXPECT_THAT(samples_among({"problem.yaml", "x.in", "data/1.in", "data/invalid_input/2.in"}),
              ElementsAre("data/1.in -"));

  const std::vector<std::string> in_two_folders{"input/input1.txt", "output/output1.txt"};
  for (const char* path : {"", "input/input1.txt"}) {
    EXPECT_THAT(samples_among(in_two_folders, path),
                ElementsAre("input/input1.txt output/output1.txt"));
  }
}

TEST(SampleNames, LeaveNoAnswerWithoutItsInput) {
  EXPECT_THROW(samples_among({"1.in", "1.ans", "2.ans"}), InputError);
  EXPECT_THROW(samples_among({"1.in", "1.out", "2.out"}), InputError);
  EXPECT_THROW(samples_among({"notes.txt"}), InputError);
  EXPECT_NO_THROW(samples_among({"1.in", "1.out", "a.out"}));
  EXPECT_NO_THROW(samples_among({"1.in", "1.ans", "trial.out"}));
}

}  // namespace
}  // namespace settle
