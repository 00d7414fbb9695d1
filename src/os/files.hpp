// Reading and writing files. Paths are UTF-8, with '/' between their parts. A failure throws an
// InputError that names the path.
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
/// `name` is what errors call the stream.
OpenFile open_standard_input(const std::string& name);

bool exists(const std::string& path);

/// Whether both paths lead to one regular file, through any links. This is false for a device,
/// which can safely be both an input and an output.
bool is_same_file(const std::string& one, const std::string& other);
/// Whether standard input comes from this regular file.
bool is_standard_input(const std::string& path);

/// Throws as `write_file` would for a path that cannot be written, but changes nothing.
void check_writable(const std::string& path);

/// Writes a file atomically: if the write fails, a file that was there stays as it was. A replaced
/// file keeps its mode, and a read-only one is refused. Links are followed. Devices, pipes and open
/// descriptors are written to, not replaced.
void write_file(const std::string& path, std::string_view text);

struct NamedText {
  /// The path from the folder that is being written.
  std::string path;
  std::string_view text;
};

/// Fills a new or empty folder with all of the files or none. `what` names them in an error, as in
/// "the cases".
void write_folder(const std::string& folder, const std::vector<NamedText>& files,
                  std::string_view what);

}  // namespace settle::os
