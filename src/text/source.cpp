#include "settle/source.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <memory>
#include <system_error>
#include <utility>

#include "settle/error.hpp"

namespace settle {
namespace {

[[noreturn]] void fail(const std::string& action, const std::string& name) {
  const std::string reason = std::generic_category().message(errno);
  throw InputError("cannot " + action + " the file: " + reason, {}, {name});
}

Source from_descriptor(std::shared_ptr<const int> descriptor, const std::string& name) {
  struct stat status {};
  const bool regular = fstat(*descriptor, &status) == 0 && S_ISREG(status.st_mode);
  const auto read_some = [descriptor = std::move(descriptor), name](char* buffer, std::size_t capacity) {
    while (true) {
      const ssize_t count = read(*descriptor, buffer, capacity);
      if (count >= 0) return static_cast<std::size_t>(count);
      if (errno != EINTR) fail("read", name);
    }
  };
  return {name, read_some, regular ? static_cast<std::uint64_t>(status.st_size) : 0};
}

}  // namespace

Source Source::from_text(std::string text, std::string name) {
  const std::size_t size = text.size();
  auto read_some = [text = std::move(text), used = std::size_t{0}](char* buffer, std::size_t capacity) mutable {
    const std::size_t count = text.copy(buffer, capacity, used);
    used += count;
    return count;
  };
  return {std::move(name), std::move(read_some), size};
}

Source Source::from_file(const std::string& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) fail("open", path);
  const auto close_file = [](const int* file) {
    close(*file);
    delete file;
  };
  return from_descriptor({new int(descriptor), close_file}, path);
}

Source Source::from_standard_input() { return from_descriptor(std::make_shared<int>(STDIN_FILENO), "<stdin>"); }

}  // namespace settle
