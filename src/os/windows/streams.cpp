#include "os/streams.hpp"

#include "os/windows/handle.hpp"

// It needs windows.h first.
#include <shellapi.h>

namespace settle::os {
namespace {

HANDLE handle_of(Stream stream) {
  return GetStdHandle(stream == Stream::kOutput ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

bool is_console(HANDLE handle) {
  DWORD mode = 0;
  return GetConsoleMode(handle, &mode) != 0;
}

}  // namespace

/// A console takes UTF-16, whatever its code page.
std::error_code write_all(Stream stream, std::string_view text) {
  if (!is_console(handle_of(stream))) return write_all(handle_of(stream), text);
  std::array<wchar_t, 2048> units{};
  while (!text.empty()) {
    std::size_t bytes = std::min(text.size(), units.size());
    while (bytes < text.size() && bytes + 3 > units.size() && (text[bytes] & 0xC0) == 0x80) --bytes;
    const int count = MultiByteToWideChar(CP_UTF8, 0, text.data(), static_cast<int>(bytes),
                                          units.data(), static_cast<int>(units.size()));
    DWORD written = 0;
    if (WriteConsoleW(handle_of(stream), units.data(), count, &written, nullptr) == 0) {
      return last_error();
    }
    text.remove_prefix(bytes);
  }
  return {};
}

/// A console understands escape codes only when it is asked to, and before Windows 10 not at all.
bool is_terminal(Stream stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) != 0 &&
         SetConsoleMode(handle_of(stream),
                        mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

bool input_is_terminal() { return is_console(GetStdHandle(STD_INPUT_HANDLE)); }

std::optional<std::size_t> terminal_width(Stream stream) {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (GetConsoleScreenBufferInfo(handle_of(stream), &screen) == 0) return std::nullopt;
  return screen.srWindow.Right - screen.srWindow.Left + 1;
}

std::string environment(const char* name) {
  const wchar_t* value = _wgetenv(wide(name).c_str());
  return value == nullptr ? "" : narrow(value);
}

/// What `main` gets is in the system's code page, which loses letters.
std::vector<std::string> arguments_of(int /*count*/, char** /*values*/) {
  int count = 0;
  wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments(count);
  std::transform(words, words + count, arguments.begin(), narrow);
  LocalFree(words);
  return arguments;
}

}  // namespace settle::os
