// Files on POSIX systems. A regular file is replaced by writing a draft beside it and renaming the
// draft, which is atomic.
#include "os/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <tuple>

#include "base/ascii.hpp"
#include "os/paths.hpp"
#include "os/posix/descriptor.hpp"
#include "os/signals.hpp"
#include "settle/error.hpp"

namespace settle::os {
namespace {

namespace fs = std::filesystem;

constexpr mode_t kPermissionBits = 0777;
constexpr mode_t kWriteBits = 0222;
constexpr mode_t kOwnerOnly = 0600;
/// A new file gets this mode, less the user's umask.
constexpr mode_t kUsualMode = 0666;

/// `owner` keeps the descriptor open for as long as the reader lives.
OpenFile reader_of(int descriptor, const std::string& name,
                   const std::shared_ptr<Descriptor>& owner) {
  const auto read_some = [descriptor, name, owner](char* buffer, std::size_t capacity) {
    while (true) {
      const ssize_t count = read(descriptor, buffer, capacity);
      if (count >= 0) return static_cast<std::size_t>(count);
      if (errno != EINTR) fail_on(name, "read the file", last_error());
    }
  };

  struct stat status {};
  const bool is_regular = fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
  return {.read = read_some, .size = is_regular ? static_cast<std::uint64_t>(status.st_size) : 0};
}

/// `file` is the result of a call to open, which may have failed.
std::error_code write_and_close(int file, std::string_view text) {
  if (file < 0) return last_error();
  const std::error_code error = write_all(file, text);
  // Some file systems report a failed write only when the file is closed.
  const bool is_closed = close(file) == 0;
  return error || is_closed ? error : last_error();
}

/// Creates a file that does not exist yet. If `like` is given, the file gets that one's mode,
/// whatever the umask, and its owner too where that is allowed.
std::error_code create_file(const fs::path& path, std::string_view text,
                            const struct stat* like = nullptr) {
  const mode_t mode = like != nullptr ? kOwnerOnly : kUsualMode;
  const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
  if (file >= 0 && like != nullptr) {
    std::ignore = fchown(file, like->st_uid, like->st_gid);
    fchmod(file, like->st_mode & kPermissionBits);
  }
  return write_and_close(file, text);
}

std::error_code replace_file(const fs::path& target, std::string_view text,
                             const struct stat* old) {
  const Uninterrupted whole;
  const fs::path draft = target.parent_path() / draft_name();
  std::error_code error = create_file(draft, text, old);
  if (!error) {
    const bool is_renamed = std::rename(draft.c_str(), target.c_str()) == 0;
    if (!is_renamed) error = last_error();
  }

  // A draft that already existed is someone else's.
  if (error && error != std::errc::file_exists) unlink(draft.c_str());
  return error;
}

/// Where text that is written to a path ends up.
struct Destination {
  /// The path, whose last part is not a link.
  fs::path path;
  /// The open descriptor that a name such as /dev/stdout stands for. Opening it anew would lose its
  /// position and its append mode.
  std::optional<int> descriptor{};
  /// The status of what is at the path already, if anything is.
  std::optional<struct stat> status{};
  /// Why nothing can be written there, if that is so.
  std::error_code error{};

  /// A device or a pipe must be written to, never replaced.
  bool is_replaced() const { return !descriptor && (!status || S_ISREG(status->st_mode)); }
};

Destination destination_of(fs::path path) {
  // Linux gives up on a path after this many links.
  constexpr int kMostLinks = 40;
  std::error_code error;
  for (int links = 0; links < kMostLinks; ++links) {
    const fs::path folder = fs::canonical(path.parent_path(), error);
    const std::optional<std::uint64_t> descriptor = parse_natural(path.filename().string());
    if (descriptor && !error && folder == fs::canonical("/dev/fd", error)) {
      return {.path = path, .descriptor = static_cast<int>(*descriptor)};
    }
    if (!fs::is_symlink(path, error)) break;
    path = path.parent_path() / fs::read_symlink(path, error);
  }

  Destination destination{.path = path};
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) {
    if (errno != ENOENT || !path.has_filename()) destination.error = last_error();
    return destination;
  }
  destination.status = status;

  // Even root is kept from a file that nobody may write.
  const bool is_read_only = S_ISREG(status.st_mode) && (status.st_mode & kWriteBits) == 0;
  if (S_ISDIR(status.st_mode)) {
    destination.error = std::make_error_code(std::errc::is_a_directory);
  } else if (is_read_only || access(path.c_str(), W_OK) != 0) {
    destination.error = std::make_error_code(std::errc::permission_denied);
  }
  return destination;
}

std::error_code write_to(const Destination& destination, std::string_view text) {
  if (destination.error) return destination.error;
  if (destination.descriptor) return write_all(*destination.descriptor, text);
  if (!destination.is_replaced()) {
    return write_and_close(open(destination.path.c_str(), O_WRONLY | O_CLOEXEC), text);
  }
  return replace_file(destination.path, text, destination.status ? &*destination.status : nullptr);
}

/// Creates and removes an empty draft. Only such a trial shows whether a folder takes new files,
/// since its mode says nothing about quotas and does not bind root.
std::error_code try_writing(const Destination& destination) {
  if (destination.error) return destination.error;
  if (destination.descriptor && fcntl(*destination.descriptor, F_GETFD) < 0) return last_error();
  if (!destination.is_replaced()) return {};

  const Uninterrupted whole;
  const fs::path draft = destination.path.parent_path() / draft_name();
  const std::error_code error = create_file(draft, "");
  if (!error) unlink(draft.c_str());
  return error;
}

bool is_that_file(const struct stat& file, const std::string& path) {
  struct stat other {};
  return S_ISREG(file.st_mode) && stat(path.c_str(), &other) == 0 && other.st_dev == file.st_dev &&
         other.st_ino == file.st_ino;
}

}  // namespace

OpenFile open_for_reading(const std::string& path) {
  // Opening a named pipe waits for its writer, and a signal may come in between.
  int descriptor = -1;
  do {
    descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  } while (descriptor < 0 && errno == EINTR);
  if (descriptor < 0) fail_on(path, "open the file", last_error());
  return reader_of(descriptor, path, std::make_shared<Descriptor>(descriptor));
}

OpenFile open_standard_input(const std::string& name) {
  return reader_of(STDIN_FILENO, name, nullptr);
}

bool exists(const std::string& path) { return access(path.c_str(), F_OK) == 0; }

bool is_same_file(const std::string& one, const std::string& other) {
  struct stat status {};
  return stat(one.c_str(), &status) == 0 && is_that_file(status, other);
}

bool is_standard_input(const std::string& path) {
  struct stat status {};
  return fstat(STDIN_FILENO, &status) == 0 && is_that_file(status, path);
}

void check_writable(const std::string& path) {
  const std::error_code error = try_writing(destination_of(path));
  if (error) fail_on(path, "write the file", error);
}

void write_file(const std::string& path, std::string_view text) {
  const std::error_code error = write_to(destination_of(path), text);
  if (error) fail_on(path, "write the file", error);
}

}  // namespace settle::os
