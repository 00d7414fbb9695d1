// Finding the shapes of blocks from games whose results are known.
#pragma once

#include "settle/drop.hpp"

namespace settle::drop {

struct Sample {
  /// A counted game with its board, or list games with their heights.
  Source input;
  Source output;
};

struct InferOptions {
  Setup setup{};
  /// The names of the pieces to find. By default, the stand-ins.
  std::vector<std::string> unknown{};
  /// At most 25 cells.
  Size within{4, 4};
  Budget budget{};
};

struct Inference {
  /// The set, in which the unknown pieces keep any shapes that they had.
  Rules rules{};
  /// The unknown pieces that some sample plays, as indexes into the set, and the names of the
  /// others.
  std::vector<std::size_t> pieces{};
  std::vector<std::string> unplayed{};
  /// Every choice of a shape for each of `pieces` under which all the samples are legal and right.
  std::vector<std::vector<Shape>> choices{};
  /// If there are several: games whose boards together show each piece that they differ in whole.
  std::vector<std::vector<Move>> telling_games{};

  /// The set under one choice.
  Rules rules_with(const std::vector<Shape>& choice) const;
};

/// Throws InputError, and SearchStopped.
Inference infer(std::vector<Sample> samples, const InferOptions& options = {});

}  // namespace settle::drop
