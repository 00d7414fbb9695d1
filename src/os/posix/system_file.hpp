// The small text files through which the kernel reports on memory and processes.
#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/ascii.hpp"
#include "os/posix/descriptor.hpp"

namespace settle::os {

/// The kernel gives most sizes in this unit.
inline constexpr std::uint64_t kKibibyte = 1024;

/// The first few kilobytes of the file, or an empty string if it cannot be read.
inline std::string read_system_file(const std::string& path) {
  constexpr std::size_t kMostBytes = 8192;
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (file.get() < 0) return {};

  std::string text(kMostBytes, '\0');
  const ssize_t count = read(file.get(), text.data(), text.size());
  text.resize(static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
  return text;
}

/// The number that follows the first `label`, after any blanks. An empty label gives the number
/// that starts the text.
inline std::optional<std::uint64_t> number_after(std::string_view text, std::string_view label) {
  const std::size_t at = text.find(label);
  if (at == std::string_view::npos) return std::nullopt;
  text.remove_prefix(std::min(text.find_first_not_of(" \t", at + label.size()), text.size()));
  return parse_natural(text.substr(0, text.find_first_of(" \n")));
}

}  // namespace settle::os
