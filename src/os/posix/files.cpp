#include "os/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <memory>

#include "base/ascii.hpp"
#include "os/paths.hpp"
#include "os/posix/descriptor.hpp"
#include "os/signals.hpp"
#include "settle/error.hpp"

namespace settle::os {
namespace {

namespace fs = std::filesystem;

/// `owner` keeps the descriptor open for as long as the reader lives.
OpenFile reader_of(int descriptor, const std::string& name, const std::shared_ptr<Descriptor>& owner) {
  struct stat status {};
  const bool regular = fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
  const auto read_some = [descriptor, name, owner](char* buffer, std::size_t capacity) {
    while (true) {
      const ssize_t count = read(descriptor, buffer, capacity);
      if (count >= 0) return static_cast<std::size_t>(count);
      if (errno != EINTR) fail_on(name, "read the file", last_error());
    }
  };
  return {read_some, regular ? static_cast<std::uint64_t>(status.st_size) : 0};
}

std::error_code write_and_close(int file, std::string_view text) {
  if (file < 0) return last_error();
  const std::error_code error = write_all(file, text);
  return close(file) != 0 && !error ? last_error() : error;
}

/// With `like`, the file gets that one's mode, whatever the umask, and its owner if that is allowed.
std::error_code create_file(const fs::path& path, std::string_view text, const struct stat* like = nullptr) {
  const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, like != nullptr ? 0600 : 0666);
  if (file >= 0 && like != nullptr) {
    std::ignore = fchown(file, like->st_uid, like->st_gid);
    fchmod(file, like->st_mode & 0777);
  }
  return write_and_close(file, text);
}

std::error_code replace_file(const fs::path& target, std::string_view text, const struct stat* old) {
  const Uninterrupted whole;
  const fs::path draft = target.parent_path() / draft_name();
  std::error_code error = create_file(draft, text, old);
  if (!error && std::rename(draft.c_str(), target.c_str()) != 0) error = last_error();
  if (error && error != std::errc::file_exists) unlink(draft.c_str());
  return error;
}

std::error_code write_through_links(fs::path path, std::string_view text) {
  constexpr int kMostLinks = 40;
  std::error_code error;
  for (int links = 0; links < kMostLinks; ++links) {
    // A name such as /dev/stdout stands for a descriptor, whose position and append mode must be kept.
    const fs::path folder = fs::canonical(path.parent_path(), error);
    const std::optional<std::uint64_t> descriptor = parse_natural(path.filename().string());
    if (descriptor && !error && folder == fs::canonical("/dev/fd", error))
      return write_all(static_cast<int>(*descriptor), text);
    if (!fs::is_symlink(path, error)) break;
    path = path.parent_path() / fs::read_symlink(path, error);
  }
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) return errno == ENOENT ? replace_file(path, text, nullptr) : last_error();
  // A device or a pipe must be written to, never replaced.
  if (!S_ISREG(status.st_mode)) return write_and_close(open(path.c_str(), O_WRONLY | O_CLOEXEC), text);
  if ((status.st_mode & 0222) == 0 || access(path.c_str(), W_OK) != 0)
    return std::make_error_code(std::errc::permission_denied);
  return replace_file(path, text, &status);
}

}  // namespace

OpenFile open_for_reading(const std::string& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) fail_on(path, "open the file", last_error());
  return reader_of(descriptor, path, std::make_shared<Descriptor>(descriptor));
}

OpenFile open_standard_input(const std::string& name) { return reader_of(STDIN_FILENO, name, nullptr); }

bool exists(const std::string& path) { return access(path.c_str(), F_OK) == 0; }

void write_file(const std::string& path, std::string_view text) {
  if (const std::error_code error = write_through_links(path, text)) fail_on(path, "write the file", error);
}

}  // namespace settle::os
