// Cases as the folders of an ICPC problem package.
#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <system_error>

#include "base/quote.hpp"
#include "settle/judge.hpp"
#include "text/decoder.hpp"

namespace settle::judge {
namespace {

namespace fs = std::filesystem;

/// As UTF-8 without a byte-order mark, so that a solution is not failed for how a teacher's editor saved the file.
std::string read_file(const fs::path& path) {
  constexpr std::size_t kLargest = std::size_t{256} << 20;
  text::Decoder decoder(Source::from_file(path.string()).read);
  std::string text;
  std::string block(1 << 16, '\0');
  while (const std::size_t count = decoder.read(block.data(), block.size())) {
    text.append(block, 0, count);
    if (text.size() > kLargest) throw InputError("this case is past the limit of 256 MiB", {}, {path.string()});
  }
  return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

Case read_case(const Assignment& assignment, const fs::path& folder, const fs::path& input) {
  Case read{input.lexically_relative(folder).replace_extension().generic_string(), read_file(input)};
  for (const char* ending : {".ans", ".out"}) {
    const fs::path path = fs::path(input).replace_extension(ending);
    if (!fs::exists(path)) continue;
    read.answer = read_file(path);
    return read;
  }
  read.answer = answer(assignment, Source::from_text(read.input, input.string()));
  return read;
}

void write_file(const fs::path& path, const std::string& text) {
  fs::create_directories(path.parent_path());
  std::FILE* file = std::fopen(path.c_str(), "wbx");
  const bool written = file != nullptr && std::fwrite(text.data(), 1, text.size(), file) == text.size();
  if ((file != nullptr && std::fclose(file) != 0) || !written) throw std::system_error(errno, std::generic_category());
}

}  // namespace

std::vector<Case> read_cases(const Assignment& assignment, const std::string& folder) {
  std::vector<Case> cases;
  try {
    std::vector<fs::path> inputs;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
      // Archives made on macOS hold a "._NAME.in" beside each file.
      if (entry.path().extension() == ".in" && !entry.is_directory() &&
          !entry.path().filename().string().starts_with("._")) {
        inputs.push_back(entry.path());
      }
    }
    std::sort(inputs.begin(), inputs.end());
    for (const fs::path& input : inputs) cases.push_back(read_case(assignment, folder, input));
  } catch (const std::system_error& error) {
    throw InputError("cannot read the folder: " + error.code().message(), {}, {folder});
  }
  if (cases.empty()) throw InputError("this folder holds no .in files", {}, {folder});
  return cases;
}

/// The files are written under a hidden name and then renamed, so no one ever sees half a case.
void write_cases(const std::vector<Case>& cases, const std::string& folder) {
  fs::path staging;
  try {
    const fs::path target = fs::weakly_canonical(fs::absolute(folder));
    const bool exists = fs::exists(target);
    if (exists && (!fs::is_directory(target) || !fs::is_empty(target))) {
      throw InputError(fs::is_directory(target) ? "this folder already holds files" : "this is a file, not a folder",
                       "name a new or empty folder", {folder});
    }
    const fs::path named = target.has_filename() ? target : target.parent_path();
    staging = (exists ? named : named.parent_path()) / (".settle-cases-" + std::to_string(getpid()));
    fs::create_directories(staging);
    for (const Case& one : cases) {
      write_file(staging / (one.name + ".in"), one.input);
      write_file(staging / (one.name + ".ans"), one.answer);
    }
    if (!exists) return fs::rename(staging, named);
    // A folder that is there already may be someone's working directory, so it is filled rather than replaced.
    const std::vector<fs::path> parts(fs::directory_iterator(staging), fs::directory_iterator{});
    for (const fs::path& part : parts) fs::rename(part, named / part.filename());
    fs::remove(staging);
  } catch (const std::system_error& error) {
    std::error_code ignored;
    if (!staging.empty()) fs::remove_all(staging, ignored);
    throw InputError("cannot write the cases: " + error.code().message(), {}, {folder});
  }
}

}  // namespace settle::judge
