// Tests of writing files and folders, and of listing them.
#include "os/files.hpp"

#include <gmock/gmock.h>

#include <string>

#include "os/folders.hpp"
#include "settle/error.hpp"
#include "support/shell.hpp"

namespace settle::os {
namespace {

using testing::ElementsAre;

TEST(WrittenFiles, KeepTheirModeAndTheirLinksAndLeaveNoDraft) {
  const Shell shell;
  shell.run("mkdir d; echo old >d/file; chmod 640 d/file; ln -s file d/link");
  check_writable(shell.path("d/new"));
  write_file(shell.path("d/link"), "new");

  EXPECT_EQ(shell.read("d/file"), "new");
  EXPECT_EQ(shell.run("stat -c %a d/file; readlink d/link; ls -A d").out,
            "640\nfile\nfile\nlink\n");
}

TEST(WrittenFiles, AreRefusedWhereTheyCannotGo) {
  const Shell shell;
  shell.run("echo kept >locked; chmod 444 locked; mkdir folder");
  for (const char* name : {"locked", "folder", "missing/file"}) {
    EXPECT_THROW(check_writable(shell.path(name)), InputError) << name;
    EXPECT_THROW(write_file(shell.path(name), "new"), InputError) << name;
  }
  EXPECT_EQ(shell.read("locked"), "kept\n");
}

TEST(Files, AreTheSameThroughAnyLink) {
  const Shell shell;
  shell.run("echo 1 >a; echo 1 >copy; ln a hard; ln -s a soft");
  EXPECT_TRUE(is_same_file(shell.path("a"), shell.path("hard")));
  EXPECT_TRUE(is_same_file(shell.path("soft"), shell.path("a")));
  EXPECT_FALSE(is_same_file(shell.path("a"), shell.path("copy")));
  EXPECT_FALSE(is_same_file("/dev/null", "/dev/null"));
}

TEST(WrittenFolders, MayBeNewOrEmptyButNotInUse) {
  const Shell shell;
  shell.run("mkdir empty");
  for (const char* name : {"new", "slashed/", "empty"}) {
    const std::string folder = shell.path(name);
    write_folder(folder, {{.path = "a", .text = "1"}, {.path = "b/c", .text = "2"}}, "the cases");
    EXPECT_THROW(write_folder(folder, {{.path = "d", .text = "3"}}, "the cases"), InputError);
    EXPECT_THAT(list_files(folder), ElementsAre("a", "b/c")) << name;
  }
}

TEST(WrittenFolders, AppearWholeOrNotAtAll) {
  const Shell shell;
  shell.run("mkdir d");
  // The second file needs a folder where the first is.
  const std::vector<NamedText> clashing{{.path = "a", .text = "1"}, {.path = "a/b", .text = "2"}};
  EXPECT_THROW(write_folder(shell.path("d/new"), clashing, "the cases"), InputError);
  EXPECT_TRUE(list_folder(shell.path("d")).empty());
}

TEST(ListedFiles, FollowLinksButNotInCircles) {
  const Shell shell;
  shell.run("mkdir -p d/in out; touch d/in/a out/b; ln -s ../out d/link; ln -s .. d/in/up");
  EXPECT_THAT(list_files(shell.path("d")), ElementsAre("in/a", "link/b"));
  EXPECT_THAT(list_files(shell.path("d"), Links::kSkip), ElementsAre("in/a"));
}

TEST(Paths, AreReducedToTheOutermost) {
  EXPECT_THAT(outermost({"/a/b", "/ab", "/a", "/ab"}), ElementsAre("/ab", "/a"));
}

TEST(ScratchFolders, ReadOnlyRegularFilesAndGoWithTheirOwner) {
  std::string path;
  {
    const ScratchFolder folder;
    path = folder.path();
    folder.write("deep/file", "text");
    folder.link("link", folder.path("deep/file"));
    EXPECT_EQ(folder.read("deep/file", 3), "tex");
    EXPECT_EQ(folder.read("link", 3), "");
    EXPECT_EQ(folder.read("missing", 3), "");
  }
  EXPECT_FALSE(exists(path));
}

}  // namespace
}  // namespace settle::os
