#pragma once

#include <string>
#include <string_view>

namespace settle::cli {

/// The file appears whole or not at all, and one that was there stays as it was if the write fails. Throws InputError.
void write_file(const std::string& path, std::string_view text);

}  // namespace settle::cli
