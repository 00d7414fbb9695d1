// The process's standard streams, its terminal and its environment.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace settle::os {

/// The values are the POSIX descriptors.
enum class Stream { kOutput = 1, kErrors = 2 };

/// Writes all of the text, waiting if the stream is full. It allocates nothing.
std::error_code write_all(Stream stream, std::string_view text);

/// Whether the stream is a terminal that understands escape codes.
bool is_terminal(Stream stream);
bool input_is_terminal();
/// The width in characters, or nothing if the stream is not a terminal.
std::optional<std::size_t> terminal_width(Stream stream);

/// The program's arguments as UTF-8.
std::vector<std::string> arguments_of(int count, char** values);

/// The value of an environment variable, or an empty string if it is not set.
std::string environment(const char* name);

}  // namespace settle::os
