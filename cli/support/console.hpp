#pragma once

#include <atomic>
#include <cstdint>
#include <settle/budget.hpp>
#include <settle/error.hpp>
#include <settle/picture.hpp>
#include <string>
#include <string_view>

namespace settle::cli {

/// Returns false, with errno set, if it could not.
bool write_all(int descriptor, std::string_view text);

/// The answer goes to standard output, buffered; everything else goes to standard error.
class Console {
 public:
  /// These throw std::system_error if the answer cannot be written.
  void write(std::string_view text);
  void write_line(std::string_view text);
  void write_line(std::uint64_t number);
  void flush();

  void note(std::string_view remark);
  void error(std::string_view message);
  void report_stop(const SearchStopped& stopped);
  /// Replaces the progress line, if standard error is a terminal.
  void progress(std::string_view line);
  void progress(const Progress& state);

  /// How to draw frames on standard output.
  static TextStyle style();

 private:
  void tell(const std::string& line);
  void clear_progress();

  std::string pending_;
  bool progress_shown_ = false;
};

/// From the first call on, Ctrl-C and requests to terminate set this flag instead of ending the program. A second one
/// ends it as usual.
const std::atomic<bool>& interrupt_flag();

}  // namespace settle::cli
