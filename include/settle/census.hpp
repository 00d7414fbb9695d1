// Solving every position of a family of tilt puzzles at once.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "settle/tilt.hpp"

namespace settle::tilt {

/// Both ends included.
struct Range {
  std::size_t least = 0;
  std::size_t most = 0;
};

struct BoxRange {
  char colour = 'G';
  Range count{1, 1};
};

/// These read "0-6" or "4", "G=1-2,B=0-4", and "ROW,COLUMN". Errors call the first and the last
/// `name`. They throw InputError.
Range parse_range(std::string_view text, std::string name = "<range>");
std::vector<BoxRange> parse_box_ranges(std::string_view text);
Position parse_position(std::string_view text, std::string name = "<position>");

/// Part `index` of `count`, from 1. The parts take about equally long.
struct Shard {
  std::size_t index = 1;
  std::size_t count = 1;
};

/// Every way to place some walls and one hole.
struct AllLayouts {
  Size size{5, 5};
  Range walls{};
  /// Where the hole is. Without it, every cell is tried.
  std::optional<Position> hole{};
};

struct CensusOptions {
  /// Walls to place in every way, or a board whose walls and holes are kept and whose boxes are
  /// ignored. Either has at most 64 cells.
  std::variant<AllLayouts, Board> layout{};
  /// At most 16 boxes in all.
  std::vector<BoxRange> boxes{};
  std::string sink{};
  /// A folder that keeps finished parts, so that the census can go on after a stop or be shared
  /// among machines.
  std::string work{};
  /// Needs `work`. The result then counts only this shard's positions.
  std::optional<Shard> shard{};
  /// Without a timeout, a census that would take more than a day is refused.
  Budget budget{};
  /// Says what the work folder lacks.
  NoteHandler on_note{};
};

struct CensusRow {
  /// The fewest that win; nothing for the positions that cannot be won.
  std::optional<std::size_t> presses{};
  BigInt count{};
  /// One of them.
  std::optional<Board> board{};
};

/// The positions that cannot be won, and then those of each number of presses, ascending. Mirror
/// images count separately. Throws InputError, and SearchStopped: at once, with an estimate, if the
/// family is too large for the budget.
std::vector<CensusRow> census(const CensusOptions& options);

}  // namespace settle::tilt
