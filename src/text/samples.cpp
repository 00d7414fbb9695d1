#include "settle/samples.hpp"

#include <algorithm>
#include <array>
#include "base/ascii.hpp"
#include "os/files.hpp"
#include "os/folders.hpp"
#include "settle/error.hpp"

namespace settle {
namespace {

/// `name` is the part of the path after `folder`.
std::optional<SampleFiles> sample_of(const std::string& folder, const std::string& name) {
  const std::size_t base = os::name_start(name);
  // Archives made on macOS hold a "._NAME.in" beside each file.
  if (name.compare(base, 2, "._") == 0) return std::nullopt;
  const std::string stem = name.substr(0, name.rfind('.'));
  const std::string capitals = upper_case(name);
  std::vector<std::string> outputs;
  if (name.ends_with(".in")) {
    outputs = {stem + ".ans", stem + ".out"};
  } else if (const std::size_t word = capitals.find("INPUT", base);
             word != std::string::npos && capitals.ends_with(".TXT")) {
    const std::string other = name[word] == 'i' ? "output" : "Output";
    outputs = {std::string(name).replace(word, 5, name[word + 1] == 'N' ? upper_case(other) : other)};
    if (base >= 6 && name.compare(base - 6, 6, "input/") == 0)
      outputs.push_back(std::string(outputs[0]).replace(base - 6, 5, "output"));
  } else {
    return std::nullopt;
  }
  for (const std::string& output : outputs) {
    if (os::exists(folder + output)) return SampleFiles{stem, folder + name, folder + output};
  }
  return SampleFiles{stem, folder + name};
}

/// A package keeps inputs and outputs that its validators must refuse in folders of these names.
bool is_for_validators(const std::string& name) {
  const std::string path = '/' + name;
  constexpr std::array kFolders{"/invalid_input/", "/invalid_inputs/", "/invalid_output/", "/invalid_outputs/",
                                "/valid_output/"};
  return std::any_of(kFolders.begin(), kFolders.end(),
                     [&](const char* folder) { return path.find(folder) != std::string::npos; });
}

}  // namespace

std::vector<SampleFiles> find_samples(const std::string& path) {
  const std::string mend = "name them like a.in and a.ans, or input1.txt and output1.txt";
  if (os::exists(path) && !os::is_folder(path)) {
    const std::optional<SampleFiles> sample = sample_of("", path);
    if (!sample) throw InputError("this is not named like an input file", mend, {path});
    return {*sample};
  }
  const std::string folder = path + (path.ends_with('/') ? "" : "/");
  const bool is_package = os::exists(folder + "problem.yaml") && os::is_folder(folder + "data");
  std::vector<SampleFiles> samples;
  for (const std::string& name : os::list_files(path)) {
    if (is_for_validators(name) || (is_package && !name.starts_with("data/"))) continue;
    if (std::optional<SampleFiles> sample = sample_of(folder, name)) samples.push_back(std::move(*sample));
  }
  if (samples.empty()) throw InputError("this folder holds no .in files or other inputs", mend, {path});
  return samples;
}

}  // namespace settle
