// What the Windows code shares.
#pragma once

#include <windows.h>

#include <string>
#include <system_error>

#include "os/paths.hpp"

namespace settle::os {

inline std::error_code last_error() {
  return {static_cast<int>(GetLastError()), std::system_category()};
}

inline std::wstring wide(const std::string& text) {
  std::wstring result(text.size(), 0);
  result.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), static_cast<int>(text.size()),
                                    result.data(), static_cast<int>(result.size())));
  return result;
}

inline std::string narrow(std::wstring_view text) {
  std::string result(3 * text.size(), 0);
  result.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()),
                                    result.data(), static_cast<int>(result.size()), nullptr,
                                    nullptr));
  return result;
}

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

inline std::error_code write_all(HANDLE file, std::string_view text) {
  while (!text.empty()) {
    DWORD count = 0;
    if (WriteFile(file, text.data(),
                  static_cast<DWORD>(std::min<std::size_t>(text.size(), 1 << 24)), &count,
                  nullptr) == 0) {
      return last_error();
    }
    text.remove_prefix(count);
  }
  return {};
}

/// 0 for anything but a file on a disk.
inline std::uint64_t size_of(HANDLE file) {
  LARGE_INTEGER size{};
  return GetFileType(file) == FILE_TYPE_DISK && GetFileSizeEx(file, &size) != 0
             ? static_cast<std::uint64_t>(size.QuadPart)
             : 0;
}

}  // namespace settle::os
