#include "os/files.hpp"

#include "os/folders.hpp"
#include "os/signals.hpp"
#include "os/windows/handle.hpp"

namespace settle::os {
namespace {

/// `owner` keeps the file open for as long as the reader lives.
OpenFile reader_of(HANDLE file, const std::string& name, const std::shared_ptr<Handle>& owner) {
  const auto read_some = [file, name, owner](char* buffer, std::size_t capacity) -> std::size_t {
    DWORD count = 0;
    const bool is_read =
        ReadFile(file, buffer, static_cast<DWORD>(std::min<std::size_t>(capacity, 1 << 24)), &count, nullptr) != 0;
    // That is how a pipe ends.
    if (!is_read && GetLastError() != ERROR_BROKEN_PIPE && GetLastError() != ERROR_HANDLE_EOF)
      fail_on(name, "read the file", last_error());
    return count;
  };
  return {read_some, size_of(file)};
}

std::error_code write_into(const std::filesystem::path& path, DWORD disposition, std::string_view text) {
  const Handle file(
      CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_WRITE, nullptr, disposition, FILE_ATTRIBUTE_NORMAL, nullptr));
  return file.get() == nullptr ? last_error() : write_all(file.get(), text);
}

std::error_code replace_file(const std::filesystem::path& path, std::string_view text) {
  const DWORD attributes = GetFileAttributesW(path.c_str());
  const bool is_there = attributes != INVALID_FILE_ATTRIBUTES;
  if (is_there && (attributes & FILE_ATTRIBUTE_READONLY) != 0)
    return std::make_error_code(std::errc::permission_denied);
  // A device such as NUL, or a link, must be written to and never replaced.
  const bool is_device = std::filesystem::absolute(path).native().starts_with(LR"(\\.\)");
  if (is_device || (is_there && (attributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0))
    return write_into(path, is_device ? OPEN_EXISTING : CREATE_ALWAYS, text);
  const Uninterrupted whole;
  const std::filesystem::path draft = path.parent_path() / draft_name();
  std::error_code error = write_into(draft, CREATE_NEW, text);
  if (!error && MoveFileExW(draft.c_str(), path.c_str(), MOVEFILE_REPLACE_EXISTING) == 0) error = last_error();
  if (error) DeleteFileW(draft.c_str());
  return error;
}

}  // namespace

OpenFile open_for_reading(const std::string& path) {
  HANDLE file = CreateFileW(wide(path).c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                            nullptr, OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr);
  const std::error_code error = last_error();
  if (file == INVALID_HANDLE_VALUE)
    fail_on(path, "open the file", is_folder(path) ? std::make_error_code(std::errc::is_a_directory) : error);
  return reader_of(file, path, std::make_shared<Handle>(file));
}

OpenFile open_standard_input(const std::string& name) {
  return reader_of(GetStdHandle(STD_INPUT_HANDLE), name, nullptr);
}

bool exists(const std::string& path) { return GetFileAttributesW(wide(path).c_str()) != INVALID_FILE_ATTRIBUTES; }

void write_file(const std::string& path, std::string_view text) {
  if (const std::error_code error = replace_file(native(path), text)) fail_on(path, "write the file", error);
}

}  // namespace settle::os
