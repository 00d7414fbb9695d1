// The standard streams, the console, the arguments and the environment on Windows.
#include "os/streams.hpp"

#include <algorithm>
#include <array>

#include "base/utf8.hpp"
#include "os/windows/handle.hpp"

// This header must come after windows.h.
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

/// The length of the longest start of `text` that has at most `most` bytes and splits no character.
std::size_t whole_characters_within(std::string_view text, std::size_t most) {
  if (text.size() <= most) return text.size();
  std::size_t bytes = most;
  while (most - bytes < kLongestUtf8Character - 1 && is_utf8_continuation(text[bytes])) --bytes;
  return bytes;
}

/// Writes in UTF-16, which a console shows rightly whatever its code page.
std::error_code write_to_console(HANDLE console, std::string_view text) {
  std::array<wchar_t, 2048> units{};
  while (!text.empty()) {
    const std::size_t bytes = whole_characters_within(text, units.size());
    const int count = MultiByteToWideChar(CP_UTF8, 0, text.data(), static_cast<int>(bytes),
                                          units.data(), static_cast<int>(units.size()));
    DWORD written = 0;
    const bool is_written = WriteConsoleW(console, units.data(), count, &written, nullptr) != 0;
    if (!is_written) return last_error();
    text.remove_prefix(bytes);
  }
  return {};
}

}  // namespace

std::error_code write_all(Stream stream, std::string_view text) {
  HANDLE handle = handle_of(stream);
  return is_console(handle) ? write_to_console(handle, text) : write_all(handle, text);
}

/// A console understands escape codes only once it is asked to, so this asks. Before Windows 10 the
/// request fails.
bool is_terminal(Stream stream) {
  DWORD mode = 0;
  if (GetConsoleMode(handle_of(stream), &mode) == 0) return false;
  mode |= ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING;
  return SetConsoleMode(handle_of(stream), mode) != 0;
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

/// The arguments of `main` are in the system's code page, which lacks most letters. So the command
/// line is fetched again in UTF-16.
std::vector<std::string> arguments_of(int /*count*/, char** /*values*/) {
  int count = 0;
  wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments(count);
  std::transform(words, words + count, arguments.begin(), narrow);
  LocalFree(words);
  return arguments;
}

}  // namespace settle::os
