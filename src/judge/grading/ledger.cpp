// An entry is a line with the digest of the text that was written, or the word "adopted".
#include "judge/grading/ledger.hpp"

#include "judge/digest.hpp"
#include "judge/strings.hpp"
#include "os/files.hpp"
#include "os/folders.hpp"
#include "settle/source.hpp"

namespace settle::judge {
namespace {

constexpr const char* kAdoptedEntry = "adopted\n";

std::string entry_for(std::string_view text) { return digest_of({text}) + '\n'; }

}  // namespace

std::string Ledger::read(const std::string& name) const {
  return read_all(Source::from_file(path(name)));
}

std::string Ledger::read_entry(const std::string& name) const {
  return read_all(Source::from_file(entry_path(name)));
}

void Ledger::write_entry(const std::string& name, const std::string& text) const {
  const std::string entry = entry_path(name);
  os::make_folders(entry.substr(0, entry.rfind('/')));
  os::write_file(entry, text);
}

Ledger::State Ledger::state(const std::string& name) const {
  if (!os::exists(path(name))) return State::kMissing;
  if (!os::exists(entry_path(name))) return State::kForeign;

  const std::string entry = read_entry(name);
  if (entry == kAdoptedEntry) return State::kAdopted;
  return has_substring(entry, entry_for(read(name))) ? State::kAsWritten : State::kEdited;
}

bool Ledger::was_written(const std::string& name, std::string_view text) const {
  return os::exists(entry_path(name)) && read_entry(name) == entry_for(text);
}

std::vector<std::string> Ledger::names() const {
  if (!os::is_folder(entries_)) return {};
  return os::list_files(entries_);
}

void Ledger::adopt(const std::string& name) const { write_entry(name, kAdoptedEntry); }

void Ledger::write(const std::string& name, std::string_view text) const {
  // The file and its entry cannot change in one step. So for a moment the entry lists both the old
  // text and the new, and a run that dies in between does not leave a file that looks edited.
  const bool replaces = os::exists(path(name));
  const std::string old_entry = replaces ? entry_for(read(name)) : "";

  write_entry(name, old_entry + entry_for(text));
  os::write_file(path(name), text);
  if (replaces) write_entry(name, entry_for(text));
}

void Ledger::remove(const std::string& name) const {
  os::remove_file(path(name));
  os::remove_file(entry_path(name));
}

}  // namespace settle::judge
