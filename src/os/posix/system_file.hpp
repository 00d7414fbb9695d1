// The small text files through which the kernel reports on memory and processes.
#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/ascii.hpp"

namespace settle::os {

/// The first few kilobytes, or nothing if the file cannot be read.
inline std::string read_system_file(const std::string& path) {
  std::string text(8192, '\0');
  const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) return {};
  text.resize(static_cast<std::size_t>(std::max<ssize_t>(read(file, text.data(), text.size()), 0)));
  close(file);
  return text;
}

/// The number that follows the first `label`, after any blanks.
inline std::optional<std::uint64_t> number_after(std::string_view text, std::string_view label) {
  const std::size_t at = text.find(label);
  if (at == std::string_view::npos) return std::nullopt;
  text.remove_prefix(std::min(text.find_first_not_of(" \t", at + label.size()), text.size()));
  return parse_natural(text.substr(0, text.find_first_of(" \n")));
}

}  // namespace settle::os
