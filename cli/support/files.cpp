#include "support/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <system_error>

#include "support/console.hpp"

namespace settle::cli {
namespace {

/// Closes the file. Returns 0, or the number of the error.
int write_and_close(int file, std::string_view text) {
  if (file < 0) return errno;
  const int error = write_all(file, text) ? 0 : errno;
  return close(file) != 0 && error == 0 ? errno : error;
}

int replace_file(const std::string& path, std::string_view text, mode_t mode) {
  // A link keeps pointing at the file that it names.
  std::error_code unresolved;
  const std::filesystem::path resolved = std::filesystem::canonical(path, unresolved);
  const std::filesystem::path target = unresolved ? std::filesystem::path(path) : resolved;
  const std::filesystem::path draft = target.parent_path() / (".settle-draft-" + std::to_string(getpid()));
  int error = write_and_close(open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode), text);
  if (error == 0 && std::rename(draft.c_str(), target.c_str()) != 0) error = errno;
  if (error != 0 && error != EEXIST) unlink(draft.c_str());
  return error;
}

}  // namespace

void write_file(const std::string& path, std::string_view text) {
  struct stat status {};
  const bool exists = stat(path.c_str(), &status) == 0;
  // A device or a pipe must be written to, never replaced.
  const int error = exists && !S_ISREG(status.st_mode)
                        ? write_and_close(open(path.c_str(), O_WRONLY | O_CLOEXEC), text)
                        : replace_file(path, text, exists ? status.st_mode & 0777 : 0666);
  if (error != 0) throw InputError("cannot write the file: " + std::generic_category().message(error), {}, {path});
}

}  // namespace settle::cli
