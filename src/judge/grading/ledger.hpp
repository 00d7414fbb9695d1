#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace settle::judge {

/// Remembers what was written to the files of a folder, so that it can tell them from the teacher's
/// own and from those that the teacher has edited. Names are paths from that folder. Failures throw
/// InputError.
class Ledger {
 public:
  enum class State {
    kMissing,
    kAsWritten,
    kEdited,
    /// From a time before the ledger, so it may or may not have been edited.
    kAdopted,
    kForeign
  };

  /// Each file's entry lies under the same name in `entries`.
  Ledger(std::string folder, std::string entries)
      : folder_(std::move(folder)), entries_(std::move(entries)) {}

  std::string path(const std::string& name) const { return folder_ + '/' + name; }
  std::string read(const std::string& name) const;
  State state(const std::string& name) const;
  /// Whether this is what was last written there, whatever has become of the file since.
  bool was_written(const std::string& name, std::string_view text) const;
  std::vector<std::string> names() const;

  void adopt(const std::string& name) const;
  /// Whatever is there is replaced.
  void write(const std::string& name, std::string_view text) const;
  void remove(const std::string& name) const;

 private:
  std::string entry_path(const std::string& name) const { return entries_ + '/' + name; }
  void write_entry(const std::string& name, const std::string& text) const;

  std::string folder_;
  std::string entries_;
};

}  // namespace settle::judge
