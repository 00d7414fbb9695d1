// Files on Windows. A regular file is replaced by writing a draft beside it and renaming the draft.
#include "os/files.hpp"

#include <filesystem>
#include <memory>

#include "os/folders.hpp"
#include "os/paths.hpp"
#include "os/signals.hpp"
#include "os/windows/handle.hpp"

namespace settle::os {
namespace {

/// `owner` keeps the file open for as long as the reader lives.
OpenFile reader_of(HANDLE file, const std::string& name, const std::shared_ptr<Handle>& owner) {
  const auto read_some = [file, name, owner](char* buffer, std::size_t capacity) -> std::size_t {
    DWORD count = 0;
    const bool is_read = ReadFile(file, buffer, one_transfer_of(capacity), &count, nullptr) != 0;
    // The end of a pipe is reported as an error.
    if (!is_read && GetLastError() != ERROR_BROKEN_PIPE && GetLastError() != ERROR_HANDLE_EOF) {
      fail_on(name, "read the file", last_error());
    }
    return count;
  };
  return {.read = read_some, .size = size_of(file)};
}

/// `disposition` tells CreateFileW whether the file must, may or must not exist already.
std::error_code write_into(const std::filesystem::path& path, DWORD disposition,
                           std::string_view text) {
  const Handle file(CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_WRITE, nullptr, disposition,
                                FILE_ATTRIBUTE_NORMAL, nullptr));
  return file.get() == nullptr ? last_error() : write_all(file.get(), text);
}

/// Windows resolves a name such as NUL or CON to a path that starts with "\\.\".
bool is_device(const std::filesystem::path& path) {
  return std::filesystem::absolute(path).native().starts_with(LR"(\\.\)");
}

bool has_attribute(const std::filesystem::path& path, DWORD attribute) {
  const DWORD attributes = GetFileAttributesW(path.c_str());
  return attributes != INVALID_FILE_ATTRIBUTES && (attributes & attribute) != 0;
}

/// The reason not to write over what is at the path, if there is one.
std::error_code refusal_for(const std::filesystem::path& path) {
  if (path.empty()) return std::make_error_code(std::errc::no_such_file_or_directory);
  if (has_attribute(path, FILE_ATTRIBUTE_DIRECTORY)) {
    return std::make_error_code(std::errc::is_a_directory);
  }
  if (has_attribute(path, FILE_ATTRIBUTE_READONLY)) {
    return std::make_error_code(std::errc::permission_denied);
  }
  return {};
}

std::error_code try_writing(const std::filesystem::path& path) {
  if (const std::error_code refusal = refusal_for(path)) return refusal;
  if (is_device(path)) return {};

  // A file that another program holds open, as a spreadsheet does, cannot be replaced.
  const std::error_code in_use = write_into(path, OPEN_EXISTING, "");
  if (in_use && in_use.value() != ERROR_FILE_NOT_FOUND) return in_use;

  const Uninterrupted whole;
  const std::filesystem::path draft = path.parent_path() / draft_name();
  const std::error_code error = write_into(draft, CREATE_NEW, "");
  if (!error) DeleteFileW(draft.c_str());
  return error;
}

/// Opens a file with no rights, which is enough to ask which file it is.
HANDLE open_to_identify(const std::string& path) {
  return CreateFileW(wide(path).c_str(), 0, kShareAll, nullptr, OPEN_EXISTING,
                     FILE_ATTRIBUTE_NORMAL, nullptr);
}

bool is_that_file(HANDLE file, const std::string& path) {
  if (GetFileType(file) != FILE_TYPE_DISK) return false;

  const Handle other(open_to_identify(path));
  BY_HANDLE_FILE_INFORMATION one{};
  BY_HANDLE_FILE_INFORMATION two{};
  if (GetFileInformationByHandle(file, &one) == 0) return false;
  if (GetFileInformationByHandle(other.get(), &two) == 0) return false;
  return one.dwVolumeSerialNumber == two.dwVolumeSerialNumber &&
         one.nFileIndexHigh == two.nFileIndexHigh && one.nFileIndexLow == two.nFileIndexLow;
}

std::error_code replace_file(const std::filesystem::path& path, std::string_view text) {
  if (const std::error_code refusal = refusal_for(path)) return refusal;

  // A device such as NUL, or a link, must be written to and never replaced.
  if (is_device(path)) return write_into(path, OPEN_EXISTING, text);
  if (has_attribute(path, FILE_ATTRIBUTE_REPARSE_POINT)) {
    return write_into(path, CREATE_ALWAYS, text);
  }

  const Uninterrupted whole;
  const std::filesystem::path draft = path.parent_path() / draft_name();
  std::error_code error = write_into(draft, CREATE_NEW, text);
  if (!error) {
    const bool is_renamed =
        MoveFileExW(draft.c_str(), path.c_str(), MOVEFILE_REPLACE_EXISTING) != 0;
    if (!is_renamed) error = last_error();
  }
  if (error) DeleteFileW(draft.c_str());
  return error;
}

}  // namespace

OpenFile open_for_reading(const std::string& path) {
  HANDLE file = CreateFileW(wide(path).c_str(), GENERIC_READ, kShareAll, nullptr, OPEN_EXISTING,
                            FILE_ATTRIBUTE_NORMAL, nullptr);
  const std::error_code error = last_error();
  if (file == INVALID_HANDLE_VALUE) {
    // For a folder, Windows says only that access is denied.
    fail_on(path, "open the file",
            is_folder(path) ? std::make_error_code(std::errc::is_a_directory) : error);
  }
  return reader_of(file, path, std::make_shared<Handle>(file));
}

OpenFile open_standard_input(const std::string& name) {
  return reader_of(GetStdHandle(STD_INPUT_HANDLE), name, nullptr);
}

bool exists(const std::string& path) {
  return GetFileAttributesW(wide(path).c_str()) != INVALID_FILE_ATTRIBUTES;
}

bool is_same_file(const std::string& one, const std::string& other) {
  return is_that_file(Handle(open_to_identify(one)).get(), other);
}

bool is_standard_input(const std::string& path) {
  return is_that_file(GetStdHandle(STD_INPUT_HANDLE), path);
}

void check_writable(const std::string& path) {
  const std::error_code error = try_writing(native(path));
  if (error) fail_on(path, "write the file", error);
}

void write_file(const std::string& path, std::string_view text) {
  const std::error_code error = replace_file(native(path), text);
  if (error) fail_on(path, "write the file", error);
}

}  // namespace settle::os
