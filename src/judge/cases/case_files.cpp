// Cases as the folders of an ICPC problem package.
#include "os/files.hpp"
#include "settle/judge.hpp"
#include "text/decoder.hpp"

namespace settle::judge {
namespace {

/// As UTF-8 without a byte-order mark, so that a solution is not failed for how a teacher's editor saved the file.
std::string read_case_file(const std::string& path) {
  constexpr std::size_t kLargest = std::size_t{256} << 20;
  const text::Read read = text::as_utf8(Source::from_file(path).read);
  std::string text;
  std::string block(1 << 16, '\0');
  while (const std::size_t count = read(block.data(), block.size())) {
    text.append(block, 0, count);
    if (text.size() > kLargest) throw InputError("this case is past the limit of 256 MiB", {}, {path});
  }
  return text;
}

Case read_case(const Assignment& assignment, const std::string& folder, const std::string& name) {
  const std::string stem = folder + (folder.ends_with('/') ? "" : "/") + name;
  Case read{name, read_case_file(stem + ".in")};
  for (const char* ending : {".ans", ".out"}) {
    if (!os::exists(stem + ending)) continue;
    read.answer = read_case_file(stem + ending);
    return read;
  }
  read.answer = answer(assignment, Source::from_text(read.input, stem + ".in"));
  return read;
}

}  // namespace

std::vector<Case> read_cases(const Assignment& assignment, const std::string& folder) {
  std::vector<Case> cases;
  for (const std::string& path : os::list_files(folder)) {
    // Archives made on macOS hold a "._NAME.in" beside each file.
    if (!path.ends_with(".in") || path.substr(path.rfind('/') + 1).starts_with("._")) continue;
    cases.push_back(read_case(assignment, folder, path.substr(0, path.size() - 3)));
  }
  if (cases.empty()) throw InputError("this folder holds no .in files", {}, {folder});
  return cases;
}

void write_cases(const std::vector<Case>& cases, const std::string& folder) {
  std::vector<os::NamedText> files;
  for (const Case& one : cases) {
    files.push_back({one.name + ".in", one.input});
    files.push_back({one.name + ".ans", one.answer});
  }
  os::write_folder(folder, files, "the cases");
}

}  // namespace settle::judge
