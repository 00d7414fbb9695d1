// Pairing the input files in a folder with their outputs, by their names alone.
#include "settle/samples.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <map>
#include <set>
#include <string_view>
#include <utility>

#include "base/ascii.hpp"
#include "os/files.hpp"
#include "os/folders.hpp"
#include "settle/error.hpp"

namespace settle {
namespace {

constexpr const char* kNamingMend = "name them like a.in and a.ans, or input1.txt and output1.txt";

/// Archives made on macOS hold a "._NAME.in" beside each file.
bool is_resource_fork(const std::string& path) {
  return path.compare(os::name_start(path), 2, "._") == 0;
}

/// In folders of these names, a problem package keeps tests of its validators, which are not cases.
bool is_for_validators(const std::string& name) {
  const std::string path = '/' + name;
  constexpr std::array kFolders{"/invalid_input/", "/invalid_inputs/", "/invalid_output/",
                                "/invalid_outputs/", "/valid_output/"};
  return std::any_of(kFolders.begin(), kFolders.end(),
                     [&](const char* folder) { return path.find(folder) != std::string::npos; });
}

struct InputName {
  /// The length of the path without its ending.
  std::size_t stem_size;
  /// The paths that its output may have, in capitals, the likeliest first.
  std::vector<std::string> outputs;
};

/// Nothing unless the path is named like an input. Letter case is ignored, as it is on the systems
/// that many such files come from.
std::optional<InputName> as_input(const std::string& path) {
  const std::string capitals = upper_case(path);

  // The first form is "a.in". An editor may have added ".txt" to it.
  for (const std::string_view ending : {".IN", ".IN.TXT"}) {
    if (!capitals.ends_with(ending)) continue;
    const std::string stem = capitals.substr(0, capitals.size() - ending.size());
    return InputName{
        .stem_size = stem.size(),
        .outputs = {stem + ".ANS", stem + ".OUT", stem + ".ANS.TXT", stem + ".OUT.TXT"}};
  }

  // The second form is "input1.txt".
  constexpr std::string_view kWord = "INPUT";
  const std::size_t name = os::name_start(path);
  const std::size_t word = capitals.find(kWord, name);
  if (word == std::string::npos || !capitals.ends_with(".TXT")) return std::nullopt;
  std::string output = capitals;
  output.replace(word, kWord.size(), "OUTPUT");
  InputName input{.stem_size = capitals.rfind('.'), .outputs = {output}};

  // The output of "input/input1.txt" may also be "output/output1.txt".
  if (capitals.substr(0, name).ends_with("INPUT/")) {
    const std::size_t folder = name - kWord.size() - 1;
    output.replace(folder, kWord.size(), "OUTPUT");
    input.outputs.push_back(output);
  }
  return input;
}

/// Maps a path in capitals to the real paths that differ from it only in letter case.
using PathsByCapitals = std::multimap<std::string, std::string>;

/// The output of the input at `path`. Among names that differ only in letter case, it prefers one
/// whose stem is spelled exactly as the input's.
std::optional<std::string> find_output(const std::string& path, const InputName& input,
                                       const PathsByCapitals& files) {
  for (const std::string& wanted : input.outputs) {
    const auto [first, last] = files.equal_range(wanted);
    if (first == last) continue;

    const auto starts_alike = [&](const auto& file) {
      return file.second.starts_with(path.substr(0, input.stem_size));
    };
    const auto exact = std::find_if(first, last, starts_alike);
    return exact == last ? first->second : exact->second;
  }
  return std::nullopt;
}

/// Recognises names such as "output6.txt" and "out6.txt".
bool is_numbered_output(const std::string& name) {
  const std::string own = upper_case(name.substr(os::name_start(name)));
  return own.starts_with("OUT") && own.ends_with(".TXT") && any_is(own, is_digit);
}

/// Refuses an answer that has no input, since a case would be passed over in silence. Not every
/// ".out" file is an answer: "a.out" may be a compiled program, and if the paired answers end
/// otherwise, it may be left from a trial run.
void refuse_lone_outputs(const std::string& folder, const std::vector<std::string>& names,
                         const std::set<std::string>& paired) {
  const auto ends_in_out = [](const std::string& name) {
    return upper_case(name).ends_with(".OUT");
  };
  const bool answers_end_in_out = std::any_of(paired.begin(), paired.end(), ends_in_out);

  for (const std::string& name : names) {
    const bool is_program = name.substr(os::name_start(name)) == "a.out";
    const bool is_answer = upper_case(name).ends_with(".ANS") || is_numbered_output(name) ||
                           (answers_end_in_out && ends_in_out(name) && !is_program);
    if (is_answer && !paired.contains(name)) {
      throw InputError("this answer has no input beside it", kNamingMend, {folder + name});
    }
  }
}

/// The output of a lone input lies beside it, or in a folder "output" beside its folder "input".
SampleFiles sample_of_file(const std::string& path) {
  const std::optional<InputName> input = as_input(path);
  if (!input) throw InputError("this is not named like an input file", kNamingMend, {path});

  const std::string folder = path.substr(0, os::name_start(path));
  std::vector<std::string> folders{folder};
  constexpr std::string_view kInputs = "input/";
  if (folder.ends_with(kInputs)) {
    folders.push_back(folder.substr(0, folder.size() - kInputs.size()) + "output/");
  }

  PathsByCapitals files;
  for (const std::string& place : folders) {
    // The '.' makes an empty path mean the current folder.
    if (!os::is_folder(place + '.')) continue;
    for (const os::FolderEntry& entry : os::list_folder(place + '.')) {
      files.emplace(upper_case(place + entry.name), place + entry.name);
    }
  }
  return {.name = path.substr(0, input->stem_size),
          .input = path,
          .output = find_output(path, *input, files)};
}

/// The files under a folder that could be cases, as paths from it. `folder` is `path` with a '/'.
std::vector<std::string> list_case_files(const std::string& path, const std::string& folder) {
  const bool is_package = os::exists(folder + "problem.yaml") && os::is_folder(folder + "data");
  std::vector<std::string> names = os::list_files(path);
  std::erase_if(names, [&](const std::string& name) {
    return is_resource_fork(name) || is_for_validators(name) ||
           (is_package && !name.starts_with("data/"));
  });
  return names;
}

}  // namespace

std::vector<SampleFiles> find_samples(const std::string& path) {
  if (os::exists(path) && !os::is_folder(path)) return {sample_of_file(path)};

  const std::string folder = path.ends_with('/') ? path : path + '/';
  const std::vector<std::string> names = list_case_files(path, folder);
  PathsByCapitals files;
  for (const std::string& name : names) files.emplace(upper_case(name), name);

  std::vector<SampleFiles> samples;
  std::set<std::string> paired;
  for (const std::string& name : names) {
    const std::optional<InputName> input = as_input(name);
    if (!input) continue;

    SampleFiles sample{.name = name.substr(0, input->stem_size), .input = folder + name};
    if (const std::optional<std::string> output = find_output(name, *input, files)) {
      sample.output = folder + *output;
      paired.insert(*output);
    }
    samples.push_back(std::move(sample));
  }

  if (samples.empty()) {
    throw InputError("this folder holds no .in files or other inputs", kNamingMend, {path});
  }
  refuse_lone_outputs(folder, names, paired);
  return samples;
}

}  // namespace settle
