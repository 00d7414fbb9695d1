// Work folders are a stored format: one that any release wrote must open and resume in all later
// ones. The files and numbers here were written by the first release that had them. Never edit
// them.
#include <gmock/gmock.h>

#include <atomic>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "settle/census.hpp"
#include "support/samples.hpp"
#include "support/shell.hpp"
#include "tilt/census/part.hpp"

namespace settle::tilt {
namespace {

const std::map<std::string, std::string> kFormat1Files{
    {"census.txt",
     "settle census 1\n"
     "size 2x3 walls 0-1 hole anywhere keep B=0-1 sink G=1-1\n"
     "12 parts\n"},
    {"shards.txt", "2\n"},
    {"part-1.txt",
     "1 52 0 @G./...\n"
     "2 12 0 @../.G.\n"
     "3 8 0 @GB/...\n"
     "65535 28 0 @BG/...\n"
     "end 3178ba56f01df151\n"},
    {"part-2.txt",
     "1 16 1 @+B/G..\n"
     "2 20 1 @+B/.G.\n"
     "3 4 1 @+G/...\n"
     "65535 24 1 @+G/B..\n"
     "end d6466f3837b6835b\n"},
    {"part-3.txt",
     "1 32 2 @G+/...\n"
     "2 12 2 @.+/.G.\n"
     "65535 20 2 @B+/.G.\n"
     "end e1bdad1f2d82e113\n"},
    {"part-4.txt",
     "1 24 3 @G./+..\n"
     "2 8 3 @../+G.\n"
     "65535 32 3 @GB/+..\n"
     "end 5590d013b23b701d\n"},
    {"part-5.txt",
     "1 40 4 @G./.+.\n"
     "2 8 4 @GB/.+.\n"
     "65535 16 4 @BG/.+.\n"
     "end 5dd3e17e5dff4531\n"},
    {"part-6.txt",
     "1 40 5 @G./..+\n"
     "2 8 5 @BG/..+\n"
     "65535 16 5 @GB/..+\n"
     "end 3aac87b644ffa4fb\n"},
    {"part-7.txt",
     "1 30 6 G@./...\n"
     "2 16 6 B@./..G\n"
     "65535 4 6 B@./G..\n"
     "end 461fd5775cc3afc9\n"},
    {"part-8.txt",
     "1 32 7 +@G/...\n"
     "2 20 7 +@./GB.\n"
     "3 8 7 +@B/G..\n"
     "65535 4 7 +@B/..G\n"
     "end fc14c2775733dccc\n"},
    {"part-9.txt", "end 94aaafd419d6fd7e\n"},
    {"part-10.txt",
     "1 48 9 G@./+..\n"
     "2 8 9 B@./+.G\n"
     "65535 8 9 .@B/+.G\n"
     "end ab0e104d79d6f73d\n"},
    {"part-11.txt",
     "1 16 10 G@./.+.\n"
     "2 12 10 B@./.+G\n"
     "65535 4 10 B@./G+.\n"
     "end 34cf0537840d1adc\n"},
    {"part-12.txt", "end e91611a6444d6805\n"},
};

constexpr const char* kFormat1Table =
    "none 156 @BG/...\n"
    "1 330 @G./...\n"
    "2 124 @../.G.\n"
    "3 20 @GB/...\n";

/// A scratch copy of the stored folder.
class CensusFolder : public testing::Test {
 protected:
  CensusFolder() {
    std::filesystem::create_directory(options.work);
    for (const auto& [name, text] : kFormat1Files) write(name, text);
  }

  void write(const std::string& name, const std::string& text) const {
    shell.write("work/" + name, text);
  }
  void remove(const std::string& name) const {
    std::filesystem::remove(shell.path("work/" + name));
  }

  /// Runs the census, and returns its rows as text.
  std::string table() const {
    std::string text;
    for (const CensusRow& row : census(options)) {
      text += row.presses ? std::to_string(*row.presses) : "none";
      text += ' ' + row.count.to_string() + ' ' + row.board.value().to_string('/') + '\n';
    }
    return text;
  }

  void expect_the_stored_bytes() const {
    for (const auto& [name, text] : kFormat1Files) {
      EXPECT_EQ(shell.read("work/" + name), text) << name;
    }
  }

