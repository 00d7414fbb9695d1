// The games of sample files, each with what is known of its ending.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "settle/infer.hpp"

namespace settle::drop {

struct Evidence {
  std::vector<Move> moves;
  /// The final stack. The output of a list game gives only its height.
  std::optional<std::vector<Row>> board{};
  std::size_t height = 0;
};

/// Reads the games of one sample. The pieces with the indexes `unknown` may have any shape. Throws
/// InputError.
std::vector<Evidence> read_evidence(Sample sample, const Rules& rules,
                                    const std::vector<std::size_t>& unknown);

}  // namespace settle::drop
