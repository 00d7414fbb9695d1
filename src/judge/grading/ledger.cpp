// An entry has a line with the fingerprint of the text that was written, or the word "adopted".
#include "judge/grading/ledger.hpp"

#include "base/fingerprint.hpp"
#include "base/format.hpp"
#include "os/files.hpp"
#include "os/folders.hpp"
#include "settle/source.hpp"

namespace settle::judge {
namespace {

constexpr const char* kAdoptedEntry = "adopted\n";

std::string entry_line(std::string_view text) {
  return formatted("{:016x}\n", Fingerprint().add(text).value());
}

}  // namespace

std::string Ledger::read(const std::string& name) const {
  return read_all(Source::from_file(path(name)));
}

Ledger::State Ledger::state(const std::string& name) const {
  if (!os::exists(path(name))) return State::kMissing;
  if (!os::exists(entry_path(name))) return State::kForeign;
  const std::string entry = read_all(Source::from_file(entry_path(name)));
  if (entry == kAdoptedEntry) return State::kAdopted;
  return entry.find(entry_line(read(name))) != std::string::npos ? State::kAsWritten
                                                                 : State::kEdited;
}

bool Ledger::was_written(const std::string& name, std::string_view text) const {
  return os::exists(entry_path(name)) &&
         read_all(Source::from_file(entry_path(name))) == entry_line(text);
}

std::vector<std::string> Ledger::names() const {
  return os::is_folder(entries_) ? os::list_files(entries_) : std::vector<std::string>{};
}

void Ledger::write_entry(const std::string& name, const std::string& text) const {
  const std::string entry = entry_path(name);
  os::make_folders(entry.substr(0, entry.rfind('/')));
  os::write_file(entry, text);
}

void Ledger::adopt(const std::string& name) const { write_entry(name, kAdoptedEntry); }

void Ledger::write(const std::string& name, std::string_view text) const {
  // For a moment the entry owns both texts, so that a run that dies in between does not seem to
  // have been edited.
  if (os::exists(path(name))) {
    write_entry(name, entry_line(read(name)) + entry_line(text));
  } else {
    write_entry(name, entry_line(text));
  }
  os::write_file(path(name), text);
  if (!was_written(name, text)) write_entry(name, entry_line(text));
}

void Ledger::remove(const std::string& name) const {
  os::remove_file(path(name));
  os::remove_file(entry_path(name));
}

}  // namespace settle::judge