  Shell shell;
  std::vector<std::string> notes;
  CensusOptions options{.layout = AllLayouts{.size = {2, 3}, .walls = {0, 1}},
                        .boxes = parse_box_ranges("G=1,B=0-1"),
                        .sink = "G",
                        .work = shell.path("work"),
                        .on_note = [this](const Note& note) { notes.push_back(note.text); }};
};

TEST_F(CensusFolder, OfFormat1IsReadWithoutSolvingAnything) {
  const std::atomic<bool> cancel = true;
  options.budget.cancel = &cancel;
  EXPECT_EQ(table(), kFormat1Table);
  EXPECT_THAT(notes, testing::IsEmpty());

  remove("part-1.txt");
  EXPECT_EQ(error_of<SearchStopped>([&] { table(); }),
            "the search was cancelled: the parts that were finished are kept, and the same census "
            "goes on from there");
}

TEST_F(CensusFolder, OfFormat1IsResumedWithTheSameBytes) {
  for (const char* name : {"part-2.txt", "part-8.txt", "part-12.txt"}) remove(name);
  EXPECT_EQ(table(), kFormat1Table);
  EXPECT_THAT(notes, testing::ElementsAre("3 of 12 parts are missing from the folder, and will be "
                                          "solved now: they belong to shard 2/2"));
  expect_the_stored_bytes();
}

TEST_F(CensusFolder, IsWrittenByShardsInFormat1) {
  std::filesystem::remove_all(options.work);
  options.shard = Shard{.index = 2, .count = 2};
  table();
  EXPECT_FALSE(std::filesystem::exists(shell.path("work/part-1.txt")));

  options.shard = Shard{.index = 1, .count = 2};
  table();
  expect_the_stored_bytes();
}

TEST_F(CensusFolder, HasItsDamagedPartsSolvedAgain) {
  remove("shards.txt");
  write("part-1.txt", "2" + kFormat1Files.at("part-1.txt").substr(1));
  write("part-2.txt", kFormat1Files.at("part-2.txt").substr(0, 20));
  write("part-3.txt", kFormat1Files.at("part-4.txt"));
  write("part-9.txt", "");
  EXPECT_EQ(table(), kFormat1Table);
  EXPECT_THAT(notes, testing::ElementsAre(
                         "4 of 12 parts are missing from the folder, and will be solved now"));
}

TEST_F(CensusFolder, IsRefusedForAnotherFamilyOrFormat) {
  options.boxes = parse_box_ranges("G=1");
  EXPECT_THAT(
      error_of([&] { table(); }),
      testing::HasSubstr("another census: size 2x3 walls 0-1 hole anywhere keep B=0-1 sink G=1-1"));

  write("census.txt", "settle census 2\n");
  EXPECT_THAT(error_of([&] { table(); }),
              testing::HasSubstr("no census that this release can read"));
}

/// What the heading of a family's folder says of it.
std::string heading_of(const decltype(CensusOptions::layout)& layout, std::string_view boxes,
                       const std::string& sink = "G") {
  const CensusFamily family({.layout = layout, .boxes = parse_box_ranges(boxes), .sink = sink});
  return family.description() + ", " + std::to_string(number_of_parts(family)) + " parts";
}

TEST(CensusHeadings, AreThoseOfFormat1) {
  constexpr Position kCentre{2, 2};
  EXPECT_EQ(heading_of(parse_board("@.+/..."), "H=0-1,G=1,B=1", "GH"),
            "layout @.+/... keep B=1-1 sink G=1-1 sink H=0-1, 1 parts");
  EXPECT_EQ(heading_of(AllLayouts{.size = {5, 5}, .walls = {0, 6}, .hole = kCentre}, "G=1-2,B=0-4"),
            "size 5x5 walls 0-6 hole 2,2 keep B=0-4 sink G=1-2, 127 parts");
  EXPECT_EQ(heading_of(AllLayouts{.size = {5, 5}, .walls = {0, 7}, .hole = kCentre}, "G=1-2,B=0-4"),
            "size 5x5 walls 0-7 hole 2,2 keep B=0-4 sink G=1-2, 1021 parts");
  EXPECT_EQ(heading_of(AllLayouts{.size = {5, 5}, .walls = {0, 6}}, "G=1-2,B=0-4"),
            "size 5x5 walls 0-6 hole anywhere keep B=0-4 sink G=1-2, 8191 parts");
  EXPECT_EQ(heading_of(AllLayouts{.size = {6, 6}, .walls = {0, 4}}, "G=1-2,B=0-4"),
            "size 6x6 walls 0-4 hole anywhere keep B=0-4 sink G=1-2, 65521 parts");
}

}  // namespace
}  // namespace settle::tilt
