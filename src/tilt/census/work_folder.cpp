// Reads and writes the files that the header describes.
#include "tilt/census/work_folder.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"
#include "os/files.hpp"
#include "os/folders.hpp"
#include "settle/error.hpp"
#include "settle/source.hpp"
#include "tilt/census/checksum.hpp"

namespace settle::tilt {
namespace {

constexpr std::string_view kFormatLine = "settle census 1\n";
constexpr const char* kHeadingFile = "census.txt";
constexpr const char* kShardsFile = "shards.txt";

/// A missing file reads as an empty one.
std::string text_in(const std::string& path) {
  return os::exists(path) ? read_all(Source::from_file(path)) : "";
}

/// Returns the text before the first `separator`, and removes both from `rest`. Without a
/// separator it takes all of `rest`.
std::string_view take_until(std::string_view& rest, char separator) {
  const std::string_view taken = rest.substr(0, rest.find(separator));
  rest.remove_prefix(std::min(taken.size() + 1, rest.size()));
  return taken;
}

/// Whether an entry shows that a folder without a heading is in use for something else. Hidden
/// files do not, since another process may be writing the heading through one.
bool is_foreign(const os::FolderEntry& entry) {
  const bool is_hidden = entry.name.starts_with('.');
  const bool is_empty_heading = entry.name == kHeadingFile && entry.size == 0;
  return !is_hidden && !is_empty_heading;
}

std::optional<PartCounts> parse_rows(std::string_view rows) {
  PartCounts counts;
  while (!rows.empty()) {
    std::string_view line = take_until(rows, '\n');
    const std::optional<std::uint64_t> presses = parse_natural(take_until(line, ' '));
    const std::string_view count = take_until(line, ' ');
    const std::optional<std::uint64_t> layout = parse_natural(take_until(line, ' '));
    const std::string_view board = line;
    if (!presses || !parse_natural(count) || !layout || board.empty()) return std::nullopt;

    counts[static_cast<std::size_t>(*presses)] = {
        .count = BigInt::from_decimal(count), .layout = *layout, .board = std::string(board)};
  }
  return counts;
}

}  // namespace

WorkFolder::WorkFolder(std::string path, const std::string& description, std::size_t parts)
    : path_(std::move(path)),
      heading_(formatted("{}{}\n{} parts\n", kFormatLine, description, parts)) {
  os::make_folders(path_);

  // The folder is listed before the heading is read. A shard that starts at the same moment writes
  // the heading first, so if any of its files are in the list, the heading will be found.
  const std::vector<os::FolderEntry> entries = os::list_folder(path_);
  const std::string heading_path = path_ + '/' + kHeadingFile;
  const std::string found = text_in(heading_path);
  if (found == heading_) return;

  if (found.starts_with(kFormatLine)) {
    std::string_view rest = std::string_view(found).substr(kFormatLine.size());
    const std::string_view their_description = take_until(rest, '\n');
    throw InputError("this folder is for another census: " + escape(their_description),
                     "name a new folder", {path_});
  }
  if (std::any_of(entries.begin(), entries.end(), is_foreign)) {
    throw InputError("this folder holds files, but no census that this release can read",
                     "name a new or empty folder", {path_});
  }
  os::write_file(heading_path, heading_);
}

std::string WorkFolder::path_of_part(std::size_t part) const {
  return formatted("{}/part-{}.txt", path_, part + 1);
}

/// It covers the heading and the part's number too, so that a file from another census or under
/// another name is not taken for this one.
std::string WorkFolder::checksum_line(std::size_t part, std::string_view rows) const {
  const std::string number = std::to_string(part);
  return formatted("end {:016x}\n", format_1_checksum({heading_, number, rows}));
}

std::optional<PartCounts> WorkFolder::read(std::size_t part) const {
  const std::string text = text_in(path_of_part(part));
  const std::string_view rows = std::string_view(text).substr(0, text.rfind("end "));
  if (text.substr(rows.size()) != checksum_line(part, rows)) return std::nullopt;
  return parse_rows(rows);
}

void WorkFolder::write(std::size_t part, const PartCounts& counts) const {
  std::string rows;
  for (const auto& [presses, row] : counts) {
    rows += formatted("{} {} {} {}\n", presses, row.count.to_string(), row.layout, row.board);
  }
  os::write_file(path_of_part(part), rows + checksum_line(part, rows));
}

void WorkFolder::set_shards(std::size_t count) const {
  if (shards() == count) return;
  os::write_file(path_ + '/' + kShardsFile, std::to_string(count) + '\n');
}

std::optional<std::size_t> WorkFolder::shards() const {
  const std::string text = text_in(path_ + '/' + kShardsFile);
  const std::uint64_t count = parse_natural(text.substr(0, text.find('\n'))).value_or(0);
  if (count == 0 || count > SIZE_MAX / 2) return std::nullopt;
  return static_cast<std::size_t>(count);
}

}  // namespace settle::tilt
