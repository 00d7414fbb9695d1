// Inputs with their outputs, as courses and judges hand them out.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace settle {

struct SampleFiles {
  /// The input's path from the folder, without its ending.
  std::string name;
  std::string input;
  std::optional<std::string> output{};
};

/// The pairs at any depth under a folder, or the one that an input file belongs to: NAME.in with
/// NAME.ans or NAME.out, or input1.txt with output1.txt, in any letter case. Of a problem package
/// only the valid test data is taken. Throws InputError if there is none, or if an answer has no
/// input.
std::vector<SampleFiles> find_samples(const std::string& path);

}  // namespace settle
