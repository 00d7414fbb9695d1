// Looking into folders, and folders for scratch work. Failures throw InputError in the path's name.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace settle::os {

struct FolderEntry {
  std::string name;
  /// Of what a link leads to.
  bool is_folder = false;
  bool is_file = false;
  bool is_link = false;
  bool is_executable = false;
  std::uint64_t size = 0;
};

/// Sorted by name.
std::vector<FolderEntry> list_folder(const std::string& folder);

enum class Links { kFollow, kSkip };

/// The paths, from `folder`, of the files at any depth under it, sorted part by part.
std::vector<std::string> list_files(const std::string& folder, Links links = Links::kFollow);

#ifdef _WIN32
inline constexpr const char* kSeparators = "/\\";
inline constexpr bool kLinksFolders = false;
#else
inline constexpr const char* kSeparators = "/";
inline constexpr bool kLinksFolders = true;
#endif

/// Where the last part of a path starts.
inline std::size_t name_start(const std::string& path) {
  return path.find_last_of(kSeparators) + 1;
}

bool is_folder(const std::string& path);
void make_folders(const std::string& path);
/// It need not be there.
void remove_file(const std::string& path);
/// From the root, with links resolved as far as the path exists.
std::string absolute_path(const std::string& path);

/// Whether one path lies under the other, going by their text alone.
inline bool lies_inside(const std::string& path, const std::string& folder) {
  return path.starts_with(folder + '/');
}
/// The paths in their order, without repeats and without those that lie inside another.
std::vector<std::string> outermost(const std::vector<std::string>& paths);
/// Where the link at this path leads, one step on; nothing if it is no link.
std::optional<std::string> link_target(const std::string& path);

/// A new folder that goes with its owner. It lies in one that others cannot list, under a name that
/// they cannot guess, and is open to all, so that a sandbox can use it under another user.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const std::string& path() const { return path_; }
  std::string path(const std::string& name) const { return path_ + '/' + name; }

  void write(const std::string& name, std::string_view text, bool executable = false) const;
  /// Lets anyone run the file, if it is there and is a plain one.
  void make_executable(const std::string& name) const;
  /// Makes a file from elsewhere readable under `name`, or if kLinksFolders a folder.
  void link(const std::string& name, const std::string& target) const;
  /// At most `most_bytes`, and nothing unless it is a plain file.
  std::string read(const std::string& name, std::size_t most_bytes) const;

 private:
  std::string outer_;
  std::string path_;
};

}  // namespace settle::os
