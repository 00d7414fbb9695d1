// Helpers for paths that the files of this layer share. Other layers use only strings of UTF-8.
#pragma once

#include <filesystem>
#include <random>
#include <string>
#include <system_error>

#include "base/utf8.hpp"
#include "settle/error.hpp"

namespace settle::os {

/// The system's own form of a path that is in UTF-8.
inline std::filesystem::path native(const std::string& path) {
#ifdef _WIN32
  const std::string valid = as_valid_utf8(path);
  return std::u8string(valid.begin(), valid.end());
#else
  return path;
#endif
}

/// The path in UTF-8, with '/' between its parts.
inline std::string text_of(const std::filesystem::path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

/// A hidden name under which to write a file before renaming it into place. It is random, because
/// process numbers repeat among containers and machines that share a folder.
inline std::string draft_name() {
  return ".settle-draft-" + std::to_string(std::random_device()());
}

/// Throws an InputError such as "PATH: error: cannot ACTION: Permission denied".
[[noreturn]] inline void fail_on(const std::string& path, const std::string& action,
                                 std::error_code error) {
  throw InputError("cannot " + action + ": " + error.message(), {}, {.source = path});
}

}  // namespace settle::os
