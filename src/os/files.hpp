// Files and folders. Paths are UTF-8 with '/' between their parts. Failures throw InputError in the
// path's name.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace settle::os {

struct OpenFile {
  /// Stores up to `capacity` bytes and returns how many, or 0 at the end.
  std::function<std::size_t(char* buffer, std::size_t capacity)> read;
  /// The length of a regular file, and 0 for a pipe or a terminal.
  std::uint64_t size = 0;
};

OpenFile open_for_reading(const std::string& path);
/// Errors call it `name`.
OpenFile open_standard_input(const std::string& name);

bool exists(const std::string& path);

/// Whether both paths lead to one regular file, by whatever links. A device may be read and written
/// at once.
bool is_same_file(const std::string& one, const std::string& other);
/// Whether standard input comes from this regular file.
bool is_standard_input(const std::string& path);

/// Throws as `write_file` would for a path that cannot be written, but changes nothing.
void check_writable(const std::string& path);

/// The file appears whole or not at all, and one that was there stays as it was if the write fails.
/// It keeps its mode, and a read-only one is refused. Links are followed; devices, pipes and open
/// descriptors are written to.
void write_file(const std::string& path, std::string_view text);

struct NamedText {
  std::string path;
  std::string_view text;
};

/// Fills a new or empty folder with all of the files or none. `what` names them in an error, as in
/// "the cases".
void write_folder(const std::string& folder, const std::vector<NamedText>& files,
                  std::string_view what);

}  // namespace settle::os
