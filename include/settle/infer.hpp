// Finding the shapes of blocks from games whose results are known.
#pragma once

#include "settle/drop.hpp"

namespace settle::drop {

/// A counted game with its final board, or list games with their final heights.
struct Sample {
  Source input;
  Source output;
};

struct InferOptions {
  Setup setup{};
  /// The names of the pieces to find. By default, the stand-ins.
  std::vector<std::string> unknown{};
  /// The box that each unknown shape fits in. It may have at most 25 cells.
  Size within{4, 4};
  Budget budget{};
};

struct Inference {
  /// The set, in which the unknown pieces keep any shapes that they had.
  Rules rules{};
  /// The unknown pieces that some sample plays, as indexes into the set.
  std::vector<std::size_t> pieces{};
  /// The names of the unknown pieces that no sample plays, about which nothing can be learnt.
  std::vector<std::string> unplayed{};
  /// Every choice of a shape for each of `pieces` under which all the samples are legal and right.
  std::vector<std::vector<Shape>> choices{};
  /// If there are several choices, games whose final boards would tell them all apart.
  std::vector<std::vector<Move>> telling_games{};

  /// The set with the shapes of one choice, which are then no longer stand-ins.
  Rules rules_with(const std::vector<Shape>& choice) const;
};

/// Finds every choice of shapes that explains the samples. Throws InputError, and SearchStopped.
Inference infer(std::vector<Sample> samples, const InferOptions& options = {});

}  // namespace settle::drop
