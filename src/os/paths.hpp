// Between UTF-8 and the system's own paths, for use inside this layer.
#pragma once

#include <filesystem>
#include <random>
#include <string>

#include "base/quote.hpp"
#include "settle/error.hpp"

namespace settle::os {

inline std::filesystem::path native(const std::string& path) {
#ifdef _WIN32
  const std::string valid = as_valid_utf8(path);
  return std::u8string(valid.begin(), valid.end());
#else
  return path;
#endif
}

inline std::string text_of(const std::filesystem::path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

/// Process numbers would not do: they repeat among containers and machines that share a folder.
inline std::string draft_name() {
  return ".settle-draft-" + std::to_string(std::random_device()());
}

[[noreturn]] inline void fail_on(const std::string& path, const std::string& action,
                                 std::error_code error) {
  throw InputError("cannot " + action + ": " + error.message(), {}, {path});
}

}  // namespace settle::os
