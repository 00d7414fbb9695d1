#include "tilt/census/work_folder.hpp"

#include "base/ascii.hpp"
#include "base/fingerprint.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"
#include "os/files.hpp"
#include "os/folders.hpp"
#include "settle/error.hpp"
#include "text/heading.hpp"

namespace settle::tilt {
namespace {

constexpr std::string_view kFormatLine = "settle census 1\n";

std::string text_in(const std::string& path) {
  return os::exists(path) ? read_all(Source::from_file(path)) : "";
}

}  // namespace

WorkFolder::WorkFolder(std::string path, const std::string& question, std::size_t parts)
    : path_(std::move(path)),
      heading_(formatted("{}{}\n{} parts\n", kFormatLine, question, parts)) {
  os::make_folders(path_);
  // Listed first: a shard that starts beside this one writes the heading before anything else.
  const std::vector<os::FolderEntry> entries = os::list_folder(path_);
  const std::string file = path_ + "/census.txt";
  const std::string found = text_in(file);
  if (found == heading_) return;
  if (found.starts_with(kFormatLine)) {
    const std::string theirs =
        found.substr(kFormatLine.size(), found.find('\n', kFormatLine.size()) - kFormatLine.size());
    throw InputError("this folder is for another census: " + escape(theirs), "name a new folder",
                     {path_});
  }
  const auto is_foreign = [](const os::FolderEntry& entry) {
    return !entry.name.starts_with('.') && (entry.name != "census.txt" || entry.size != 0);
  };
  if (std::any_of(entries.begin(), entries.end(), is_foreign)) {
    throw InputError("this folder holds files, but no census that this release can read",
                     "name a new or empty folder", {path_});
  }
  os::write_file(file, heading_);
}

std::string WorkFolder::seal(std::size_t part, std::string_view rows) const {
  return formatted("end {:016x}\n",
                   Fingerprint().add(heading_).add(std::to_string(part)).add(rows).value());
}

std::optional<PartCounts> WorkFolder::read(std::size_t part) const {
  const std::string text = text_in(formatted("{}/part-{}.txt", path_, part + 1));
  std::string_view rows = std::string_view(text).substr(0, text.rfind("end "));
  if (text.substr(rows.size()) != seal(part, rows)) return std::nullopt;
  PartCounts counts;
  for (; contains(rows, '\n'); rows.remove_prefix(rows.find('\n') + 1)) {
    const std::vector<std::string_view> fields =
        text::split_fields(rows.substr(0, rows.find('\n')));
    if (fields.size() != 4) return std::nullopt;
    counts[static_cast<std::size_t>(parse_natural(fields[0]).value_or(0))] = {
        BigInt::from_decimal(fields[1]), parse_natural(fields[2]).value_or(0),
        std::string(fields[3])};
  }
  return counts;
}

void WorkFolder::write(std::size_t part, const PartCounts& counts) const {
  std::string rows;
  for (const auto& [presses, row] : counts) {
    rows += formatted("{} {} {} {}\n", presses, row.count.to_string(), row.layout, row.board);
  }
  os::write_file(formatted("{}/part-{}.txt", path_, part + 1), rows + seal(part, rows));
}

void WorkFolder::set_shards(std::size_t count) const {
  if (shards() != count) os::write_file(path_ + "/shards.txt", std::to_string(count) + '\n');
}

std::optional<std::size_t> WorkFolder::shards() const {
  const std::string text = text_in(path_ + "/shards.txt");
  const std::uint64_t count = parse_natural(text.substr(0, text.find('\n'))).value_or(0);
  return count == 0 || count > SIZE_MAX / 2 ? std::nullopt
                                            : std::optional(static_cast<std::size_t>(count));
}

}  // namespace settle::tilt
