// The folder in which a census keeps its finished parts. Every later release must be able to resume
// from it. This is format 1, which is all text:
//
//   census.txt    The heading, of three lines: "settle census 1", the family's description, and
//                 "N parts".
//   part-K.txt    For K from 1: a line "PRESSES COUNT LAYOUT BOARD" for each PartRow, and then
//                 "end CHECKSUM". That is 16 hexadecimal digits: the format_1_checksum of the
//                 heading, of K - 1 in decimal, and of the lines before.
//   shards.txt    The number of shards that the work was last cut into, if it ever was.
//
// Each file appears whole or not at all, and a part has the same bytes whoever writes it. So any
// number of processes can share a folder without locks.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "tilt/census/part.hpp"

namespace settle::tilt {

class WorkFolder {
 public:
  /// Makes the folder if need be. Throws InputError if it holds anything but this census.
  WorkFolder(std::string path, const std::string& description, std::size_t parts);

  /// Parts count from 0. Returns nothing if the part is missing or damaged.
  std::optional<PartCounts> read(std::size_t part) const;
  /// Thread-safe.
  void write(std::size_t part, const PartCounts& counts) const;

  /// The number of shards is kept only so that the shard of a missing part can be named.
  void set_shards(std::size_t count) const;
  std::optional<std::size_t> shards() const;

 private:
  std::string path_of_part(std::size_t part) const;
  std::string checksum_line(std::size_t part, std::string_view rows) const;

  std::string path_;
  std::string heading_;
};

}  // namespace settle::tilt
