// Finding sample files: inputs with their outputs, as courses and judges hand them out.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace settle {

/// The paths of one sample.
struct SampleFiles {
  /// The input's path from the folder, without its extension.
  std::string name;
  std::string input;
  /// Absent if the input has no answer beside it.
  std::optional<std::string> output{};
};

/// The samples at any depth under a folder, or the one sample whose input file is `path`. A sample
/// is NAME.in with NAME.ans or NAME.out, or input1.txt with output1.txt, in any letter case. From a
/// problem package only the valid test data is taken. Throws InputError if there is no sample, or
/// if an answer has no input.
std::vector<SampleFiles> find_samples(const std::string& path);

}  // namespace settle
