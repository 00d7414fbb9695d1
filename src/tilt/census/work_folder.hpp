#pragma once

#include <map>
#include <optional>
#include <string>

#include "settle/census.hpp"

namespace settle::tilt {

struct PartRow {
  BigInt count{};
  /// The example, from the first layout that has one.
  std::uint64_t layout = UINT64_MAX;
  std::string board{};
};

/// By presses, with 65535 for the positions that cannot be won.
using PartCounts = std::map<std::size_t, PartRow>;

/// The finished parts of one census, each a file that appears whole or not at all.
/// docs/designing.md has the format.
class WorkFolder {
 public:
  /// Throws InputError if the folder holds anything but this census.
  WorkFolder(std::string path, const std::string& question, std::size_t parts);

  /// Nothing if the part is missing or damaged.
  std::optional<PartCounts> read(std::size_t part) const;
  void write(std::size_t part, const PartCounts& counts) const;

  /// Remembers into how many shards the work was last cut, so that a missing one can be named.
  void set_shards(std::size_t count) const;
  std::optional<std::size_t> shards() const;

 private:
  std::string seal(std::size_t part, std::string_view rows) const;

  std::string path_;
  std::string heading_;
};

}  // namespace settle::tilt
