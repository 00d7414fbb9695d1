// Giving a user's own command its files, outside a sandbox and inside one.
#include "judge/programs/command_files.hpp"

#include <algorithm>
#include <cassert>
#include <vector>

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"
#include "judge/programs/installation.hpp"
#include "os/files.hpp"

namespace settle::judge {
namespace {

/// Nothing if the file cannot be read, in which case the program cannot read it either.
std::optional<std::string> read_if_possible(const std::string& path) {
  try {
    return read_all(Source::from_file(path));
  } catch (const InputError&) {
    return std::nullopt;
  }
}

void require_system_program(const std::string& name) {
  for (const char* folder : {"/usr/local/bin/", "/usr/bin/", "/bin/"}) {
    if (os::exists(folder + name)) return;
  }
  throw InputError("cannot start " + quote(name) +
                   ": it is not installed under /usr, which is all that a confined command sees");
}

void copy_into(const os::ScratchFolder& folder, const std::string& path, const std::string& name) {
  folder.write(name, read_all(Source::from_file(path)), /*executable=*/true);
}

/// Of a folder that the command names every class is copied, and of the caller's own folder only
/// those at the top.
void copy_java_classes(const std::string& class_folder, const os::ScratchFolder& folder) {
  const bool takes_subfolders = class_folder != ".";
  for (const std::string& name : os::list_files(class_folder, os::Links::kSkip)) {
    if (name.ends_with(".class") && (takes_subfolders || !contains(name, '/'))) {
      copy_into(folder, formatted("{}/{}", class_folder, name), name);
    }
  }
}

}  // namespace

WorkingFiles mirror_callers_folder() {
  constexpr std::uint64_t kMostCopiedBytes = 2 << 20;
  constexpr std::size_t kMostCopies = 200;

  const std::string here = os::absolute_path(".");
  std::vector<os::FolderEntry> entries = os::list_folder(here);
  std::stable_sort(entries.begin(), entries.end(),
                   [](const auto& left, const auto& right) { return left.size < right.size; });

  WorkingFiles files;
  std::uint64_t copied_bytes = 0;
  for (const os::FolderEntry& entry : entries) {
    if (entry.name == kInputFile || entry.name == kOutputFile) continue;

    const std::string path = here + '/' + entry.name;
    const bool is_data = entry.is_file && !entry.is_executable;
    const bool has_room =
        files.copies.size() < kMostCopies && copied_bytes + entry.size <= kMostCopiedBytes;
    const std::optional<std::string> text =
        is_data && has_room ? read_if_possible(path) : std::nullopt;

    if (text) {
      files.copies[entry.name] = *text;
      copied_bytes += entry.size;
    } else {
      files.links[entry.name] = path;
    }
  }
  return files;
}

Command with_outside_paths_resolved(Command command) {
  for (std::string& word : command) {
    if (word.starts_with("..")) {
      // The links in it are left as they are, since a program may go by the name that it is given.
      if (os::exists(word)) word = formatted("{}/{}", os::absolute_path("."), word);
    } else if (!os::kLinksFolders) {
      // Where folders cannot be linked, the mirror has only the files at the top.
      const bool needs_folder = os::name_start(word) != 0 || os::is_folder(word);
      if (needs_folder && os::exists(word)) word = os::absolute_path(word);
    }
  }
  return command;
}

Command copy_named_files(Command command, const os::ScratchFolder& folder,
                         const std::string& visible_folder) {
  assert(!command.empty());
  const bool is_java = command[0] == "java";
  const bool starts_by_path = contains(command[0], '/');
  if (!starts_by_path) require_system_program(command[0]);

  std::string class_folder = ".";
  for (std::size_t index = 0; index < command.size(); ++index) {
    std::string& word = command[index];
    const bool is_path = index == 0 ? starts_by_path : os::exists(word);
    if (!is_path || is_system_path(word)) continue;

    if (!os::is_folder(word)) {
      const std::string name = word.substr(os::name_start(word));
      copy_into(folder, word, name);
      word = "./" + name;
    } else if (is_java) {
      class_folder = word;
      word = visible_folder;
    }
  }

  if (is_java) copy_java_classes(class_folder, folder);
  return command;
}

}  // namespace settle::judge
