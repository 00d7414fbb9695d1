// What the Windows code shares: handles, errors, and converting between UTF-8 and UTF-16.
#pragma once

#include <windows.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <system_error>

#include "os/paths.hpp"

namespace settle::os {

inline std::error_code last_error() {
  return {static_cast<int>(GetLastError()), std::system_category()};
}

/// These flags let others go on using a file while settle has it open, as they can on POSIX.
inline constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

/// Converts UTF-8 to UTF-16, which never has more code units than the UTF-8 has bytes.
inline std::wstring wide(const std::string& text) {
  std::wstring result(text.size(), 0);
  const int count = MultiByteToWideChar(CP_UTF8, 0, text.data(), static_cast<int>(text.size()),
                                        result.data(), static_cast<int>(result.size()));
  result.resize(count);
  return result;
}

/// Converts UTF-16 to UTF-8.
inline std::string narrow(std::wstring_view text) {
  constexpr std::size_t kMostBytesPerUnit = 3;
  std::string result(kMostBytesPerUnit * text.size(), 0);
  const int count =
      WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), result.data(),
                          static_cast<int>(result.size()), nullptr, nullptr);
  result.resize(count);
  return result;
}

/// Owns a handle, and closes it.
class Handle {
 public:
  explicit Handle(HANDLE handle) : handle_(handle == INVALID_HANDLE_VALUE ? nullptr : handle) {}
  Handle(const Handle&) = delete;
  Handle& operator=(const Handle&) = delete;
  ~Handle() {
    if (handle_ != nullptr) CloseHandle(handle_);
  }

  /// Null if it could not be opened.
  HANDLE get() const { return handle_; }

 private:
  HANDLE handle_;
};

/// How many of `bytes` to move in one call, since ReadFile and WriteFile count in 32 bits.
inline DWORD one_transfer_of(std::size_t bytes) {
  constexpr std::size_t kMostBytes = 16 << 20;
  return static_cast<DWORD>(std::min(bytes, kMostBytes));
}

inline std::error_code write_all(HANDLE file, std::string_view text) {
  while (!text.empty()) {
    DWORD count = 0;
    const bool is_written =
        WriteFile(file, text.data(), one_transfer_of(text.size()), &count, nullptr) != 0;
    if (!is_written) return last_error();
    text.remove_prefix(count);
  }
  return {};
}

/// The length of a file on a disk, and 0 for anything else.
inline std::uint64_t size_of(HANDLE file) {
  if (GetFileType(file) != FILE_TYPE_DISK) return 0;
  LARGE_INTEGER size{};
  const bool has_size = GetFileSizeEx(file, &size) != 0;
  return has_size ? static_cast<std::uint64_t>(size.QuadPart) : 0;
}

}  // namespace settle::os
