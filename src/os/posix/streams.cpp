// The standard streams, the terminal and the environment on POSIX systems.
#include "os/streams.hpp"

#include <sys/ioctl.h>

#include <cstdlib>

#include "os/posix/descriptor.hpp"

namespace settle::os {

std::error_code write_all(Stream stream, std::string_view text) {
  return write_all(static_cast<int>(stream), text);
}

bool is_terminal(Stream stream) {
  return isatty(static_cast<int>(stream)) != 0 && environment("TERM") != "dumb";
}

bool input_is_terminal() { return isatty(STDIN_FILENO) != 0; }

std::optional<std::size_t> terminal_width(Stream stream) {
  winsize window{};
  if (ioctl(static_cast<int>(stream), TIOCGWINSZ, &window) != 0 || window.ws_col == 0) {
    return std::nullopt;
  }
  return window.ws_col;
}

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::vector<std::string> arguments_of(int count, char** values) { return {values, values + count}; }

}  // namespace settle::os
